//! The reply to one guess.

use cacumen_core::Result;

use crate::options::RulesOptions;
use crate::rules::{Draft, Rules};

/// What a secret answers to a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Score {
    /// Right symbols in the right place.
    pub bulls: u8,
    /// Right symbols in another place.
    pub cows: u8,
    /// The rules in force.
    pub rules: Rules,
}

/// Scores `guess` against `secret`. The two codes settle the length and repeats, unless an
/// option does.
///
/// ```
/// let score = cacumen_bulls::score("4271", "1234", &Default::default())?;
/// assert_eq!((score.bulls, score.cows), (1, 2));
/// # Ok::<(), cacumen_bulls::Error>(())
/// ```
pub fn score(secret: &str, guess: &str, options: &RulesOptions) -> Result<Score> {
    let draft = Draft::new(options)?;
    draft.settle(&[draft.alphabet.read(secret)?, draft.alphabet.read(guess)?])?.score(secret, guess)
}

impl Rules {
    /// Scores `guess` against `secret`, both of which must be codes of this game.
    pub fn score(&self, secret: &str, guess: &str) -> Result<Score> {
        let reply = self.reply(&self.read_legal(secret)?, &self.read_legal(guess)?);
        Ok(Score { bulls: reply.bulls, cows: reply.cows, rules: self.clone() })
    }
}
