//! A puzzle from the generator, with its facts.

use cacumen_core::Date;

use crate::kernel::{Layouts, Position};
use crate::{Board, Level, ReadOptions};

/// A generated puzzle. It is minimal: without any one of its pieces it would be shorter.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Generated {
    /// The board's ID.
    pub id: String,
    /// The board.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub board: Board,
    /// The number of moves of its shortest solution.
    pub moves: u32,
    /// The level of that number.
    pub level: Level,
    /// The version of the generator.
    pub generator: u32,
    /// The day, if it is a daily puzzle.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub date: Option<Date>,
}

impl Generated {
    pub(super) fn new(board: Board, moves: u32, generator: u32) -> Self {
        Self { id: board.id(), board, moves, level: Level::of(moves), generator, date: None }
    }
}

/// A position as a board, with the census's labels.
pub(super) fn board_of(position: &Position, size: u32) -> Board {
    let text = position.text(Layouts::of(size as usize));
    Board::parse(&text, &ReadOptions::new().red("A")).expect("a position is a valid board")
}
