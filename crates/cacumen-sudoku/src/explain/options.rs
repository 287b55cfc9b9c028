//! The options of the verbs that explain.

use super::step::Reveal;
use crate::{Grid, Puzzle, Technique};
use cacumen_core::{Lang, Result, options};

options! {
    /// The options of [`steps`](crate::steps).
    pub struct StepsOptions {
        /// The language of the sentences.
        lang: Lang = Lang::En,
        /// Give each step the `position` and the `marks` before it.
        positions: bool = false,
    }
}

options! {
    /// The options of [`hint`](crate::hint).
    pub struct HintOptions {
        /// How much of the step to give away.
        reveal: Reveal = Reveal::Move,
        /// List every conclusion of the technique, instead of the easiest.
        all: bool = false,
        /// The language of the sentences.
        lang: Lang = Lang::En,
        /// Look for this technique only, whether or not a simpler step exists.
        #[flag(value("T"))]
        technique: Option<Technique> = None => into,
        /// Give only this step of those that lead to the next digit, counted from 1, with the
        /// `position` and the `marks` before it.
        step: Option<u32> = None => into,
    } rust_only {
        position: Option<Grid>,
        marks: Option<Puzzle>,
    }
}

impl HintOptions {
    /// The digits that the player has placed, as for [`Puzzle::with_position`].
    #[must_use]
    pub fn position(self, position: impl Into<Option<Grid>>) -> Self {
        Self { position: position.into(), ..self }
    }

    /// A pencil-mark grid, whose digits and marks are added to the puzzle.
    #[must_use]
    pub fn marks(self, marks: impl Into<Option<Puzzle>>) -> Self {
        Self { marks: marks.into(), ..self }
    }

    /// The puzzle with the position and marks of these options added: what a hint is about.
    pub fn applied_to(&self, puzzle: &Puzzle) -> Result<Puzzle> {
        let mut played = puzzle.clone();
        if let Some(position) = &self.position {
            played = played.with_position(position)?;
        }
        if let Some(marks) = &self.marks {
            let is_all_marks =
                marks.marks().is_some() || marks.position().filled() == marks.size().cells();
            // A position says which cells are filled, so a lone mark in another is still a mark.
            played = match self.position.is_some() && is_all_marks {
                true => played.with_marks(&marks.allowed())?,
                false => played.with_marks_of(marks)?,
            };
        }
        Ok(played)
    }
}
