//! The search for long codes whose clues give only bulls, where running counts prune too late.
//!
//! At each position the symbols fall into *options*: one for each symbol that some guess has
//! there, and one for all the others. Every option has a weight, and there is a `bound` such that,
//! for each choice of options that fits the clues,
//!
//! ```text
//! bound × the product of its weights = 1
//! ```
//!
//! That stays true if a clue's options are multiplied by any r, and the bound is divided by r to
//! the power of its bulls. So each clue in turn is scaled until its options expect that many
//! bulls, which drives the bound down. Once each position's weights add up to 1, an option that
//! weighs less than 1 / bound is in no answer. The weights also say what to try first.
//!
//! It only adds, multiplies and divides, which every machine rounds alike.

use cacumen_core::Control;

use super::problem::Problem;
use super::run::{Halt, Visitor};
use crate::clue::Clue;
use crate::code::{Code, MAX_LENGTH, members};
use crate::rules::MAX_LISTED;

/// With fewer clues, codes are plenty, and running counts find them at once.
const FEWEST_CLUES: usize = 8;
/// The rounds of scaling before a choice.
const ROUNDS: usize = 3;
/// The work of one round, for each option.
const OPTION_WORK: u64 = 2;
/// The most that one scaling changes a weight by.
const MOST_SCALE: f64 = 8.0;
/// What stands for 1 when an option is ruled out. It leaves rounding far more room than it needs.
const NEARLY_ONE: f64 = 0.99;

#[derive(Clone)]
struct State {
    /// One for each option, or 0 if it is ruled out.
    weights: Vec<f64>,
    bound: f64,
}

struct Search<'a, 'b> {
    /// The symbols of each option. Those of one position lie together.
    symbols: Vec<u64>,
    /// Each position's options.
    positions: Vec<std::ops::Range<usize>>,
    /// Each clue's bulls, and its position and option wherever that is allowed.
    clues: Vec<(usize, Vec<(usize, usize)>)>,
    control: &'a Control,
    visitor: Visitor<'b>,
    work: u64,
    budget: u64,
}

impl Problem<'_> {
    /// Whether [`weigh`](Self::weigh) is the search for it.
    pub(super) fn has_only_bulls(&self) -> bool {
        let is_plain = |clue: &Clue| {
            clue.bulls.is_some() && clue.cows.is_none() && clue.guess.wildcards() == 0
        };
        let is_long = self.rules.repeats && self.rules.size() > MAX_LISTED;
        // Its codes come in one order, which is no use for a sample.
        is_long
            && self.salt == 0
            && self.clues.len() >= FEWEST_CLUES
            && self.clues.iter().all(is_plain)
    }

    /// Like [`visit`](Self::visit).
    pub(super) fn weigh(
        &self,
        budget: &mut u64,
        control: &Control,
        visitor: Visitor,
    ) -> Option<Halt> {
        let mut symbols = Vec::new();
        let mut positions = Vec::new();
        let bulls = self.clues.iter().map(|clue| usize::from(clue.bulls.unwrap_or(0)));
        let mut clues: Vec<_> = bulls.map(|bulls| (bulls, Vec::new())).collect();
        for (position, &domain) in self.domains[..self.rules.length].iter().enumerate() {
            let guessed = self.clues.iter().fold(0, |set, clue| set | 1 << clue.guess[position]);
            let start = symbols.len();
            for symbol in members(domain & guessed) {
                for (clue, (_, options)) in self.clues.iter().zip(&mut clues) {
                    options.extend(
                        (clue.guess[position] == symbol).then_some((position, symbols.len())),
                    );
                }
                symbols.push(1 << symbol);
            }
            symbols.extend(Some(domain & !guessed).filter(|&others| others != 0));
            positions.push(start..symbols.len());
        }
        let state = State { weights: vec![1.0; symbols.len()], bound: 1.0 };
        let mut search =
            Search { symbols, positions, clues, control, visitor, work: 0, budget: *budget };
        let halt = search.explore(state).err();
        *budget = budget.saturating_sub(search.work);
        halt
    }
}

