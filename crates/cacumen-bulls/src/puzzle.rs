//! A game's rules with the clues so far.

use cacumen_core::{Result, bad_input};

use crate::clue::Clue;
use crate::rules::Rules;

/// The most clues in one puzzle.
pub(crate) const MAX_CLUES: usize = 1000;

/// Rules and clues: what [`read`](crate::read) gives, or a game in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) rules: Rules,
    pub(crate) clues: Vec<Clue>,
}

pub(crate) fn check_room(clues: usize) -> Result<()> {
    if clues < MAX_CLUES {
        return Ok(());
    }
    Err(bad_input!(
        TooLarge,
        "a puzzle has at most {MAX_CLUES} clues",
        "un problema tiene como mucho {MAX_CLUES} pistas"
    ))
}

impl Puzzle {
    /// A game with no clues yet.
    pub fn new(rules: Rules) -> Self {
        Self { rules, clues: Vec::new() }
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The clues, as lines `GUESS BULLS COWS` or `GUESS PATTERN`.
    pub fn clues(&self) -> Vec<String> {
        self.clues.iter().map(|clue| clue.write(&self.rules)).collect()
    }

    /// Takes back the last clue. False if there is none.
    pub fn pop(&mut self) -> bool {
        self.clues.pop().is_some()
    }

    /// The same clues with the secret among the words that may only be played, if only those fit.
    pub(crate) fn among_guesses(&self) -> Option<Self> {
        let swapped = self.rules.with_lists_swapped()?;
        let has_fit = |rules: &Rules| {
            let mut words = rules.words.iter().flat_map(|words| words.iter());
            words.any(|word| self.clues.iter().all(|clue| clue.holds(rules, word)))
        };
        let is_needed = !has_fit(&self.rules) && has_fit(&swapped);
        is_needed.then(|| Self { rules: swapped, clues: self.clues.clone() })
    }

    /// Whether the last clue is all bulls.
    pub fn is_won(&self) -> bool {
        let won = |clue: &Clue| {
            clue.bulls == Some(self.rules.length as u8) && clue.guess.wildcards() == 0
        };
        self.clues.last().is_some_and(won)
    }
}
