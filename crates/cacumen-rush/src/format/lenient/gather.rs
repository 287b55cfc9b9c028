//! Gathers the rows that may belong to one board, without the rules and titles among them.

use super::detect::{self, Kind};
use super::row::Row;
use crate::format::Reader;
use cacumen_core::read::InputLine;
use std::cmp::Reverse;
use std::sync::Arc;

/// Rows are looked at only this far ahead, which is past the tallest board in a frame.
pub(super) const MOST_ROWS: usize = 42;
/// The rows that settle how wide a board is.
const SAMPLE: usize = 4;

/// A row, and how it stands to the one before.
pub(super) struct Placed {
    pub row: Row,
    /// How far ahead its line is.
    pub ahead: usize,
    /// An empty line or an intruder stands above it.
    pub is_apart: bool,
    /// A line just above it that is not a row.
    pub intruder: Option<Arc<InputLine>>,
}

/// The width that most of the first rows can be read with; among equals, the one that
/// leaves out what every row has in its margins.
fn width_of(rows: &[Placed]) -> Option<usize> {
    let sample =
        || rows.iter().map(|placed| &placed.row).filter(|row| row.filler().is_none()).take(SAMPLE);
    let votes = |width: usize| sample().filter(|row| row.widths().any(|own| own == width)).count();
    let unmarked = |width: usize| sample().filter(|row| row.has_unmarked(width)).count();
    sample()
        .flat_map(Row::widths)
        .max_by_key(|&width| (votes(width), unmarked(width), Reverse(width)))
}

/// How many rows there are before the first break.
pub(super) fn paragraph(rows: &[Placed]) -> usize {
    rows.iter().skip(1).take_while(|placed| !placed.is_apart).count()
        + usize::from(!rows.is_empty())
}

impl Reader<'_> {
    pub(super) fn row_at(&mut self, ahead: usize) -> Option<Row> {
        let line = self.scanner.peek(ahead)?;
        let is_row = match detect::kind(&line.text) {
            Kind::Json => detect::kind_if_not_json(&line.text) == Kind::Row,
            // A short row of figures, such as `0110`.
            Kind::Size => {
                line.text.trim().len() >= 3
                    && line.text.contains('0')
                    && !line.text.trim().contains(' ')
            }
            kind => kind == Kind::Row,
        };
        is_row.then(|| Row::parse(line)).flatten()
    }

    /// The rows from `start` on that may belong to one board, and their width.
    pub(super) fn rows_ahead(&mut self, start: usize) -> Option<(Vec<Placed>, usize)> {
        let mut rows: Vec<Placed> = Vec::new();
        let mut is_apart = false;
        let mut intruder = None;
        for ahead in start..start + 3 * MOST_ROWS {
            let Some(line) = self.scanner.peek(ahead) else { break };
            let is_short = rows.len() < SAMPLE.min(3)
                || width_of(&rows).is_none_or(|width| rows.len() <= width);
            match (self.row_at(ahead), detect::kind(&line.text)) {
                (Some(row), _) => rows.push(Placed {
                    row,
                    ahead,
                    is_apart: std::mem::take(&mut is_apart),
                    intruder: intruder.take(),
                }),
                (None, Kind::Ruling) => {}
                (None, _) if rows.is_empty() || !is_short || intruder.is_some() => break,
                (None, Kind::Empty)
                    if width_of(&rows) != Some(rows.len()) || paragraph(&rows) < rows.len() =>
                {
                    is_apart = true
                }
                (None, Kind::Comment | Kind::Prose | Kind::Line) if !is_apart => {
                    (is_apart, intruder) = (true, Some(line))
                }
                _ => break,
            }
            if rows.len() == MOST_ROWS {
                break;
            }
        }
        let width = width_of(&rows)?;
        rows.iter_mut().for_each(|placed| placed.row.settle(width));
        Some((rows, width))
    }
}

/// Removes rows of dashes or separators from a grid that does not write its gaps so.
pub(super) fn drop_rules(rows: &mut Vec<Placed>) {
    let solid: Vec<&Row> =
        rows.iter().map(|placed| &placed.row).filter(|row| row.filler().is_none()).collect();
    let is_rule = |row: &Row| {
        row.filler().is_some_and(|filler| {
            !solid.iter().any(|other| {
                other.marks().iter().any(|mark| mark == filler)
                    && other.cells().is_packed == row.cells().is_packed
                    && other.marks().len() == row.marks().len()
            })
        })
    };
    let rules: Vec<bool> = rows.iter().map(|placed| is_rule(&placed.row)).collect();
    for index in (0..rows.len()).rev().filter(|&index| rules[index]) {
        let rule = rows.remove(index);
        if let Some(next) = rows.get_mut(index) {
            next.is_apart |= rule.is_apart || rule.row.filler() == Some("");
        }
    }
}

/// Makes an intruder of each title among the rows. False if the first is one.
pub(super) fn drop_titles(rows: &mut Vec<Placed>, width: usize) -> bool {
    let is_title = |index: usize| {
        let near = [index.wrapping_sub(1), index + 1].into_iter().filter_map(|at| rows.get(at));
        rows[index].row.is_title(&near.map(|placed| &placed.row).collect::<Vec<_>>(), width)
    };
    let titles: Vec<bool> = (0..rows.len()).map(is_title).collect();
    if titles.first() != Some(&false) {
        return false;
    }
    for index in (0..rows.len()).rev().filter(|&index| titles[index]) {
        let title = rows.remove(index);
        if title.is_apart {
            rows.truncate(index);
        } else if let Some(next) = rows.get_mut(index) {
            next.is_apart = true;
            next.intruder = Some(title.row.readings.line);
        }
    }
    true
}
