//! The options of the verbs that explain.

use cacumen_core::{Lang, named_enum, options};

use crate::SolveOptions;

named_enum! {
    /// How much of a move a hint gives away. Each degree includes those before it.
    #[derive(Default)]
    pub enum Reveal: "reveal" {
        /// Which car moves.
        Car = "car",
        /// Why it has to.
        Reason = "reason",
        /// Where to.
        #[default]
        Move = "move",
    }
}

options! {
    /// The options of [`steps`](crate::steps).
    pub struct StepsOptions {
        /// The language of the sentences.
        lang: Lang = Lang::En,
    } with {
        /// How the solution is sought.
        search: SolveOptions,
    }
}

options! {
    /// The options of [`hint`](crate::hint).
    pub struct HintOptions {
        /// How much of the move to give away.
        reveal: Reveal = Reveal::Move,
        /// The language of the sentences.
        lang: Lang = Lang::En,
    } with {
        /// How the solution is sought.
        search: SolveOptions,
    }
}
