//! The options that choose a game's rules, which every verb takes.

use crate::code::Scoring;

/// Defines `new`, and builder methods, each of which sets the field of its name.
macro_rules! setters {
    ($($(#[$doc:meta])* $field:ident: $type:ty => $value:expr;)+) => {
        /// The default options.
        pub fn new() -> Self {
            Self::default()
        }

        $(
        $(#[$doc])*
        #[must_use]
        pub fn $field(mut self, $field: $type) -> Self {
            self.$field = $value;
            self
        }
    )+};
}
pub(crate) use setters;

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

/// The rules as a user asks for them. What is left open comes from the input, else the preset.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default, deny_unknown_fields))]
pub struct RulesOptions {
    pub(crate) preset: Option<Preset>,
    pub(crate) length: Option<u32>,
    pub(crate) symbols: Option<String>,
    pub(crate) repeats: Option<bool>,
    /// The flag's own name, for the bindings.
    pub(crate) no_repeats: bool,
    pub(crate) no_leading_zero: bool,
    pub(crate) blanks: bool,
    pub(crate) words: Option<Vec<String>>,
    pub(crate) scoring: Scoring,
}

impl RulesOptions {
    setters! {
        /// The game to start from (default: classic). Naming one settles repeats.
        preset: Preset => Some(preset);
        /// The number of positions, from 1 to 20.
        length: u32 => Some(length);
        /// The symbols in order: `0-9`, `A-F`, `RGBY` or `red,green,blue`.
        symbols: &str => Some(symbols.to_owned());
        /// Whether a symbol may stand more than once in a code.
        repeats: bool => Some(repeats);
        /// Forbids codes that start with `0`.
        no_leading_zero: bool => no_leading_zero;
        /// Adds the empty position, typed `.`, as the last symbol.
        blanks: bool => blanks;
        /// Plays with these words only. Case and accents are folded, but ñ is its own letter.
        words: Vec<String> => Some(words);
        /// How cows are counted.
        scoring: Scoring => scoring;
    }
}
