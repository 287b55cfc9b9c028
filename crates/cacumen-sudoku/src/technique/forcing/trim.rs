//! Cuts a proof down until it can spare no line.
//!
//! The search credits each removal to the first digit that made it, though a digit that the proof
//! needs anyway may do as well. So each line in turn is left out, and the rest played again.

use super::proof::{Event, Proof};
use super::prover::{Prover, State};
use crate::model::position::Need;
use std::rc::Rc;

/// The work grows with the square of a proof's size, and nobody reads a longer one than this.
const LONGEST: usize = 1000;

impl Prover<'_> {
    pub fn trim(&mut self, state: &State, mut proof: Proof) -> Proof {
        let mut spared = 0;
        while spared < proof.size && proof.size <= LONGEST && !self.control.is_cancelled() {
            match self.replay(state, &proof, &mut Some(spared)) {
                Some(shorter) if shorter.size < proof.size => proof = shorter,
                _ => spared += 1,
            }
        }
        proof
    }

    /// What stands of a proof without one of its events: `countdown` says how many come before it.
    fn replay(
        &mut self,
        state: &State,
        proof: &Proof,
        countdown: &mut Option<usize>,
    ) -> Option<Proof> {
        self.supposing(state, proof.supposed, |prover, state| {
            for event in &proof.events {
                if let Some(unmet) = prover.contradiction() {
                    return Some(unmet);
                }
                let is_spared = *countdown == Some(0);
                *countdown = countdown.and_then(|before| before.checked_sub(1));
                if !is_spared {
                    prover.repeat(state, event, countdown);
                }
            }
            prover.contradiction()
        })
    }

    /// Makes an event happen again, if it still follows.
    fn repeat(&mut self, state: &mut State, event: &Event, countdown: &mut Option<usize>) {
        match event {
            &Event::Narrowed { by, cell, .. } => drop(self.narrow(state, by, Some(cell))),
            &Event::Forced { mark, .. } if state.allows(mark) => {
                let needs = self.needs_of(mark).filter(|&need| state.ways(need).is_power_of_two());
                let forced =
                    needs.map(|need| self.weigh(need, Some(mark))).min_by_key(|forced| forced.cost);
                if forced.is_some() {
                    self.place(state, mark, forced);
                }
            }
            Event::Refuted(lemma) if state.allows(lemma.supposed) => {
                if let Some(lemma) = self.replay(state, lemma, countdown) {
                    self.accept(state, Rc::new(lemma));
                }
            }
            _ => {}
        }
    }

    /// The need with no way that takes the fewest lines to show, if there is one.
    fn contradiction(&self) -> Option<Need> {
        let unmet = self.agenda.iter().filter(|pending| pending.way.is_none());
        unmet.min_by_key(|pending| pending.cost).map(|pending| pending.need)
    }
}
