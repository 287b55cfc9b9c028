//! The command, run as a user runs it.

mod bulls;
mod rush;
mod sudoku;
mod support;
