//! Wordle with no list of words: a code in letters makes it a game of the whole alphabet.

use crate::code::Scoring;
use crate::options::RulesOptions;
use crate::text::fold;

/// The alphabet with ñ in its place.
pub(crate) const WITH_ENYE: &str = "a-nño-z";

/// The symbols of the game that some codes belong to, if they are all letters.
pub(crate) fn alphabet_of(codes: &str) -> Option<&'static str> {
    let letters = fold(codes);
    let is_word = !letters.is_empty() && letters.chars().all(char::is_alphabetic);
    is_word.then(|| if letters.contains('ñ') { WITH_ENYE } else { "a-z" })
}

impl RulesOptions {
    /// Whether no option names the symbols.
    pub(crate) fn is_open(&self) -> bool {
        self.symbols.is_none()
            && self.symbol_count.is_none()
            && self.words.is_none()
            && self.preset.is_none()
    }

    /// The options of a game with this secret. A repeat in it allows repeats, and under Wordle's
    /// scoring a word settles whatever else they leave open.
    #[doc(hidden)]
    pub fn with_secret(mut self, secret: &str) -> Self {
        self = self.with_code(secret);
        let secret = fold(secret.trim());
        if self.scoring == Scoring::Wordle
            && self.is_open()
            && let Some(alphabet) = alphabet_of(&secret)
        {
            self.symbols = Some(alphabet.to_owned());
            self.repeats = self.repeats.or((!self.no_repeats).then_some(true));
            self.length.get_or_insert(secret.chars().count() as u32);
        }
        self
    }
}
