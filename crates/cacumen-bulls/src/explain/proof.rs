//! Strings arguments together, and looks for the shortest way to refute a supposition.

use super::argument::Argument;
use super::finding::Finding;
use super::notes::{Fact, Notes};
use crate::puzzle::Puzzle;

/// The most suppositions that one step may follow up. Riddles of the usual sizes need far fewer.
const MOST_TRIALS: u32 = 400_000;

/// A line of reasoning, with those folded under it.
#[derive(Clone, Debug)]
pub(super) enum Move {
    Argue(Argument),
    /// The moves lead from the fact to a contradiction, so it is false.
    Refute(Fact, Vec<Move>),
}

/// How many lines some moves take.
pub(super) fn size(moves: &[Move]) -> usize {
    let lines = |next: &Move| match next {
        Move::Argue(_) => 1,
        Move::Refute(_, inner) => 1 + size(inner),
    };
    moves.iter().map(lines).sum()
}

/// Reasons from some of a puzzle's clues.
pub(super) struct Reasoner<'a> {
    puzzle: &'a Puzzle,
    arguments: Vec<Argument>,
    trials: u32,
}

impl<'a> Reasoner<'a> {
    pub fn new(puzzle: &'a Puzzle, clues: &[usize]) -> Self {
        Self { puzzle, arguments: puzzle.arguments(clues), trials: 0 }
    }

    /// Adds arguments to `moves` while any finds something. True if the last is a contradiction.
    pub fn argue(&self, notes: &mut Notes, moves: &mut Vec<Move>) -> bool {
        loop {
            let mut first = None;
            for &argument in &self.arguments {
                match self.puzzle.find(argument, notes) {
                    Finding::Contradiction => {
                        moves.push(Move::Argue(argument));
                        return true;
                    }
                    Finding::Facts(facts) if first.is_none() && !facts.is_empty() => {
                        first = Some((argument, facts))
                    }
                    Finding::Facts(_) => {}
                }
            }
            let Some((argument, facts)) = first else { return false };
            moves.push(Move::Argue(argument));
            facts.into_iter().for_each(|fact| notes.learn(fact));
        }
    }

    /// Whether the work allowed for a step is spent.
    pub fn is_spent(&self) -> bool {
        self.trials >= MOST_TRIALS
    }

    /// A proof that a fact is false, with suppositions inside it at most `depth` deep.
    pub fn refute(&mut self, notes: &Notes, fact: Fact, depth: usize) -> Option<Vec<Move>> {
        self.trials += 1;
        let mut supposed = *notes;
        let mut moves = Vec::new();
        supposed.learn(fact);
        let start = supposed;
        while !self.argue(&mut supposed, &mut moves) {
            let (inner, proof) = (0..depth).find_map(|depth| self.best_case(&supposed, depth))?;
            supposed.learn((inner.0, !inner.1));
            moves.push(Move::Refute(inner, proof));
        }
        Some(self.trim(&start, moves))
    }

    /// The case to rule out next: the one that settles the most for its lines.
    fn best_case(&mut self, notes: &Notes, depth: usize) -> Option<(Fact, Vec<Move>)> {
        let mut best: Option<(Fact, Vec<Move>, usize, usize)> = None;
        for fact in notes.open_claims().flat_map(|claim| [(claim, true), (claim, false)]) {
            if self.is_spent() {
                return None;
            }
            let Some(proof) = self.refute(notes, fact, depth) else { continue };
            let mut after = *notes;
            let mut rest = Vec::new();
            after.learn((fact.0, !fact.1));
            let start = after;
            let (gain, lines) = if self.argue(&mut after, &mut rest) {
                (2 * notes.doubt(), size(&proof) + size(&self.trim(&start, rest)))
            } else {
                (notes.doubt() - after.doubt(), size(&proof) + 1)
            };
            let gain = gain as usize;
            if best.as_ref().is_none_or(|&(.., most, least)| gain * least > most * lines) {
                best = Some((fact, proof, gain, lines));
            }
        }
        best.map(|(fact, proof, ..)| (fact, proof))
    }

    /// Leaves out each move that the contradiction can do without.
    fn trim(&self, notes: &Notes, mut moves: Vec<Move>) -> Vec<Move> {
        for spared in (0..moves.len().saturating_sub(1)).rev() {
            let others = moves.iter().enumerate().filter(|&(index, _)| index != spared);
            if let Some(shorter) = self.replay(*notes, others.map(|(_, kept)| kept)) {
                moves = shorter;
            }
        }
        moves
    }

    /// The moves that still find something, if they reach a contradiction.
    fn replay<'m>(
        &self,
        mut notes: Notes,
        moves: impl Iterator<Item = &'m Move>,
    ) -> Option<Vec<Move>> {
        let mut kept = Vec::new();
        for next in moves {
            match *next {
                Move::Argue(argument) => match self.puzzle.find(argument, &notes) {
                    Finding::Contradiction => {
                        kept.push(Move::Argue(argument));
                        return Some(kept);
                    }
                    Finding::Facts(facts) => {
                        kept.extend((!facts.is_empty()).then_some(Move::Argue(argument)));
                        facts.into_iter().for_each(|fact| notes.learn(fact));
                    }
                },
                Move::Refute(fact, ref inner) if notes.verdict(fact.0).is_none() => {
                    let mut supposed = notes;
                    supposed.learn(fact);
                    if let Some(inner) = self.replay(supposed, inner.iter()) {
                        notes.learn((fact.0, !fact.1));
                        kept.push(Move::Refute(fact, inner));
                    }
                }
                Move::Refute(..) => {}
            }
        }
        None
    }
}
