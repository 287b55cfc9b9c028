//! Depth-first search on several 9×9 grids at once, one in each lane of a vector.
//!
//! Each lane has its own stack of open branches. A lane that runs out takes the next puzzle,
//! and when none is left it takes a branch from another lane, so one hard puzzle fills them all.
//!
//! ```text
//!                 lane 0      lane 1      lane 2      lane 3
//! vector         puzzle 4    puzzle 7    puzzle 6    puzzle 7     swept together
//! stack, top     branch      branch                               popped by its own lane
//!        bottom  branch                                           taken by an idle lane
//! grids          0 1 2 3 4 5 6 7 | 8 9                            `next_grid` is 8
//! ```
//!
//! # A worked example
//!
//! Take a solved grid, and blank four cells that hold 1 2 over 2 1 in two boxes. Lane 0 loads
//! it, and sweeps until it stalls with 1 or 2 in each of the four. It guesses the lower digit in
//! one of them, and stacks the grid without that candidate. Lane 1 is idle and no puzzle is
//! left, so it takes that branch. Both lanes then sweep to a solution: two solutions for one
//! guess. The test at the end of this file follows it.

use super::bands::Bands;
use super::choice::{BandCells, choose_cell};
use super::sweep::{BAND, BANDS, DIGITS, GridVector, WORDS, word_of};
use super::{Outcome, across, dlx};
use crate::Size;
use crate::model::sets::bits;
use cacumen_core::{Control, Result};
use fearless_simd::{Level, dispatch, prelude::*};

/// Guesses without a solution after which a puzzle goes to Dancing Links. Branching on cells
/// can miss a local contradiction in a sparse grid for hours; that engine learns where it is.
const PATIENCE: u32 = 50_000;
/// The lanes of the widest vector, which has 512 bits.
const MAX_LANES: usize = 16;
/// The solutions between two reports of progress.
const REPORT_EVERY: u64 = 1 << 16;

/// Counts the solutions of each grid up to `limit`, and keeps one of them if `keep` is set.
pub(crate) fn search(
    level: Level,
    grids: &[Bands],
    limit: u64,
    keep: bool,
    control: &Control,
) -> Result<Vec<Outcome>> {
    Search::new(grids, limit, keep).finish(level, control)
}

/// Counts the solutions of one grid up to `limit`, and keeps one of them.
pub(super) fn search_one(
    level: Level,
    grid: &Bands,
    limit: u64,
    control: &Control,
) -> Result<Outcome> {
    let (outcome, branches) = dispatch!(level, simd => across::search(simd, grid, limit));
    if branches.is_empty() {
        return Ok(outcome);
    }
    let mut search = Search::new(std::slice::from_ref(grid), limit, true);
    search.next_grid = 1;
    search.outcomes[0] = outcome;
    search.waiting = branches.len();
    search.stacks[0].extend(branches.into_iter().map(|bands| Branch::new(bands, 0)));
    Ok(search.finish(level, control)?.remove(0))
}

/// A grid that waits for a lane.
struct Branch {
    bands: Bands,
    /// Cells known to have one candidate.
    singles: BandCells,
    /// The puzzle that it comes from.
    job: usize,
}

impl Branch {
    #[inline(always)]
    fn new(bands: Bands, job: usize) -> Self {
        Self { bands, singles: [bands.singles(0), bands.singles(1), bands.singles(2)], job }
    }
}

struct Search<'a> {
    grids: &'a [Bands],
    limit: u64,
    keep: bool,
    next_grid: usize,
    outcomes: Vec<Outcome>,
    /// Each puzzle's guesses since its last solution.
    barren: Vec<u32>,
    stacks: [Vec<Branch>; MAX_LANES],
    /// Branches on all the stacks.
    waiting: usize,
    /// The puzzle in each lane.
    jobs: [usize; MAX_LANES],
}

/// One lane of each vector.
#[inline(always)]
fn of_lane<S: Simd>(vectors: &[S::u32s; BANDS], lane: usize) -> BandCells {
    [vectors[0][lane], vectors[1][lane], vectors[2][lane]]
}

