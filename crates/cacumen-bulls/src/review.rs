//! How much each guess of a game told.

use cacumen_core::{Control, Result};

use crate::puzzle::Puzzle;
use crate::solve::{Solution, SolveOptions};

/// One clue of a finished game.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Turn {
    /// The clue, as `GUESS BULLS COWS`.
    pub clue: String,
    /// The candidates before it.
    pub before: u64,
    /// The candidates after it.
    pub after: u64,
    /// False if either count is a lower bound.
    pub exact: bool,
    /// What it told, log2(before / after), to two decimals; `None` unless both are exact and
    /// above 0.
    pub bits: Option<f64>,
    /// Whether the guess could have been the secret.
    pub possible: bool,
    /// What the method would have guessed.
    pub suggested: Option<String>,
}

impl Puzzle {
    /// Replays the clues in order, beside the choices of the method in `options`.
    pub fn review(&self, options: &SolveOptions, control: &Control) -> Result<Vec<Turn>> {
        let mut game = Self::new(self.rules.clone());
        let mut before: Solution = game.solve(options, control)?;
        let mut turns = Vec::new();
        for clue in &self.clues {
            let possible = clue.guess.wildcards() == 0
                && self.rules.allows(&clue.guess)
                && game.clues.iter().all(|earlier| earlier.holds(&self.rules, &clue.guess));
            game.clues.push(*clue);
            let after = game.solve(options, control)?;
            let exact = before.exact && after.exact;
            let bits = (before.count as f64 / after.count as f64).log2();
            turns.push(Turn {
                clue: clue.write(&self.rules),
                before: before.count,
                after: after.count,
                exact,
                bits: (exact && after.count > 0).then(|| (bits * 100.0).round() / 100.0),
                possible,
                suggested: before.next,
            });
            before = after;
        }
        Ok(turns)
    }
}
