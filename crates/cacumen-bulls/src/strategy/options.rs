//! What a caller may ask of a strategy.

use cacumen_core::options;

use super::Method;
use crate::options::RulesOptions;

options! {
    /// The options of [`strategy`](crate::strategy).
    pub struct StrategyOptions {
        /// How guesses are chosen.
        method: Method = Method::Knuth,
        /// The most guesses for any secret. The method `optimal` searches within this limit; any
        /// other fails if it passes it.
        max_guesses: Option<u32> = None => some(u32),
        /// Each guess is one that could be the secret. Under Wordle's scoring, it need only keep every
        /// `2` in its place, and hold every symbol that was shown.
        hard_mode: bool = false,
        /// Opens with this code.
        #[flag(value("CODE"))]
        first: Option<String> = None => some(&str),
        /// Adds the guesses of the game against this secret.
        #[flag(value("CODE"))]
        trace: Option<String> = None => some(&str),
        /// Adds the secrets that take longest.
        hardest: bool = false,
        /// Adds `tree` to the answer: the whole strategy.
        tree: bool = false,
        /// The `state` of a stopped search for the optimal strategy, to go on from. An empty text starts
        /// a search that gives its `state` if it is stopped.
        #[flag(form(Form::Absent))]
        resume: Option<String> = None => some(&str),
    } with {
        /// The game.
        rules: RulesOptions,
    }
}
