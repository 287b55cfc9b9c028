//! A Sudoku's ID. Each version of the payload has a file of its own.

mod v1;
mod v2;
mod v3;

use crate::{Grid, Puzzle, Variant};
use cacumen_core::id::{self, Kind, Reader};
use cacumen_core::{Result, bad_input};

/// The reader of each version, from 1.
const READERS: &[Reader<Result<Option<Grid>>>] =
    &[|it| Ok(v1::read(it)), |it| Ok(v2::read(it)), v3::read];

impl Puzzle {
    /// A short, URL-safe text that holds the clues, and opens in every later release.
    ///
    /// It holds a variant's rules, but not a grid's own symbols.
    pub fn id(&self) -> String {
        match self.clues() {
            clues if clues.is_plain() => id::encode(Kind::Sudoku, 1, &v1::write(clues)),
            clues if clues.variant().into_iter().any(Variant::is_further) => {
                id::encode(Kind::Sudoku, 3, &v3::write(clues))
            }
            clues => id::encode(Kind::Sudoku, 2, &v2::write(clues)),
        }
    }

    /// The puzzle that an ID holds.
    pub fn from_id(id: &str) -> Result<Self> {
        id::decode(Kind::Sudoku, READERS, id)??.map(Self::from).ok_or_else(|| {
            bad_input!(BadId, "this ID holds no Sudoku", "este ID no contiene un sudoku")
        })
    }
}
