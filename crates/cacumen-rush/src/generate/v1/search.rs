//! Frozen: one puzzle from a seed, for requests that the catalogue does not serve.

use cacumen_core::{Control, Result, Seed};

use super::climb::Climb;
use super::points::unobviousness;
use super::request::Request;
use crate::generate::generated::Generated;
use crate::kernel::{Moves, Position};

impl Request {
    /// The puzzle at place `index` of a seed, before repeats are dropped.
    pub fn search(&self, seed: &Seed, index: u64, control: &Control) -> Result<Generated> {
        self.search_from(&[], seed, index, control)
    }

    /// Like [`Self::search`], but each climb starts from one of some solved boards, if there are any.
    pub fn search_from(
        &self,
        footholds: &[Position],
        seed: &Seed,
        index: u64,
        control: &Control,
    ) -> Result<Generated> {
        let seed = seed.derive("rush", index);
        match self.size {
            7 => self.search_with::<u128>(footholds, &seed, control),
            _ => self.search_with::<u64>(footholds, &seed, control),
        }
    }

    /// Draws a length, and keeps the least obvious of a few puzzles that reach it.
    fn search_with<M: Moves>(
        &self,
        footholds: &[Position],
        seed: &Seed,
        control: &Control,
    ) -> Result<Generated> {
        let least = *self.moves.start();
        let most = *self.moves.end();
        let mut stream = seed.stream();
        // Very short puzzles are few and dull, so they come only when nothing else will do.
        let lowest = least.max(most.min(4 + self.walls));
        let target = lowest + stream.below(most.min(self.easy_reach()).saturating_sub(lowest) + 1);
        let mut climb = Climb::<M>::new(self.size, self.walls, &mut stream);
        climb.footholds = footholds;
        let mut find = || -> Result<Generated> {
            let (position, moves) =
                climb.run(&(target..=most), control)?.ok_or_else(|| self.out_of_reach())?;
            Ok(self.puzzle(&position, moves))
        };
        let first = find()?;
        if target > self.easy_reach() {
            return Ok(first);
        }
        let points = |puzzle: &Generated| unobviousness(&puzzle.board, puzzle.moves, 20_000);
        match find() {
            Ok(second) if points(&second) > points(&first) => Ok(second),
            _ => control.check().map(|()| first),
        }
    }
}
