//! A puzzle from the generator, with its facts.

use crate::model::position::Position;
use crate::rate::effort;
use crate::technique::ladder;
use crate::{Grid, Level, Puzzle, Technique};
use cacumen_core::Date;

/// A generated puzzle. Its ratings are worked out when they are asked for, since they can cost
/// more than making the puzzle.
///
/// It serialises with the fields `id`, `puzzle`, `solution`, `level`, `hardest`, `effort`,
/// `clues` and `generator`, `date` if it is a daily puzzle, and `variant` if it is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub(super) puzzle: Puzzle,
    pub(super) solution: Grid,
    pub(super) generator: u32,
    pub(super) date: Option<Date>,
}

impl Generated {
    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Its only solution.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// Its ID, which opens without the generator.
    pub fn id(&self) -> String {
        self.puzzle.id()
    }

    /// Its level.
    pub fn level(&self) -> Level {
        ladder::level(Position::new(&self.puzzle))
    }

    /// The hardest technique that it needs.
    pub fn hardest(&self) -> Technique {
        ladder::hardest(Position::new(&self.puzzle))
    }

    /// A number that grows with the time a person needs, as in [`Rating`](crate::Rating).
    pub fn effort(&self) -> u32 {
        effort::estimate(&Position::new(&self.puzzle), &self.solution)
    }

    /// The version of the generator that made it.
    pub fn generator(&self) -> u32 {
        self.generator
    }

    /// Its day, if it is a daily puzzle.
    pub fn date(&self) -> Option<Date> {
        self.date
    }
}

/// A puzzle from `generate` or `daily`.
#[cfg(feature = "serde")]
#[derive(serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Fields<'a> {
    /// A short, URL-safe text that holds the puzzle. Any verb takes it as input.
    id: String,
    /// Its clues.
    puzzle: &'a Grid,
    /// Its only solution.
    solution: &'a Grid,
    /// Its level.
    level: Level,
    /// The hardest technique that it needs.
    hardest: Technique,
    /// A number that grows with the time that a person needs.
    effort: u32,
    /// How many clues it has.
    clues: usize,
    /// The version of the generator.
    generator: u32,
    /// The day, if it is a daily puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<Date>,
    /// The rules that it has beyond rows, columns and boxes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    variant: Vec<crate::Variant>,
}

#[cfg(feature = "serde")]
impl<'a> From<&'a Generated> for Fields<'a> {
    fn from(made: &'a Generated) -> Self {
        let hardest = made.hardest();
        Self {
            id: made.id(),
            puzzle: made.puzzle.clues(),
            solution: &made.solution,
            level: hardest.level(),
            hardest,
            effort: made.effort(),
            clues: made.puzzle.clues().filled(),
            generator: made.generator,
            date: made.date,
            variant: made.puzzle.clues().variant(),
        }
    }
}

cacumen_core::serialize_as!(Generated, Fields);
