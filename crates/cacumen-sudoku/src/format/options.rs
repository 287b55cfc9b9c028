//! The options of reading and writing.

use crate::Variant;
use cacumen_core::{named_enum, options};

named_enum! {
    /// A way to write a Sudoku. Reading detects it, unless told.
    pub enum Format: "format" {
        /// One line, with `.` for a blank. As input: any line that holds a whole puzzle.
        Line = "line",
        /// Rows with rules between the boxes. As input: any rows of cells.
        Grid = "grid",
        /// One line, with `0` for a blank.
        Sdm = "sdm",
        /// Bare rows.
        Sdk = "sdk",
        /// Simple Sudoku's ruled rows.
        Ss = "ss",
        /// Rows with one cell in each comma-separated field.
        Csv = "csv",
        /// An array of rows of numbers.
        Json = "json",
        /// A grid of pencil marks.
        Marks = "marks",
        /// One line with a character for each candidate: 729 for 9×9.
        Sukaku = "sukaku",
        /// A line of HoDoKu's library.
        Hodoku = "hodoku",
        /// A game description of Simon Tatham's Solo.
        Tatham = "tatham",
        /// The puzzle's ID.
        Id = "id",
        /// A link to SudokuExchange.
        SudokuExchange = "sudokuexchange",
        /// A link to SudokuWiki's solver.
        SudokuWiki = "sudokuwiki",
        /// A link to f-puzzles.
        FPuzzles = "f-puzzles",
    }
}

options! {
    /// The options of [`read`](crate::read).
    pub struct ReadOptions {
        /// Reads only this format. It also settles whether lines of 16 characters are 4×4 puzzles
        /// or the rows of a 16×16.
        #[flag(value("FORMAT"))]
        from_format: Option<Format> = None => into,
        /// Refuses any line that would be passed over, such as a title or a comment.
        strict: bool = false,
        /// Adds these rules to each puzzle: any that need no marks, such as `diagonal` or `anti-knight`.
        variant: Vec<Variant> = Vec::new() => into,
        /// Gives each puzzle boxes of so many rows by so many columns, such as `3x2`.
        #[flag(value("RxC"))]
        boxes: Option<String> = None => some(&str),
    } rust_only {
        #[cfg_attr(feature = "serde", serde(skip))]
        notes: bool,
    }
}

impl ReadOptions {
    /// Has the reader give its notes among its errors.
    #[doc(hidden)]
    #[must_use]
    pub fn with_notes(self) -> Self {
        Self { notes: true, ..self }
    }
}

options! {
    /// The options of [`convert`](crate::convert).
    pub struct ConvertOptions {
        /// The format to write.
        #[flag(value("FORMAT"))]
        to: Format = Format::Line,
    }
}
