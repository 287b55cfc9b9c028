//! Frozen: a batch, as the puzzles of a supply in order and without repeats.

use cacumen_core::{Control, Result};
use hashbrown::HashSet;

use super::puzzle::Puzzle;
use super::renewal;
use super::request::Request;
use super::supply::Supply;
use crate::kernel::Position;

pub(super) struct Draws {
    supply: Supply,
    control: Control,
    dealt: usize,
    tried: u64,
    given: HashSet<Position>,
}

impl Draws {
    pub fn new(supply: Supply, control: &Control) -> Self {
        Self { supply, control: control.clone(), dealt: 0, tried: 0, given: HashSet::new() }
    }

    pub fn request(&self) -> &Request {
        &self.supply.request
    }

    /// How many there are in all, if that is known.
    pub fn most(&self) -> Option<u64> {
        self.supply.is_whole().then_some(self.supply.cards.len() as u64)
    }

    /// A new offshoot for the place of the card that was just dealt, if it is to have one.
    fn renewed(&self, card: &Puzzle) -> Result<Option<Puzzle>> {
        if self.request().version < 3 || !self.supply.can_renew(card) {
            return Ok(None);
        }
        let first = self.dealt as u64 * renewal::TRIES;
        for index in first..first + renewal::TRIES {
            let made = self.supply.renewed(card, index, &self.control)?;
            if let Some(new) = made.filter(|made| !self.given.contains(&made.position)) {
                return Ok(Some(new));
            }
        }
        Ok(None)
    }

    /// The next puzzle, or `None` if they are used up.
    pub fn next(&mut self) -> Result<Option<Puzzle>> {
        while let Some(&card) = self.supply.cards.get(self.dealt) {
            self.dealt += 1;
            let puzzle = self.renewed(&card)?.unwrap_or(card);
            if self.given.insert(puzzle.position) {
                return Ok(Some(puzzle));
            }
        }
        for _ in 0..self.supply.patience() {
            let made = self.supply.make(self.tried, &self.control)?;
            self.tried += 1;
            if let Some(new) = made.filter(|made| self.given.insert(made.position)) {
                return Ok(Some(new));
            }
        }
        Ok(None)
    }
}
