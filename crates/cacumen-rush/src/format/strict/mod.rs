//! The formats, one in each file. Each parser is given the text of a board, and reads it or refuses it.

pub(super) mod cars;
pub(super) mod jams;
pub(super) mod marks;
pub(super) mod settings;
pub(super) mod word;
