//! Lines that carry rules beyond rows, columns and boxes. Their cells alone are another puzzle.

use super::cells::{Entry, assemble_as};
use super::line::words;
use crate::grid::regions;
use crate::{Puzzle, Size};
use cacumen_core::read::Line;
use cacumen_core::read::margins::beside;
use cacumen_core::{Result, bad_input};

/// What marks a variant, in lower case, and its name.
const MARKS: &[(&str, &str)] = &[
    ("+diagonal", "diagonal"),
    ("+windoku", "windoku"),
    ("+cages=", "killer"),
    ("+regions=", "jigsaw"),
    (":k:", "killer"),
    ("f-puzzles.com/?load=", "f-puzzles"),
    ("sudokupad.app/", "SudokuPad"),
    ("sudokuwiki.org/sudokux", "diagonal"),
    ("sudokuwiki.org/windoku", "windoku"),
    ("sudokuwiki.org/jigsaw", "jigsaw"),
    ("sudokuwiki.org/killer", "killer"),
];

/// The name of the variant that a line holds.
pub(super) fn name(text: &str) -> Option<&str> {
    let lower = text.contains(['+', ':', '/']).then(|| text.to_ascii_lowercase())?;
    let known = MARKS.iter().find(|(mark, _)| lower.contains(mark)).map(|&(_, name)| name);
    // Any other rule that is joined to cells, as in `….4+antiknight`.
    known.or_else(|| {
        let (cells, rule) = text.split_once('+')?;
        let last = words(cells).last().filter(|word| cells.ends_with(word))?;
        let name = words(rule).next().filter(|name| rule.starts_with(name) && name.len() > 3)?;
        (Size::with_cells(last.len()).is_some() && name.chars().all(char::is_alphabetic))
            .then_some(name)
    })
}

/// The only regions that are read are upright boxes.
pub(super) fn parse(line: &Line) -> Result<(Puzzle, String)> {
    let upright = line.text.split([' ', '\t', ',', ';', '"', '\'']).find_map(|word| {
        let (cells, rules) = word.split_at(word.find('+')?);
        let size = Size::with_cells(cells.chars().count())?.upright();
        (size.is_upright() && rules.eq_ignore_ascii_case(&regions(size)))
            .then_some((size, cells, word))
    });
    if let Some((size, cells, word)) = upright {
        let entries: Vec<Entry> = cells.chars().map(Entry::of_char).collect();
        return Ok((assemble_as(size, &entries).map_err(|(_, error)| error)?, beside(line, word)));
    }
    Err(unsupported(name(&line.text).unwrap_or_default()))
}

pub(super) fn unsupported(name: &str) -> cacumen_core::Error {
    let name = cacumen_core::text::excerpt(name);
    bad_input!(
        Unsupported,
        "this is not a plain Sudoku, and its kind ({name}) is not supported",
        "esto no es un sudoku normal, y su tipo ({name}) no se admite"
    )
}
