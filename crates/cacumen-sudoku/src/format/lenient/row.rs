//! A line as one row of a grid, perhaps with a label or a comment.

use super::split::{Split, Style};
use crate::Size;
use crate::format::strict::cells::{EMPTY, Entry, is_blank};
use cacumen_core::read::lenient::{Readings, bodies, is_word};
use cacumen_core::read::{InputLine, is_number, table};
use std::sync::Arc;

/// No row is longer than this, even with pencil marks and a comment.
const LONGEST: usize = 500;

/// Each way to read a line as a row, with the part of the line that it takes.
fn readings(text: &str) -> impl Iterator<Item = (Split, &str)> {
    let mut bodies = if text.len() > LONGEST || text.contains("--+") || text.contains("+--") {
        Vec::new()
    } else {
        bodies(text)
    };
    // A note in a field of its own, after the cells.
    if let Some(delimiter) = table::delimiter(text).filter(|_| !bodies.is_empty())
        && let Some((cells, note)) = text.rsplit_once(delimiter)
        && note.split([' ', '"']).any(is_word)
    {
        bodies.push(cells);
    }
    let readings = bodies.into_iter().map(|body| (Split::of(body), body));
    readings.filter(move |(cells, body)| {
        cells.is_row() && (body.len() == text.len() || is_evident(cells, body, text))
    })
}

/// Whether `part` of a line is surely its row. Prose has numbers and words in it too, and so has
/// the rest of a line that holds a whole puzzle.
fn is_evident(cells: &Split, part: &str, line: &str) -> bool {
    const MOST_BESIDE: usize = 12;
    let figures = |text: &str| text.chars().filter(|&c| c.is_ascii_digit() || c == '.').count();
    let has_blanks = part.contains(|c: char| is_blank(c) && !c.is_alphabetic());
    Size::with_side(cells.entries.len()).is_some()
        && figures(line) - figures(part) <= MOST_BESIDE
        && !is_date_or_number(part)
        && !cells.entries.iter().any(Entry::is_unknown)
        && (has_blanks || cells.entries.iter().all(|entry| entry.letter().is_none()))
}

pub(super) fn is_row(text: &str) -> bool {
    readings(text).next().is_some()
}

/// Whether a line has as many cells as a row of some size.
pub(super) fn fits_a_size(text: &str) -> bool {
    text.len() <= LONGEST && Size::with_side(Split::of(text).entries.len()).is_some()
}

fn is_date_or_number(text: &str) -> bool {
    let text = text.trim().trim_end_matches([',', ';']);
    let parts: Vec<&str> =
        text.strip_suffix(['.', ')', ':']).unwrap_or(text).split(['-', '/', '.', ':']).collect();
    let is_date = parts.len() == 3
        && parts.iter().filter(|part| part.len() <= 2).count() >= 2
        && parts.iter().any(|part| part.len() == 4 && part.starts_with(['1', '2']));
    (parts.len() == 1 || is_date) && parts.iter().all(|part| is_number(part))
}

/// A line that may be a row of a grid.
pub(super) struct Row {
    pub readings: Readings<Split>,
    /// A rule stands just above it.
    pub is_under_rule: bool,
}

impl Row {
    pub fn parse(line: Arc<InputLine>) -> Option<Self> {
        let readings = Readings::new(line, |text| readings(text).collect())?;
        Some(Self { readings, is_under_rule: false })
    }

    pub fn line(&self) -> &InputLine {
        &self.readings.line
    }

    pub fn widths(&self) -> impl Iterator<Item = usize> {
        self.readings.ways().map(|(cells, _)| cells.entries.len())
    }

    /// Keeps only the first reading with so many cells, or else the most literal one.
    pub fn settle(&mut self, width: usize) {
        self.readings.settle(|Split { entries, .. }| {
            let fits = entries.len() == width;
            (!fits, fits && entries.iter().any(Entry::is_unknown))
        });
    }

    pub fn cells(&self) -> &Split {
        self.readings.cells()
    }

    pub fn entries(&self) -> &[Entry] {
        &self.cells().entries
    }

    /// Whether it is nothing but separators.
    pub fn is_bare(&self) -> bool {
        self.entries().iter().all(|entry| *entry == EMPTY)
    }

    /// The one character that it repeats, if that could also draw a rule.
    pub fn stroke(&self) -> Option<&Entry> {
        let first = &self.entries()[0];
        let is_uniform = self.entries().iter().all(|entry| entry == first);
        (is_uniform && matches!(first, Entry::Blank('-' | '_' | '*'))).then_some(first)
    }

    /// Whether, on its own, it would be a number, a date or a word.
    pub fn may_be_title(&self) -> bool {
        let text = self.line().text.trim().trim_end_matches([',', ';', ':', '.']);
        let is_lettered = text.chars().all(|c| c.is_alphabetic() || " -:,".contains(c))
            || self.cells().style == Style::Packed
                && text.contains(' ')
                && text.split(' ').any(is_word)
                && !self.readings.beside().contains(char::is_alphabetic);
        is_date_or_number(text)
            || text.contains(char::is_alphabetic)
                && is_lettered
                && !text.contains(",,")
                && !text.contains("--")
    }
}
