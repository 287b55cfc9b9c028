//! Reads boards as people write them.
//!
//! It follows the plan of [`cacumen_core::read`]. `strict/` has the formats, and `lenient/` guesses
//! which lines to give them.

mod lenient;
mod options;
mod size;
mod strict;

pub(crate) use lenient::parse_line;
pub use options::{Format, ReadOptions};
pub use size::Size;

use crate::Board;
use cacumen_core::read::lenient::{Documents, Header, List};
use cacumen_core::read::{InputLine, Passing, Scanner, only};
use cacumen_core::text::excerpt;
use cacumen_core::{Error, ErrorCode, Record, Result, bad_input};
use std::io::Read;
use std::str::FromStr;

/// Reads every board of `source`, lazily. A bad board is one error, and reading goes on.
pub fn read<'a>(source: impl Read + Send + 'a, options: &ReadOptions) -> Reader<'a> {
    Reader {
        scanner: Scanner::new(source, Passing { strict: options.strict, notes: options.notes }),
        documents: Documents::default(),
        header: Header::new(&lenient::SIGNS),
        given: options.clone(),
        next_board: ReadOptions::new(),
        whole_file: ReadOptions::new(),
        has_begun: false,
        list: List::default(),
    }
}

/// The boards of a text, from [`read`].
pub struct Reader<'a> {
    scanner: Scanner<'a, Board>,
    documents: Documents,
    header: Header,
    given: ReadOptions,
    /// What the text has set for the board to come.
    next_board: ReadOptions,
    /// What it set above its first board.
    whole_file: ReadOptions,
    has_begun: bool,
    list: List,
}

impl Iterator for Reader<'_> {
    type Item = Result<Record<Board>>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(item) = self.scanner.ready() {
                return Some(item);
            }
            let options = self.options();
            if self.documents.step(&mut self.scanner, |value| lenient::meaning(value, &options)) {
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
        let none = || bad_input!(NoPuzzle, "there is no board in it", "no contiene ningún tablero");
        let several =
            || bad_input!(SeveralPuzzles, "there is a second board", "hay un segundo tablero");
        only(read(text.as_bytes(), options), several)?.ok_or_else(none)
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
}

/// The one board in a field of a table or a document.
fn from_field(text: &str, options: &ReadOptions) -> Result<Board> {
    let options =
        ReadOptions { from_format: Format::Auto, strict: false, notes: false, ..options.clone() };
    Board::parse(text, &options).map_err(|error| match error.code() {
        ErrorCode::NoPuzzle => not_a_board(text),
        _ => error.unplaced(),
    })
}

fn not_a_board(text: &str) -> Error {
    let text = excerpt(text);
    bad_input!(Malformed, "\"{text}\" is not a board", "\"{text}\" no es un tablero")
}
