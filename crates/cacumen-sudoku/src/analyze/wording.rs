//! An analysis in words.

use super::Analysis;
use crate::{Candidate, Grid, Status};
use cacumen_core::{Lang, say};

/// "5 in r1c2", for each clue.
fn listed(clues: &[Candidate], grid: &Grid, lang: Lang) -> Vec<String> {
    let one = |&Candidate { row, col, digit }: &Candidate| {
        let digit = grid.symbol(digit);
        say!(lang, "{digit} in r{row}c{col}", "{digit} en f{row}c{col}")
    };
    clues.iter().map(one).collect()
}

/// What the suspects of a grid with no solution come to, if it has any.
pub(crate) fn blame(suspects: &[Candidate], grid: &Grid, lang: Lang) -> Option<String> {
    let clues = lang.or(listed(suspects, grid, lang));
    match suspects.len() {
        0 => None,
        1 => Some(say!(
            lang,
            "This grid has no solution. The clue most likely to be wrong is the {clues}.",
            "Este sudoku no tiene solución. Lo más probable es que esté mal el {clues}."
        )),
        _ => Some(say!(
            lang,
            "This grid has no solution. Most likely one of these clues is wrong: {clues}.",
            "Este sudoku no tiene solución. Lo más probable es que esté mal una de estas pistas: {clues}."
        )),
    }
}

fn none(analysis: &Analysis, lang: Lang) -> String {
    blame(&analysis.likeliest, &analysis.puzzle, lang).unwrap_or_else(|| {
        if !analysis.proven {
            return say!(lang, "This grid has no solution.", "Este sudoku no tiene solución.");
        }
        say!(
            lang,
            "This grid has no solution, and taking away one clue does not give it any.",
            "Este sudoku no tiene solución, y no basta con quitar una pista para que la tenga."
        )
    })
}

fn unique(analysis: &Analysis, lang: Lang) -> String {
    let level = analysis.level.map(|level| level.title(lang).to_lowercase()).unwrap_or_default();
    let first = say!(
        lang,
        "It has one solution, and its level is {level}.",
        "Tiene una sola solución, y su nivel es {level}."
    );
    let clues = lang.or(listed(&analysis.redundant, &analysis.puzzle, lang));
    match analysis.redundant.len() {
        0 if analysis.proven => {
            say!(lang, "{first} No clue is spare.", "{first} No sobra ninguna pista.")
        }
        0 => first,
        1 => say!(
            lang,
            "{first} One clue can go: the {clues}.",
            "{first} Sobra una pista: el {clues}."
        ),
        count => say!(
            lang,
            "{first} Any one of {count} clues can go.",
            "{first} Se puede quitar una pista cualquiera de entre {count}."
        ),
    }
}

fn several(analysis: &Analysis, lang: Lang) -> String {
    let count = analysis.count.max(2);
    let at_least = if analysis.exact { "" } else { lang.pick("at least ", "al menos ") };
    let clues = lang.and(listed(&analysis.additions, &analysis.puzzle, lang));
    say!(
        lang,
        "It has {at_least}{count} solutions. To leave one, add {clues}.",
        "Tiene {at_least}{count} soluciones. Para dejar solo una, añade {clues}."
    )
}

pub(super) fn text(analysis: &Analysis, lang: Lang) -> String {
    let found = match analysis.status {
        Status::None => none(analysis, lang),
        Status::Unique => unique(analysis, lang),
        Status::Multiple => several(analysis, lang),
    };
    if analysis.proven {
        return found;
    }
    say!(
        lang,
        "{found} Some searches took too long, so not all of this is proven.",
        "{found} Algunas búsquedas han tardado demasiado, así que no todo está demostrado."
    )
}
