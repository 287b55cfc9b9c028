//! What a Sudoku is. Nothing here knows of readers, solvers or techniques.
//!
//! From the bottom: `index`, `sets` and `digits` number things, and `words` names them; `rule` says
//! what a rule can be, and `variants` has a file for each; a puzzle's `rules` give its `geometry`;
//! `grid` and `puzzle` fill that; and `position` keeps its candidates.

pub(crate) mod breach;
pub(crate) mod candidate;
pub(crate) mod cell;
pub(crate) mod digits;
pub(crate) mod geometry;
pub(crate) mod grid;
pub(crate) mod index;
pub(crate) mod position;
pub(crate) mod puzzle;
pub(crate) mod rule;
pub(crate) mod rules;
pub(crate) mod sets;
pub(crate) mod size;
pub(crate) mod unit;
pub(crate) mod variants;
pub(crate) mod ways;
pub(crate) mod words;
