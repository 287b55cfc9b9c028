//! A short solution without a proof: several greedy searches, each result pruned.

use cacumen_core::{Control, Result};

use super::best_first::Search;
use super::estimate::View;
use super::lot::{EMPTY, Lot};
use super::{Outcome, Slide};
use crate::{Memory, Metric};

/// The depth of the guess and its weight against the moves made, for each search.
const TRIES: [(u32, u32); 6] = [(3, 8), (4, 3), (2, 4), (5, 2), (3, 2), (4, 1)];
const STATES_PER_TRY: u32 = 300_000;

pub(crate) fn short(
    lot: &Lot,
    metric: Metric,
    memory: Memory,
    control: &Control,
) -> Result<Outcome> {
    let attempt = |(depth, weight): (u32, u32), max_states| {
        let mut tried = Tried::default();
        let priority = |view: &View, cost: u32| {
            let guess = view.guess(depth)?;
            Some(cost + weight * guess + tried.staleness(view, guess))
        };
        Search { lot, metric: Metric::Moves, memory, max_states, reopen: false }
            .run(priority, control)
    };
    let mut solutions = Vec::new();
    for plan in TRIES {
        match attempt(plan, STATES_PER_TRY)? {
            Outcome::Found(slides) => solutions.push(prune(lot, slides)),
            Outcome::None => return Ok(Outcome::None),
            Outcome::Limit => {}
        }
    }
    match solutions.into_iter().min_by_key(|slides| length(lot, metric, slides)) {
        Some(best) => Ok(Outcome::Found(best)),
        None => Ok(match attempt(TRIES[0], u32::MAX)? {
            Outcome::Found(slides) => Outcome::Found(prune(lot, slides)),
            other => other,
        }),
    }
}

/// For each guess, the places at which each car has been seen.
///
/// A large board has countless states that differ only in idle cars and get the same guess.
/// Putting first those that show a car somewhere new keeps the search from drowning in them.
#[derive(Default)]
struct Tried(Vec<[u16; super::lot::MAX_CARS]>);

impl Tried {
    fn staleness(&mut self, view: &View, guess: u32) -> u32 {
        self.0.resize(self.0.len().max(guess as usize + 1), [0; super::lot::MAX_CARS]);
        let mut is_new = false;
        for (car, places) in self.0[guess as usize][..view.lot.cars()].iter_mut().enumerate() {
            is_new |= *places >> view.state.place(car) & 1 == 0;
            *places |= 1 << view.state.place(car);
        }
        if is_new { 0 } else { 1000 }
    }
}

fn length(lot: &Lot, metric: Metric, slides: &[Slide]) -> usize {
    let mut state = lot.start;
    let cost = |&(car, to): &Slide| {
        let steps = state.place(car).abs_diff(to);
        state = state.with(car, to);
        if metric == Metric::Steps { steps.into() } else { 1 }
    };
    slides.iter().map(cost).sum()
}

/// Drops one slide at a time, with all that it made possible, while the rest still solves.
fn prune(lot: &Lot, mut slides: Vec<Slide>) -> Vec<Slide> {
    let mut skip = 0;
    while skip < slides.len() {
        let rest = slides[..skip].iter().chain(&slides[skip + 1..]);
        match replay(lot, rest.copied()) {
            Some(shorter) => (slides, skip) = (shorter, 0),
            None => skip += 1,
        }
    }
    slides
}

/// The slides that are legal when their turn comes, if they reach the goal.
fn replay(lot: &Lot, slides: impl Iterator<Item = Slide>) -> Option<Vec<Slide>> {
    let (mut state, mut grid, mut played) = (lot.start, lot.grid(&lot.start), Vec::new());
    for (car, to) in slides {
        let from = state.place(car);
        if to != from && lot.reach(&grid, car, from).contains(&to) {
            lot.paint(&mut grid, car, from, EMPTY);
            lot.paint(&mut grid, car, to, car as u8);
            state = state.with(car, to);
            played.push((car, to));
        }
        if lot.is_goal(&state) {
            return Some(played);
        }
    }
    None
}
