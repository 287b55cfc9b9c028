//! Reads Sudoku as people bring it, and writes the main formats back.
//!
//! Each line is one of four things: part of a JSON or XML `document`, a whole puzzle (`line`),
//! a `row` of a grid, which waits in a `block` for the others, or a title.

mod block;
mod document;
mod line;
mod notations;
mod row;
mod write;

pub use write::{ConvertOptions, Converted, convert};

use crate::{Grid, Puzzle, Size};
use block::Block;
use cacumen_core::text::{Lines, excerpt};
use cacumen_core::{Record, Result, bad_input, named_enum, options};
use document::Document;
use line::Columns;
use row::Row;
use std::collections::VecDeque;
use std::io::Read;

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
    }
}

options! {
    /// The options of [`read`].
    pub struct ReadOptions {
        /// The format, where detection is in doubt: lines of 16 characters may be 4×4 puzzles
        /// or the rows of a 16×16.
        from_format: Option<Format> = None => into,
    }
}

type Found = VecDeque<Result<Record<Puzzle>>>;

/// Reads every puzzle of `source`, lazily. A bad puzzle is one error, and reading goes on.
///
/// Text in memory is passed as `text.as_bytes()`. For a single puzzle, `text.parse()` is shorter.
pub fn read<'a>(source: impl Read + Send + 'a, options: &ReadOptions) -> Reader<'a> {
    let rows = options.from_format.map(|format| {
        matches!(format, Format::Grid | Format::Sdk | Format::Ss | Format::Csv | Format::Marks)
    });
    Reader { lines: Lines::new(source), parser: Parser { rows, ..Parser::default() } }
}

/// The puzzles of [`read`], in order.
pub struct Reader<'a> {
    lines: Lines<'a>,
    parser: Parser,
}

impl Iterator for Reader<'_> {
    type Item = Result<Record<Puzzle>>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.parser.found.is_empty() {
            match self.lines.next_line() {
                Some(Ok(line)) => match self.parser.plain_line(line.text) {
                    Some((grid, extra)) => {
                        return Some(Ok(Record::new(line.number, extra, grid.into())));
                    }
                    None => self.parser.take(line.number, line.text),
                },
                Some(Err(error)) => {
                    self.parser.finish();
                    self.parser.found.push_back(Err(error));
                }
                None => {
                    self.parser.finish();
                    break;
                }
            }
        }
        self.parser.found.pop_front()
    }
}

#[derive(Default)]
struct Parser {
    /// Whether the caller said that the text has rows, or whole puzzles on its lines.
    rows: Option<bool>,
    found: Found,
    block: Block,
    document: Option<Document>,
    columns: Option<Columns>,
    /// Inside a section of an .sdk file other than the puzzle.
    in_other_section: bool,
    after_whole_line: bool,
    is_numbered: bool,
}

impl Parser {
    /// The common case, kept quick: 81 digits and dots, perhaps with other columns after them.
    #[inline]
    fn plain_line<'t>(&mut self, text: &'t str) -> Option<(Grid, &'t str)> {
        let (bytes, rest): (&[u8; 81], _) = text.as_bytes().split_first_chunk()?;
        let mut grid = Grid::blank(Size::CLASSIC);
        let mut largest = 0;
        for (digit, &byte) in grid.digits_mut().iter_mut().zip(bytes) {
            *digit = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
            largest = largest.max(*digit);
        }
        let is_idle = self.block.is_empty() && self.document.is_none() && !self.in_other_section;
        let is_first_column = || {
            b" \t,;".contains(&rest[0])
                && grid.digits().contains(&0)
                && self.columns.as_ref().is_none_or(Columns::puzzle_is_first)
        };
        (largest <= 9 && is_idle && (rest.is_empty() || is_first_column())).then(|| {
            self.after_whole_line = true;
            (grid, text[81..].trim_matches(line::is_padding))
        })
    }

    fn finish(&mut self) {
        self.block.finish(self.rows, &mut self.found);
        if let Some(document) = self.document.take() {
            document.finish(&mut self.found);
        }
    }

    fn take(&mut self, number: u64, raw: &str) {
        let text = raw.trim();
        if self.document.is_none() && Document::starts(text) {
            self.finish();
            self.document = Some(Document::new(number, text));
        }
        if let Some(document) = &mut self.document {
            if document.push(raw, &mut self.found) {
                self.document = None;
            }
            return;
        }
        let after_whole_line = std::mem::take(&mut self.after_whole_line);
        if text.is_empty() && raw.matches('\t').count() < 3 {
            return self.block.gap();
        }
        if let Some(section) = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'))
            && section.starts_with(char::is_alphabetic)
        {
            self.finish();
            self.in_other_section =
                ["state", "pencilmarks", "colours"].contains(&&*section.to_ascii_lowercase());
            return;
        }
        if self.in_other_section || line::is_comment(text) {
            return;
        }
        let row = if self.rows == Some(false) { None } else { Row::parse(number, raw) };
        let fits = |row: &Row| row.is_table || row.entries.len() <= 16;
        let whole = line::parse(raw, self.columns.as_ref(), row.as_ref().is_some_and(fits));
        match (whole, row) {
            (Some(whole), _) => {
                self.finish();
                let record = whole.map(|(puzzle, extra)| Record::new(number, extra, puzzle));
                self.found.push_back(record.map_err(|error| error.at_line(number)));
                self.after_whole_line = true;
            }
            (None, Some(row)) => {
                let follows_list = after_whole_line && !self.is_numbered;
                self.is_numbered |= row.could_be_title && !after_whole_line;
                self.block.push(
                    Row { could_be_title: row.could_be_title && !follows_list, ..row },
                    self.rows,
                    &mut self.found,
                );
            }
            (None, None) if row::is_rule(text) => {}
            (None, None) => {
                self.finish();
                let is_number = text.bytes().all(|byte| byte.is_ascii_digit());
                self.columns = Columns::of_header(raw).or(self.columns.take());
                if after_whole_line && !line::is_heading(text) && !(is_number && self.is_numbered) {
                    let text = excerpt(text);
                    let error = bad_input!(
                        Malformed,
                        "\"{text}\" is not a Sudoku",
                        "\"{text}\" no es un sudoku"
                    );
                    self.found.push_back(Err(error.at_line(number)));
                    self.after_whole_line = true;
                } else {
                    self.is_numbered |= is_number;
                }
            }
        }
    }
}
