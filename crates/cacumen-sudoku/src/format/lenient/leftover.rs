//! Looks for a variant's rules in what was left beside a puzzle, or was taken for one.

use crate::format::strict::maps;
use crate::{Puzzle, Variant};
use cacumen_core::text::excerpt;
use cacumen_core::{Record, Result, bad_input};

/// A map may have lost or gained so many labels and still be known for one.
const MOST_SLIPS: usize = 2;

/// Whether [`checked`] would leave a record as it is.
#[inline]
pub(crate) fn is_whole(record: &Record<Puzzle>) -> bool {
    record.extra.is_empty() && !is_lone_map(&record.value)
}

/// The record with the regions that stand beside it, or the error that its rules are incomplete.
pub(crate) fn checked(mut record: Record<Puzzle>) -> Result<Record<Puzzle>> {
    if is_lone_map(&record.value) {
        let error = bad_input!(
            Malformed,
            "this is a map of regions, and its grid was not found: write the grid's cells and then +regions=1122…",
            "esto es un mapa de regiones, y no se ha encontrado su cuadrícula: escribe sus casillas y luego +regions=1122…"
        );
        return Err(error.at_line(record.line));
    }
    if !record.extra.is_empty() {
        let puzzle = with_rules_beside(record.value, &record.extra);
        record.value = puzzle.map_err(|error| error.at_line(record.line))?;
    }
    Ok(record)
}

/// Whether each digit fills one patch of the grid.
#[inline]
fn is_lone_map(puzzle: &Puzzle) -> bool {
    let side = puzzle.size().side();
    let digits = puzzle.position().digits();
    // A narrow sum is done in vectors, and every record comes this way.
    let uses = |digit: u8| digits.iter().map(|&other| u16::from(other == digit)).sum::<u16>();
    digits.iter().all(|&digit| usize::from(uses(digit)) == side)
        && maps::joins(digits, side, |_| true).iter().all(|&joins| joins > side)
}

fn with_rules_beside(puzzle: Puzzle, extra: &str) -> Result<Puzzle> {
    let size = puzzle.size();
    let has = |variant| puzzle.clues().variant().contains(&variant);
    let mut words = extra.split([' ', '\t', ',', ';', '"', ':', '|']);
    if !puzzle.clues().is_plain()
        && puzzle.clues().rules().items().iter().any(|item| !item.cells.is_empty())
        && !extra.starts_with('{')
        && let Some(stray) = words.clone().find(|word| starts_with_cell(word))
    {
        let stray = excerpt(stray);
        return Err(bad_input!(
            Malformed,
            "\"{stray}\" stands apart from the last cage or other rule: its cells have no space or comma, as in 9:r1c1r1c2",
            "\"{stray}\" está separado de la última jaula u otra regla: sus casillas no llevan espacios ni comas, como en 9:r1c1r1c2"
        ));
    }
    let is_map = |word: &&str| {
        let bytes = word.as_bytes();
        let joins = || maps::joins(bytes, size.side(), |&sign| sign > b'0').iter().sum::<usize>();
        let kinds = || (b'0'..=b'z').filter(|sign| bytes.contains(sign)).count();
        bytes.len().abs_diff(size.cells()) <= MOST_SLIPS
            && joins() * 2 >= size.cells()
            && bytes.iter().all(u8::is_ascii_alphanumeric)
            && kinds() >= size.side()
    };
    match words.find(is_map) {
        Some(map) if !has(Variant::Jigsaw) => maps::with_regions(puzzle, &maps::labels(map)),
        _ => Ok(puzzle),
    }
}

fn starts_with_cell(word: &str) -> bool {
    let cell = word.strip_prefix(['r', 'R', 'f', 'F']).and_then(|rest| rest.split_once(['c', 'C']));
    cell.is_some_and(|(row, rest)| {
        row.parse::<u8>().is_ok() && rest.starts_with(|c: char| c.is_ascii_digit())
    })
}
