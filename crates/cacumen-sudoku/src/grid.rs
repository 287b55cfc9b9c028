//! A grid of digits and blanks.

use crate::Size;
use crate::geometry::{Geometry, MAX_CELLS};
use cacumen_core::{Error, Result, bad_input};
use std::{fmt, str::FromStr};

/// A square of digits and blanks, of any [`Size`]. It need not obey the rules.
///
/// It prints as one line, with `.` for a blank and `A`–`G` for the digits above 9, or in
/// the [`symbols`](Self::symbols) that it was written in. It parses from any format that
/// [`read`](crate::read) knows.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    size: Size,
    digits: [u8; MAX_CELLS],
    /// The ASCII character of each digit, where they are not the usual ones.
    symbols: Option<[u8; 16]>,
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
        Self { size, digits: [0; MAX_CELLS], symbols: None }
    }

    /// The character of each digit, in order, if the grid was written in `0`–`F` or in letters.
    pub fn symbols(&self) -> Option<&str> {
        str::from_utf8(&self.symbols.as_ref()?[..self.size.side()]).ok()
    }

    /// The character that this grid has for a digit, or for 0, a blank.
    #[doc(hidden)]
    #[inline]
    pub fn symbol(&self, digit: u8) -> char {
        match (&self.symbols, digit) {
            (Some(symbols), 1..=16) => symbols[usize::from(digit) - 1].into(),
            _ => symbol(digit).into(),
        }
    }

    /// The character of each digit, counted from 0.
    pub(crate) fn alphabet(&self) -> [u8; 16] {
        self.symbols.unwrap_or(*b"123456789ABCDEFG")
    }

    /// Has the grid print in these symbols, one for each digit.
    #[inline]
    pub(crate) fn set_symbols(&mut self, symbols: Option<&str>) {
        self.symbols = symbols
            .map(|text| std::array::from_fn(|index| *text.as_bytes().get(index).unwrap_or(&b'?')));
    }

    /// The same puzzle in the usual symbols, and with rows for columns if its boxes are upright.
    pub(crate) fn usual(&self) -> Self {
        let side = self.size.side();
        let mut usual = Self::blank(Size::with_side(side).unwrap_or(self.size));
        for (cell, digit) in usual.digits_mut().iter_mut().enumerate() {
            let source =
                if self.size.is_upright() { cell % side * side + cell / side } else { cell };
            *digit = self.digits[source];
        }
        usual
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

/// The boxes of a size as the rule of a one-line puzzle: `+regions=112233…`.
pub(crate) fn regions(size: Size) -> String {
    let (side, across) = (size.side(), size.side() / size.box_width());
    let region = |cell| cell / side / size.box_height() * across + cell % side / size.box_width();
    let regions = (0..size.cells()).map(|cell| char::from(symbol(region(cell) as u8 + 1)));
    "+regions=".chars().chain(regions).collect()
}

pub(crate) fn unsupported_side(side: usize) -> Error {
    bad_input!(
        Unsupported,
        "a {side}×{side} Sudoku is not supported: the sizes are 4, 6, 8, 9, 12 and 16",
        "no se admiten sudokus de {side}×{side}: los tamaños son 4, 6, 8, 9, 12 y 16"
    )
}

pub(crate) fn wrong_count(cells: usize) -> Error {
    if (5..=100).contains(&cells.isqrt()) && cells.isqrt().pow(2) == cells {
        return unsupported_side(cells.isqrt());
    }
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
        let cells = line.iter_mut().zip(self.digits());
        match self.symbols {
            None => cells.for_each(|(byte, &digit)| *byte = symbol(digit)),
            Some(_) => cells.for_each(|(byte, &digit)| *byte = self.symbol(digit) as u8),
        }
        f.write_str(str::from_utf8(&line[..self.size.cells()]).map_err(|_| fmt::Error)?)?;
        // The cells alone would read back as another puzzle. A solution needs no boxes.
        if self.size.is_upright() && self.digits().contains(&0) {
            f.write_str(&regions(self.size))?;
        }
        Ok(())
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
