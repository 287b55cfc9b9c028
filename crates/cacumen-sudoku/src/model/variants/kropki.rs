//! Digits across a white dot differ by 1. Across a black dot, one is twice the other.

use crate::Size;
use crate::model::rule::{
    ConstraintList, Draft, Family, Item, Link, Place, Relation, Rule, Sentence, Shape, ShapeKind,
    Tone, edge,
};
use cacumen_core::say;

const DOT: i16 = 24;

pub(super) static FAMILY: Family =
    Family::titled(["Kropki dots", "Puntos kropki"]).invented_by(invent);

pub(super) static WHITE: Rule = Rule {
    name: "white",
    noun: ["the white dot", "el punto blanco"],
    example: "r1c1r1c2",
    link: Link::Pair("difference", "1"),
    task: |_, words| {
        say!(
            words.lang,
            "Digits across a white dot differ by 1.",
            "Las cifras que une un punto blanco difieren en 1."
        )
    },
    check: Item::check_pair,
    constrain: |item, list| {
        let state: Sentence = |star, words| {
            let hub = words.cell(star.cells[0]);
            let others = words.each_cell(star.rest());
            say!(
                words.lang,
                "Across a white dot, {hub} differs by 1 from {others}.",
                "Por un punto blanco, {hub} difiere en 1 de {others}."
            )
        };
        list.chain(item, state, Relation::new(list.size, are_consecutive));
    },
    draw: |item, size| draw(item, size, Tone::White),
    ..Rule::USUAL
};

pub(super) static BLACK: Rule = Rule {
    name: "black",
    noun: ["the black dot", "el punto negro"],
    example: "r1c1r1c2",
    link: Link::Pair("ratio", "2"),
    task: |_, words| {
        say!(
            words.lang,
            "Across a black dot, one digit is twice the other.",
            "De las cifras que une un punto negro, una es el doble de la otra."
        )
    },
    check: Item::check_pair,
    constrain: constrain_black,
    draw: |item, size| draw(item, size, Tone::Black),
    ..Rule::USUAL
};

pub(super) static NON_DOUBLE: Rule = Rule {
    name: "non-double",
    noun: ["the lack of a black dot", "la falta de punto negro"],
    place: Place::Everywhere,
    link: Link::Negative("ratio"),
    task: |_, words| {
        say!(
            words.lang,
            "Of two neighbours with no dot, neither is twice the other.",
            "De dos vecinas sin punto, ninguna es el doble de la otra."
        )
    },
    constrain: |item, list| {
        let state: Sentence = |star, words| {
            let hub = words.cell(star.cells[0]);
            let others = words.any_cell(star.rest());
            say!(
                words.lang,
                "With no dot between them, {hub} is not the same as {others}, nor twice or half.",
                "Sin un punto en medio, {hub} no es igual que {others}, ni el doble ni la mitad."
            )
        };
        let relation = Relation::new(list.size, |a, b| a != b && !are_double(a, b));
        list.unmarked(item, &[&WHITE, &BLACK], state, relation);
    },
    ..Rule::USUAL
};

pub(super) fn are_consecutive(a: u8, b: u8) -> bool {
    a.abs_diff(b) == 1
}

fn are_double(a: u8, b: u8) -> bool {
    a == 2 * b || b == 2 * a
}

fn constrain_black(item: &Item, list: &mut ConstraintList<'_>) {
    let state: Sentence = |star, words| {
        let hub = words.cell(star.cells[0]);
        let others = words.each_cell(star.rest());
        say!(
            words.lang,
            "Across a black dot, {hub} is twice or half of {others}.",
            "Por un punto negro, {hub} es el doble o la mitad de {others}."
        )
    };
    let relation = Relation::new(list.size, are_double);
    list.only(item, state, relation.paired());
    list.chain(item, state, relation);
}

/// The ring shows a white dot on paper, and a black one on a dark screen.
fn draw(item: &Item, size: Size, tone: Tone) -> Vec<Shape> {
    let point = edge(&item.cells, size);
    let parts = [(ShapeKind::Dot, tone), (ShapeKind::Ring, Tone::Ink)];
    parts.map(|(kind, tone)| Shape::at(kind, point, DOT, tone).over()).into()
}

fn invent(draft: &mut Draft<'_>) {
    draft.pairs(70, |draft, pair| {
        let [a, b] = pair.map(|cell| draft.digit(cell));
        let black = are_double(a, b).then_some(&BLACK);
        let rule = black.or(are_consecutive(a, b).then_some(&WHITE))?;
        Some(Item::new(rule, pair))
    });
}
