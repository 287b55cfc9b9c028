//! The command, run as a user runs it.

mod batches;
mod books;
mod bulls;
mod cases;
mod classes;
mod damage;
mod defaults;
#[cfg(unix)] // The pages' commands are written for `sh`.
mod docs;
mod figures;
mod language;
mod marking;
mod neighbours;
mod pasted;
mod pdf;
mod photos;
mod plans;
mod promises;
mod publishing;
mod rush;
mod safety;
mod shapes;
mod stored;
mod sudoku;
mod support;
