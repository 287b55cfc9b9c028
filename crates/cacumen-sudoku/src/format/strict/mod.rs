//! The formats, one in each file. Each parser is given the text of a puzzle, and reads it or refuses it.

pub(super) mod cells;
pub(super) mod fpuzzles;
pub(super) mod hodoku;
pub(super) mod json_rules;
pub(super) mod jsudoku;
pub(super) mod line;
pub(super) mod links;
mod lz_string;
pub(super) mod maps;
mod payload;
mod prose;
mod query;
pub(super) mod rules;
pub(super) mod simple_sudoku;
pub(super) mod solo;
pub(super) mod sudokupad;
pub(super) mod sukaku;
mod wiki_rules;
pub(super) mod xml;
