//! What the first rows of a grid say of all: how wide it is, and what are labels and rules.

use super::row::Row;
use super::split::Style;
use crate::Size;
use crate::format::strict::cells::{EMPTY, Entry};

/// What the first rows say of all.
pub(super) struct Shape {
    /// The cells in a row, with any column of labels or empty columns.
    pub width: usize,
    pub side: usize,
    /// The blanks that are in use, which then draw no rule.
    pub blanks: Vec<Entry>,
}

impl Shape {
    /// The width that most rows can be read with; among equals, that of a Sudoku.
    pub fn of(sample: &[Row]) -> Option<Self> {
        let votes =
            |width| sample.iter().filter(|row| row.widths().any(|own| own == width)).count();
        let is_literal = |width| sample.iter().any(|row| row.entries().len() == width);
        let is_numbered = sample.len() > 2
            && sample.iter().zip(1..).all(|(row, number)| {
                row.readings
                    .ways()
                    .any(|(_, beside)| beside.trim_end_matches(['.', ')']) == number.to_string())
            });
        let merit = |&width: &usize| {
            (votes(width), Size::with_side(width).is_some(), is_literal(width) != is_numbered)
        };
        let width = sample.iter().rev().flat_map(Row::widths).max_by_key(merit)?;
        let fitting = || sample.iter().filter(|row| row.entries().len() == width);
        let margin = if fitting().any(|row| row.cells().style == Style::Fields) {
            2
        } else {
            usize::from(are_labels(fitting().map(|row| &row.entries()[0])))
        };
        let side = (0..=margin)
            .map(|extra| width - extra)
            .find(|&side| side == 25 || Size::with_side(side).is_some());
        let blanks =
            sample.iter().flat_map(Row::entries).filter(|entry| matches!(entry, Entry::Blank(_)));
        Some(Self { width, side: side.unwrap_or(width), blanks: blanks.cloned().collect() })
    }

    /// Whether a row of dashes is a rule, and not this grid's blanks.
    pub fn is_rule(&self, row: &Row) -> bool {
        row.stroke().is_some_and(|stroke| {
            row.entries().len() != self.width || !self.blanks.contains(stroke)
        })
    }
}

/// Whether entries count 1, 2, 3, or 0, 1, 2, or A, B, C, as the labels of a table do.
pub(super) fn are_labels<'a>(entries: impl Iterator<Item = &'a Entry>) -> bool {
    let values = entries.map(|entry| match *entry {
        Entry::Symbol(c) | Entry::Blank(c) => c.to_digit(36),
        Entry::Number(number) => Some(number.into()),
        _ => None,
    });
    let values: Option<Vec<u32>> = values.collect();
    values.is_some_and(|values| {
        values.len() >= 4
            && [0, 1, 10].contains(&values[0])
            && values.is_sorted_by(|a, b| a + 1 == *b)
    })
}

/// Whether a row may be the labels of the columns.
pub(super) fn labels_columns(row: &Row) -> bool {
    are_labels(row.entries().iter().skip_while(|entry| **entry == EMPTY))
}
