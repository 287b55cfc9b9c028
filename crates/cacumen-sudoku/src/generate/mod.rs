//! New puzzles: fill a grid, carve clues out of it, and try again until it is as asked.
//!
//! Each attempt has a seed of its own, and a puzzle is its first attempt that succeeds. So
//! attempts can run side by side in any grouping without changing the result.

mod carve;
mod fill;
mod generated;
mod request;
mod symmetry;

pub use generated::Generated;
pub use request::{GenerateOptions, LevelChoice};
pub use symmetry::Symmetry;

use crate::{Size, Technique, effort, ladder};
use cacumen_core::{Control, Date, Result, Seed};
use carve::{Carving, carve};
use request::Request;
use std::collections::VecDeque;

/// How many 9×9 attempts are carved together.
const SIDE_BY_SIDE: u64 = 128;

/// The first `n` puzzles of a seed, made as they are asked for. They are the first `n` of any
/// longer batch, and skipping some costs nothing, so a batch can be shared out among threads.
///
/// It fails at once if the options contradict each other or no such puzzle can exist.
///
/// ```
/// use cacumen_sudoku::{Control, GenerateOptions, Technique, generate};
///
/// let options = GenerateOptions::new().requires(Technique::NakedPair);
/// for made in generate(&options, "lesson 4", 3, &Control::new())? {
///     assert_eq!(made?.hardest(), Technique::NakedPair);
/// }
/// # Ok::<(), cacumen_sudoku::Error>(())
/// ```
pub fn generate(
    options: &GenerateOptions,
    seed: &str,
    n: u64,
    control: &Control,
) -> Result<Puzzles> {
    let (request, seed) = (options.request()?, Seed::from_text(seed));
    Ok(Puzzles { request, seed, unstarted: 0..n, slots: VecDeque::new(), control: control.clone() })
}

/// The puzzle of one day. Each series, which may be any text, has its own puzzles.
pub fn daily(
    options: &GenerateOptions,
    series: &str,
    date: Date,
    control: &Control,
) -> Result<Generated> {
    let mut puzzles = generate(options, "", 1, control)?;
    puzzles.seed = Seed::from_day(series, date);
    let made = puzzles.next().unwrap_or_else(|| Err(puzzles.request.too_rare()))?;
    Ok(Generated { date: Some(date), ..made })
}

/// The puzzles of [`generate`], in order. It ends after an error, such as a puzzle too rare to find.
#[derive(Debug)]
pub struct Puzzles {
    request: Request,
    seed: Seed,
    unstarted: std::ops::Range<u64>,
    slots: VecDeque<Slot>,
    control: Control,
}

/// A puzzle in the making.
#[derive(Debug)]
struct Slot {
    seed: Seed,
    attempts: u64,
    found: Option<Generated>,
}

impl Request {
    fn accepts(&self, carving: &Carving) -> bool {
        let (lowest, highest) = self.rungs.clone().into_inner();
        let fills = |top: Technique| ladder::climb(&mut carving.position(), top);
        let lower = Technique::ALL[..lowest as usize].last();
        let has_rung = || match highest {
            // Forcing chains finish anything, so it is enough that the lower rungs do not.
            Technique::ForcingChain => lower.is_none_or(|&lower| fills(lower).is_none()),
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

impl Puzzles {
    /// Makes one round of attempts, favouring the puzzles that are due first.
    fn attempt(&mut self) -> Result<()> {
        let request = &self.request;
        let room = if request.size == Size::CLASSIC { SIDE_BY_SIDE } else { 1 } as usize;
        let (mut owners, mut carvings) = (Vec::new(), Vec::new());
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
                let (puzzle, solution) = (carving.grid.into(), carving.solution);
                self.slots[owner].found =
                    Some(Generated { puzzle, solution, generator: request.generator, date: None });
            }
        }
        self.control.check()
    }

    fn finish_first(&mut self) -> Result<Generated> {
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

impl Iterator for Puzzles {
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
