//! The command, run as a user runs it.

mod batches;
mod books;
mod bulls;
mod cases;
mod docs;
mod promises;
mod rush;
mod sudoku;
mod support;
