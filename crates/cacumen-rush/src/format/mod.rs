//! Reads boards as people write them.
//!
//! It follows the plan of [`cacumen_core::read`]: `detect` has the table that classifies a line,
//! `rows`, `lists` and `table` group, and `marks`, `cars`, `line` and `json` parse.

mod cars;
mod detect;
mod json;
mod line;
mod lists;
mod marks;
mod options;
mod row;
mod rows;
mod settings;
mod size;
mod table;

use std::io::Read;
use std::str::FromStr;

use cacumen_core::read::json::Documents;
use cacumen_core::read::margins::beside;
use cacumen_core::read::{InputLine, Passing, Scanner, is_lost_value};
use cacumen_core::text::excerpt;
use cacumen_core::{Error, Record, Result, bad_input};

use crate::Board;
use detect::Kind;
pub(crate) use line::parse as parse_line;
pub use options::{Format, ReadOptions};
pub use size::Size;

/// Reads every board of `source`, lazily. A bad board is one error, and reading goes on.
pub fn read<'a>(source: impl Read + Send + 'a, options: &ReadOptions) -> Reader<'a> {
    Reader {
        scanner: Scanner::new(source, Passing { strict: options.strict, notes: options.notes }),
        documents: Documents::default(),
        column: None,
        given: options.clone(),
        next_board: ReadOptions::new(),
        whole_file: ReadOptions::new(),
        has_begun: false,
        last_line_board: None,
    }
}

/// The boards of a text, from [`read`].
pub struct Reader<'a> {
    scanner: Scanner<'a, Board>,
    documents: Documents,
    /// The header in force, of a table with a column of boards.
    column: Option<table::Column>,
    given: ReadOptions,
    /// What the text has set for the board to come.
    next_board: ReadOptions,
    /// What it set above its first board.
    whole_file: ReadOptions,
    has_begun: bool,
    /// The number of the last line of a list with a board on each.
    last_line_board: Option<u64>,
}

impl Iterator for Reader<'_> {
    type Item = Result<Record<Board>>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(item) = self.scanner.ready() {
                return Some(item);
            }
            let options = self.options();
            if self.documents.step(&mut self.scanner, |value| json::meaning(value, &options)) {
                self.next_board = ReadOptions::new();
                self.has_begun = true;
                continue;
            }
            match self.scanner.front()? {
                Ok(line) => self.group(&line),
                Err(error) => return Some(Err(error)),
            }
        }
    }
}

impl Board {
    /// The one board that `text` holds, in any format.
    pub fn parse(text: &str, options: &ReadOptions) -> Result<Self> {
        let mut boards = read(text.as_bytes(), options);
        let none = || bad_input!(NoPuzzle, "there is no board in it", "no contiene ningún tablero");
        let board = boards.next().ok_or_else(none)??.value;
        match boards.next() {
            None => Ok(board),
            Some(second) => {
                let error =
                    bad_input!(SeveralPuzzles, "there is a second board", "hay un segundo tablero");
                Err(error.at_line(second?.line))
            }
        }
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text, &ReadOptions::new())
    }
}

