//! Reads Sudoku as people bring it, and writes the main formats back.
//!
//! It follows the plan of [`cacumen_core::read`]: `detect` has the table that classifies a line,
//! [`Reader`] groups, and each other file is the strict parser of one kind.

mod cells;
mod detect;
mod fpuzzles;
mod json;
mod jsudoku;
mod line;
mod links;
mod notations;
mod options;
mod row;
mod rows;
mod single;
mod solo;
mod table;
mod variant;
mod write;
mod xml;

pub use options::{ConvertOptions, Format, ReadOptions};
pub(crate) use write::write_cells;
pub use write::{Converted, convert};

use crate::{Grid, Puzzle, Size, Variant};
use cacumen_core::read::json::Documents;
use cacumen_core::read::{InputLine, Passing, Scanner, is_lost_value, is_number, margins};
use cacumen_core::text::excerpt;
use cacumen_core::{Error, Record, Result, bad_input};
use detect::Kind;
use std::io::Read;
use table::Columns;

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
        columns: None,
        list: List::default(),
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
    /// The header in force.
    columns: Option<Columns>,
    list: List,
    /// The last grid that was read from rows, of which the next may be the answer key.
    last_grid: Option<Grid>,
}

/// What is known of a list with a puzzle on each line.
#[derive(Default)]
struct List {
    /// The number of its last line.
    last: Option<u64>,
    /// That line was a 4×4.
    is_small: bool,
    /// A bare number stood above one of its puzzles.
    is_numbered: bool,
}

impl Iterator for Reader<'_> {
    type Item = Result<Record<Puzzle>>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.variant.is_empty() && self.boxes.is_none() {
            return self.next_as_written();
        }
        Some(self.next_as_written()?.and_then(|mut record| {
            let ruled = variant::add(record.value, &self.variant, self.boxes.as_deref());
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
            if self.documents.step(&mut self.scanner, json::meaning) {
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
        let delimiter = match &self.columns {
            Some(columns) => Some(columns.delimiter_after_puzzle()?),
            None if Kind::Line.is_in(self.format) && self.format != Some(Format::Csv) => None,
            None => return None,
        };
        let record = self.scanner.quick(|text| line::plain(text, delimiter))?;
        self.list.last = Some(record.line);
        Some(record)
    }

    /// Accounts for `line`, and for any after it that belong with it.
    fn group(&mut self, line: &InputLine) {
        let kind = detect::kind(&line.text);
        if self.table_row(line, kind) {
            return;
        }
        match kind {
            Kind::Empty | Kind::Ruling => self.scanner.skip(1),
            Kind::Comment => self.scanner.pass_comment(detect::holds_cells(&line.text)),
            Kind::Section => self.section(line),
            Kind::Xml if self.format.is_none() => xml::read(&mut self.scanner, line),
            Kind::Json
                if kind.is_in(self.format) && self.documents.open(&mut self.scanner, line) => {}
            Kind::Json if !kind.is_in(self.format) && self.format != Some(Format::Grid) => {
                self.cells(line, kind)
            }
            Kind::Json => self.cells(line, detect::kind_if_not_json(&line.text)),
            Kind::Names if self.header(line) => {}
            _ => self.cells(line, kind),
        }
    }

    /// Accounts for a line that holds a puzzle, a row of one, or neither.
    fn cells(&mut self, line: &InputLine, kind: Kind) {
        let kind = match kind {
            Kind::Row | Kind::Line if line::has_sixteen_cells(&line.text) => {
                if self.is_large_grid(line) { Kind::Row } else { Kind::Line }
            }
            _ => kind,
        };
        match kind {
            Kind::Empty | Kind::Ruling => self.scanner.skip(1),
            Kind::Row => self.rows(line),
            Kind::Names | Kind::Prose => self.prose(line),
            _ => {
                self.scanner.take(1);
                for read in line::parse(line, kind, self.format) {
                    self.list.is_small =
                        read.as_ref().is_ok_and(|read| read.0.size() < Size::ALL[1]);
                    match read {
                        Ok((puzzle, extra)) => self.scanner.emit(line.number, extra, Ok(puzzle)),
                        Err(note) if note.is_note() => self.scanner.note(note.at_line(line.number)),
                        Err(error) => self.scanner.fail(error.at_line(line.number)),
                    }
                }
                self.list.last = Some(line.number);
            }
        }
    }

    /// Amid a list of puzzles, text that is no heading is a bad record.
    fn prose(&mut self, line: &InputLine) {
        let text = line.text.trim().trim_end_matches([',', ';']);
        let is_amid_list = self.list.last == Some(line.number - 1);
        let is_heading =
            if is_number(text) { self.list.is_numbered } else { detect::is_heading(text) };
        if is_amid_list && !is_heading || is_lost_value(text) {
            self.list.last = Some(line.number);
            return self.scanner.refuse(line, not_a_sudoku(text));
        }
        self.list.is_numbered |= is_number(text);
        self.scanner.pass(detect::holds_cells(text));
    }

    /// An .sdk file has its puzzle in one section, and the state of play in others.
    fn section(&mut self, line: &InputLine) {
        let name = line.text.trim().trim_matches(['[', ']']);
        if !cacumen_core::read::is_among("state pencilmarks colours", name) {
            return if name.eq_ignore_ascii_case("puzzle") {
                self.scanner.skip(1)
            } else {
                self.scanner.pass(false)
            };
        }
        self.scanner.pass(true);
        while self.scanner.peek(0).is_some_and(|next| detect::kind(&next.text) != Kind::Section) {
            self.scanner.skip(1);
        }
    }
}

/// The puzzle of a sound ID, or of a line as the library writes it, where `options` change nothing.
/// Programs mostly pass these, which need no [`Reader`].
pub(crate) fn own_form(text: &str, options: &ReadOptions) -> Option<Puzzle> {
    if options.from_format.is_some() || !options.variant.is_empty() || options.boxes.is_some() {
        return None;
    }
    if let Some((puzzle, "")) = line::plain(text, None) {
        return Some(puzzle);
    }
    if cacumen_core::id::kind_of(text).is_some() {
        return Puzzle::from_id(text).ok();
    }
    let (cells, rules) = text.split_once('+').map_or((text, None), |it| (it.0, Some(it.1)));
    let is_spelt = Size::with_cells(cells.len()).is_some()
        && cells.bytes().all(|sign| b".0123456789ABCDEFG".contains(&sign));
    let puzzle = is_spelt.then(|| line::spell(cells))?.ok()?;
    match rules {
        Some(rules) => variant::with_written_rules(puzzle, rules).ok(),
        None => Some(puzzle),
    }
}

/// The one puzzle in a field of a table or a document.
fn from_field(text: &str) -> Result<Puzzle> {
    if let Some((puzzle, "")) = line::plain(text, None) {
        return Ok(puzzle);
    }
    let is_comment = margins::is_comment(text);
    let read = if is_comment { Err(not_a_sudoku(text)) } else { text.parse::<Puzzle>() };
    read.map_err(|error| match error.code() {
        "no-puzzle" => not_a_sudoku(text),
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
