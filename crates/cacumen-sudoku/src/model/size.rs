//! The sizes of grid.

use cacumen_core::{Error, Result, bad_input};
use std::{fmt, str::FromStr};

/// How many rows, columns, boxes and digits a grid has: 4, 6, 8, 9, 12 or 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "usize"))]
pub struct Size {
    side: u8,
    /// The boxes are taller than wide, as only a grid that was drawn so has them.
    is_upright: bool,
}

impl Size {
    /// The usual 9×9.
    pub const CLASSIC: Self = Self::usual(9);

    /// Every size, from the smallest.
    pub const ALL: &'static [Self] = &[
        Self::usual(4),
        Self::usual(6),
        Self::usual(8),
        Self::usual(9),
        Self::usual(12),
        Self::usual(16),
    ];

    const fn usual(side: u8) -> Self {
        Self { side, is_upright: false }
    }

    /// The same size with its boxes turned upright, which changes nothing if they are square.
    pub(crate) fn upright(self) -> Self {
        Self { is_upright: self.box_height() != self.box_width(), ..self }
    }

    pub(crate) fn is_upright(self) -> bool {
        self.is_upright
    }

    /// The size whose rows have `side` cells.
    pub fn new(side: usize) -> Result<Self> {
        Self::with_side(side).ok_or_else(|| {
            bad_input!(
                BadOption,
                "there is no Sudoku of size {side}: choose 4, 6, 8, 9, 12 or 16",
                "no hay sudokus de tamaño {side}: elige 4, 6, 8, 9, 12 o 16"
            )
        })
    }

    pub(crate) fn with_side(side: usize) -> Option<Self> {
        Self::ALL.iter().copied().find(|size| size.side() == side)
    }

    pub(crate) fn with_cells(cells: usize) -> Option<Self> {
        Self::ALL.iter().copied().find(|size| size.cells() == cells)
    }

    /// The cells in a row, which is also the largest digit.
    pub fn side(self) -> usize {
        self.side.into()
    }

    /// The cells in the grid.
    pub fn cells(self) -> usize {
        self.side() * self.side()
    }

    /// The rows in a box.
    pub fn box_height(self) -> usize {
        let shorter = self.side().isqrt();
        if self.is_upright { self.side() / shorter } else { shorter }
    }

    /// The columns in a box.
    pub fn box_width(self) -> usize {
        self.side() / self.box_height()
    }

    /// What the digits of a unit add up to: 45 in a 9×9.
    pub(crate) fn total(self) -> u32 {
        (1..=self.side.into()).sum()
    }

    /// One bit for each digit, or for each place in a unit.
    pub(crate) fn all(self) -> u16 {
        u16::MAX >> (16 - self.side)
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl TryFrom<usize> for Size {
    type Error = Error;

    fn try_from(side: usize) -> Result<Self> {
        Self::new(side)
    }
}

impl FromStr for Size {
    type Err = Error;

    /// Reads `9` or `9x9`.
    fn from_str(text: &str) -> Result<Self> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match rows.trim().parse() {
            Ok(side) if rows.trim() == columns.trim() => Self::new(side),
            _ => Err(bad_input!(
                BadOption,
                "{text:?} is not a size: choose 4, 6, 8, 9, 12 or 16",
                "{text:?} no es un tamaño: elige 4, 6, 8, 9, 12 o 16"
            )),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.side)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Size {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.side)
    }
}

#[cfg(feature = "serde")]
impl cacumen_core::arguments::FromJson for Size {
    fn as_typed(&self) -> Option<String> {
        Some(self.side.to_string())
    }

    fn from_json(value: &serde_json::Value) -> Result<Self> {
        cacumen_core::arguments::from_text(value)
    }
}

cacumen_core::schema!(named Size, {
    "description": "The number of cells in a row.",
    "enum": Size::ALL
});

/// The usual character of each digit.
pub(crate) const ALPHABET: [u8; 16] = *b"123456789ABCDEFG";

/// The character for a digit from 1 to 16, or for 0, a blank.
#[inline]
pub(crate) fn symbol(digit: u8) -> u8 {
    match digit {
        0 => b'.',
        1..=9 => b'0' + digit,
        _ => digit.wrapping_add(b'A' - 10),
    }
}
