//! What an ID holds.

use cacumen_core::{Control, Result};

use crate::{Board, Level, Solution, SolveOptions, solve};

/// The answer of [`show`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(extend("x-extends" = "Solution")))]
#[non_exhaustive]
pub struct Shown {
    /// The board's ID.
    pub id: String,
    /// Its level, if a shortest solution was proven.
    pub level: Option<Level>,
    /// The board and its solution. Its fields are flattened in JSON.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub solution: Solution,
}

/// Opens an ID, and gives the board with its facts. Past 9×9 the solution may be unproven.
pub fn show(id: &str, control: &Control) -> Result<Shown> {
    let board = Board::from_id(id)?;
    let options = SolveOptions::new().fast(board.width().max(board.height()) > 9);
    let solution = solve(&board, &options, control)?;
    Ok(Shown {
        id: board.id(),
        level: solution.moves.filter(|_| solution.optimal).map(Level::of),
        solution,
    })
}
