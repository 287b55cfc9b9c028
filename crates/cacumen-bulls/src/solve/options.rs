//! How clues are read, and what is asked about them.

use cacumen_core::{Lang, options};

use crate::format::Format;
use crate::options::RulesOptions;
use crate::strategy::Method;

options! {
    /// The options of [`solve`](crate::solve()) and [`read`](crate::read).
    pub struct SolveOptions {
        /// Lists every candidate, not the first 100.
        all: bool = false,
        /// How the next guess is chosen.
        method: Method = Method::Knuth,
        /// The next guess is one that could be the secret. Under Wordle's scoring, it need only keep
        /// every `2` in its place, and hold every symbol that was shown.
        hard_mode: bool = false,
        /// Settles a notation that is ambiguous: a lone B counts cows in `ab`, and bulls in `bc`.
        #[flag(value("FORMAT"))]
        from_format: Format = Format::Auto,
        /// Refuses any line that would be passed over, such as a title or a comment.
        strict: bool = false,
        /// The language of the notes.
        lang: Lang = Lang::En,
    } with {
        /// The game, for reading clues. A [`Puzzle`](crate::Puzzle) has its rules already.
        rules: RulesOptions,
    } rust_only {
        #[cfg_attr(feature = "serde", serde(skip))]
        reader_notes: bool,
    }
}

impl SolveOptions {
    /// Has the reader give its notes among its errors.
    #[doc(hidden)]
    #[must_use]
    pub fn with_notes(self) -> Self {
        Self { reader_notes: true, ..self }
    }
}
