//! Forcing chains: a candidate is false if the singles that follow from it end in a contradiction.
//!
//! When no candidate fails that way, a supposition may refute other candidates inside itself,
//! as *lemmas*, and so on as deep as needed. That finishes every puzzle that has one solution.
//!
//! Any refutation would be right, so the work goes into finding one that is short to read.

mod lemmas;
mod proof;
mod prover;
mod trim;

use super::deduction::{Flow, GO_ON, Search, Want};
use crate::position::{Mark, Position};
use crate::sets::count;
use proof::Proof;
use prover::{Prover, State};

/// How many suppositions are compared when lemmas are needed. Each costs a search of its own.
const CONTENDERS: usize = 32;

pub(super) fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    let (mut prover, state) = (Prover::new(position.geometry, search.control), State::of(position));
    let mut marks: Vec<Mark> = state.marks().collect();
    marks.retain(|mark| count(position.candidates(mark.cell)) > 1);
    // A supposition from which much follows is the nearest to a contradiction.
    marks.sort_by_cached_key(|&mark| prover.left_after_supposing(&state, mark));
    for nesting in 0..marks.len() {
        let proofs = match search.want {
            Want::All => {
                marks.iter().filter_map(|&mark| prover.refute(&state, mark, nesting)).collect()
            }
            _ => contenders(&mut prover, &state, &marks, nesting),
        };
        for proof in proofs {
            search.offer(prover.trim(&state, proof).deduce())?;
        }
        if search.has_found() || search.control.is_cancelled() {
            break;
        }
    }
    GO_ON
}

/// Some proofs with this nesting, among which is the smallest that could be found.
fn contenders(
    prover: &mut Prover<'_>,
    state: &State,
    marks: &[Mark],
    nesting: usize,
) -> Vec<Proof> {
    let Some(first) = marks.iter().find_map(|&mark| prover.refute(state, mark, nesting)) else {
        return Vec::new();
    };
    // Those before the first that failed are known to stand.
    let rest = marks.iter().skip_while(|&&mark| mark != first.supposed);
    let rest: Vec<Mark> = rest.copied().collect();
    let mut smallest = first.size;
    let mut proofs = vec![first];
    for &mark in rest.iter().take([usize::MAX, CONTENDERS, 0][nesting.min(2)]) {
        let proof = match nesting {
            0 => prover.refute_within(state, mark, smallest),
            _ => prover.refute_with_care(state, mark, smallest),
        };
        if let Some(proof) = proof.filter(|proof| proof.size <= smallest) {
            smallest = proof.size;
            proofs.push(proof);
        }
    }
    // Trimming takes a few lines off at most.
    proofs.retain(|proof| proof.size <= smallest + smallest / 4);
    proofs
}
