//! What a caller may ask of the generator.

use cacumen_core::{Lang, options};

use crate::level::Level;
use crate::options::RulesOptions;

options! {
    /// What kind of riddle [`generate`](super::generate) and [`daily`](super::daily) make.
    pub struct GenerateOptions {
        /// How many clues must be combined at once: easy (one), medium (two) or hard (more).
        level: Level = Level::Medium,
        /// The version of the generator: the lowest that accepts the request, unless set.
        generator: Option<u32> = None => some(u32),
        /// The language of the sentences.
        lang: Lang = Lang::En,
    } with {
        /// The game.
        rules: RulesOptions,
    }
}
