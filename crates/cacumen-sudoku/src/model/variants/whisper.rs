//! Neighbours on a whisper line differ by at least its number, or else by half the side, rounded up.

use crate::Size;
use crate::model::rule::{
    ConstraintList, Family, Item, Link, Number, Only, Relation, Rule, Sentence, Shape, Tone, edge,
};
use crate::model::words::Words;
use cacumen_core::{Result, say};

pub(super) static FAMILY: Family = Family::titled(["Whisper lines", "Líneas de susurro"])
    .invented_by(|draft| draft.lines(&WHISPER, 3..=7, 55, fits));

pub(super) static WHISPER: Rule = Rule {
    name: "whisper",
    noun: ["the whisper line", "la línea de susurro"],
    number: Number::Optional,
    example: "r1c1r1c2r2c3",
    link: Link::Lines("whispers", Some("#60C060")),
    task,
    check,
    tidy: |lines, size| {
        for line in lines {
            line.numbers.retain(|&gap| gap != usual_gap(size.side()));
        }
        Ok(())
    },
    constrain,
    draw: |line, size| {
        let mut shapes = vec![Shape::along(&line.cells, size, 17, Tone::Green)];
        if let Some(gap) = line.number() {
            let point = edge(&line.cells[..2], size);
            shapes.extend([Shape::blank(point, 32), Shape::label(point, 28, gap)]);
        }
        shapes
    },
    ..Rule::USUAL
};

fn usual_gap(side: usize) -> u32 {
    side.div_ceil(2) as u32
}

fn gap(line: &Item, side: usize) -> u32 {
    line.number().unwrap_or(usual_gap(side))
}

fn task(items: &[Item], words: Words) -> String {
    let gap = usual_gap(words.side);
    let has_numbers = items.iter().any(|item| item.rule == &WHISPER && item.number().is_some());
    let or = words.lang.pick(", or by the number on the line", ", o en el número de la línea");
    let or = if has_numbers { or } else { "" };
    say!(
        words.lang,
        "Neighbours on a plain, narrow line differ by at least {gap}{or}.",
        "Las vecinas de una línea lisa y estrecha difieren al menos en {gap}{or}."
    )
}

fn check(line: &Item, size: Size) -> Result<()> {
    line.check_path(size)?;
    let gap = gap(line, size.side());
    let most = size.side() as u32 - 1;
    if (1..=most).contains(&gap) {
        return Ok(());
    }
    Err(line.fault(size, |words| {
        say!(
            words.lang,
            "asks for a difference of {gap}, but two digits differ by 1 to {most}",
            "pide una diferencia de {gap}, pero dos cifras difieren entre 1 y {most}"
        )
    }))
}

fn constrain(line: &Item, list: &mut ConstraintList<'_>) {
    let whole: Sentence = |part, words| {
        let gap = gap(part, words.side);
        let cells = words.cells(part.all());
        say!(
            words.lang,
            "Neighbours differ by {gap} or more on the whisper line through {cells}.",
            "Las vecinas difieren en {gap} o más en la línea de susurro que pasa por {cells}."
        )
    };
    let state: Sentence = |star, words| {
        let gap = gap(star, words.side);
        let hub = words.cell(star.cells[0]);
        let others = words.each_cell(star.rest());
        say!(
            words.lang,
            "On a whisper line, {hub} differs by {gap} or more from {others}.",
            "En una línea de susurro, {hub} difiere en {gap} o más de {others}."
        )
    };
    let gap = gap(line, list.size.side());
    let relation = Relation::new(list.size, |a, b| u32::from(a.abs_diff(b)) >= gap);
    let paired = Only {
        so: |middle, words| {
            let middle = words.any_digit(middle);
            say!(
                words.lang,
                "No digit is so far from {middle}, so the line never holds {middle}.",
                "Ninguna cifra dista tanto de {middle}, así que la línea nunca lleva {middle}."
            )
        },
        ..relation.paired()
    };
    list.only(line, whole, paired);
    list.chain(line, state, relation);
}

fn fits(digits: &[u8], _: usize, side: u8) -> bool {
    digits.is_sorted_by(|a, b| u32::from(a.abs_diff(*b)) >= usual_gap(side.into()))
}
