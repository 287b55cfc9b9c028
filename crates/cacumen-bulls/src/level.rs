//! Levels of difficulty.

use cacumen_core::Lang;

cacumen_core::named_enum! {
    /// How many clues must be combined at once, by a solver who notes only which symbols each
    /// position may hold and how often each symbol may occur.
    #[derive(Default)]
    pub enum Level: "level" {
        /// One clue at a time is enough.
        Easy = "easy",
        /// Some step needs two clues together.
        #[default]
        Medium = "medium",
        /// Some step needs three or more.
        Hard = "hard",
    }
}

impl Level {
    /// The level's name as a heading, in `lang`.
    pub fn title(self, lang: Lang) -> &'static str {
        cacumen_core::level_title(self as usize, lang)
    }
}
