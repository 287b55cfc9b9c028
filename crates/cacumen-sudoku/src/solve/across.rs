//! Depth-first search on one 9×9 grid, which is spread across the vectors.
//!
//! [`lanes`](super::lanes) needs many grids or many branches to fill its vectors, and one easy
//! puzzle has neither. Here each block of four lanes holds one digit:
//!
//! ```text
//! lane     0       1       2      3   |   4       5       6      7   | ...
//! word   band 0  band 1  band 2   -   | band 0  band 1  band 2   -   |
//!               digit 1               |          digit 2             |
//! ```
//!
//! The words and the rules are those of [`sweep`](super::sweep). A search that grows large is handed
//! over, with its open branches.

use super::Outcome;
use super::bands::Bands;
use super::choice::{BandCells, choose_cell};
use super::sweep::{
    BAND, BANDS, DIGITS, FIRST_ROW, ROW, alone_in_row, keep_naked_singles, match_rows_with_boxes,
    rotated_columns,
};
use fearless_simd::prelude::*;

/// The lanes of one digit.
const BLOCK: usize = 4;
/// The lanes of all digits, in whole vectors of any width.
const LANES: usize = (BLOCK * DIGITS).next_multiple_of(16);
/// The most branches that may wait. With more, there is enough work for every lane.
const DEPTH: usize = 5;
/// The same holds for a search that has made this many guesses.
const GUESSES: u32 = 40;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Words([u32; LANES]);

/// Every cell in the lanes that hold a word, and none in the rest.
static USED: Words = {
    let mut words = [0; LANES];
    let mut lane = 0;
    while lane < BLOCK * DIGITS {
        words[lane] = if lane % BLOCK < BANDS { BAND } else { 0 };
        lane += 1;
    }
    Words(words)
};

impl Words {
    #[inline(always)]
    fn new(bands: &Bands) -> Self {
        let mut words = [0; LANES];
        for (block, digit) in words.chunks_exact_mut(BLOCK).zip(bands.0.chunks_exact(BANDS)) {
            block[..BANDS].copy_from_slice(digit);
        }
        Self(words)
    }

    #[inline(always)]
    fn bands(&self) -> Bands {
        Bands(std::array::from_fn(|word| self.0[word / BANDS * BLOCK + word % BANDS]))
    }

    #[inline(always)]
    fn vector<S: Simd>(&self, simd: S, at: usize) -> S::u32s {
        S::u32s::from_slice(simd, &self.0[at * S::u32s::LEN..][..S::u32s::LEN])
    }
}

/// The cells that at least one, and at least two, of some words have.
#[derive(Clone, Copy)]
struct Tally<S: Simd> {
    one: S::u32s,
    two: S::u32s,
}

impl<S: Simd> Tally<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let zero = S::u32s::splat(simd, 0);
        Self { one: zero, two: zero }
    }

    #[inline(always)]
    fn add(&mut self, word: S::u32s) {
        self.two |= self.one & word;
        self.one |= word;
    }

    /// Sums up the blocks of a vector, so that each has the tally of all.
    #[inline(always)]
    fn across_blocks(mut self) -> Self {
        if S::u32s::LEN > 2 * BLOCK {
            self.two |= self.two.rotate_elements_left::<8>();
            self.add(self.one.rotate_elements_left::<8>());
        }
        if S::u32s::LEN > BLOCK {
            self.two |= self.two.rotate_elements_left::<4>();
            self.add(self.one.rotate_elements_left::<4>());
        }
        self
    }
}

/// Each band's word in the place of the band `BY` before it.
#[inline(always)]
fn rotate_bands<S: Simd, const BY: usize>(simd: S, words: S::u32s) -> S::u32s {
    let source = |byte: usize| {
        let lane = byte / 4 % BLOCK;
        let from = if lane < BANDS { (lane + BY) % BANDS } else { lane };
        (4 * from + byte % 4) as u8
    };
    let bytes: S::u8s = words.bitcast();
    bytes.swizzle_dyn_within_blocks(S::u8s::from_fn(simd, source)).bitcast()
}

/// Keeps the upright triads that lie in a matching of their stack's columns with its boxes.
#[inline(always)]
fn match_columns_with_boxes<S: Simd>(simd: S, words: S::u32s) -> S::u32s {
    let columns = (words | (words >> ROW) | (words >> (2 * ROW))) & FIRST_ROW;
    let [once, twice] = rotated_columns::<S>(columns);
    let kept = (rotate_bands::<S, 1>(simd, once) & rotate_bands::<S, 2>(simd, twice))
        | (rotate_bands::<S, 1>(simd, twice) & rotate_bands::<S, 2>(simd, once));
    words & (kept | (kept << ROW) | (kept << (2 * ROW)))
}

