//! One 9×9 grid of candidates, in the layout that [`sweep`](super::sweep) describes.

use super::sweep::{BAND, BANDS, DIGITS, FIRST_ROW, WORDS, word_of};
use crate::model::sets::bits;
use crate::{Grid, Size};
use fearless_simd::{Level, dispatch, mask8x32, prelude::*, u8x32};

const ROW: usize = super::sweep::ROW as usize;

/// The band and the bit of each cell.
#[inline]
pub(super) const fn locate(cell: usize) -> (usize, u32) {
    (cell / 27, 1 << (cell % 27 / 9 * ROW + cell % 9))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bands(pub(super) [u32; WORDS]);

impl Bands {
    /// Each digit of `grid` in its cell, and every candidate in the blanks.
    pub fn new(grid: &Grid) -> Self {
        dispatch!(Level::new(), simd => Self::of_digits(simd, grid.digits()))
    }

    #[inline(always)]
    fn of_digits<S: Simd>(simd: S, digits: &[u8]) -> Self {
        let mut words = [0; WORDS];
        for band in 0..BANDS {
            // A vector is longer than a band, so the last one starts early.
            let start = (27 * band).min(81 - 32);
            let cells = u8x32::from_slice(simd, &digits[start..start + 32]);
            let blanks = cells.simd_eq(0);
            for digit in 0..DIGITS {
                let places = (cells.simd_eq(digit as u8 + 1) | blanks).to_bitmask();
                words[word_of(digit, band)] = places as u32 >> (27 * band - start);
            }
        }
        for word in &mut words {
            let row = |row: usize| (*word >> (9 * row) & FIRST_ROW) << (ROW * row);
            *word = row(0) | row(1) | row(2);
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
    #[inline(always)]
    pub(super) fn solution<S: Simd>(&self, simd: S) -> Grid {
        let mut grid = Grid::blank(Size::CLASSIC);
        for (band, rows) in grid.digits_mut().as_chunks_mut::<27>().0.iter_mut().enumerate() {
            // Each of the four bits of a digit is written to all the cells that have it.
            let mut cells = u8x32::splat(simd, 0);
            for bit in [1, 2, 4, 8] {
                let mut places = 0;
                for digit in (0..DIGITS).filter(|&digit| (digit as u8 + 1) & bit != 0) {
                    places |= self.0[word_of(digit, band)];
                }
                cells = mask8x32::from_bitmask(simd, places.into()).select(cells | bit, cells);
            }
            for row in 0..3 {
                rows[9 * row..][..9].copy_from_slice(&cells.as_slice()[ROW * row..][..9]);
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
