//! The options of drawing a secret, and of rating one.

use cacumen_core::{Lang, options};

use crate::options::RulesOptions;

options! {
    /// The options of [`secret`](crate::secret).
    pub struct SecretOptions {
        /// Picks a secret that `rate` finds hard for people.
        hard: bool = false,
    } with {
        /// The game.
        rules: RulesOptions,
    }
}

options! {
    /// The options of [`rate`](crate::rate).
    pub struct RateOptions {
        /// The language of the reasons.
        lang: Lang = Lang::En,
    } with {
        /// The game.
        rules: RulesOptions,
    }
}
