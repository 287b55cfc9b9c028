//! A board as numbers, for an app to draw and to let its cars slide.

use crate::{Board, Car, Side};

/// The answer of [`layout`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Layout {
    /// The ID of this position.
    pub id: String,
    /// This position as one line, which any verb takes.
    pub board: String,
    /// The number of columns.
    pub width: u8,
    /// The number of rows.
    pub height: u8,
    /// The side that the red car must reach.
    pub exit: Side,
    /// Every car, the red one first. Moves keep the order.
    pub cars: Vec<SlidingCar>,
    /// The cells that hold a wall.
    pub walls: Vec<Cell>,
    /// Whether the red car touches the exit.
    pub solved: bool,
}

/// A car or truck, and how far it can slide.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Car"))]
#[non_exhaustive]
pub struct SlidingCar {
    /// The car. Its fields are flattened in JSON.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub car: Car,
    /// How far it can slide: `[-1, 2]` is one cell left or up, or two right or down.
    pub range: [i8; 2],
}

/// A cell. Rows and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Cell {
    /// The row, from the top.
    pub row: u8,
    /// The column, from the left.
    pub col: u8,
}

/// Gives what an app needs to draw a board: its pieces, and how far each car can slide.
pub fn layout(board: &Board) -> Layout {
    let sliding =
        |car: &Car| SlidingCar { car: car.clone(), range: board.room(car).into_inner().into() };
    Layout {
        id: board.id(),
        board: board.to_string(),
        width: board.width(),
        height: board.height(),
        exit: board.exit(),
        cars: board.cars().iter().map(sliding).collect(),
        walls: board.walls().iter().map(|&(row, col)| Cell { row, col }).collect(),
        solved: board.is_solved(),
    }
}
