//! How each puzzle is drawn, at any size.

pub(crate) mod graph;
pub(crate) mod outlines;
pub(crate) mod riddle;
pub(crate) mod rush;
pub(crate) mod shapes;
pub(crate) mod sudoku;
