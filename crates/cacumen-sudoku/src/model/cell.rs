//! A cell as results and sentences name it.

use super::index::CellId;
use super::sets::Cells;
use cacumen_core::{Lang, say};

/// A cell. Rows and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Cell {
    /// The row, from the top.
    pub row: u8,
    /// The column, from the left.
    pub col: u8,
}

impl Cell {
    pub(crate) fn of(cell: CellId, side: usize) -> Self {
        let (row, col) = cell.row_and_col(side);
        Self { row: row as u8 + 1, col: col as u8 + 1 }
    }

    pub(crate) fn all(cells: Cells, side: usize) -> Vec<Self> {
        cells.iter().map(|cell| Self::of(cell, side)).collect()
    }
}

/// "r2c7".
pub(crate) fn cell_name(cell: CellId, side: usize, lang: Lang) -> String {
    let (row, col) = cell.row_and_col(side);
    let row = row + 1;
    let col = col + 1;
    say!(lang, "r{row}c{col}", "f{row}c{col}")
}
