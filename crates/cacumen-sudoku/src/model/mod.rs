//! What a Sudoku is. Nothing here knows of readers, solvers or techniques.
//!
//! From the bottom: `index`, `sets` and `digits` number things; `size`, `rules` and `geometry` shape
//! a grid; `grid` and `puzzle` fill it; and `position` keeps its candidates.

pub(crate) mod candidate;
pub(crate) mod cell;
pub(crate) mod digits;
pub(crate) mod geometry;
pub(crate) mod grid;
pub(crate) mod index;
pub(crate) mod position;
pub(crate) mod puzzle;
pub(crate) mod rules;
pub(crate) mod sets;
pub(crate) mod size;
pub(crate) mod unit;
