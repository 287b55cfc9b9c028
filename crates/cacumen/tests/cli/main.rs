//! The command, run as a user runs it.

mod batches;
mod books;
mod bulls;
mod cases;
mod damage;
mod docs;
mod pasted;
mod promises;
mod rush;
mod safety;
mod sudoku;
mod support;
