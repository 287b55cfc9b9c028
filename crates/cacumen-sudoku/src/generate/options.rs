//! What a caller may ask of the generator.

use super::symmetry::Symmetry;
use crate::{Level, Size, Technique, Variant};
use cacumen_core::{Range, named_enum, options};

named_enum! {
    /// A [`Level`] to generate, or whichever comes.
    pub enum LevelChoice: "level" {
        /// [`Level::Easy`].
        Easy = "easy",
        /// [`Level::Medium`].
        Medium = "medium",
        /// [`Level::Hard`].
        Hard = "hard",
        /// [`Level::Master`].
        Master = "master",
        /// [`Level::Extreme`].
        Extreme = "extreme",
        /// The first puzzle that comes.
        Any = "any",
    }
}

impl From<Level> for Option<LevelChoice> {
    fn from(level: Level) -> Self {
        Some(LevelChoice::ALL[level as usize])
    }
}

options! {
    /// What kind of puzzle [`generate`](super::generate) and [`daily`](super::daily) make.
    pub struct GenerateOptions {
        /// The cells in a row: 4, 6, 8, 9, 12 or 16.
        size: Size = Size::CLASSIC,
        /// The symmetry of the clues.
        symmetry: Symmetry = Symmetry::Rotate180,
        /// No clue, or with a symmetry no orbit of clues, can go without losing uniqueness.
        minimal: bool = false,
        /// The version of the generator: the lowest that accepts the request, unless set.
        generator: Option<u32> = None => some(u32),
        /// The level. Without it or `requires`, it is medium, or easy for 4×4.
        level: Option<LevelChoice> = None => into,
        /// The hardest technique needed. Beyond master, a seed's puzzle may change in later releases.
        #[flag(value("T"))]
        requires: Option<Technique> = None => into,
        /// The number of clues, such as `26..30`. Easy and medium puzzles keep a comfortable number unless this
        /// or `minimal` is set.
        clues: Option<Range> = None => into,
        /// The effort, such as `300..400`. With it, a seed's puzzle may change in later releases.
        effort: Option<Range> = None => into,
        /// The rules that it has beyond rows, columns and boxes.
        variant: Vec<Variant> = Vec::new() => into,
        /// A grid whose cells that are not blank get the clues. The level is then any, unless set.
        #[flag(form(Form::TextOrFile), value("GRID"))]
        pattern: Option<String> = None => some(&str),
    }
}
