//! Reads boards as people write them.

mod cars;
mod grid;
mod line;
mod marks;
mod options;

use std::collections::VecDeque;
use std::io::Read;
use std::str::FromStr;

use cacumen_core::text::{Lines, excerpt};
use cacumen_core::{Error, Record, Result, bad_input};

use crate::{Board, Car};
use cars::Columns;
use grid::Row;
pub(crate) use line::parse as parse_line;
pub use options::{Format, ReadOptions, Size};

/// Reads every board of `source`, lazily. A bad board is one error, and reading goes on.
pub fn read<'a>(source: impl Read + Send + 'a, options: &ReadOptions) -> Reader<'a> {
    let parser = Parser { given: options.clone(), options: options.clone(), ..Parser::default() };
    Reader { lines: Lines::new(source), parser }
}

/// The boards of a text, from [`read`].
pub struct Reader<'a> {
    lines: Lines<'a>,
    parser: Parser,
}

impl Iterator for Reader<'_> {
    type Item = Result<Record<Board>>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.parser.ready.is_empty() {
            match self.lines.next_line() {
                Some(Ok(line)) => self.parser.feed(line.number, line.text),
                Some(Err(error)) => {
                    self.parser.close();
                    self.parser.ready.push_back(Err(error));
                }
                None => {
                    self.parser.close();
                    break;
                }
            }
        }
        self.parser.ready.pop_front()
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

/// A board of several lines that is still being read.
#[derive(Default)]
enum Open {
    #[default]
    Nothing,
    Grid(Vec<Row>),
    List(List),
}

struct List {
    line: u64,
    kind: ListKind,
    cars: Result<Vec<Car>>,
}

enum ListKind {
    Csv(Columns),
    Jam(Result<Size>),
}

impl List {
    fn add(&mut self, line: u64, car: Result<Car>) {
        let Ok(cars) = &mut self.cars else { return };
        match car {
            Ok(car) if cars.len() < cars::MAX_PIECES => cars.push(car),
            Ok(_) => {
                self.cars = Err(bad_input!(
                    TooLarge,
                    "there are more cars than fit a board of 12×12",
                    "hay más coches de los que caben en un tablero de 12×12"
                ));
            }
            Err(error) => self.cars = Err(error.at_line(line)),
        }
    }
}

#[derive(Default)]
struct Parser {
    given: ReadOptions,
    /// The options given, and those that the text has set for the board in hand.
    options: ReadOptions,
    open: Open,
    ready: VecDeque<Result<Record<Board>>>,
    /// The last line of prose, which may be a jam's name.
    title: String,
    /// The last line, if it was a number, which may be a jam's size.
    number: Option<(u64, String)>,
    after_blank: bool,
    after_line_board: bool,
}

/// Rows are held back only until it is clear where the first board ends.
const MAX_ROWS: usize = 3 * grid::MAX_ROW;

impl Parser {
    fn allows(&self, format: Format) -> bool {
        [Format::Auto, format].contains(&self.given.from_format)
    }

    fn emit(&mut self, line: u64, extra: String, board: Result<Board>) {
        let record = board.map(|board| Record::new(line, extra, board));
        self.ready.push_back(record.map_err(|error| error.at_line(line)));
    }

