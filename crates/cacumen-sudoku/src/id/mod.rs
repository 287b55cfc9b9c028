//! A Sudoku's ID. Each version of the payload has a file of its own.

mod v1;

use crate::{Grid, Puzzle};
use cacumen_core::id::{self, Kind, Reader};
use cacumen_core::{Result, bad_input};

/// The reader of each version, from 1.
const READERS: &[Reader<Option<Grid>>] = &[v1::read];

impl Puzzle {
    /// A short, URL-safe text that holds the clues, and opens in every later release.
    ///
    /// It does not hold a grid's own symbols, and it holds a grid with upright boxes as the same
    /// puzzle with its rows for columns.
    pub fn id(&self) -> String {
        id::encode(Kind::Sudoku, 1, &v1::write(&self.clues().usual()))
    }

    /// The puzzle that an ID holds.
    pub fn from_id(id: &str) -> Result<Self> {
        id::decode(Kind::Sudoku, READERS, id)?.map(Self::from).ok_or_else(|| {
            bad_input!(BadId, "this ID holds no Sudoku", "este ID no contiene un sudoku")
        })
    }
}
