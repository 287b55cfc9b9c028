//! One 9×9 grid of candidates, in the layout that [`sweep`](super::sweep) describes.

use super::sweep::{BAND, FIRST_ROW, ROW_STARTS, WORDS, word_of};
use crate::model::sets::bits;
use crate::{Grid, Size};

const ROW: usize = super::sweep::ROW as usize;

/// The band and the bit of each cell.
#[inline]
pub(super) const fn locate(cell: usize) -> (usize, u32) {
    (cell / 27, 1 << (cell % 27 / 9 * ROW + cell % 9))
}

static CELL_BITS: [u32; 27] = {
    let mut table = [0; 27];
    let mut cell = 0;
    while cell < 27 {
        table[cell] = locate(cell).1;
        cell += 1;
    }
    table
};

/// For each bit of a band, its row and box there, and its column in any band.
pub(super) static SIGHT: [(u32, u32); 32] = {
    let mut table = [(0, 0); 32];
    let mut bit = 0;
    while bit < 3 * ROW {
        let (row, col) = (bit / ROW, bit % ROW);
        if col < 9 {
            table[bit] = (
                (FIRST_ROW << (ROW * row)) | ((7 << (col / 3 * 3)) * ROW_STARTS),
                ROW_STARTS << col,
            );
        }
        bit += 1;
    }
    table
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bands(pub(super) [u32; WORDS]);

impl Bands {
    /// Each digit of `grid` in its cell, and every candidate in the blanks.
    pub fn new(grid: &Grid) -> Self {
        let mut words = [0; WORDS];
        for (band, digits) in grid.digits().chunks_exact(27).enumerate().take(3) {
            let mut holding = [0; 16];
            for (&digit, bit) in digits.iter().zip(&CELL_BITS) {
                holding[usize::from(digit & 15)] |= bit;
            }
            for digit in 0..9 {
                words[word_of(digit, band)] = holding[0] | holding[digit + 1];
            }
        }
        Self(words)
    }

    /// Gives `cell` exactly the candidates in `digits`.
    #[inline]
    pub fn set(&mut self, cell: usize, digits: u16) {
        let (band, bit) = locate(cell);
        for (digit, word) in self.0[band..].iter_mut().step_by(3).enumerate() {
            *word = *word & !bit | (bit * u32::from(digits >> digit & 1));
        }
    }

    /// The cells of a band that have one candidate.
    #[inline]
    pub(super) fn singles(&self, band: usize) -> u32 {
        let (mut one, mut two) = (0, 0);
        for word in self.0[band..].iter().step_by(3) {
            two |= one & word;
            one |= word;
        }
        !two & BAND
    }

    /// The digits of a solved grid.
    pub(super) fn solution(&self) -> Grid {
        let mut grid = Grid::blank(Size::CLASSIC);
        let digits = grid.digits_mut();
        for (index, word) in self.0.iter().enumerate() {
            for row in 0..3 {
                let col = (word >> (ROW * row)).trailing_zeros() as usize;
                digits[index % 3 * 27 + row * 9 + col] = index as u8 / 3 + 1;
            }
        }
        grid
    }

    /// The candidates of each cell.
    pub(super) fn candidates(&self) -> Vec<u16> {
        let mut cells = vec![0; 81];
        for (index, &word) in self.0.iter().enumerate() {
            for bit in bits(word) {
                cells[index % 3 * 27 + bit / ROW * 9 + bit % ROW] |= 1 << (index / 3);
            }
        }
        cells
    }
}
