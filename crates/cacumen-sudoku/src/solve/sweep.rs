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
//!
//! # A worked example
//!
//! Here `x` marks where one digit may go in one band. The first row has only the first box, so
//! the second row must take the second box, and the third row the third:
//!
//! ```text
//! the word                   its triads     matched     the word after
//! x x . | . . . | . . .        x . .         x . .      x x . | . . . | . . .
//! . x x | x . x | . . .        x x .         . x .      . . . | x . x | . . .
//! x . . | . x . | . . x        x x x         . . x      . . . | . . . | . . x
//! ```
//!
//! The last cell is now alone in its row, so the digit *owns* it and the other eight lose it.
//! If some cell has no candidate but this digit, say the second of the first row, the rest of
//! that row loses the digit too. The test at the end of this file takes these steps.

use fearless_simd::prelude::*;

pub(super) const DIGITS: usize = 9;
pub(super) const BANDS: usize = 3;
pub(super) const WORDS: usize = DIGITS * BANDS;

/// The bits from one cell to the one below it: nine cells and the spare bit.
pub(super) const ROW: u32 = 10;
/// The bits from one triad to the next in its row.
const TRIAD: u32 = 3;
/// The place of the spare bit in a row.
const SPARE: u32 = 9;

/// The first cell of each row. Multiplying by it copies the first row to all three.
pub(super) const ROW_STARTS: u32 = 1 | 1 << ROW | 1 << (2 * ROW);
pub(super) const FIRST_ROW: u32 = (1 << SPARE) - 1;
/// Every cell.
pub(super) const BAND: u32 = FIRST_ROW * ROW_STARTS;
const SPARES: u32 = ROW_STARTS << SPARE;
/// The first, second and third cell of each triad.
const LEFT: u32 = 0b001_001_001 * ROW_STARTS;
const CENTRE: u32 = LEFT << 1;
const RIGHT: u32 = LEFT << 2;

/// The place of a word in a grid. Digits count from 0.
#[inline(always)]
pub(super) const fn word_of(digit: usize, band: usize) -> usize {
    debug_assert!(digit < DIGITS && band < BANDS);
    BANDS * digit + band
}

/// A grid in each lane, and what the last sweep learnt of each band.
pub(super) struct GridVector<S: Simd> {
    /// In the order of [`word_of`].
    pub words: [S::u32s; WORDS],
    /// Cells known to have one candidate. A lane that is loaded anew must reset it.
    pub single: [S::u32s; BANDS],
    /// Cells with two candidates or more.
    pub open: [S::u32s; BANDS],
    /// Cells with exactly two.
    pub pairs: [S::u32s; BANDS],
    /// Room for the two halves of a sweep to meet in, kept so that no sweep has to clear it.
    narrowed: [S::u32s; WORDS],
    owned: [S::u32s; WORDS],
}

/// The lanes that need a decision after a sweep, one bit each.
pub(super) struct Verdict {
    /// Some cell has no candidate, or some digit no place in a band.
    pub contradicted: u64,
    /// It is solved, or needs a guess, unless it is also contradicted.
    pub stalled: u64,
}

/// Each row's bits moved to the row before it, round the band.
#[inline(always)]
fn rotate_rows<S: Simd>(word: S::u32s) -> S::u32s {
    (word >> ROW) | (word << (2 * ROW))
}

/// The entries of a 3×3 table whose opposite 2×2 corner has a full diagonal, given the table
/// with its columns rotated once and twice.
#[inline(always)]
fn matchable<S: Simd>(once: S::u32s, twice: S::u32s) -> S::u32s {
    let falling = once & rotate_rows::<S>(twice);
    let rising = twice & rotate_rows::<S>(once);
    rotate_rows::<S>(falling | rising)
}

/// Whole rows, for those whose spare bit is set in `word`.
#[inline(always)]
fn rows_flagged<S: Simd>(word: S::u32s) -> S::u32s {
    let flags = word & SPARES;
    flags - (flags >> SPARE)
}

/// Clears the rest of each row in which the digit is some cell's only candidate.
#[inline(always)]
pub(super) fn keep_naked_singles<S: Simd>(word: S::u32s, single: S::u32s) -> S::u32s {
    let naked = word & single;
    // Taking 1 from each row clears its first naked single, or its spare bit if it has none.
    let borrowed = (naked | SPARES) - ROW_STARTS;
    // Of two in one row only the first stays, which leaves the other cell with no candidate.
    let first = naked & !borrowed;
    word & !(rows_flagged::<S>(borrowed) & !first)
}

/// Keeps the triads that lie in a matching of the band's rows with its boxes.
#[inline(always)]
pub(super) fn match_rows_with_boxes<S: Simd>(word: S::u32s) -> S::u32s {
    let triads = (word | (word >> 1) | (word >> 2)) & LEFT;
    // Bits that a shift carries into another row land between triads, and are masked off.
    let once = (triads >> TRIAD) | (triads << (2 * TRIAD));
    let twice = (triads >> (2 * TRIAD)) | (triads << TRIAD);
    let kept = triads & matchable::<S>(once, twice);
    let whole_triads = (kept << TRIAD) - kept;
    word & whole_triads
}