    fn feed(&mut self, line: u64, text: &str) {
        let trimmed = text.trim();
        // Bare tabs are a row of gaps, unless they are an empty row of a list.
        let may_be_row = text.contains("\t\t")
            && self.allows(Format::Grid)
            && !matches!(self.open, Open::List(_));
        if (trimmed.is_empty() && !may_be_row) || trimmed.starts_with("```") {
            self.after_blank = true;
            if matches!(&self.open, Open::Grid(rows) if rows.len() >= rows[rows.len() - 1].cells.len())
            {
                self.close();
            }
            return;
        }
        let (after_blank, number) = (std::mem::take(&mut self.after_blank), self.number.take());
        let after_line_board = std::mem::take(&mut self.after_line_board) && !after_blank;
        let is_comment = trimmed.starts_with("//") || trimmed.starts_with('%');
        let fields =
            if is_comment || trimmed.starts_with('#') { Vec::new() } else { cars::fields(trimmed) };
        if self.feed_list(line, &fields, number) {
            return;
        }
        let row =
            if self.allows(Format::Grid) && !is_comment { Row::parse(line, text) } else { None };
        // A wall can begin a row or a board, but a comment has a space and then words.
        let is_comment = is_comment
            || trimmed.starts_with('#')
                && (row.as_ref()).map_or(
                    trimmed.starts_with("# ") || trimmed.starts_with("## "),
                    Row::is_remark,
                );
        if is_comment || grid::is_rule(trimmed) {
            return self.settle(line, trimmed.trim_start_matches(['#', '/', '%']), false);
        }
        if let Some(side) = grid::arrow(trimmed) {
            return self.options.exit = self.options.exit.or(Some(side));
        }
        // A short number is a heading or a jam's size, and slashes part the rows of one line.
        let is_number =
            (1..=4).contains(&trimmed.len()) && trimmed.bytes().all(|byte| byte.is_ascii_digit());
        let is_row = |row: &Row| {
            !(is_number || trimmed.contains('/') || after_line_board && row.may_be_prose())
        };
        if let Some(row) = row.filter(is_row) {
            return self.feed_row(Row { after_blank, ..row });
        }
        if !self.feed_board(line, trimmed) {
            self.feed_prose(line, trimmed, after_line_board);
        }
    }

    /// Takes the line if it belongs to a list of cars.
    fn feed_list(&mut self, line: u64, fields: &[&str], number: Option<(u64, String)>) -> bool {
        let header = Columns::named(fields).filter(|_| self.allows(Format::Cars));
        match &mut self.open {
            Open::List(list) if header.is_none() => {
                let car = match list.kind {
                    _ if fields.iter().all(|field| field.is_empty()) => return !fields.is_empty(),
                    ListKind::Csv(columns) if columns.claims(fields) => columns.car(fields),
                    // A second header, such as a row of units.
                    ListKind::Csv(_)
                        if list.cars.as_ref().is_ok_and(Vec::is_empty)
                            && !cars::has_digits(fields) =>
                    {
                        return true;
                    }
                    ListKind::Jam(_) if fields == ["."] => {
                        self.close();
                        return true;
                    }
                    ListKind::Jam(_) if fields.len() > 2 => {
                        cars::jam_car(fields).ok_or_else(|| {
                            bad_input!(
                                Malformed,
                                "a car of a jam is written like 3 2 h 2",
                                "un coche de un atasco se escribe como 3 2 h 2"
                            )
                        })
                    }
                    _ => return false,
                };
                list.add(line, car);
                return true;
            }
            Open::Grid(rows) if header.is_none() && rows.len() > 1 && number.is_none() => {
                return false;
            }
            _ => {}
        }
        let jam = cars::jam_car(fields).filter(|_| self.allows(Format::Jams));
        let usual = || Columns::usual(fields).filter(|_| self.allows(Format::Cars));
        let (line, kind, cars) = match (header, jam.zip(number)) {
            (Some(columns), _) => (line, ListKind::Csv(columns), Vec::new()),
            (_, Some((car, (line, size)))) => (line, ListKind::Jam(size.parse()), vec![car]),
            _ => match usual() {
                Some(columns) => {
                    (line, ListKind::Csv(columns), Vec::from_iter(columns.car(fields)))
                }
                None => return false,
            },
        };
        self.close();
        self.open = Open::List(List { line, kind, cars: Ok(cars) });
        true
    }

    fn feed_row(&mut self, row: Row) {
        if !matches!(self.open, Open::Grid(_)) {
            self.close();
            self.title = excerpt(&row.cells.concat());
            self.open = Open::Grid(Vec::new());
        }
        let Open::Grid(mut rows) = std::mem::take(&mut self.open) else { return };
        rows.push(row);
        if rows.len() > MAX_ROWS {
            self.take_grid(&mut rows);
        }
        if !rows.is_empty() {
            self.open = Open::Grid(rows);
        }
    }

