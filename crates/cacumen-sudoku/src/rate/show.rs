//! What an ID holds.

use crate::solve::prove;
use crate::{Grid, Puzzle, RateOptions, Rating, rate};
use cacumen_core::{Control, Result};

/// The answer of [`show`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(extend("x-extends" = "Rating")))]
#[non_exhaustive]
pub struct Shown {
    /// The puzzle and its ratings. Its fields are flattened in JSON.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub rating: Rating,
    /// The solution, if there is exactly one.
    pub solution: Option<Grid>,
}

/// Opens an ID, and gives the puzzle with its facts.
pub fn show(id: &str, control: &Control) -> Result<Shown> {
    let puzzle = Puzzle::from_id(id)?;
    Ok(Shown {
        rating: rate(&puzzle, &RateOptions::new(), control)?,
        solution: prove(&puzzle, control)?.solution,
    })
}
