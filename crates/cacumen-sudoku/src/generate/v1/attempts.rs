//! Frozen: which attempt becomes a puzzle.
//!
//! Each attempt has a seed of its own, and a puzzle is its first attempt that succeeds. So
//! attempts can run side by side in any grouping without changing the result.

use super::carve::{Carving, carve};
use super::request::Request;
use crate::generate::generated::Generated;
use crate::rate::effort;
use crate::technique::ladder;
use crate::{Size, Technique};
use cacumen_core::{Control, Result, Seed};
use std::collections::VecDeque;

/// How many 9×9 attempts are carved together.
const SIDE_BY_SIDE: u64 = 128;

/// The attempts at the puzzles of one seed. As an iterator, it gives those puzzles in order.
pub(super) struct Attempts {
    request: Request,
    seed: Seed,
    unstarted: std::ops::Range<u64>,
    slots: VecDeque<Slot>,
    control: Control,
}

/// A puzzle in the making.
struct Slot {
    seed: Seed,
    attempts: u64,
    found: Option<Generated>,
}

impl Request {
    fn accepts(&self, carving: &Carving) -> bool {
        let (lowest, highest) = self.rungs.clone().into_inner();
        let fills = |top: Technique| ladder::climb(&mut carving.position(), top);
        let lower = lowest.plain_below();
        let has_rung = || match highest {
            // Forcing chains finish anything, so it is enough that the lower rungs do not.
            Technique::ForcingChain => lower.is_none_or(|lower| fills(lower).is_none()),
            _ => fills(highest).is_some_and(|hardest| hardest >= lowest),
        };
        !carving.spoilt
            && self.clues.contains(&carving.clues)
            && has_rung()
            && self.effort.is_none_or(|range| {
                range.contains(effort::estimate(&carving.position(), &carving.solution))
            })
    }
}

impl Attempts {
    pub fn new(request: Request, seed: Seed, n: u64, control: &Control) -> Self {
        Self { request, seed, unstarted: 0..n, slots: VecDeque::new(), control: control.clone() }
    }

    /// Makes one round of attempts, favouring the puzzles that are due first.
    fn attempt(&mut self) -> Result<()> {
        let request = &self.request;
        let room = if request.size == Size::CLASSIC { SIDE_BY_SIDE } else { 1 } as usize;
        let mut owners = Vec::new();
        let mut carvings = Vec::new();
        let mut owner = 0;
        while carvings.len() < room {
            if owner == self.slots.len() {
                let Some(index) = self.unstarted.next() else { break };
                let seed = self.seed.derive(&request.label, index);
                self.slots.push_back(Slot { seed, attempts: 0, found: None });
            }
            let slot = &mut self.slots[owner];
            // A puzzle that has failed often is likely to fail again, so it gets more of the room.
            let share = if slot.found.is_some() { 0 } else { (slot.attempts / 4).max(1) };
            for attempt in (slot.attempts..request.attempts())
                .take((share as usize).min(room - carvings.len()))
            {
                carvings.push(Carving::new(
                    request,
                    &mut slot.seed.derive("attempt", attempt).stream(),
                ));
                owners.push(owner);
                slot.attempts += 1;
            }
            owner += 1;
        }
        carve(&mut carvings, request, &self.control)?;
        for (owner, carving) in owners.into_iter().zip(carvings) {
            if self.slots[owner].found.is_none() && request.accepts(&carving) {
                let puzzle = carving.grid.into();
                let solution = carving.solution;
                self.slots[owner].found =
                    Some(Generated { puzzle, solution, generator: 1, date: None });
            }
        }
        self.control.check()
    }

    /// Makes attempts until the puzzle that is due is found. One must be left.
    pub fn finish_first(&mut self) -> Result<Generated> {
        loop {
            if let Some(slot) = self.slots.front_mut() {
                if let Some(found) = slot.found.take() {
                    self.slots.pop_front();
                    return Ok(found);
                }
                if slot.attempts == self.request.attempts() {
                    return Err(self.request.too_rare());
                }
            }
            self.attempt()?;
        }
    }
}

impl Iterator for Attempts {
    type Item = Result<Generated>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.slots.is_empty() && self.unstarted.is_empty() {
            return None;
        }
        Some(
            self.finish_first()
                .inspect_err(|_| (self.slots, self.unstarted) = (VecDeque::new(), 0..0)),
        )
    }

    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        let started = skipped.min(self.slots.len());
        self.slots.drain(..started);
        self.unstarted.start = self.unstarted.start.saturating_add((skipped - started) as u64);
        self.next()
    }
}
