//! Frozen: searches for a minimal puzzle by simulated annealing.
//!
//! The search keeps a solved board, so that every cluster it meets is solvable, and adds and
//! removes pieces to push the cluster's hardest state farther from the goal. It branches only
//! on a cluster's size, depth and hardest state, so the kernel can change without changing a
//! seed's puzzle. Every number here is part of what a seed promises.

use std::ops::RangeInclusive;

use cacumen_core::{Control, Result, Stream};

use crate::kernel::{Layouts, Moves, Part, Position, Survey, Walker};

/// The work that one search may do, in states walked.
const BUDGET: u64 = 300_000_000;
/// What one trial costs beside its states.
const OVERHEAD: u64 = 200;
/// After this many trials without a new best, the search starts afresh.
const PATIENCE: u32 = 4000;

pub(in crate::generate) struct Climb<'a, M: 'static> {
    walker: Walker<M>,
    layouts: &'static Layouts,
    walls: u32,
    stream: &'a mut Stream,
    work: u64,
    /// Solved boards to climb from, in the place of random ones.
    pub footholds: &'a [Position],
}

impl<'a, M: Moves> Climb<'a, M> {
    pub fn new(size: u32, walls: u32, stream: &'a mut Stream) -> Self {
        let walker = Walker::new(size as usize);
        Self { layouts: walker.layouts, walker, walls, stream, work: 0, footholds: &[] }
    }

    /// A minimal puzzle with all the walls and a number of moves in range, with that number.
    pub fn run(
        &mut self,
        moves: &RangeInclusive<u32>,
        control: &Control,
    ) -> Result<Option<(Position, u32)>> {
        self.work = 0;
        while self.work < BUDGET {
            let mut current = match self.footholds.len() {
                0 => self.fresh(*moves.start()),
                count => self.footholds[self.stream.below(count as u32) as usize],
            };
            let mut depth = 0;
            let mut best = 0;
            let mut idle = 0;
            while idle < PATIENCE && self.work < BUDGET {
                control.check()?;
                idle += 1;
                let trial = self.mutate(current);
                let Some(survey) = self.walk(&trial).filter(|c| c.moves <= *moves.end()) else {
                    continue;
                };
                if moves.contains(&survey.moves)
                    && let Some(puzzle) = self.trim(&survey)
                {
                    return Ok(Some((puzzle, survey.moves)));
                }
                // Each move that is lost makes the trial less likely to be kept.
                if (survey.moves..depth).all(|_| self.stream.below(3) == 0) {
                    current = trial;
                    depth = survey.moves;
                }
                if depth > best {
                    best = depth;
                    idle = 0;
                }
            }
        }
        Ok(None)
    }

    fn walk(&mut self, goal: &Position) -> Option<Survey> {
        // Large clusters are slow, and seldom deep.
        let most = if self.layouts.size < 7 { 4000 } else { 2000 };
        self.walker.enter(goal);
        let survey = self.walker.walk(goal, |met| met <= most).filter(|c| c.states <= most as u64);
        self.work += OVERHEAD + survey.as_ref().map_or(most as u64, |survey| survey.states);
        survey
    }

    pub fn fresh(&mut self, moves: u32) -> Position {
        let size = self.layouts.size as u32;
        let mut board = Position::default();
        board.rows[self.layouts.red_row()] = self.layouts.goal();
        for _ in 0..self.walls {
            board = self.add(board, true);
        }
        (0..(size * size / 3).min(2 * moves)).fold(board, |board, _| self.add(board, false))
    }

    /// `board` with one more car or wall, if a few tries find room for it.
    fn add(&mut self, board: Position, wall: bool) -> Position {
        let size = self.layouts.size as u32;
        let (across, down) = board.bitboards(self.layouts);
        for _ in 0..24 {
            let length = if wall { 1 } else { 2 + u32::from(self.stream.below(4) == 0) };
            let lane = self.stream.below(size) as usize;
            let cells = ((1 << length) - 1) << self.stream.below(size + 1 - length);
            let vertical = self.stream.below(2) == 0;
            let part =
                if vertical { Part::in_column(lane, cells) } else { Part::in_row(lane, cells) };
            if part.0 & (across | down) == 0
                && let Some(fuller) = board.with(self.layouts, part)
            {
                return fuller;
            }
        }
        board
    }

    fn shuffled_parts(&mut self, board: &Position) -> Vec<Part> {
        let mut parts = Vec::new();
        board.others(self.layouts, &mut parts);
        self.stream.shuffle(&mut parts);
        parts
    }

    pub fn mutate(&mut self, mut board: Position) -> Position {
        let (removed, added) = [(0, 1), (1, 0), (1, 1), (1, 1), (1, 2), (2, 1), (2, 2), (2, 2)]
            [self.stream.below(8) as usize];
        for part in self.shuffled_parts(&board).into_iter().take(removed) {
            board = board.without(self.layouts, part.0);
        }
        for _ in board.walls.count_ones()..self.walls {
            board = self.add(board, true);
        }
        (0..added).fold(board, |board, _| self.add(board, false))
    }

    /// The hardest state without the cars that it does not need, if it then needs every wall.
    /// One pass is enough: a piece that is needed stays so as others go.
    fn trim(&mut self, survey: &Survey) -> Option<Position> {
        let mut board = survey.hardest;
        if board.walls.count_ones() != self.walls {
            return None;
        }
        let mut parts = self.shuffled_parts(&board);
        parts.sort_by_key(|part| part.length() == 1);
        self.work += parts.len() as u64 * (OVERHEAD + survey.states);
        for part in parts.into_iter().filter(|part| part.0 & survey.swept == 0) {
            let lighter = board.without(self.layouts, part.0);
            if self.walker.short_cut(&lighter, survey.moves).is_none() {
                if part.length() == 1 {
                    return None;
                }
                board = lighter;
            }
        }
        Some(board)
    }
}
