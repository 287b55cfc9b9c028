//! A cell with a grey disc is odd, and one with a grey square is even.

use crate::Size;
use crate::model::digits::Digits;
use crate::model::rule::{
    ConstraintList, Draft, Family, Item, Link, Only, Rule, Sentence, Shape, ShapeKind, Tone, centre,
};
use crate::model::sets::Cells;
use cacumen_core::{Result, say};

const ODD_DIGITS: u16 = 0x5555;

pub(super) static FAMILY: Family =
    Family::titled(["Odd and even", "Pares e impares"]).invented_by(invent);

pub(super) static ODD: Rule = Rule {
    name: "odd",
    noun: ["the odd mark", "la marca de impar"],
    example: "r1c1r5c2",
    link: Link::EachCell("odd"),
    task: |_, words| {
        say!(
            words.lang,
            "A digit on a grey disc is odd.",
            "Una cifra sobre un disco gris es impar."
        )
    },
    tidy,
    constrain: |item, list| {
        constrain(item, list, ODD_DIGITS, |item, words| {
            let cells = words.each_cell(item.all());
            say!(
                words.lang,
                "A grey disc marks {cells} as odd.",
                "Un disco gris indica que {cells} es impar."
            )
        });
    },
    draw: |item, size| draw(item, size, ShapeKind::Dot),
    ..Rule::USUAL
};

pub(super) static EVEN: Rule = Rule {
    name: "even",
    noun: ["the even mark", "la marca de par"],
    example: "r1c1r5c2",
    link: Link::EachCell("even"),
    task: |_, words| {
        say!(
            words.lang,
            "A digit on a grey square is even.",
            "Una cifra sobre un cuadrado gris es par."
        )
    },
    tidy,
    constrain: |item, list| {
        constrain(item, list, !ODD_DIGITS, |item, words| {
            let cells = words.each_cell(item.all());
            say!(
                words.lang,
                "A grey square marks {cells} as even.",
                "Un cuadrado gris indica que {cells} es par."
            )
        });
    },
    draw: |item, size| draw(item, size, ShapeKind::Shade),
    ..Rule::USUAL
};

/// Gathers the cells in one item, each once.
fn tidy(items: &mut Vec<Item>, _: Size) -> Result<()> {
    let mut named = Cells::NONE;
    let mut all = items[0].on([]);
    for &cell in items.iter().flat_map(|item| &item.cells) {
        all.cells.extend((!named.has(cell)).then_some(cell));
        named.insert(cell);
    }
    *items = vec![all];
    Ok(())
}

fn constrain(item: &Item, list: &mut ConstraintList<'_>, digits: u16, state: Sentence) {
    let only = Only {
        digits: Digits::from_bits(digits),
        so: |barred, words| {
            let barred = words.digits(barred);
            say!(words.lang, "That rules out {barred}.", "Eso descarta {barred}.")
        },
    };
    list.only(item, state, only);
}

fn draw(item: &Item, size: Size, kind: ShapeKind) -> Vec<Shape> {
    item.cells.iter().map(|&cell| Shape::at(kind, centre(cell, size), 76, Tone::Pale)).collect()
}

fn invent(draft: &mut Draft<'_>) {
    let mut cells = draft.cells();
    cells.truncate(draft.share(55, cells.len()));
    cells.sort_unstable();
    for cell in cells {
        let rule = if draft.digit(cell) % 2 == 1 { &ODD } else { &EVEN };
        draft.drawn.insert(cell);
        draft.items.push(Item::new(rule, [cell]));
    }
}