impl Reader<'_> {
    /// The options for the board in hand: the caller's, then its own, then the file's.
    fn options(&self) -> ReadOptions {
        self.given.or(&self.next_board).or(&self.whole_file)
    }

    fn kind_at(&mut self, ahead: usize) -> Option<Kind> {
        self.scanner.peek(ahead).map(|line| detect::kind(&line.text))
    }

    /// Accounts for `line`, and for any after it that belong with it.
    fn group(&mut self, line: &InputLine) {
        let kind = match detect::kind(&line.text) {
            kind if self.table_row(line, kind) => return,
            Kind::Json if self.documents.open(&mut self.scanner, line) => {
                if line.text.trim_start().starts_with('[') {
                    self.trailing_settings();
                }
                return;
            }
            Kind::Json => detect::kind_if_not_json(&line.text),
            kind => kind,
        };
        match kind {
            Kind::Empty | Kind::Ruling => self.scanner.skip(1),
            Kind::Setting => self.setting(line),
            Kind::Line => self.line(line),
            _ if self.jam() || self.car_list(line, kind) || self.table_header(line) => {}
            Kind::Comment => {
                self.title_settings(line);
                self.scanner.pass_comment(
                    line::is_whole(&line.text)
                        || row::is_row_shaped(&line.text)
                        || cars::is_car_shaped(&line.text),
                );
            }
            Kind::Row | Kind::Arrow | Kind::Size if self.grid() => {}
            _ => self.prose(line),
        }
    }

    /// Adds the record of a board in `format`.
    fn emit(&mut self, format: Format, line: &InputLine, extra: String, board: Result<Board>) {
        let wanted = self.given.from_format;
        let board = board.and_then(|board| {
            if [Format::Auto, format].contains(&wanted) {
                Ok(board)
            } else {
                Err(bad_input!(
                    Malformed,
                    "\"{0}\" is not a board in the format {wanted}, which ‹from_format› asks for",
                    "\"{0}\" no es un tablero en el formato {wanted}, que pide ‹from_format›",
                    excerpt(line.text.trim())
                ))
            }
        });
        self.scanner.emit(line.number, extra, board);
        self.next_board = ReadOptions::new();
        self.has_begun = true;
    }

    /// A line such as `exit: left`. Above the first board it holds for all.
    fn setting(&mut self, line: &InputLine) {
        self.scanner.take(1);
        let mut set = ReadOptions::new();
        if let Err(error) = set.absorb(&line.text) {
            return self.scanner.fail(error.at_line(line.number));
        }
        self.next_board = set.or(&self.next_board);
        if !self.has_begun {
            self.whole_file = set.or(&self.whole_file);
        } else if self.scanner.peek_filled(0).is_none() {
            let error = bad_input!(
                Malformed,
                "no board follows this setting: put it above its board, or on the same line",
                "ningún tablero sigue a este ajuste: ponlo encima de su tablero, o en su misma línea"
            );
            self.scanner.fail(error.at_line(line.number));
        }
    }

    /// Takes in the settings just below a grid or a list, unless they head the next board.
    fn trailing_settings(&mut self) {
        while let Some(line) =
            self.scanner.peek(0).filter(|line| detect::kind(&line.text) == Kind::Setting)
        {
            let heads_next = self.whole_file.has_settings()
                && self.kind_at(1).is_some_and(|kind| kind != Kind::Empty);
            let mut set = ReadOptions::new();
            if heads_next || set.absorb(&line.text).is_err() {
                return;
            }
            self.scanner.take(1);
            self.next_board = set.or(&self.next_board);
        }
    }

    /// A title such as `Card 3, exit: left` sets things for its own board.
    fn title_settings(&mut self, line: &InputLine) {
        let mut set = ReadOptions::new();
        match set.absorb(&line.text) {
            Ok(_) => self.next_board = set.or(&self.next_board),
            Err(error) => self.scanner.fail(error.at_line(line.number)),
        }
    }

    /// A whole board on a line, perhaps with its settings.
    fn line(&mut self, line: &InputLine) {
        self.scanner.take(1);
        self.last_line_board = Some(line.number);
        if let Some(boards) = line::listed(&line.text, &self.options()) {
            return boards
                .into_iter()
                .for_each(|board| self.emit(Format::Line, line, String::new(), board));
        }
        let options = self.next_board.or(&self.whole_file);
        match from_text(line, &self.given, &options) {
            Ok((board, extra)) => {
                if extra.len() > 12 && matches!(line::parse(&extra, &self.options()), Some(Ok(_))) {
                    let note = bad_input!(
                        PassedOver,
                        "only the first board of this line is answered",
                        "solo se responde al primer tablero de esta línea"
                    );
                    self.scanner.note(note.at_line(line.number));
                }
                self.emit(Format::Line, line, extra, Ok(board));
            }
            Err(error) => self.emit(Format::Line, line, String::new(), Err(error)),
        }
    }

    /// Amid one-line boards, a bare word is more likely a broken board than a title.
    fn prose(&mut self, line: &InputLine) {
        let text = line.text.trim();
        let is_heading = text.contains(|c: char| c.is_ascii_digit() || c == ':')
            || !text.contains(char::is_alphabetic);
        if self.last_line_board == Some(line.number - 1) && !is_heading || is_lost_value(text) {
            self.last_line_board = Some(line.number);
            return self.scanner.refuse(line, not_a_board(text));
        }
        self.title_settings(line);
        self.scanner.pass(row::is_row_shaped(text));
    }
}

/// The board on a line and the rest of the line. The line's own settings come after those that are
/// `given`, and before the `defaults`.
fn from_text(
    line: &InputLine,
    given: &ReadOptions,
    defaults: &ReadOptions,
) -> Result<(Board, String)> {
    let mut options = given.clone();
    let mut rest = options.absorb(line.written())?;
    if options.absorb(&cacumen_core::text::plain(&rest))? != cacumen_core::text::plain(&rest) {
        rest = options.absorb(&line.text)?;
    }
    let rest = InputLine::new(line.number, &rest);
    let (board, part) = line::parse(&rest.text, &options.or(defaults))
        .ok_or_else(|| not_a_board(line.text.trim()))??;
    Ok((board, beside(&rest, part)))
}

/// The one board in a field of a table or a document.
fn from_field(text: &str, options: &ReadOptions) -> Result<Board> {
    let options =
        ReadOptions { from_format: Format::Auto, strict: false, notes: false, ..options.clone() };
    Board::parse(text, &options).map_err(|error| match error.code() {
        "no-puzzle" => not_a_board(text),
        _ => error.unplaced(),
    })
}

fn not_a_board(text: &str) -> Error {
    let text = excerpt(text);
    bad_input!(Malformed, "\"{text}\" is not a board", "\"{text}\" no es un tablero")
}
