//! Other readings of the same clues, such as with repeats.

use cacumen_core::{Lang, Result, say};

use super::candidates::{Candidates, QUESTION};
use crate::clue::Clue;
use crate::code::Scoring;
use crate::rules::Rules;

cacumen_core::named_enum! {
    /// Another reading of the same clues.
    pub enum Change: "change" {
        /// Symbols may repeat.
        Repeats = "repeats",
        /// Cows were counted by the standard rule.
        Standard = "standard",
        /// Cows were counted for each position.
        PerSlot = "per-slot",
        /// The secret may start with a zero.
        LeadingZero = "leading-zero",
        /// Each clue gives cows before bulls.
        Swapped = "swapped",
    }
}

/// A reading under which every clue holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Alternative {
    /// What differs.
    pub change: Change,
    /// The candidates that it would leave; a lower bound in a large game.
    pub count: u64,
}

impl Change {
    /// How many codes fit under this reading, and whether that is exact. `None` if it changes nothing.
    fn count(self, all: Candidates) -> Result<Option<(u64, bool)>> {
        let mut rules: Rules = all.rules.clone();
        let mut clues: Vec<Clue> = all.clues.to_vec();
        match self {
            Self::Repeats => rules.repeats = true,
            Self::LeadingZero => rules.zero = None,
            _ if rules.is_wordle() => {}
            Self::Standard => rules.scoring = Scoring::Standard,
            Self::PerSlot => rules.scoring = Scoring::PerSlot,
            Self::Swapped => {
                clues.iter_mut().for_each(|clue| std::mem::swap(&mut clue.bulls, &mut clue.cows));
            }
        }
        if rules == *all.rules && clues == all.clues {
            return Ok(None);
        }
        let reading = Candidates { rules: &rules, clues: &clues, ..all };
        reading.count(&mut reading.budget(QUESTION)).map(Some)
    }
}

impl Alternative {
    /// The readings that rescue clues which no code fits, and whether each was tried to its end.
    pub(super) fn all(all: Candidates) -> Result<(Vec<Self>, bool)> {
        let mut alternatives = Vec::new();
        let mut is_thorough = true;
        for &change in Change::ALL.iter() {
            match change.count(all)? {
                Some((0, exact)) => is_thorough &= exact,
                Some((count, _)) => alternatives.push(Self { change, count }),
                None => {}
            }
        }
        Ok((alternatives, is_thorough))
    }

    /// The reading with repeats, if they were only assumed away and leave more than `count` codes.
    pub(super) fn with_repeats(all: Candidates, count: u64) -> Result<Option<Self>> {
        if !all.rules.may_have_repeats {
            return Ok(None);
        }
        let change = Change::Repeats;
        let more = change.count(all)?.filter(|&(more, _)| more > count);
        Ok(more.map(|(count, _)| Self { change, count }))
    }

    /// The note on [`with_repeats`](Self::with_repeats).
    pub(super) fn warn(&self, lang: Lang) -> String {
        let count = self.count;
        say!(
            lang,
            "No clue repeats a symbol, so the code was assumed not to. If it may, {count} codes fit.",
            "Ninguna pista repite un símbolo, así que se ha supuesto que el código tampoco. Si puede, encajan {count} códigos."
        )
    }

    /// The note on one of [`all`](Self::all).
    pub(super) fn explain(&self, lang: Lang) -> String {
        let condition = match self.change {
            Change::Repeats => lang.pick("symbols may repeat", "los símbolos pueden repetirse"),
            Change::Standard => lang.pick(
                "each symbol of the secret answers only once",
                "cada símbolo del secreto responde una sola vez",
            ),
            Change::PerSlot => lang.pick(
                "cows were counted for each position",
                "las vacas se contaron casilla a casilla",
            ),
            Change::LeadingZero => {
                lang.pick("the secret starts with a zero", "el secreto empieza por cero")
            }
            Change::Swapped => lang.pick(
                "cows were written before bulls",
                "las vacas se anotaron antes que los toros",
            ),
        };
        say!(lang, "Every clue holds if {condition}.", "Todas las pistas valen si {condition}.")
    }
}
