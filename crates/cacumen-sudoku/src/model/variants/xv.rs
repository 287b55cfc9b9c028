//! Digits across an X add up to 10, and across a V to 5.

use crate::Size;
use crate::model::rule::{
    ConstraintList, Draft, Family, Item, Link, Place, Relation, Rule, Sentence, Shape, edge,
};
use cacumen_core::say;

pub(super) static FAMILY: Family = Family::titled(["XV", "XV"]).invented_by(invent);

pub(super) static X: Rule = Rule {
    name: "x",
    noun: ["the X", "la X"],
    example: "r1c1r1c2",
    link: Link::Pair("xv", "X"),
    task: |_, words| {
        say!(words.lang, "Digits across an X add up to 10.", "Las cifras que une una X suman 10.")
    },
    check: Item::check_pair,
    constrain,
    draw,
    ..Rule::USUAL
};

pub(super) static V: Rule = Rule {
    name: "v",
    noun: ["the V", "la V"],
    example: "r1c1r1c2",
    link: Link::Pair("xv", "V"),
    task: |_, words| {
        say!(words.lang, "Digits across a V add up to 5.", "Las cifras que une una V suman 5.")
    },
    check: Item::check_pair,
    constrain,
    draw,
    ..Rule::USUAL
};

pub(super) static NON_XV: Rule = Rule {
    name: "non-xv",
    noun: ["the lack of an X or a V", "la falta de X y de V"],
    place: Place::Everywhere,
    link: Link::Negative("xv"),
    task: |_, words| {
        say!(
            words.lang,
            "Neighbours with no X or V add up to neither 10 nor 5.",
            "Las vecinas sin X ni V no suman 10 ni 5."
        )
    },
    constrain: |item, list| {
        let state: Sentence = |star, words| {
            let hub = words.cell(star.cells[0]);
            let others = words.each_cell(star.rest());
            say!(
                words.lang,
                "With no X or V between them, {hub} differs from {others}, and makes neither 10 nor 5 with it.",
                "Sin X ni V en medio, {hub} es distinta de {others}, y no suma 10 ni 5 con ella."
            )
        };
        let relation = Relation::new(list.size, |a, b| a != b && marking(a + b).is_none());
        list.unmarked(item, &[&X, &V], state, relation);
    },
    ..Rule::USUAL
};

fn marking(sum: u8) -> Option<&'static Rule> {
    match sum {
        10 => Some(&X),
        5 => Some(&V),
        _ => None,
    }
}

fn constrain(item: &Item, list: &mut ConstraintList<'_>) {
    let state: Sentence = |star, words| {
        let hub = words.cell(star.cells[0]);
        let others = words.each_cell(star.rest());
        let (english, spanish, sum) =
            if star.rule == &X { ("an X", "una X", 10) } else { ("a V", "una V", 5) };
        let (them, ellas) =
            if star.cells.len() == 2 { ("it", "ella") } else { ("each", "cada una") };
        say!(
            words.lang,
            "Across {english}, {hub} differs from {others} and makes {sum} with {them}.",
            "Por {spanish}, {hub} es distinta de {others} y suma {sum} con {ellas}."
        )
    };
    let relation = Relation::new(list.size, |a, b| a != b && marking(a + b) == Some(item.rule));
    list.only(item, state, relation.paired());
    list.chain(item, state, relation);
}

fn draw(item: &Item, size: Size) -> Vec<Shape> {
    let point = edge(&item.cells, size);
    vec![Shape::blank(point, 34), Shape::label(point, 34, item.rule.name.to_ascii_uppercase())]
}

/// Every X and V is shown, and the puzzle says so, unless other marks are in the way.
fn invent(draft: &mut Draft<'_>) {
    let is_all = draft.pairs(100, |draft, pair| {
        let [a, b] = pair.map(|cell| draft.digit(cell));
        Some(Item::new(marking(a + b)?, pair))
    });
    draft.items.extend(is_all.then(|| Item::everywhere(&NON_XV)));
}
