//! Forcing chains: a candidate is false if the singles that follow from it end in a contradiction.
//!
//! When no candidate fails that way, a supposition may refute other candidates inside itself,
//! as *lemmas*, and so on as deep as needed. That finishes every puzzle that has one solution.
//!
//! Any refutation would be right, so the work goes into having little to read. Each candidate gets
//! the smallest proof that can be found. Which candidate matters more: always taking the smallest
//! proof of all makes a solution of many small steps that lead nowhere, twice as long in the end
//! as one that weighs each proof against what it clears.

mod cases;
mod lemmas;
mod narrower;
mod proof;
mod prover;
mod trim;

use super::deduction::{Flow, GO_ON, Search, Want};
use crate::model::position::{Mark, Position};
use crate::model::sets::count;
use proof::Proof;
use prover::{Prover, State};
use std::cmp::Reverse;

/// How many suppositions are compared when lemmas are needed. Each costs a search of its own.
const CONTENDERS: usize = 32;
/// The worth of clearing one candidate, in units that small numbers divide.
const CANDIDATE: usize = 60;

/// A candidate to refute, and what that would be worth.
#[derive(Clone, Copy)]
struct Target {
    mark: Mark,
    worth: usize,
}

pub(super) fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    let mut prover = Prover::new(position, search.control);
    let state = State::of(position);
    let marks = state.marks().filter(|mark| position.candidates(mark.cell).len() > 1);
    let target = |mark| {
        let worth =
            if search.want == Want::MostUseful { worth(&mut prover, &state, mark) } else { 1 };
        Target { mark, worth }
    };
    let mut targets: Vec<Target> = marks.map(target).collect();
    // A supposition from which much follows is the nearest to a contradiction.
    targets.sort_by_cached_key(|target| {
        let cleared =
            prover.cleared_by(&state, |prover, state| prover.place(state, target.mark, None));
        Reverse(cleared * target.worth)
    });
    for nesting in 0..targets.len() {
        if nesting > 0 && position.geometry.has_arithmetic() {
            return cases::refute_any(&mut prover, &state, position)
                .map_or(GO_ON, |proof| search.offer(proof.deduce(position.geometry)));
        }
        if search.want == Want::All {
            for target in &targets {
                if let Some(proof) = prover.refute(&state, target.mark, nesting) {
                    search.offer(prover.trim(&state, proof).deduce(position.geometry))?;
                }
            }
        } else if let Some(proof) = best(&mut prover, &state, &targets, nesting) {
            search.offer(proof.deduce(position.geometry))?;
        }
        if search.has_found() || search.control.is_cancelled() {
            break;
        }
    }
    GO_ON
}

/// What removing a mark clears by singles, and how near to a single it brings the mark's needs.
fn worth(prover: &mut Prover<'_>, state: &State, mark: Mark) -> usize {
    let others = prover.needs_of(mark).map(|need| count(state.ways(need)) - 1);
    let nearness: usize = others.map(|others| CANDIDATE / others.max(1)).sum();
    let cleared = prover.cleared_by(state, |prover, state| prover.deny(state, mark));
    (cleared - 1) * CANDIDATE + nearness
}

/// How hard a proof of so many lines is to read. Past a screenful, one is worse than two halves.
fn burden(size: usize) -> u64 {
    const SCREENFUL: usize = 40;
    size as u64 * (size.max(SCREENFUL) as u64).pow(2)
}

/// The proof with this nesting that is the least burden for its worth.
fn best(
    prover: &mut Prover<'_>,
    state: &State,
    targets: &[Target],
    nesting: usize,
) -> Option<Proof> {
    let refutes = |(index, target): (usize, &Target)| {
        Some((index, prover.refute(state, target.mark, nesting)?))
    };
    let (first, proof) = targets.iter().enumerate().find_map(refutes)?;
    let mut best = prover.trim(state, proof);
    let mut worth = targets[first].worth;
    let contenders = [usize::MAX, CONTENDERS, 0][nesting.min(2)];
    for target in targets[first..].iter().take(contenders) {
        let is_better =
            |size: usize| burden(size) * (worth as u64) < burden(best.size) * target.worth as u64;
        let to_beat = (1..).take_while(|&size| is_better(size)).count();
        // Trimming takes a few lines off at most.
        let within = to_beat + to_beat / 4;
        let proof = match nesting {
            0 => prover.refute_within(state, target.mark, within),
            _ => prover.refute_with_care(state, target.mark, to_beat),
        };
        let Some(proof) = proof.filter(|proof| proof.size <= within) else { continue };
        let proof = prover.trim(state, proof);
        if is_better(proof.size) {
            best = proof;
            worth = target.worth;
        }
    }
    Some(best)
}
