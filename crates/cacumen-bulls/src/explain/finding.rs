//! What an argument finds, and the count that most of them come down to.

use super::notes::{Fact, Notes, Symbols};

pub(super) enum Finding {
    /// Facts, all new. There may be none.
    Facts(Vec<Fact>),
    Contradiction,
}

pub(super) const NOTHING: Finding = Finding::Facts(Vec::new());

/// Whether exactly some number of claims can hold, and what follows if that is only just so.
pub(super) struct Tally {
    pub wanted: usize,
    /// How many are known to be true, and how many are open.
    pub known: usize,
    pub open: usize,
}

impl Tally {
    pub fn of_symbols(notes: &Notes, symbols: Symbols, wanted: usize) -> Self {
        let known = (symbols & notes.present).count_ones() as usize;
        Self {
            wanted,
            known,
            open: (symbols & !notes.present & !notes.absent).count_ones() as usize,
        }
    }

    /// Whether the known ones settle it, rather than the lack of others.
    pub fn is_full(&self) -> bool {
        self.known >= self.wanted
    }

    /// Takes the claims, of which some may be settled already, each with how it counts.
    pub fn settle(&self, notes: &Notes, claims: impl Iterator<Item = Fact>) -> Finding {
        if self.known > self.wanted || self.known + self.open < self.wanted {
            return Finding::Contradiction;
        }
        if self.known != self.wanted && self.known + self.open != self.wanted {
            return NOTHING;
        }
        news(notes, claims.map(|(claim, counts_if)| (claim, counts_if != self.is_full())))
    }
}

/// Those of the facts that the notes do not have yet.
pub(super) fn news(notes: &Notes, facts: impl Iterator<Item = Fact>) -> Finding {
    Finding::Facts(facts.filter(|fact| notes.verdict(fact.0).is_none()).collect())
}