#[inline(always)]
fn grid_in<S: Simd>(vector: &GridVector<S>, lane: usize) -> Bands {
    let mut bands = Bands([0; WORDS]);
    for (word, words) in bands.0.iter_mut().zip(&vector.words) {
        *word = words[lane];
    }
    bands
}

impl<'a> Search<'a> {
    #[inline(always)]
    fn new(grids: &'a [Bands], limit: u64, keep: bool) -> Self {
        Self {
            grids,
            limit,
            keep,
            next_grid: 0,
            outcomes: vec![Outcome::default(); grids.len()],
            barren: vec![0; grids.len()],
            stacks: Default::default(),
            waiting: 0,
            jobs: [0; MAX_LANES],
        }
    }

    fn finish(mut self, level: Level, control: &Control) -> Result<Vec<Outcome>> {
        dispatch!(level, simd => self.run(simd, control))?;
        for (job, _) in self.barren.iter().enumerate().filter(|&(_, &barren)| barren >= PATIENCE) {
            let candidates = self.grids[job].candidates();
            self.outcomes[job] = dlx::search(Size::CLASSIC, &candidates, self.limit, control)?;
        }
        Ok(self.outcomes)
    }

    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, control: &Control) -> Result<()> {
        const { assert!(S::u32s::LEN <= MAX_LANES) };
        let every_lane = (1u64 << S::u32s::LEN) - 1;
        let mut vector = GridVector::new(simd);
        // The lanes that are at work. The others are swept too, and their verdicts ignored.
        let mut busy = 0;
        let mut solutions = 0u64;
        loop {
            for lane in bits(every_lane & !busy) {
                let Some(branch) = self.next_branch(lane) else { break };
                self.load(&mut vector, lane, branch);
                busy |= 1 << lane;
            }
            if busy == 0 {
                debug_assert!(self.waiting == 0 && self.stacks.iter().all(Vec::is_empty));
                return Ok(());
            }
            let verdict = vector.sweep(simd);
            busy &= !verdict.contradicted;
            for lane in bits(busy & verdict.stalled) {
                let job = self.jobs[lane];
                let open = of_lane::<S>(&vector.open, lane);
                if self.is_over(job) {
                    busy &= !(1 << lane);
                } else if open == [0; BANDS] {
                    busy &= !(1 << lane);
                    self.record(simd, job, &vector, lane);
                    solutions += 1;
                    if solutions.is_multiple_of(REPORT_EVERY) {
                        control.report(self.outcomes[job].count, 0)?;
                    }
                } else {
                    let mut bands = grid_in(&vector, lane);
                    let singles = guess(&mut vector, lane, &mut bands, open);
                    self.stacks[lane].push(Branch { bands, singles, job });
                    self.waiting += 1;
                    self.barren[job] += 1;
                }
            }
        }
    }

    #[inline(always)]
    fn load<S: Simd>(&mut self, vector: &mut GridVector<S>, lane: usize, branch: Branch) {
        debug_assert!(branch.bands.0.iter().all(|word| word & !BAND == 0), "a spare bit is set");
        for (words, word) in vector.words.iter_mut().zip(branch.bands.0) {
            words[lane] = word;
        }
        for (singles, cells) in vector.single.iter_mut().zip(branch.singles) {
            singles[lane] = cells;
        }
        self.jobs[lane] = branch.job;
    }

    #[inline(always)]
    fn is_over(&self, job: usize) -> bool {
        self.outcomes[job].count >= self.limit || self.barren[job] >= PATIENCE
    }

    #[inline(always)]
    fn record<S: Simd>(&mut self, simd: S, job: usize, vector: &GridVector<S>, lane: usize) {
        let outcome = &mut self.outcomes[job];
        if self.keep && outcome.count == 0 {
            outcome.solution = Some(grid_in(vector, lane).solution(simd));
        }
        outcome.count += 1;
        self.barren[job] = 0;
    }

    /// The work for an idle lane: its own newest branch, or the next puzzle, or the oldest branch
    /// of the tallest stack.
    #[inline(always)]
    fn next_branch(&mut self, lane: usize) -> Option<Branch> {
        loop {
            let branch = if let Some(branch) = self.stacks[lane].pop() {
                branch
            } else if let Some(&bands) = self.grids.get(self.next_grid) {
                self.next_grid += 1;
                return Some(Branch::new(bands, self.next_grid - 1));
            } else if self.waiting > 0 {
                self.stacks.iter_mut().max_by_key(|stack| stack.len())?.remove(0)
            } else {
                return None;
            };
            self.waiting -= 1;
            if !self.is_over(branch.job) {
                return Some(branch);
            }
        }
    }
}

