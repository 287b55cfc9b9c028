//! The cell on which a search of a 9×9 branches.

use super::bands::SIGHT;
use super::sweep::{BANDS, DIGITS};
use crate::model::sets::bits;

/// Some cells of each band.
pub(super) type BandCells = [u32; BANDS];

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
    fn keep_better(&mut self, merit: u32, band: usize, bit: usize) {
        debug_assert!(band < BANDS && bit < 1 << Self::CELL_BITS);
        let place = (band << Self::CELL_BITS | bit) as u32;
        self.0 = self.0.max(merit << (Self::BAND_BITS + Self::CELL_BITS) | place);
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
                best.keep_better(DIGITS as u32 - candidates(band, bit), band, bit);
            }
        }
    }
    for (band, cells) in pairs.into_iter().enumerate() {
        for bit in bits(cells) {
            let (near, column) = SIGHT[bit];
            // The other two bands share a word, and so one count.
            let elsewhere = u64::from(open[(band + 1) % BANDS] & column) << u32::BITS
                | u64::from(open[(band + 2) % BANDS] & column);
            let seen = (open[band] & near).count_ones() + elsewhere.count_ones();
            best.keep_better(seen, band, bit);
        }
    }
    (best.band(), 1 << best.bit())
}
