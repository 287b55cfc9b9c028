//! Refutations by cases, as deep as it takes. Sums and constraints make each supposition dear, so
//! trying them all at each depth, as for lemmas, is not viable.
//!
//! The size of the proof depends on where it splits. A cell gains weight each time that a sum
//! narrows it on the way to a contradiction, and the cases are taken where the weight is.

use super::proof::{Event, Proof};
use super::prover::{Prover, State};
use crate::model::digits::Digits;
use crate::model::position::{Mark, Need, Position};
use crate::model::sets::{Cells, count};
use std::rc::Rc;

/// The most cells in a total whose digits may repeat, or in a difference.
const MOST_LOOSE: usize = 5;
/// How many marks are tried for each split.
const COMPARED: usize = 6;

/// Refutes a telling mark, or if that one is true, another candidate of its cell.
pub(super) fn refute_any(
    prover: &mut Prover<'_>,
    state: &State,
    position: &Position,
) -> Option<Proof> {
    // These are harder to see than the usual ones, but each saves many cases.
    prover.use_sums(|sum| sum.combinations.is_some() || sum.cells.len() <= MOST_LOOSE);
    let mut weights = Weights(vec![1; position.geometry.cells().len()]);
    let first = weights.most_telling(prover, state)?;
    let others = position.marks(Cells::only(first.cell), !Digits::only(first.digit));
    let proof =
        [first].into_iter().chain(others).find_map(|mark| weights.refute(prover, state, mark))?;
    Some(prover.trim(state, proof))
}

struct Weights(Vec<u32>);

impl Weights {
    /// It fails only for a true mark.
    fn refute(&mut self, prover: &mut Prover<'_>, state: &State, mark: Mark) -> Option<Proof> {
        prover.supposing(state, mark, |prover, state| {
            loop {
                if let Some(unmet) = prover.follow(state, usize::MAX) {
                    return Some(unmet);
                }
                let case =
                    self.most_telling(prover, state).filter(|_| !prover.control.is_cancelled())?;
                let lemma = self.refute(prover, state, case)?;
                self.learn_from(&lemma);
                prover.accept(state, Rc::new(lemma));
            }
        })
    }

    fn learn_from(&mut self, proof: &Proof) {
        if proof.events.iter().any(|event| matches!(event, Event::Refuted(_))) {
            return;
        }
        for event in &proof.events {
            if let &Event::Narrowed { cell, .. } = event {
                self.0[cell] += 1;
            }
        }
    }

    /// Among the marks of the cells with the fewest candidates for their weight, the one from which
    /// most follows both if it is true and if not.
    fn most_telling(&self, prover: &mut Prover<'_>, state: &State) -> Option<Mark> {
        let mut marks: Vec<Mark> = state.marks().collect();
        marks.sort_by_cached_key(|mark| {
            let ways = count(state.ways(Need::Cell(mark.cell)));
            ((ways * ways) << 20) / self.0[mark.cell] as usize
        });
        marks.into_iter().take(COMPARED).max_by_key(|&mark| {
            let if_true = prover.cleared_by(state, |prover, state| prover.place(state, mark, None));
            if_true * prover.cleared_by(state, |prover, state| prover.deny(state, mark))
        })
    }
}
