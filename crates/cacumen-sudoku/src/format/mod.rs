//! Reads Sudoku as people bring it, and writes the main formats back.
//!
//! It follows the plan of [`cacumen_core::read`]. `strict/` has the formats, and `lenient/` guesses
//! which lines to give them.

mod lenient;
mod options;
mod played;
mod single;
mod strict;
mod write;

pub use options::{ConvertOptions, Format, ReadOptions};
pub use played::played;
pub(crate) use write::write_cells;
pub use write::{Converted, convert};

use crate::{Grid, Puzzle, Variant};
use cacumen_core::read::lenient::{Column, Documents, Header, List, is_comment};
use cacumen_core::read::{Passing, Scanner};
use cacumen_core::text::excerpt;
use cacumen_core::{Error, ErrorCode, Record, Result, bad_input};
use std::io::Read;
use strict::{line, rules};

/// Reads every puzzle of `source`, lazily. A bad puzzle is one error, and reading goes on.
///
/// Text in memory is passed as `text.as_bytes()`. For a single puzzle, `text.parse()` is shorter.
pub fn read<'a>(source: impl Read + Send + 'a, options: &ReadOptions) -> Reader<'a> {
    Reader {
        scanner: Scanner::new(source, Passing { strict: options.strict, notes: options.notes }),
        format: options.from_format,
        variant: options.variant.clone(),
        boxes: options.boxes.clone(),
        documents: Documents::default(),
        header: Header::new(&lenient::SIGNS),
        list: List::default(),
        list_is_small: false,
        list_is_numbered: false,
        last_grid: None,
    }
}

/// The puzzles of [`read`], in order.
pub struct Reader<'a> {
    scanner: Scanner<'a, Puzzle>,
    format: Option<Format>,
    variant: Vec<Variant>,
    boxes: Option<String>,
    documents: Documents,
    header: Header,
    list: List,
    /// The last line of that list was a 4×4.
    list_is_small: bool,
    /// A bare number stood above one of its puzzles.
    list_is_numbered: bool,
    /// The last grid that was read from rows, of which the next may be the answer key.
    last_grid: Option<Grid>,
}

impl Iterator for Reader<'_> {
    type Item = Result<Record<Puzzle>>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = self.next_as_written();
        let adds_rules = !self.variant.is_empty() || self.boxes.is_some();
        // A record is large, so the usual one is not moved.
        if !adds_rules && matches!(&item, Some(Ok(record)) if lenient::is_whole(record)) {
            return item;
        }
        let record = item?.and_then(lenient::checked);
        if !adds_rules {
            return Some(record);
        }
        Some(record.and_then(|mut record| {
            let ruled = rules::add(record.value, &self.variant, self.boxes.as_deref());
            record.value = ruled.map_err(|error| error.at_line(record.line))?;
            Ok(record)
        }))
    }
}

impl Reader<'_> {
    #[inline]
    fn next_as_written(&mut self) -> Option<Result<Record<Puzzle>>> {
        loop {
            if let Some(item) = self.scanner.ready() {
                return Some(item);
            }
            if self.documents.step(&mut self.scanner, lenient::meaning) {
                continue;
            }
            if let Some(record) = self.plain_line() {
                return Some(Ok(record));
            }
            match self.scanner.front()? {
                Ok(line) => self.group(&line),
                Err(error) => return Some(Err(error)),
            }
        }
    }

    /// The common case, kept quick: 81 digits and dots, perhaps with other columns after them.
    #[inline]
    fn plain_line(&mut self) -> Option<Record<Puzzle>> {
        let delimiter = match self.header.column() {
            Some(Column { table, index: 0 }) if !lenient::has_rules(table) => {
                Some(table.delimiter as u8)
            }
            Some(_) => return None,
            None if matches!(self.format, None | Some(Format::Line | Format::Sdm)) => None,
            None => return None,
        };
        let record = self.scanner.quick(|text| line::plain(text, delimiter))?;
        self.list.extend_to(record.line);
        Some(record)
    }
}

/// The one puzzle in a field of a table or a document.
fn from_field(text: &str) -> Result<Puzzle> {
    if let Some((puzzle, "")) = line::plain(text, None) {
        return Ok(puzzle);
    }
    let read = if is_comment(text) { Err(not_a_sudoku(text)) } else { text.parse::<Puzzle>() };
    read.map_err(|error| match error.code() {
        ErrorCode::NoPuzzle => not_a_sudoku(text),
        _ => error.unplaced(),
    })
}

fn not_a_sudoku(text: &str) -> Error {
    let text = excerpt(text);
    bad_input!(Malformed, "\"{text}\" is not a Sudoku", "\"{text}\" no es un sudoku")
}

fn not_in_format(text: &str, format: Format) -> Error {
    let text = excerpt(text.trim());
    bad_input!(
        Malformed,
        "\"{text}\" is not in the format {format}, which ‹from_format› asks for",
        "\"{text}\" no está en el formato {format}, que pide ‹from_format›"
    )
}
