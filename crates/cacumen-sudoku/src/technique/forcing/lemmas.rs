//! Refutations that need lemmas: a quick way that misses none, and a careful way to a short one.

use super::proof::Proof;
use super::prover::{Prover, State};
use crate::model::position::{Mark, Need};
use crate::model::sets::count;
use std::rc::Rc;

/// A careful search uses no lemma whose singles take more lines than this to derive.
const LONGEST_LEMMA: usize = 12;

impl Prover<'_> {
    /// A proof with lemmas at most `nesting` deep, which takes each lemma as it is found.
    pub fn refute(&mut self, state: &State, mark: Mark, nesting: usize) -> Option<Proof> {
        self.supposing(state, mark, |prover, state| {
            let mut unmet = prover.follow(state, usize::MAX);
            let mut depth = 0;
            while unmet.is_none() && depth < nesting && !prover.control.is_cancelled() {
                let before = state.left;
                unmet = prover.take_lemmas(state, depth);
                depth = if state.left < before { 0 } else { depth + 1 };
            }
            unmet
        })
    }

    /// Tries once to refute each candidate, and stops at a contradiction.
    fn take_lemmas(&mut self, state: &mut State, nesting: usize) -> Option<Need> {
        let mut marks: Vec<Mark> = state.marks().collect();
        marks.sort_by_cached_key(|&mark| self.fewest_ways(state, mark));
        marks.into_iter().find_map(|mark| {
            let lemma = state.allows(mark).then(|| self.refute(state, mark, nesting))??;
            self.accept(state, Rc::new(lemma));
            self.follow(state, usize::MAX)
        })
    }

    /// The fewest ways of any need that a mark would meet. At 2, refuting it gives a single.
    fn fewest_ways(&self, state: &State, mark: Mark) -> usize {
        self.needs_of(mark).map(|need| count(state.ways(need))).fold(usize::MAX, usize::min)
    }

    /// A proof with lemmas one deep, each chosen as the best at its turn. It gives up once the
    /// lemmas alone take `size` lines.
    pub fn refute_with_care(&mut self, state: &State, mark: Mark, size: usize) -> Option<Proof> {
        self.supposing(state, mark, |prover, state| {
            let mut spent = 0;
            loop {
                if let Some(unmet) = prover.follow(state, usize::MAX) {
                    return Some(unmet);
                }
                let lemma =
                    [2, usize::MAX].into_iter().find_map(|ways| prover.best_lemma(state, ways))?;
                spent += lemma.size;
                if spent > size || prover.control.is_cancelled() {
                    return None;
                }
                prover.paid |= prover.support_of(&lemma);
                prover.accept(state, lemma);
            }
        })
    }

    /// The lemma that removes the most candidates for its lines, among those on marks that have a
    /// need with at most so many ways. One that ends the proof counts as removing them all.
    fn best_lemma(&mut self, state: &State, ways: usize) -> Option<Rc<Proof>> {
        let mut best: Option<(Rc<Proof>, usize, usize)> = None;
        for mark in state.marks() {
            if self.fewest_ways(state, mark) > ways {
                continue;
            }
            let Some(lemma) = self.refute_within(state, mark, LONGEST_LEMMA).map(Rc::new) else {
                continue;
            };
            let unpaid = (self.support_of(&lemma) - self.paid).len();
            let (removed, ending) = self.trying(state, |prover, after| {
                prover.paid |= prover.support_of(&lemma);
                prover.accept(after, lemma.clone());
                match prover.follow(after, usize::MAX) {
                    Some(unmet) => (state.left, prover.weigh(unmet, None).cost),
                    None => (state.left - after.left, 0),
                }
            });
            let lines = lemma.size + unpaid + ending;
            let is_better = |&(_, most, least): &(_, usize, usize)| removed * least > most * lines;
            if best.as_ref().is_none_or(is_better) {
                best = Some((lemma, removed, lines));
            }
        }
        best.map(|(lemma, ..)| lemma)
    }
}
