//! Finds puzzles for the 7×7 catalogues, where no census can.
//!
//! A hunt climbs as generator 1's search does, but only up to a ceiling. There it drifts from board
//! to board, and keeps a puzzle each time that it has come far enough from the last.

use std::collections::BTreeMap;

use cacumen_core::{Control, Result, Seed};

use super::PAIRS_PER_LEVEL;
use crate::generate::cards::catalogue::SEARCHED_SIZE;
use crate::generate::cards::offshoot::trim;
use crate::generate::cards::puzzle::MAX_STATES;
use crate::generate::cards::supply::DULL_BELOW;
use crate::generate::generated::board_of;
use crate::generate::v1::Climb;
use crate::kernel::{Layouts, MAX_SIZE, Position, Walker, layer};
use crate::{Board, Level};

/// The most climbs for one level.
const CLIMBS: u32 = 40;
/// The ceiling of the last level.
const TOP: u32 = 50;
/// The trials of one climb.
const TRIALS: u32 = 40_000;
/// A trial with a larger cluster is dropped: those are slow, and seldom deep.
const MAX_CLIMBED: usize = 800;
/// The most boards that one climb trims, so that a level has the puzzles of many.
const HARVEST: u32 = 100;
/// Two boards are alike unless their cars differ in this many lanes.
const APART: usize = 3;

/// The cars of each row and column, wherever they stand in it.
type Kind = [[u8; MAX_SIZE]; 2];

fn kind(layouts: &Layouts, board: &Position) -> Kind {
    [board.rows, board.columns].map(|ids| ids.map(|id| layouts.get(id).group))
}

fn are_alike(one: &Kind, other: &Kind) -> bool {
    one.as_flattened().iter().zip(other.as_flattened()).filter(|(a, b)| a != b).count() < APART
}

struct Hunt<'a> {
    layouts: &'static Layouts,
    walker: Walker<u128>,
    walls: u32,
    control: &'a Control,
    /// The kinds of the puzzles of one level, either way up.
    kinds: Vec<Kind>,
    found: BTreeMap<u32, Vec<Position>>,
}

impl Hunt<'_> {
    /// Keeps the puzzles of `level` that one climb meets.
    fn climb(&mut self, level: Level, ceiling: u32, seed: &Seed) -> Result<()> {
        let layouts = self.layouts;
        let mut stream = seed.derive("boards", 0).stream();
        let mut chance = seed.derive("chance", 0).stream();
        let mut climb = Climb::<u128>::new(SEARCHED_SIZE, self.walls, &mut stream);
        let mut current = climb.fresh(ceiling);
        let mut last = Kind::default();
        let mut depth = 0;
        let mut trimmed = 0;
        for _ in 0..TRIALS {
            self.control.check()?;
            let trial = climb.mutate(current);
            self.walker.enter(&trial);
            let Some(survey) = self
                .walker
                .walk(&trial, |met| met <= MAX_CLIMBED)
                .filter(|it| it.states <= MAX_CLIMBED as u64)
            else {
                continue;
            };
            let moves = survey.moves;
            // Each move that is lost makes the trial less likely to be kept.
            if (moves..depth).all(|_| chance.below(3) == 0) {
                current = trial;
                depth = moves.min(ceiling);
            }
            let fits = Level::of(moves) == level
                && moves >= DULL_BELOW
                && trial.walls.count_ones() == self.walls;
            if !fits || are_alike(&last, &kind(layouts, &trial)) {
                continue;
            }
            last = kind(layouts, &trial);
            if let Some(puzzle) = trim(layouts, survey.hardest, moves, &mut chance, self.control)? {
                self.keep(puzzle.position, moves);
            }
            trimmed += 1;
            if trimmed == HARVEST {
                break;
            }
        }
        Ok(())
    }

    fn keep(&mut self, puzzle: Position, moves: u32) {
        let layouts = self.layouts;
        let own = kind(layouts, &puzzle);
        if self.kinds.iter().any(|other| are_alike(&own, other)) {
            return;
        }
        if !layer(layouts.size, &puzzle, moves, MAX_STATES).is_empty() {
            self.kinds.extend([own, kind(layouts, &puzzle.mirror(layouts))]);
            self.found.entry(moves).or_default().push(puzzle);
        }
    }
}

/// 7×7 puzzles with their moves: enough of each level, or what a fixed effort finds of it.
#[doc(hidden)]
pub fn hunt(walls: u32, control: &Control) -> Result<Vec<(Board, u32)>> {
    let layouts = Layouts::of(SEARCHED_SIZE as usize);
    let mut hunt = Hunt {
        layouts,
        walker: Walker::new(layouts.size),
        walls,
        control,
        kinds: Vec::new(),
        found: BTreeMap::new(),
    };
    for &level in Level::ALL {
        hunt.kinds.clear();
        for number in 0..CLIMBS {
            if hunt.kinds.len() >= 2 * PAIRS_PER_LEVEL as usize {
                break;
            }
            // The ceilings go down from the top of the level, and round again.
            let ceiling = TOP.min(*level.moves().end()) - number % 4;
            hunt.climb(
                level,
                ceiling,
                &Seed::from_text("hunt").derive(&level.to_string(), number.into()),
            )?;
        }
    }
    let boards = |(moves, all): (u32, Vec<Position>)| {
        all.into_iter().map(move |it| (board_of(&it, SEARCHED_SIZE), moves))
    };
    Ok(hunt.found.into_iter().flat_map(boards).collect())
}
