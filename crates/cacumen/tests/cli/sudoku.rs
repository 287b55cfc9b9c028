//! `cacumen sudoku`, run as a user runs it.
