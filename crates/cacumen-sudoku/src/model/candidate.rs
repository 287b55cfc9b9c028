//! A digit in a cell, as results name it.

use super::cell::Cell;
use super::position::Mark;

/// A digit in a cell. All three count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Candidate {
    /// The row, from the top.
    pub row: u8,
    /// The column, from the left.
    pub col: u8,
    /// The digit.
    pub digit: u8,
}

impl Candidate {
    pub(crate) fn all(marks: impl IntoIterator<Item = Mark>, side: usize) -> Vec<Self> {
        let convert = |Mark { cell, digit }| {
            let Cell { row, col } = Cell::of(cell, side);
            Self { row, col, digit: digit.value() }
        };
        marks.into_iter().map(convert).collect()
    }
}
