//! The command, run as a user runs it.

mod batches;
mod books;
mod bulls;
mod cases;
mod classes;
mod damage;
mod docs;
mod pasted;
mod pdf;
mod promises;
mod publishing;
mod rush;
mod safety;
mod sudoku;
mod support;
