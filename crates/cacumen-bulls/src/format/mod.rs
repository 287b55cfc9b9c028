//! Reads clues as people write them.
//!
//! It follows the plan of [`cacumen_core::read`]. `strict/` has the notations of a reply, and
//! `lenient/` guesses which text to give them. `word_list/` reads the lists of a word game.

mod lenient;
mod strict;
mod word_list;

pub(crate) use lenient::{clue, puzzles};
pub(crate) use strict::sentence::{ENGLISH_NUMBERS, SPANISH_NUMBERS};
pub use word_list::{WordFile, read_words};

cacumen_core::named_enum! {
    /// A notation to assume where the clues do not show it.
    #[derive(Default)]
    pub enum Format: "format" {
        /// Tell from the clues, and refuse them if that is not possible.
        #[default]
        Auto = "auto",
        /// `1A2B`: a lone `B` counts cows.
        Ab = "ab",
        /// `1B2C`, or black and white pegs: a lone `B` counts bulls.
        Bc = "bc",
    }
}