impl Search<'_, '_> {
    fn explore(&mut self, mut state: State) -> Result<(), Halt> {
        while let Some(settled) = self.propagate(&mut state) {
            if self.work >= self.budget || self.control.check().is_err() {
                return Err(Halt::Spent);
            }
            let open = (0..self.positions.len()).filter(|position| settled >> position & 1 == 0);
            let options =
                open.flat_map(|at| self.positions[at].clone().map(move |option| (at, option)));
            let heaviest = options.max_by(|a, b| state.weights[a.1].total_cmp(&state.weights[b.1]));
            let Some((position, option)) = heaviest else {
                return self.spell(&state, &mut Code::filled(0, self.positions.len()), 0);
            };
            let mut chosen = state.clone();
            self.keep_only(&mut chosen, position, option);
            self.explore(chosen)?;
            state.weights[option] = 0.0;
        }
        Ok(())
    }

    fn keep_only(&self, state: &mut State, position: usize, option: usize) {
        let weight = state.weights[option];
        state.weights[self.positions[position].clone()].fill(0.0);
        state.weights[option] = weight;
    }

    /// Rules out what it can. Gives the positions with one option left, unless nothing fits.
    fn propagate(&mut self, state: &mut State) -> Option<u32> {
        let mut round = 0;
        loop {
            self.work += OPTION_WORK * state.weights.len() as u64;
            let settled = self.normalise(state)?;
            let is_narrowed = self.scale(state, settled)?;
            round += 1;
            if !is_narrowed && round >= ROUNDS {
                return Some(settled);
            }
        }
    }

    /// Makes each position's weights add up to 1, and drops those that are too light.
    fn normalise(&self, state: &mut State) -> Option<u32> {
        for options in &self.positions {
            let weights = &mut state.weights[options.clone()];
            let sum = Some(weights.iter().sum::<f64>()).filter(|&sum| sum > 0.0)?;
            let share = 1.0 / sum;
            weights.iter_mut().for_each(|weight| *weight *= share);
            state.bound *= sum;
        }
        let least = NEARLY_ONE / state.bound;
        let mut settled = 0;
        for (position, options) in self.positions.iter().enumerate() {
            let mut left = 0;
            for weight in &mut state.weights[options.clone()] {
                *weight = if *weight < least { 0.0 } else { *weight };
                left += u32::from(*weight > 0.0);
            }
            (left > 0).then_some(())?;
            settled |= u32::from(left == 1) << position;
        }
        Some(settled)
    }

    /// Takes each clue in turn. Says whether its count alone ruled anything out.
    fn scale(&self, state: &mut State, settled: u32) -> Option<bool> {
        let mut sums = [1.0; MAX_LENGTH];
        let mut is_narrowed = false;
        for (bulls, options) in &self.clues {
            let mut open = [(0, 0); MAX_LENGTH];
            let mut count = 0;
            let mut known = 0;
            for &(position, option) in options {
                let is_left = state.weights[option] > 0.0;
                let is_settled = settled >> position & 1 == 1;
                open[count] = (position, option);
                count += usize::from(is_left & !is_settled);
                known += usize::from(is_left & is_settled);
            }
            let open = &open[..count];
            let wanted = bulls.checked_sub(known).filter(|&n| n <= count)?;
            if wanted == 0 || wanted == count {
                for &(position, option) in open {
                    match wanted {
                        0 => state.weights[option] = 0.0,
                        _ => self.keep_only(state, position, option),
                    }
                    is_narrowed = true;
                }
                continue;
            }
            let expected: f64 =
                open.iter().map(|&(at, option)| state.weights[option] / sums[at]).sum();
            let ratio = (wanted as f64 / expected).clamp(1.0 / MOST_SCALE, MOST_SCALE);
            for &(position, option) in open {
                sums[position] += state.weights[option] * (ratio - 1.0);
                state.weights[option] *= ratio;
            }
            state.bound /= (0..wanted).fold(1.0, |power, _| power * ratio);
        }
        Some(is_narrowed)
    }

    /// Shows the visitor each code of the one option that every position has left.
    fn spell(&mut self, state: &State, code: &mut Code, position: usize) -> Result<(), Halt> {
        let Some(options) = self.positions.get(position).cloned() else {
            self.work += 1;
            return if (self.visitor)(code, self.work) { Ok(()) } else { Err(Halt::Enough) };
        };
        for option in options.filter(|&option| state.weights[option] > 0.0) {
            for symbol in members(self.symbols[option]) {
                code[position] = symbol;
                self.spell(state, code, position + 1)?;
            }
        }
        Ok(())
    }
}