/// Splits the grid of a stalled lane, of which `bands` is a copy. The lane keeps the lowest
/// candidate of one cell, and `bands` the others. Returns the cells of `bands` known to be single.
#[inline(always)]
fn guess<S: Simd>(
    vector: &mut GridVector<S>,
    lane: usize,
    bands: &mut Bands,
    open: BandCells,
) -> BandCells {
    let pairs = of_lane::<S>(&vector.pairs, lane);
    let (band, cell) = choose_cell(|digit, band| bands.0[word_of(digit, band)], open, pairs);
    let holds = |digit| u32::from(bands.0[word_of(digit, band)] & cell != 0);
    let candidates = (0..DIGITS).fold(0, |set, digit| set | holds(digit) << digit);
    debug_assert!(candidates.count_ones() >= 2, "only an open cell is guessed");
    let lowest = candidates.trailing_zeros() as usize;
    let others = candidates & (candidates - 1);

    for digit in bits(others) {
        vector.words[word_of(digit, band)][lane] &= !cell;
    }
    let mut singles = of_lane::<S>(&vector.single, lane);
    singles[band] |= cell & pairs[band];
    vector.single[band][lane] |= cell;
    bands.0[word_of(lowest, band)] &= !cell;
    singles
}

#[cfg(test)]
mod tests {
    use super::super::sweep::ROW;
    use super::*;

    /// The first two rows lack 1 and 2 in their first and fourth cells.
    const EXAMPLE: &str =
        ".34.56789.57.89346689347125312465897468791253795823461521634978876912534943578612";

    fn follow_the_example<S: Simd>(simd: S) {
        let grids = [Bands::new(&EXAMPLE.parse().unwrap())];
        let mut search = Search::new(&grids, u64::MAX, false);
        let mut vector = GridVector::new(simd);
        let puzzle = search.next_branch(0).unwrap();
        search.load(&mut vector, 0, puzzle);
        while vector.sweep(simd).stalled & 1 == 0 {}
        let four_cells = [0b1001 | 0b1001 << ROW, 0, 0];
        assert_eq!(of_lane::<S>(&vector.open, 0), four_cells);
        assert_eq!(of_lane::<S>(&vector.pairs, 0), four_cells);

        let stalled = Bands(vector.words.map(|words| words[0]));
        let mut branch = stalled;
        guess(&mut vector, 0, &mut branch, four_cells);
        let guessed = Bands(vector.words.map(|words| words[0]));
        let [before, kept, stacked] = [stalled, guessed, branch].map(|grid| grid.candidates());
        let changed: Vec<_> = (0..before.len())
            .filter(|&cell| kept[cell] != before[cell] || stacked[cell] != before[cell])
            .map(|cell| (before[cell], kept[cell], stacked[cell]))
            .collect();
        assert_eq!(changed, [(0b11, 0b01, 0b10)]);

        let mut search = Search::new(&grids, u64::MAX, false);
        search.run(simd, &Control::new()).unwrap();
        assert_eq!(search.outcomes[0].count, 2);
    }

    #[test]
    fn the_worked_example_is_true() {
        dispatch!(Level::new(), simd => follow_the_example(simd));
    }
}
