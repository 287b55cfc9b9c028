//! Our own line: a character for each cell, and then any rules, as in `1.....2..3.....4+diagonal`.

use super::cells::{Entry, assemble};
use super::rules::with_written_rules;
use crate::{Grid, Puzzle, Size};
use cacumen_core::Result;
use cacumen_core::read::lenient::is_padding;

/// 81 digits and dots at the start of a line, and what follows them. Under a header, only its
/// `delimiter` may part the two.
#[inline]
pub(crate) fn plain(text: &str, delimiter: Option<u8>) -> Option<(Puzzle, &str)> {
    let (bytes, rest): (&[u8; 81], _) = text.as_bytes().split_first_chunk()?;
    let mut grid = Grid::blank(Size::CLASSIC);
    let mut largest = 0;
    for (digit, &byte) in grid.digits_mut().iter_mut().zip(bytes) {
        *digit = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
        largest = largest.max(*digit);
    }
    if largest > 9 {
        return None;
    }
    let Some(&next) = rest.first() else { return Some((grid.into(), "")) };
    let is_apart = match delimiter {
        Some(delimiter) => next == delimiter && !rest.contains(&b'"'),
        // What follows may be another puzzle, or a variant's rules.
        None => {
            b" \t,;".contains(&next)
                && !rest.contains(&b'+')
                && (rest.len() < 82 || !rest[1..82].iter().any(|byte| b".0".contains(byte)))
        }
    };
    (is_apart && grid.digits().contains(&0))
        .then(|| (grid.into(), text[81..].trim_matches(is_padding)))
}

/// The puzzle of a word with a character for each cell. `None` if no grid has so many.
pub(crate) fn of_word(word: &str) -> Option<Result<Puzzle>> {
    Size::with_cells(word.chars().count())?;
    Some(assemble(&word.chars().map(Entry::of_char).collect::<Vec<_>>()))
}

/// The puzzle of a sound line that is just as the library writes it.
pub(crate) fn as_written(text: &str) -> Option<Puzzle> {
    if let Some((puzzle, "")) = plain(text, None) {
        return Some(puzzle);
    }
    let (cells, rules) = text.split_once('+').map_or((text, None), |it| (it.0, Some(it.1)));
    let is_spelt = cells.bytes().all(|sign| b".0123456789ABCDEFG".contains(&sign));
    let puzzle = is_spelt.then(|| of_word(cells))??.ok()?;
    match rules {
        Some(rules) => with_written_rules(puzzle, rules).ok(),
        None => Some(puzzle),
    }
}
