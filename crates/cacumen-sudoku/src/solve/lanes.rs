//! Depth-first search on several 9×9 grids at once, one in each lane of a vector.
//!
//! Each lane has its own stack of open branches. A lane that runs out takes the next puzzle,
//! and when none is left it takes a branch from another lane, so one puzzle fills them all.

use super::bands::{Bands, SIGHT};
use super::sweep::{Lanes, WORDS};
use super::{Outcome, dlx};
use crate::Size;
use crate::sets::bits;
use cacumen_core::{Control, Result};
use fearless_simd::{Level, dispatch, prelude::*};

/// Guesses without a solution after which a puzzle goes to Dancing Links. Branching on cells
/// can miss a local contradiction in a sparse grid for hours; that engine learns where it is.
const PATIENCE: u32 = 50_000;

/// Counts the solutions of each grid up to `limit`, and keeps one of them if `keep` is set.
pub(crate) fn search(
    level: Level,
    grids: &[Bands],
    limit: u64,
    keep: bool,
    control: &Control,
) -> Result<Vec<Outcome>> {
    let mut search = Search {
        grids,
        limit,
        keep,
        next_grid: 0,
        outcomes: vec![Outcome::default(); grids.len()],
        barren: vec![0; grids.len()],
        stacks: Default::default(),
        waiting: 0,
        jobs: [0; 16],
    };
    dispatch!(level, simd => search.run(simd, control))?;
    for (job, _) in search.barren.iter().enumerate().filter(|&(_, &barren)| barren >= PATIENCE) {
        search.outcomes[job] =
            dlx::search(Size::CLASSIC, &grids[job].candidates(), limit, control)?;
    }
    Ok(search.outcomes)
}

struct Branch {
    bands: Bands,
    singles: [u32; 3],
    job: usize,
}

struct Search<'a> {
    grids: &'a [Bands],
    limit: u64,
    keep: bool,
    next_grid: usize,
    outcomes: Vec<Outcome>,
    /// Each puzzle's guesses since its last solution.
    barren: Vec<u32>,
    stacks: [Vec<Branch>; 16],
    /// Branches on all the stacks.
    waiting: usize,
    /// The puzzle in each lane.
    jobs: [usize; 16],
}

impl Search<'_> {
    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, control: &Control) -> Result<()> {
        let every_lane = (1u64 << S::u32s::LEN) - 1;
        let mut lanes = Lanes::new(simd);
        let mut busy = 0;
        let mut solutions = 0u64;
        loop {
            for lane in bits(every_lane & !busy) {
                let Some(branch) = self.next_branch(lane) else { break };
                for (vector, word) in lanes.words.iter_mut().zip(branch.bands.0) {
                    vector[lane] = word;
                }
                for (vector, word) in lanes.single.iter_mut().zip(branch.singles) {
                    vector[lane] = word;
                }
                self.jobs[lane] = branch.job;
                busy |= 1 << lane;
            }
            if busy == 0 {
                return Ok(());
            }
            let verdict = lanes.sweep(simd);
            busy &= !verdict.contradicted;
            for lane in bits(busy & verdict.stalled) {
                let job = self.jobs[lane];
                let mut bands = Bands([0; WORDS]);
                for (word, vector) in bands.0.iter_mut().zip(&lanes.words) {
                    *word = vector[lane];
                }
                let of_lane = |vectors: &[S::u32s; 3]| [0, 1, 2].map(|band| vectors[band][lane]);
                let open = of_lane(&lanes.open);
                if self.is_over(job) {
                    busy &= !(1 << lane);
                } else if open == [0; 3] {
                    busy &= !(1 << lane);
                    self.record(job, &bands);
                    solutions += 1;
                    if solutions.is_multiple_of(1 << 16) {
                        control.report(self.outcomes[job].count, 0)?;
                    }
                } else {
                    let pairs = of_lane(&lanes.pairs);
                    let (band, bit) = choose_cell(&bands, open, pairs);
                    let holders = (0..9).fold(0u32, |set, digit| {
                        set | u32::from(bands.0[3 * digit + band] & bit != 0) << digit
                    });
                    let chosen = 3 * holders.trailing_zeros() as usize + band;
                    for digit in bits(holders & (holders - 1)) {
                        lanes.words[3 * digit + band][lane] &= !bit;
                    }
                    let mut singles = of_lane(&lanes.single);
                    singles[band] |= bit & pairs[band];
                    lanes.single[band][lane] |= bit;
                    bands.0[chosen] &= !bit;
                    self.stacks[lane].push(Branch { bands, singles, job });
                    self.waiting += 1;
                    self.barren[job] += 1;
                }
            }
        }
    }

    #[inline(always)]
    fn is_over(&self, job: usize) -> bool {
        self.outcomes[job].count >= self.limit || self.barren[job] >= PATIENCE
    }

    #[inline(always)]
    fn record(&mut self, job: usize, solved: &Bands) {
        let outcome = &mut self.outcomes[job];
        if self.keep && outcome.count == 0 {
            outcome.solution = Some(solved.solution());
        }
        outcome.count += 1;
        self.barren[job] = 0;
    }

    #[inline(always)]
    fn next_branch(&mut self, lane: usize) -> Option<Branch> {
        loop {
            let branch = if let Some(branch) = self.stacks[lane].pop() {
                branch
            } else if let Some(&bands) = self.grids.get(self.next_grid) {
                self.next_grid += 1;
                let singles = [0, 1, 2].map(|band| bands.singles(band));
                return Some(Branch { bands, singles, job: self.next_grid - 1 });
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

/// A cell with the fewest candidates: among those with two, the one that sees most open cells.
#[inline(always)]
fn choose_cell(bands: &Bands, open: [u32; 3], pairs: [u32; 3]) -> (usize, u32) {
    let mut best = 0;
    if pairs == [0; 3] {
        let candidates = |band: usize, bit: usize| -> u32 {
            bands.0[band..].iter().step_by(3).map(|word| word >> bit & 1).sum()
        };
        for (band, cells) in open.into_iter().enumerate() {
            for bit in bits(cells) {
                best = best.max((9 - candidates(band, bit)) << 7 | (band << 5 | bit) as u32);
            }
        }
    }
    for (band, cells) in pairs.into_iter().enumerate() {
        for bit in bits(cells) {
            let (near, column) = SIGHT[bit];
            let elsewhere = u64::from(open[(band + 1) % 3] & column) << 32
                | u64::from(open[(band + 2) % 3] & column);
            let score = (open[band] & near).count_ones() + elsewhere.count_ones();
            best = best.max(score << 7 | (band << 5 | bit) as u32);
        }
    }
    ((best >> 5 & 3) as usize, 1 << (best & 31))
}
