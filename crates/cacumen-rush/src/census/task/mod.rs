//! The smallest piece of a census: the clusters with given walls, given groups in every row,
//! and given groups in the first columns.
//!
//! A task lists its seeds, and walks the cluster of each one that an earlier walk has not met.
//!
//! On a board of odd size the red row is the middle one, so a cluster upside down is a cluster
//! too. Of two tasks that mirror each other, one walks for both and the other does nothing.

mod seeds;

use std::cmp::Ordering;

use fearless_simd::Level;

use super::suspects::{Suspect, Suspects};
use super::{Database, Totals};
use crate::kernel::{BlockWalker, Layouts, MAX_SIZE, Moves, Position, Report, Survey, Walker};

pub(super) struct Task {
    pub walls: u64,
    /// The group of each row, and of each column that the task fixes.
    pub rows: [u8; MAX_SIZE],
    pub columns: [Option<u8>; MAX_SIZE],
}

/// What tasks walk with: in blocks where a family allows it, and else state by state.
pub(super) struct Walkers<M: 'static> {
    single: Walker<M>,
    blocks: Option<BlockWalker>,
}

impl<M: Moves> Walkers<M> {
    pub fn new(size: usize) -> Self {
        Self { single: Walker::new(size), blocks: BlockWalker::new(size, Level::new()) }
    }
}

/// How many columns a task fixes. 7×7 needs more to keep its tasks short.
fn fixed_columns(layouts: &Layouts) -> usize {
    if layouts.size < 7 { 1 } else { 3 }
}

/// The cells where a wall may stand while the red car is at the exit.
fn wall_cells(layouts: &Layouts) -> impl Iterator<Item = usize> {
    let size = layouts.size;
    let red = layouts.red_row();
    (0..size).flat_map(move |row| (0..size - 2 * usize::from(row == red)).map(move |c| 8 * row + c))
}

fn choose(n: u64, k: u64) -> u64 {
    (0..k).fold(1, |ways, i| ways * n.saturating_sub(i) / (i + 1))
}

impl Task {
    /// The number of tasks with up to `walls` walls.
    pub fn count(layouts: &Layouts, walls: u32) -> u64 {
        let cells = wall_cells(layouts).count() as u64;
        let placements: u64 = (0..=walls.into()).map(|k| choose(cells, k)).sum();
        placements
            * (layouts.groups.len() as u64).pow((layouts.size - 1 + fixed_columns(layouts)) as u32)
    }

    pub fn numbered(layouts: &Layouts, mut number: u64) -> Self {
        let groups = layouts.groups.len() as u64;
        let mut group = || {
            let digit = number % groups;
            number /= groups;
            digit as u8
        };
        let mut task = Self { walls: 0, rows: [0; MAX_SIZE], columns: [None; MAX_SIZE] };
        for row in (0..layouts.size).filter(|&row| row != layouts.red_row()) {
            task.rows[row] = group();
        }
        task.columns[..fixed_columns(layouts)].fill_with(|| Some(group()));
        let mut cells = wall_cells(layouts).count() as u64;
        let mut walls = 0;
        while number >= choose(cells, walls) {
            number -= choose(cells, walls);
            walls += 1;
        }
        for cell in wall_cells(layouts) {
            cells -= 1;
            if let Some(rest) = number.checked_sub(choose(cells, walls)) {
                number = rest;
                walls -= 1;
                task.walls |= 1 << cell;
            }
        }
        task
    }

    /// How the walls and rows compare with their mirror image. Boards of even size have none.
    fn against_mirror(&self, layouts: &Layouts) -> Ordering {
        let board = Position { walls: self.walls, rows: self.rows, ..Position::default() };
        let mirror = board.mirror(layouts);
        match layouts.size % 2 {
            0 => Ordering::Equal,
            _ => (board.walls, board.rows).cmp(&(mirror.walls, mirror.rows)),
        }
    }

    /// Walks every solvable cluster, and tells `tally`. Returns `None` if `go_on` stopped it.
    pub fn run<M: Moves>(
        &self,
        walkers: &mut Walkers<M>,
        go_on: &impl Fn() -> bool,
        tally: &mut Database,
    ) -> Option<()> {
        let Walkers { single, blocks } = walkers;
        let layouts = single.layouts;
        let mirrored = match self.against_mirror(layouts) {
            Ordering::Greater => return Some(()),
            order => order.is_lt(),
        };
        let mut suspects = Suspects::new(layouts, fixed_columns(layouts));
        let mut note = |suspects: &mut Suspects, survey: Survey, report: &Report| {
            let twin = mirrored.then_some(report.twin.unwrap_or(survey));
            for (survey, upside_down) in [(Some(survey), false), (twin, true)] {
                let Some(survey) = survey else { continue };
                tally.totals += Totals { clusters: 1, states: survey.states, puzzles: 0 };
                if survey.may_be_minimal(layouts) {
                    suspects.add(survey, &report.distances, upside_down);
                }
            }
        };
        let seeds = seeds::list(layouts, self);
        for seeds in seeds.chunk_by(|a, b| a.family == b.family).rev() {
            let goals = seeds.iter().map(|seed| seed.position(self.walls));
            let first = seeds[0].position(self.walls);
            if let Some(walker) = blocks.as_mut().and_then(|w| w.enter(&first).then_some(w)) {
                walker.report.mirrored = mirrored;
                for goal in goals {
                    if let Some(survey) = walker.walk(&goal) {
                        note(&mut suspects, survey, &walker.report);
                    }
                }
                suspects.serve(seeds[0].family, |board| walker.distance(board));
            } else {
                single.report.mirrored = mirrored;
                single.enter(&first);
                for goal in goals {
                    // Asking is dear, so only large clusters ask on the way.
                    if let Some(survey) = single.walk(&goal, |met| met < 1 << 20 || go_on()) {
                        note(&mut suspects, survey, &single.report);
                    }
                }
                suspects.serve(seeds[0].family, |_| None);
            }
            if !go_on() {
                return None;
            }
        }
        for (Suspect { survey, upside_down, .. }, distances) in suspects.remaining() {
            if !go_on() {
                return None;
            }
            if single.is_minimal(survey) {
                let board =
                    if *upside_down { survey.hardest.mirror(layouts) } else { survey.hardest };
                tally.add(&board.text(layouts), distances);
            }
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The totals and lines of some tasks, spread over a census.
    fn sample(size: usize, walls: u32, level: Option<Level>) -> (Totals, Vec<String>) {
        let layouts = Layouts::of(size);
        let blocks = level.and_then(|level| BlockWalker::new(size, level));
        let mut walkers = Walkers::<u64> { single: Walker::new(size), blocks };
        let mut tally = Database::default();
        let count = Task::count(layouts, walls);
        let tasks = if size == 6 { 6 } else { 150 };
        for nth in 1..=tasks {
            let task = Task::numbered(layouts, nth * 1_000_003 % count);
            task.run(&mut walkers, &|| true, &mut tally).unwrap();
        }
        tally.sort();
        (tally.totals, tally.lines)
    }

    #[test]
    fn blocks_and_look_ups_agree_with_the_plain_walk_on_every_vector_path() {
        let best = Level::new();
        let mut levels = vec![Level::baseline(), best];
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        levels.extend(best.as_avx2().map(Level::Avx2));
        for (size, walls) in [(4, 1), (5, 2), (6, 1)] {
            let plain = sample(size, walls, None);
            assert!(plain.0.clusters > 0 && (size == 4 || plain.0.puzzles > 0));
            for &level in &levels {
                assert_eq!(sample(size, walls, Some(level)), plain, "{size}, {level:?}");
            }
        }
    }
}