/// Applies the rules until they stall, and gives the cells that are still open, or `None` at a
/// contradiction.
#[inline(always)]
fn propagate<S: Simd>(simd: S, grid: &mut Words) -> Option<BandCells> {
    let count = (BLOCK * DIGITS).div_ceil(S::u32s::LEN);
    let zero = S::u32s::splat(simd, 0);
    let is_zero = |vector: S::u32s| vector.simd_eq(0).all_true();
    let every_cell = USED.vector(simd, 0);
    let mut words = [zero; DIGITS];
    let mut candidates = Tally::new(simd);
    for (at, word) in words[..count].iter_mut().enumerate() {
        *word = grid.vector(simd, at);
        candidates.add(*word);
    }
    let mut open = candidates.across_blocks().two;
    loop {
        let mut narrowed = [zero; DIGITS];
        let mut owned = [zero; DIGITS];
        let mut candidates = Tally::new(simd);
        let mut owners = Tally::new(simd);
        for at in 0..count {
            let word = match_rows_with_boxes::<S>(keep_naked_singles::<S>(words[at], !open));
            narrowed[at] = match_columns_with_boxes(simd, word);
            owned[at] = alone_in_row::<S>(narrowed[at]);
            candidates.add(narrowed[at]);
            owners.add(owned[at]);
        }
        let candidates = candidates.across_blocks();
        let owners = owners.across_blocks();
        let mut changed = zero;
        let mut smallest = !zero;
        for at in 0..count {
            let word = (narrowed[at] & !owners.one) | owned[at];
            changed |= word ^ words[at];
            smallest = smallest.min(word | !USED.vector(simd, at));
            words[at] = word;
        }
        if !is_zero(owners.two | (candidates.one ^ every_cell)) || smallest.simd_eq(0).any_true() {
            return None;
        }
        let still_open = candidates.two & !owners.one;
        // Waiting for a sweep that changes nothing costs more than the guesses that it saves.
        let has_stalled = is_zero(if is_zero(still_open) { changed } else { still_open ^ open });
        open = still_open;
        if has_stalled {
            for (word, place) in words[..count].iter().zip(grid.0.chunks_exact_mut(S::u32s::LEN)) {
                word.store_slice(place);
            }
            return Some([open[0], open[1], open[2]]);
        }
    }
}

/// Splits a stalled grid: it keeps the lowest candidate of one cell, and the answer the others.
#[inline(always)]
fn guess(grid: &mut Words, open: BandCells) -> Words {
    let [mut one, mut two, mut three] = [[0; BLOCK]; 3];
    for block in &grid.0.as_chunks::<BLOCK>().0[..DIGITS] {
        for band in 0..BLOCK {
            three[band] |= two[band] & block[band];
            two[band] |= one[band] & block[band];
            one[band] |= block[band];
        }
    }
    let pairs = [0, 1, 2].map(|band| open[band] & !three[band]);
    let (band, cell) = choose_cell(|digit, band| grid.0[BLOCK * digit + band], open, pairs);
    let mut others = *grid;
    let mut lowest = cell;
    for lane in (band..BLOCK * DIGITS).step_by(BLOCK) {
        let word = grid.0[lane];
        others.0[lane] = word & !lowest;
        grid.0[lane] = word & (!cell | lowest);
        lowest &= !word;
    }
    others
}

/// Counts the solutions of a grid up to `limit` while that is little work, and gives the branches
/// that are left, which are none if it has finished.
#[inline(always)]
pub(super) fn search<S: Simd>(simd: S, start: &Bands, limit: u64) -> (Outcome, Vec<Bands>) {
    let mut outcome = Outcome::default();
    let mut grid = Words::new(start);
    let mut stack = Vec::new();
    let mut guesses = 0;
    loop {
        match propagate(simd, &mut grid) {
            None => {}
            Some([0, 0, 0]) => {
                outcome.solution.get_or_insert_with(|| grid.bands().solution(simd));
                outcome.count += 1;
                if outcome.count >= limit {
                    return (outcome, Vec::new());
                }
            }
            Some(_) if stack.len() == DEPTH || guesses == GUESSES => {
                return (outcome, stack.iter().chain([&grid]).map(Words::bands).collect());
            }
            Some(open) => {
                stack.reserve_exact(DEPTH - stack.len());
                stack.push(guess(&mut grid, open));
                guesses += 1;
                continue;
            }
        }
        match stack.pop() {
            Some(branch) => grid = branch,
            None => return (outcome, Vec::new()),
        }
    }
}
