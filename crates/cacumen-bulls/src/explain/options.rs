//! The options of the verbs that explain.

use cacumen_core::{Lang, named_enum, options};

use crate::format::Format;
use crate::options::RulesOptions;

options! {
    /// The options of [`steps`](crate::steps).
    pub struct StepsOptions {
        /// Settles a notation that is ambiguous: a lone B counts cows in `ab`, and bulls in `bc`.
        #[flag(value("FORMAT"))]
        from_format: Format = Format::Auto,
        /// The language of the sentences.
        lang: Lang = Lang::En,
    } with {
        /// The game, for reading clues. A [`Puzzle`](crate::Puzzle) has its rules already.
        rules: RulesOptions,
    }
}

named_enum! {
    /// How much of a step a hint gives away. Each degree includes those before it.
    #[derive(Default)]
    pub enum Reveal: "reveal" {
        /// Which clues to look at.
        Clues = "clues",
        /// What to notice in them.
        Reason = "reason",
        /// The whole argument, and the notes after it.
        #[default]
        Move = "move",
    }
}

options! {
    /// The options of [`hint`](crate::hint).
    pub struct HintOptions {
        /// How much of the step to give away.
        reveal: Reveal = Reveal::Move,
        /// Which step of the solution, counted from 1.
        step: u32 = 1,
        /// Settles a notation that is ambiguous: a lone B counts cows in `ab`, and bulls in `bc`.
        #[flag(value("FORMAT"))]
        from_format: Format = Format::Auto,
        /// The language of the sentences.
        lang: Lang = Lang::En,
    } with {
        /// The game, for reading clues. A [`Puzzle`](crate::Puzzle) has its rules already.
        rules: RulesOptions,
    }
}
