//! The options that choose a game's rules, which every verb takes.

use crate::code::Scoring;
use cacumen_core::options;

cacumen_core::named_enum! {
    /// A well-known game, as a base for the other options.
    #[derive(Default)]
    pub enum Preset: "preset" {
        /// 4 of `0-9`, without repeats.
        #[default]
        Classic = "classic",
        /// 4 of `1-6`, with repeats.
        Mastermind = "mastermind",
        /// 5 of `1-8`, with repeats.
        Super = "super",
    }
}

impl Preset {
    /// The length, the symbols, and whether they repeat.
    pub(crate) fn parts(self) -> (usize, &'static str, bool) {
        match self {
            Self::Classic => (4, "0-9", false),
            Self::Mastermind => (4, "1-6", true),
            Self::Super => (5, "1-8", true),
        }
    }
}

options! {
    /// The rules as a user asks for them. What is left open comes from the input, else the preset.
    pub struct RulesOptions {
        /// The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4 of
        /// 1-6) or `super` (5 of 1-8). Naming one settles repeats.
        #[flag(under("Rules"))]
        preset: Option<Preset> = None => some(Preset),
        /// The number of positions, from 1 to 20.
        length: Option<u32> = None => some(u32),
        /// The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or `colores`.
        symbols: Option<String> = None => some(&str),
        /// Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward up to 26.
        symbol_count: Option<u32> = None => some(u32),
        /// A symbol may stand more than once in a code.
        repeats: Option<bool> = None => some(bool),
        /// The symbols of a code all differ.
        no_repeats: bool = false => by_hand,
        /// Forbids codes that start with `0`.
        no_leading_zero: bool = false,
        /// Adds the empty position, typed `.`, as the last symbol.
        blanks: bool = false,
        /// Plays with these words only. Case and accents are folded, but ñ is its own letter.
        #[flag(form(Form::Words))]
        words: Option<Vec<String>> = None => some(Vec<String>),
        /// More words, which may be played but are never the secret.
        #[flag(form(Form::Words))]
        guesses: Option<Vec<String>> = None => some(Vec<String>),
        /// How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is anywhere
        /// in the secret, and `wordle` a mark for each position.
        scoring: Scoring = Scoring::Standard,
    }
}
