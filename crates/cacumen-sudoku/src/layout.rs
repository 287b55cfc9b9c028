//! A position as numbers, for an app to draw.

use crate::sets::bits;
use crate::{Cell, Grid, Puzzle, Size};

/// The answer of [`layout`]. Its lists have an entry for each cell, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Layout {
    /// The cells in a row.
    pub size: Size,
    /// The rows in a box.
    pub box_height: usize,
    /// The columns in a box.
    pub box_width: usize,
    /// The clues, with 0 for a blank.
    pub clues: Vec<u8>,
    /// The clues and the digits placed, with 0 for a blank.
    pub position: Vec<u8>,
    /// An empty cell's marks, or every digit, less those in its row, column and box.
    pub candidates: Vec<Vec<u8>>,
    /// The cells whose digit is also in a cell that they see.
    pub conflicts: Vec<Cell>,
    /// The pencil marks as they were given, if any were.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub marks: Option<Vec<Vec<u8>>>,
}

/// Gives what an app needs to draw a position: its shape, its digits and its candidates.
pub fn layout(puzzle: &Puzzle) -> Layout {
    let digits = |set: u16| bits(set).map(|digit| digit as u8 + 1).collect();
    let size = puzzle.size();
    Layout {
        size,
        box_height: size.box_height(),
        box_width: size.box_width(),
        clues: puzzle.clues().digits().to_vec(),
        position: puzzle.position().digits().to_vec(),
        candidates: puzzle.candidates().into_iter().map(digits).collect(),
        conflicts: conflicts(puzzle.position()),
        marks: puzzle.marks().map(|sets| sets.iter().copied().map(digits).collect()),
    }
}

fn conflicts(grid: &Grid) -> Vec<Cell> {
    let (geometry, digits) = (grid.geometry(), grid.digits());
    let is_repeated = |&cell: &usize| {
        digits[cell] != 0 && geometry.peers[cell].iter().any(|peer| digits[peer] == digits[cell])
    };
    Cell::all(geometry.cells().filter(is_repeated).collect(), geometry.side)
}
