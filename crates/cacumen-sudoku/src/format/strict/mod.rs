//! The formats, one in each file. Each parser is given the text of a puzzle, and reads it or refuses it.

pub(super) mod cells;
pub(super) mod fpuzzles;
pub(super) mod hodoku;
pub(super) mod jsudoku;
pub(super) mod line;
pub(super) mod links;
pub(super) mod rules;
pub(super) mod simple_sudoku;
pub(super) mod solo;
pub(super) mod sukaku;
pub(super) mod xml;