/// Each cell's bit moved once, and twice, to the cell before it, round its triad.
#[inline(always)]
pub(super) fn rotated_columns<S: Simd>(cells: S::u32s) -> [S::u32s; 2] {
    let once = ((cells >> 1) & (LEFT | CENTRE)) | ((cells << 2) & RIGHT);
    let twice = ((cells >> 2) & LEFT) | ((cells << 1) & (CENTRE | RIGHT));
    [once, twice]
}

/// Keeps the upright triads that lie in a matching of their stack's columns with its boxes.
#[inline(always)]
fn match_columns_with_boxes<S: Simd>([top, middle, bottom]: [S::u32s; BANDS]) -> [S::u32s; BANDS] {
    // Each band is folded into one row of a word, which then holds the three stacks' tables.
    let first = (top | (top >> ROW) | (top >> (2 * ROW))) & FIRST_ROW;
    let second = (middle | (middle >> ROW) | (middle << ROW)) & (FIRST_ROW << ROW);
    let third = (bottom | (bottom << ROW) | (bottom << (2 * ROW))) & (FIRST_ROW << (2 * ROW));
    let columns = first | second | third;
    let [once, twice] = rotated_columns::<S>(columns);
    let kept = matchable::<S>(once, twice);
    [
        top & ((kept & FIRST_ROW) * ROW_STARTS),
        middle & (((kept >> ROW) & FIRST_ROW) * ROW_STARTS),
        bottom & (((kept >> (2 * ROW)) & FIRST_ROW) * ROW_STARTS),
    ]
}

/// The cells that are the digit's only place in their row.
#[inline(always)]
pub(super) fn alone_in_row<S: Simd>(word: S::u32s) -> S::u32s {
    let all_but_first = word & (word - ROW_STARTS);
    // Adding a full row carries into the spare bit unless nothing is left.
    word & !rows_flagged::<S>(all_but_first + BAND)
}

impl<S: Simd> GridVector<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = S::u32s::splat(simd, 0);
        Self {
            words: [zero; WORDS],
            single: [zero; BANDS],
            open: [zero; BANDS],
            pairs: [zero; BANDS],
            narrowed: [zero; WORDS],
            owned: [zero; WORDS],
        }
    }

    /// Applies each rule once to every grid.
    #[inline(always)]
    pub fn sweep(&mut self, simd: S) -> Verdict {
        let zero = S::u32s::splat(simd, 0);

        // Digit by digit, narrow the places, and note the cells that the digit owns.
        let (narrowed, owned) = (&mut self.narrowed, &mut self.owned);
        let mut taken = [zero; BANDS];
        for first in (0..WORDS).step_by(BANDS) {
            let mut bands = [zero; BANDS];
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

        // Band by band, leave owned cells to their owners, and count each cell's candidates.
        let mut changed = zero;
        let mut bare = zero;
        let mut smallest = !zero;
        let mut new_singles = zero;
        for (band, taken) in taken.into_iter().enumerate() {
            // The cells with at least this many candidates.
            let [mut one, mut two, mut three] = [zero; 3];
            for index in (band..WORDS).step_by(BANDS) {
                let word = (narrowed[index] & !taken) | owned[index];
                changed |= word ^ self.words[index];
                smallest = smallest.min(word);
                self.words[index] = word;
                three |= two & word;
                two |= one & word;
                one |= word;
            }
            debug_assert!((one & !BAND).simd_eq(0).all_true(), "a spare bit is set");
            let single = one & !two;
            bare |= one ^ BAND;
            new_singles |= single ^ self.single[band];
            self.single[band] = single;
            self.open[band] = two;
            self.pairs[band] = two & !three;
        }

        let any_open = self.open[0] | self.open[1] | self.open[2];
        // Waiting for a sweep that changes nothing costs more than the guesses that it saves.
        let stalled = changed.simd_eq(0) | (new_singles.simd_eq(0) & !any_open.simd_eq(0));
        let contradicted = smallest.simd_eq(0) | !bare.simd_eq(0);
        Verdict { contradicted: contradicted.to_bitmask(), stalled: stalled.to_bitmask() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fearless_simd::{Level, dispatch};

    fn word(rows: [&str; 3]) -> u32 {
        let row =
            |text: &str| text.bytes().rfold(0, |row, cell| row << 1 | u32::from(cell == b'x'));
        rows.into_iter().rfold(0, |word, text| word << ROW | row(text))
    }

    fn follow_the_example<S: Simd>(simd: S) {
        let before = S::u32s::splat(simd, word(["xx.......", ".xxx.x...", "x...x...x"]));
        let after = match_rows_with_boxes::<S>(before);
        assert_eq!(after[0], word(["xx.......", "...x.x...", "........x"]));
        assert_eq!(alone_in_row::<S>(after)[0], word(["", "", "........x"]));

        let single = S::u32s::splat(simd, word([".x.......", "", ""]));
        let kept = keep_naked_singles::<S>(after, single);
        assert_eq!(kept[0], word([".x.......", "...x.x...", "........x"]));
    }

    #[test]
    fn the_worked_example_is_true() {
        dispatch!(Level::new(), simd => follow_the_example(simd));
    }
}
