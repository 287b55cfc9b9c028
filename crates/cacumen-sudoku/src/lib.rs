//! cacumen-sudoku
