//! A palindrome reads alike from both ends.

use crate::model::rule::{
    ConstraintList, Family, Item, Link, Relation, Rule, Sentence, Shape, Tone,
};
use cacumen_core::say;

pub(super) static FAMILY: Family = Family::titled(["Palindromes", "Palíndromos"])
    .invented_by(|draft| draft.lines(&PALINDROME, 4..=7, 55, fits));

pub(super) static PALINDROME: Rule = Rule {
    name: "palindrome",
    noun: ["the palindrome", "el palíndromo"],
    example: "r1c3r2c4r3c4",
    link: Link::Lines("palindrome", None),
    task: |_, words| {
        say!(
            words.lang,
            "A double line reads alike from both ends.",
            "Una línea doble se lee igual desde los dos extremos."
        )
    },
    check: Item::check_path,
    constrain,
    draw: |line, size| {
        let strokes = [(30, Tone::Blue), (14, Tone::Paper)];
        strokes.map(|(width, tone)| Shape::along(&line.cells, size, width, tone)).into()
    },
    ..Rule::USUAL
};

fn constrain(line: &Item, list: &mut ConstraintList<'_>) {
    let state: Sentence = |star, words| {
        let hub = words.cell(star.cells[0]);
        let others = words.cells(star.rest());
        say!(
            words.lang,
            "A palindrome reads alike from both ends, so {hub} has the same digit as {others}.",
            "Un palíndromo se lee igual desde los dos extremos, así que {hub} lleva la misma cifra que {others}."
        )
    };
    let same = Relation::new(list.size, |a, b| a == b);
    for (&cell, &twin) in line.cells.iter().zip(line.cells.iter().rev()) {
        if cell != twin {
            list.pair(line, [cell, twin], state, same);
        }
    }
}

fn fits(digits: &[u8], length: usize, _: u8) -> bool {
    let last = digits.len() - 1;
    digits.get(length - 1 - last).is_none_or(|&twin| twin == digits[last])
}
