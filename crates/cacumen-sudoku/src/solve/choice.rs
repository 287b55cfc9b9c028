//! The cell on which a search of a 9×9 branches.

use super::sweep::{BANDS, DIGITS, FIRST_ROW, ROW, ROW_STARTS};
use crate::model::sets::bits;

/// Some cells of each band.
pub(super) type BandCells = [u32; BANDS];

/// The same cells in one number, with 32 bits for each band.
#[inline(always)]
const fn joined([top, middle, bottom]: BandCells) -> u128 {
    top as u128 | (middle as u128) << 32 | (bottom as u128) << 64
}

/// For each bit of [`joined`], the cells of its row, column and box.
static SIGHT: [u128; 128] = {
    let mut table = [0; 128];
    let mut cell = 0;
    while cell < 81 {
        let band = cell / 27;
        let row = cell as u32 / 9 % 3;
        let col = cell as u32 % 9;
        let mut seen = [ROW_STARTS << col; BANDS];
        seen[band] = (FIRST_ROW << (ROW * row)) | ((0b111 << (col / 3 * 3)) * ROW_STARTS);
        table[32 * band + (ROW * row + col) as usize] = joined(seen);
        cell += 1;
    }
    table
};

/// A cell and its merit in one number, so that taking the best needs no branch.
///
/// ```text
/// bit   31 ... 7    6 5    4 ... 0
///        merit      band   the cell's bit in its band
/// ```
#[derive(Clone, Copy, Default)]
struct Choice(u32);

impl Choice {
    const CELL_BITS: u32 = 5;
    const BAND_BITS: u32 = 2;

    #[inline(always)]
    fn keep_better(&mut self, merit: u32, place: usize) {
        debug_assert!(place < BANDS << Self::CELL_BITS);
        self.0 = self.0.max(merit << (Self::BAND_BITS + Self::CELL_BITS) | place as u32);
    }

    #[inline(always)]
    fn band(self) -> usize {
        (self.0 >> Self::CELL_BITS) as usize % (1 << Self::BAND_BITS)
    }

    #[inline(always)]
    fn bit(self) -> u32 {
        self.0 % (1 << Self::CELL_BITS)
    }
}

/// The band and the mask of a cell with the fewest candidates: among those with two, the one
/// that sees most open cells. `word` gives that of a digit and a band.
#[inline(always)]
pub(super) fn choose_cell(
    word: impl Fn(usize, usize) -> u32,
    open: BandCells,
    pairs: BandCells,
) -> (usize, u32) {
    let mut best = Choice::default();
    if pairs == [0; BANDS] {
        let candidates = |band: usize, bit: usize| -> u32 {
            (0..DIGITS).map(|digit| word(digit, band) >> bit & 1).sum()
        };
        for (band, cells) in open.into_iter().enumerate() {
            for bit in bits(cells) {
                best.keep_better(DIGITS as u32 - candidates(band, bit), 32 * band + bit);
            }
        }
    }
    // One loop for all bands, since the end of each loop is mispredicted.
    let open = joined(open);
    let mut pairs = joined(pairs);
    while pairs != 0 {
        let place = pairs.trailing_zeros() as usize;
        let seen = (open & SIGHT[place]).count_ones();
        best.keep_better(seen, place);
        pairs &= pairs - 1;
    }
    (best.band(), 1 << best.bit())
}
