//! The reply to one guess.

use cacumen_core::Result;

use crate::options::RulesOptions;
use crate::pattern::{Feedback, Pattern};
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
    /// Under Wordle's scoring, a digit for each position: `2` right, `1` elsewhere, `0` absent.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub pattern: Option<String>,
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
    let mut draft = Draft::new(options)?;
    draft.meet(&[secret.trim(), guess.trim()].concat())?;
    draft.settle(&[draft.alphabet.read(secret)?, draft.alphabet.read(guess)?])?.score(secret, guess)
}

impl Rules {
    /// Scores `guess` against `secret`, both of which must be codes of this game. Under Wordle's
    /// scoring the guess may be any word.
    pub fn score(&self, secret: &str, guess: &str) -> Result<Score> {
        let secret = self.read_legal(secret)?;
        let takes_any = self.is_wordle() && self.words.is_some();
        let guess = if takes_any { self.read_whole(guess)? } else { self.read_guess(guess)? };
        let Feedback { counts, pattern } = self.feedback(&secret, &guess);
        let pattern = pattern.map(Pattern::write);
        Ok(Score { bulls: counts.bulls, cows: counts.cows, pattern, rules: self.clone() })
    }
}
