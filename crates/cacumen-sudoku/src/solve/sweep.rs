//! One round of constraint propagation on a vector of 9×9 grids, one grid in each lane.
//!
//! A grid is 27 words, one for each digit in each band of three rows. A word has a bit for each
//! cell of the band that may hold the digit, and a spare bit after each row to catch carries:
//!
//! ```text
//! bit   29 28 ...... 20   19 18 ...... 10   9 8 ....... 0
//!        - c9 ...... c1    - c9 ...... c1   - c9 ..... c1
//!          third row         second row       first row
//! ```
//!
//! A *triad* is the three cells where a line crosses a box. A digit takes one triad in each row
//! and each box of a band, so a triad survives only if it lies in a perfect matching of that
//! 3×3 table; likewise for the columns of a stack. These two rules hold every hidden single
//! and every locked candidate. With naked singles added, a sweep has no branch and no look-up,
//! so lanes cost nothing extra and nothing is mispredicted.

use fearless_simd::prelude::*;

pub(super) const WORDS: usize = 27;
/// The first cell of each row.
pub(super) const ROW_STARTS: u32 = 1 | 1 << 10 | 1 << 20;
pub(super) const FIRST_ROW: u32 = 0x1ff;
pub(super) const BAND: u32 = FIRST_ROW * ROW_STARTS;
const SPARES: u32 = ROW_STARTS << 9;
/// The first cell of each triad.
const TRIADS: u32 = 0o111 * ROW_STARTS;

/// Word `3 * digit + band` of every lane's grid, and what the last sweep learnt of each band.
pub(super) struct Lanes<S: Simd> {
    pub words: [S::u32s; WORDS],
    /// Cells known to have one candidate. A lane that is loaded anew must reset it.
    pub single: [S::u32s; 3],
    /// Cells with two candidates or more.
    pub open: [S::u32s; 3],
    /// Cells with exactly two.
    pub pairs: [S::u32s; 3],
}

/// Lanes, as bit masks, that need a decision after a sweep.
pub(super) struct Verdict {
    pub contradicted: u64,
    pub stalled: u64,
}

/// Each row's bits moved to the row before it, round the band.
#[inline(always)]
fn rotate_rows<S: Simd>(word: S::u32s) -> S::u32s {
    (word >> 10) | (word << 20)
}

/// The entries of a 3×3 table whose opposite 2×2 corner has a full diagonal, given the table
/// with its columns rotated once and twice.
#[inline(always)]
fn matchable<S: Simd>(once: S::u32s, twice: S::u32s) -> S::u32s {
    rotate_rows::<S>((once & rotate_rows::<S>(twice)) | (twice & rotate_rows::<S>(once)))
}

/// Whole rows, for those whose spare bit is set in `word`.
#[inline(always)]
fn rows_flagged<S: Simd>(word: S::u32s) -> S::u32s {
    let flags = word & SPARES;
    flags - (flags >> 9)
}

/// Clears the rest of each row in which the digit is some cell's only candidate.
#[inline(always)]
fn keep_naked_singles<S: Simd>(word: S::u32s, single: S::u32s) -> S::u32s {
    let naked = word & single;
    let borrowed = (naked | SPARES) - ROW_STARTS;
    // Of two in one row only the first stays, which leaves the other cell with no candidate.
    word & !(rows_flagged::<S>(borrowed) & !(naked & !borrowed))
}

#[inline(always)]
fn match_rows_with_boxes<S: Simd>(word: S::u32s) -> S::u32s {
    let triads = (word | (word >> 1) | (word >> 2)) & TRIADS;
    // Bits that a shift carries into another row land between triads, and are masked off.
    let kept =
        triads & matchable::<S>((triads >> 3) | (triads << 6), (triads >> 6) | (triads << 3));
    word & ((kept << 3) - kept)
}

#[inline(always)]
fn match_columns_with_boxes<S: Simd>([top, middle, bottom]: [S::u32s; 3]) -> [S::u32s; 3] {
    let columns = ((top | (top >> 10) | (top >> 20)) & FIRST_ROW)
        | ((middle | (middle >> 10) | (middle << 10)) & (FIRST_ROW << 10))
        | ((bottom | (bottom << 10) | (bottom << 20)) & (FIRST_ROW << 20));
    let once = ((columns >> 1) & (TRIADS * 3)) | ((columns << 2) & (TRIADS * 4));
    let twice = ((columns >> 2) & TRIADS) | ((columns << 1) & (TRIADS * 6));
    let kept = matchable::<S>(once, twice);
    [
        top & ((kept & FIRST_ROW) * ROW_STARTS),
        middle & (((kept >> 10) & FIRST_ROW) * ROW_STARTS),
        bottom & (((kept >> 20) & FIRST_ROW) * ROW_STARTS),
    ]
}

/// The cells that are the digit's only place in their row.
#[inline(always)]
fn alone_in_row<S: Simd>(word: S::u32s) -> S::u32s {
    word & !rows_flagged::<S>((word & (word - ROW_STARTS)) + BAND)
}

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = S::u32s::splat(simd, 0);
        Self { words: [zero; WORDS], single: [zero; 3], open: [zero; 3], pairs: [zero; 3] }
    }

    #[inline(always)]
    pub fn sweep(&mut self, simd: S) -> Verdict {
        let zero = S::u32s::splat(simd, 0);
        let mut narrowed = [zero; WORDS];
        let mut owned = [zero; WORDS];
        let mut taken = [zero; 3];
        for first in (0..WORDS).step_by(3) {
            let mut bands = [zero; 3];
            for (band, word) in bands.iter_mut().enumerate() {
                *word = keep_naked_singles::<S>(self.words[first + band], self.single[band]);
                *word = match_rows_with_boxes::<S>(*word & !taken[band]);
            }
            for (band, word) in match_columns_with_boxes::<S>(bands).into_iter().enumerate() {
                narrowed[first + band] = word;
                owned[first + band] = alone_in_row::<S>(word);
                taken[band] |= owned[first + band];
            }
        }
        let (mut changed, mut bare, mut smallest) = (zero, zero, !zero);
        let mut progress = zero;
        for (band, taken) in taken.into_iter().enumerate() {
            let (mut one, mut two, mut three) = (zero, zero, zero);
            for index in (band..WORDS).step_by(3) {
                let word = (narrowed[index] & !taken) | owned[index];
                changed |= word ^ self.words[index];
                smallest = smallest.min(word);
                self.words[index] = word;
                three |= two & word;
                two |= one & word;
                one |= word;
            }
            bare |= one ^ BAND;
            progress |= (one & !two) ^ self.single[band];
            (self.single[band], self.open[band]) = (one & !two, two);
            self.pairs[band] = two & !three;
        }
        let any_open = self.open[0] | self.open[1] | self.open[2];
        // Waiting for a sweep that changes nothing costs more than the guesses that it saves.
        let stalled = changed.simd_eq(0) | (progress.simd_eq(0) & !any_open.simd_eq(0));
        Verdict {
            contradicted: (smallest.simd_eq(0) | !bare.simd_eq(0)).to_bitmask(),
            stalled: stalled.to_bitmask(),
        }
    }
}