    fn take_grid(&mut self, rows: &mut Vec<Row>) -> bool {
        let (taken, board) = grid::take(rows, &self.options);
        let line = rows[0].line;
        rows.drain(..taken);
        board.map(|board| self.emit(line, String::new(), board)).is_some()
    }

    /// Takes the line if it holds a whole board.
    fn feed_board(&mut self, line: u64, text: &str) -> bool {
        let mut options = self.options.clone();
        let rest = options.absorb(text);
        let Some(parsed) = line::parse(rest.as_deref().unwrap_or(text), &options) else {
            return false;
        };
        self.close();
        match rest.and(parsed) {
            Ok(_) if !self.allows(Format::Line) => self.refuse(line, text),
            Ok((board, extra)) => self.emit(line, extra, Ok(board)),
            Err(error) => self.emit(line, String::new(), Err(error)),
        }
        self.options = self.given.clone();
        self.after_line_board = true;
        true
    }

    fn feed_prose(&mut self, line: u64, text: &str, after_line_board: bool) {
        let is_number = text.bytes().all(|byte| byte.is_ascii_digit());
        let is_heading = text.contains(|c: char| c.is_ascii_digit() || c == ':');
        // Amid one-line boards, a bare word is more likely a broken board than a title.
        if after_line_board && !is_heading && text.contains(char::is_alphabetic) {
            self.after_line_board = true;
            return self.refuse(line, text);
        }
        self.settle(line, text, true);
        if is_number {
            self.number = Some((line, excerpt(text)));
        } else {
            self.title = excerpt(text);
        }
    }

    /// Takes in a line's settings, like `exit: left`. Without any, prose `ends` the open board.
    fn settle(&mut self, line: u64, text: &str, ends: bool) {
        // A setting that touches a board is that board's, unless it is part of a title.
        let alone = |rest: &str| !rest.contains(char::is_alphanumeric);
        match self.options.clone().absorb(text) {
            Ok(rest) if rest == text || !alone(&rest) => {
                if ends || self.is_full() {
                    self.close();
                }
                self.options.absorb(text).ok();
            }
            Ok(_) => drop(self.options.absorb(text)),
            Err(error) => self.emit(line, String::new(), Err(error)),
        }
    }

    fn is_full(&self) -> bool {
        matches!(&self.open, Open::Grid(rows) if rows.len() >= rows[0].cells.len())
    }

    fn refuse(&mut self, line: u64, text: &str) {
        let (text, format) = (excerpt(text), self.given.from_format);
        let error = match format {
            Format::Auto => bad_input!(
                Malformed,
                "\"{text}\" is not a board (a comment starts with #)",
                "\"{text}\" no es un tablero (un comentario empieza por #)"
            ),
            _ => bad_input!(
                Malformed,
                "\"{text}\" is not a board in the format {format}",
                "\"{text}\" no es un tablero en el formato {format}"
            ),
        };
        self.emit(line, String::new(), Err(error));
    }

    /// Finishes whatever is open.
    fn close(&mut self) {
        let mut was_board = false;
        match std::mem::take(&mut self.open) {
            Open::Nothing => {}
            Open::Grid(mut rows) => {
                while !rows.is_empty() {
                    was_board |= self.take_grid(&mut rows);
                }
            }
            Open::List(List { line, kind, cars }) => {
                let (extra, board) = match kind {
                    ListKind::Csv(_) => {
                        (String::new(), cars.and_then(|c| cars::listed(c, &self.options)))
                    }
                    ListKind::Jam(size) => (
                        std::mem::take(&mut self.title),
                        size.and_then(|size| cars::jam(size, cars?, &self.options)),
                    ),
                };
                self.emit(line, extra, board);
                was_board = true;
            }
        }
        if was_board {
            self.options = self.given.clone();
        }
    }
}
