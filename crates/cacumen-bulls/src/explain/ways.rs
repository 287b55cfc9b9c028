//! The few ways in which one clue's right symbols can stand, and what they have in common.
//!
//! It is the last resort of a riddle that takes one clue at a time, before any supposition.

use super::notes::{Claim, Fact, Notes};
use super::words::{Words, capital};
use crate::code::{Code, WILD, members};
use cacumen_core::say;
use std::collections::BTreeMap;

/// What a way shows of a code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shown {
    /// The guess's symbols that are in place.
    Bulls,
    /// All the guess's symbols, and any other that they force.
    Symbols,
    /// The code's symbols, in no order.
    Mix,
}

pub(super) struct Ways {
    clue: usize,
    pub shown: Shown,
    /// Each has a wildcard for whatever is not shown.
    patterns: Vec<Code>,
    pub facts: Vec<Fact>,
}

impl Ways {
    /// The ways of the `codes` that fit the notes and the clue with this `guess`.
    pub fn new<'a>(
        clue: usize,
        guess: &Code,
        shown: Shown,
        notes: &Notes,
        codes: impl Iterator<Item = &'a Code>,
    ) -> Self {
        let mut by_placing: BTreeMap<Code, Code> = BTreeMap::new();
        for code in codes {
            let code = &shown.arranged(code);
            let placing = masked(code, |at, symbol| shown.has(guess, at, symbol));
            let start = if shown == Shown::Bulls { placing } else { *code };
            let shared = by_placing.entry(placing).or_insert(start);
            *shared = masked(shared, |at, symbol| code[at] == symbol);
        }
        let patterns: Vec<Code> = by_placing.into_values().collect();
        let each: Vec<Notes> = patterns.iter().map(|it| shown.noted(it, guess, notes)).collect();
        let common = |claim: Claim| {
            let truth = each.first()?.verdict(claim)?;
            each.iter().all(|notes| notes.verdict(claim) == Some(truth)).then_some((claim, truth))
        };
        Self { clue, shown, patterns, facts: notes.open_claims().filter_map(common).collect() }
    }

    pub fn count(&self) -> usize {
        self.patterns.len()
    }

    /// The sentence that lists them.
    pub fn premise(&self, words: Words) -> String {
        let lang = words.lang;
        let clue = words.clue(self.clue);
        let listed = lang.or(self.patterns.iter().map(|it| words.puzzle.rules.write(it)));
        let noun = words.noun();
        if self.shown == Shown::Bulls {
            return say!(
                lang,
                "With what we know, the {noun}s in place of {clue} can only be {listed}.",
                "Con lo que sabemos, las {noun}s bien colocadas de {clue} solo pueden ser {listed}."
            );
        }
        if self.shown == Shown::Mix {
            return say!(
                lang,
                "With what we know and {clue}, the code's {noun}s can only be {listed}, in some order.",
                "Con lo que sabemos y {clue}, las {noun}s del código solo pueden ser {listed}, en algún orden."
            );
        }
        let has_gaps = self.patterns.iter().any(|pattern| pattern.wildcards() > 0);
        let key = say!(
            lang,
            ", where ? is a {noun} that its guess lacks",
            ", donde ? es una {noun} ajena a ese intento"
        );
        let key = if has_gaps { &key } else { "" };
        capital(&say!(
            lang,
            "with what we know, {clue} can only be met as {listed}{key}.",
            "con lo que sabemos, {clue} solo se cumple como {listed}{key}."
        ))
    }
}

/// The code with a wildcard wherever a symbol is not kept.
fn masked(code: &Code, is_kept: impl Fn(usize, u8) -> bool) -> Code {
    let mut masked = *code;
    for (at, symbol) in masked.iter_mut().enumerate() {
        if *symbol != WILD && !is_kept(at, *symbol) {
            *symbol = WILD;
        }
    }
    masked
}

impl Shown {
    /// Whether a way would show this symbol at this position.
    fn has(self, guess: &Code, at: usize, symbol: u8) -> bool {
        match self {
            Self::Bulls => guess[at] == symbol,
            Self::Symbols => guess.contains(&symbol),
            Self::Mix => true,
        }
    }

    fn arranged(self, code: &Code) -> Code {
        let mut code = *code;
        if self == Self::Mix {
            code.sort_unstable();
        }
        code
    }

    /// The notes with what can be read off one way.
    fn noted(self, pattern: &Code, guess: &Code, notes: &Notes) -> Notes {
        let mut notes = *notes;
        if self == Self::Mix {
            for symbol in members(notes.possible()) {
                notes.learn((Claim::Holds(symbol), pattern.contains(&symbol)));
            }
            return notes;
        }
        for (at, &there) in pattern.iter().enumerate() {
            if there != WILD {
                notes.learn((Claim::At(at, there), true));
                continue;
            }
            for &symbol in guess.iter().filter(|&&symbol| self.has(guess, at, symbol)) {
                notes.learn((Claim::At(at, symbol), false));
            }
        }
        for &symbol in guess.iter().filter(|it| self == Self::Symbols && !pattern.contains(it)) {
            notes.learn((Claim::Holds(symbol), false));
        }
        notes
    }
}
