//! A grid of digits and blanks.

use crate::Size;
use crate::geometry::{Geometry, MAX_CELLS};
use cacumen_core::{Error, Result, bad_input};
use std::{fmt, str::FromStr};

/// A square of digits and blanks, of any [`Size`]. It need not obey the rules.
///
/// It prints as one line, with `.` for a blank and `A`–`G` for the digits above 9, and parses
/// from any format that [`read`](crate::read) knows.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    size: Size,
    digits: [u8; MAX_CELLS],
}

/// The character for a digit from 1 to 16, or for 0, a blank.
#[inline]
pub(crate) fn symbol(digit: u8) -> u8 {
    match digit {
        0 => b'.',
        1..=9 => b'0' + digit,
        _ => digit.wrapping_add(b'A' - 10),
    }
}

impl Grid {
    pub(crate) fn blank(size: Size) -> Self {
        Self { size, digits: [0; MAX_CELLS] }
    }

    /// The grid with these digits, row by row, with 0 for a blank. Their number gives the size.
    pub fn from_digits(digits: &[u8]) -> Result<Self> {
        let size = Size::with_cells(digits.len()).ok_or_else(|| wrong_count(digits.len()))?;
        if let Some(cell) = digits.iter().position(|&digit| usize::from(digit) > size.side()) {
            return Err(too_large(size, cell, digits[cell]));
        }
        let mut grid = Self::blank(size);
        grid.digits_mut().copy_from_slice(digits);
        Ok(grid)
    }

    /// The size of the grid.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The digits, row by row, with 0 for a blank.
    #[inline]
    pub fn digits(&self) -> &[u8] {
        &self.digits[..self.size.cells()]
    }

    #[inline]
    pub(crate) fn digits_mut(&mut self) -> &mut [u8] {
        &mut self.digits[..self.size.cells()]
    }

    /// How many cells hold a digit.
    pub fn filled(&self) -> usize {
        self.digits().iter().filter(|&&digit| digit != 0).count()
    }

    /// Each filled cell with its digit, both counted from 0.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (usize, usize)> {
        let filled = self.digits().iter().enumerate().filter(|&(_, &digit)| digit != 0);
        filled.map(|(cell, &digit)| (cell, usize::from(digit) - 1))
    }

    pub(crate) fn geometry(&self) -> &'static Geometry {
        Geometry::of(self.size)
    }
}

pub(crate) fn wrong_count(cells: usize) -> Error {
    bad_input!(
        WrongSize,
        "found {cells} cells, but a 9×9 Sudoku has 81 (other sizes: 16, 36, 64, 144 or 256)",
        "hay {cells} casillas, pero un sudoku de 9×9 tiene 81 (otros: 16, 36, 64, 144 o 256)"
    )
}

pub(crate) fn too_large(size: Size, cell: usize, digit: u8) -> Error {
    let (row, col, cells) = (cell / size.side() + 1, cell % size.side() + 1, size.cells());
    let digit = if digit <= 16 { char::from(symbol(digit)).into() } else { digit.to_string() };
    bad_input!(
        UnknownSymbol,
        "r{row}c{col} holds {digit}, which is no digit of a {size} Sudoku ({cells} cells)",
        "f{row}c{col} contiene {digit}, que no es una cifra de un sudoku de {size} ({cells} casillas)"
    )
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = [0; MAX_CELLS];
        line.iter_mut().zip(self.digits()).for_each(|(byte, &digit)| *byte = symbol(digit));
        f.write_str(str::from_utf8(&line[..self.size.cells()]).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}

impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(text.parse::<crate::Puzzle>()?.position().clone())
    }
}

cacumen_core::serde_as_text!(Grid);
cacumen_core::schema!(Grid, { "type": "string" });
