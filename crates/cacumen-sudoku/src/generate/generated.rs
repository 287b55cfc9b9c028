//! A puzzle from the generator, with its facts.

use crate::position::Position;
use crate::{Grid, Level, Puzzle, Technique, effort, ladder};
use cacumen_core::Date;

/// A generated puzzle. Its ratings are worked out when they are asked for, since they can cost
/// more than making the puzzle.
///
/// It serialises with the fields `id`, `puzzle`, `solution`, `level`, `hardest`, `effort`,
/// `clues` and `generator`, and `date` if it is a daily puzzle.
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

    /// Its day, if it is a daily puzzle.
    pub fn date(&self) -> Option<Date> {
        self.date
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Generated {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;
        let hardest = self.hardest();
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("id", &self.id())?;
        map.serialize_entry("puzzle", self.puzzle.clues())?;
        map.serialize_entry("solution", &self.solution)?;
        map.serialize_entry("level", &hardest.level())?;
        map.serialize_entry("hardest", &hardest)?;
        map.serialize_entry("effort", &self.effort())?;
        map.serialize_entry("clues", &self.puzzle.clues().filled())?;
        map.serialize_entry("generator", &self.generator)?;
        if let Some(date) = &self.date {
            map.serialize_entry("date", date)?;
        }
        map.end()
    }
}
