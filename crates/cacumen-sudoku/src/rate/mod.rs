//! How hard a puzzle is.

pub(crate) mod effort;
mod options;
mod se;
mod show;

pub use options::RateOptions;
pub use show::{Shown, show};

use crate::solve::prove;
use crate::solve::starting_position;
use crate::technique::ladder;
use crate::{Grid, Level, Puzzle, Size, Status, Technique, Variant};
use cacumen_core::{Control, Result, bad_input};

/// The answer of [`rate`]. Only a puzzle with exactly one solution has ratings.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Rating {
    /// The puzzle's ID.
    pub id: String,
    /// The digits that were given.
    pub puzzle: Grid,
    /// How many digits were given.
    pub clues: usize,
    /// How many solutions there are.
    pub status: Status,
    /// The level of the hardest technique.
    pub level: Option<Level>,
    /// The first rung of the ladder that, with those below it, fills the grid.
    pub hardest: Option<Technique>,
    /// A number that grows with the time a person needs: for 9×9, about the seconds that a
    /// practised player takes. Later releases may refine it.
    pub effort: Option<u32>,
    /// The rating of Sudoku Explainer 1.2.1, if it was asked for.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub se: Option<f64>,
    /// The character of each digit, in order, if the grid came in `0`–`F` or in letters.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub symbols: Option<String>,
    /// The rules that the puzzle has beyond rows, columns and boxes.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub variant: Vec<Variant>,
}

/// Rates a puzzle by the techniques that it needs and by the time that it takes.
pub fn rate(puzzle: &Puzzle, options: &RateOptions, control: &Control) -> Result<Rating> {
    let size = puzzle.size();
    if options.se && size != Size::CLASSIC {
        return Err(bad_input!(
            Unsupported,
            "the Sudoku Explainer rating is for 9×9 puzzles, and this one is {size}",
            "la valoración de Sudoku Explainer es para sudokus de 9×9, y este es de {size}"
        ));
    }
    if options.se && !puzzle.clues().is_plain() {
        return Err(bad_input!(
            Unsupported,
            "the Sudoku Explainer rating is for plain Sudoku, and this is a variant",
            "la valoración de Sudoku Explainer es para sudokus normales, y este es una variante"
        ));
    }
    let answer = prove(puzzle, control)?;
    let mut rating = Rating {
        id: puzzle.id(),
        clues: answer.puzzle.filled(),
        puzzle: answer.puzzle,
        status: answer.status,
        level: None,
        hardest: None,
        effort: None,
        se: None,
        symbols: answer.symbols,
        variant: answer.variant,
    };
    if let Some(solution) = &answer.solution {
        let position = starting_position(puzzle, control)?;
        rating.hardest = Some(ladder::hardest(position.clone()));
        rating.level = rating.hardest.map(Technique::level);
        rating.effort = options.effort.then(|| effort::estimate(&position, solution));
        rating.se = options.se.then(|| se::rate(position, solution, control)).transpose()?;
    }
    Ok(rating)
}
