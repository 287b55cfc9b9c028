//! Gathers rows into boards.
//!
//! A board may be a rectangle, so one that has lost a row can still be valid. Whatever touches a
//! board that is not square is therefore held to account.

use std::cmp::Reverse;
use std::sync::Arc;

use cacumen_core::read::margins::is_comment;
use cacumen_core::read::{InputLine, Tiling, is_number, tile};
use cacumen_core::text::excerpt;
use cacumen_core::{Error, Result, bad_input};

use super::detect::{self, Kind};
use super::marks::ragged;
use super::row::{self, EXIT_MARK, Row, is_row_shaped};
use super::{Format, ReadOptions, Reader, marks};
use crate::{Board, Side};

/// Rows are looked at only this far ahead, which is past the tallest board in a frame.
const MOST_ROWS: usize = 42;
const TALLEST: usize = 14;
/// The rows that settle how wide a board is.
const SAMPLE: usize = 4;

/// A row, and how it stands to the one before.
struct Placed {
    row: Row,
    /// How far ahead its line is.
    ahead: usize,
    /// An empty line or an intruder stands above it.
    is_apart: bool,
    /// A line just above it that is not a row.
    intruder: Option<Arc<InputLine>>,
}

/// What stands above the first row.
#[derive(Default)]
struct Preamble {
    lines: usize,
    /// Rows and columns, as coursework declares them.
    size: Option<(usize, usize)>,
    /// The line of an exit's mark.
    arrow: Option<Arc<InputLine>>,
}

/// The width that most of the first rows can be read with; among equals, the one that
/// leaves out what every row has in its margins.
fn width_of(rows: &[Placed]) -> Option<usize> {
    let sample =
        || rows.iter().map(|placed| &placed.row).filter(|row| row.filler().is_none()).take(SAMPLE);
    let votes = |width: usize| sample().filter(|row| row.widths().any(|own| own == width)).count();
    let unmarked = |width: usize| sample().filter(|row| row.has_unmarked(width)).count();
    sample()
        .flat_map(Row::widths)
        .max_by_key(|&width| (votes(width), unmarked(width), Reverse(width)))
}

/// How many rows there are before the first break.
fn paragraph(rows: &[Placed]) -> usize {
    rows.iter().skip(1).take_while(|placed| !placed.is_apart).count()
        + usize::from(!rows.is_empty())
}

impl Reader<'_> {
    fn preamble(&mut self) -> Preamble {
        let mut preamble = Preamble::default();
        let size_at = |reader: &mut Self, ahead| detect::size(&reader.scanner.peek(ahead)?.text);
        if let Some(&[rows, columns]) = size_at(self, 0).as_deref() {
            preamble.size = Some((rows, columns));
            // The number of cars.
            preamble.lines = 1 + usize::from(size_at(self, 1).is_some());
        }
        if self.kind_at(preamble.lines) == Some(Kind::Arrow) {
            preamble.arrow = self.scanner.peek(preamble.lines);
            preamble.lines += 1;
        }
        preamble
    }

    fn row_at(&mut self, ahead: usize) -> Option<Row> {
        let line = self.scanner.peek(ahead)?;
        let is_row = match detect::kind(&line.text) {
            Kind::Json => detect::kind_if_not_json(&line.text) == Kind::Row,
            // A short row of figures, such as `0110`.
            Kind::Size => {
                line.text.trim().len() >= 3
                    && line.text.contains('0')
                    && !line.text.trim().contains(' ')
            }
            kind => kind == Kind::Row,
        };
        is_row.then(|| Row::parse(line)).flatten()
    }

    /// The rows from `start` on that may belong to one board, and their width.
    fn rows_ahead(&mut self, start: usize) -> Option<(Vec<Placed>, usize)> {
        let mut rows: Vec<Placed> = Vec::new();
        let mut is_apart = false;
        let mut intruder = None;
        for ahead in start..start + 3 * MOST_ROWS {
            let Some(line) = self.scanner.peek(ahead) else { break };
            let is_short = rows.len() < SAMPLE.min(3)
                || width_of(&rows).is_none_or(|width| rows.len() <= width);
            match (self.row_at(ahead), detect::kind(&line.text)) {
                (Some(row), _) => rows.push(Placed {
                    row,
                    ahead,
                    is_apart: std::mem::take(&mut is_apart),
                    intruder: intruder.take(),
                }),
                (None, Kind::Ruling) => {}
                (None, _) if rows.is_empty() || !is_short || intruder.is_some() => break,
                (None, Kind::Empty)
                    if width_of(&rows) != Some(rows.len()) || paragraph(&rows) < rows.len() =>
                {
                    is_apart = true
                }
                (None, Kind::Comment | Kind::Prose | Kind::Line) if !is_apart => {
                    (is_apart, intruder) = (true, Some(line))
                }
                _ => break,
            }
            if rows.len() == MOST_ROWS {
                break;
            }
        }
        let width = width_of(&rows)?;
        rows.iter_mut().for_each(|placed| placed.row.settle(width));
        Some((rows, width))
    }

    /// Accounts for the board that starts on the next line, or for a rule. False if that is prose.
    pub(super) fn grid(&mut self) -> bool {
        let preamble = self.preamble();
        let Some((mut rows, width)) = self.rows_ahead(preamble.lines) else {
            let is_filler = self.row_at(0).is_some_and(|row| row.filler().is_some());
            self.scanner.skip(is_filler.into());
            return is_filler;
        };
        let first = rows[0].ahead;
        drop_rules(&mut rows);
        if rows.first().is_none_or(|placed| placed.ahead != first) && preamble.lines == 0 {
            self.scanner.skip(1);
            return true;
        }
        if !drop_titles(&mut rows, width) {
            return false;
        }
        let options = self.options_for(&preamble, &rows);
        let span = match extent(&rows, width, &options) {
            Ok(span) => span,
            Err((count, error)) => {
                self.scanner.take(rows[count - 1].ahead + 1);
                self.emit(Format::Grid, &rows[0].row.line, String::new(), Err(error));
                return true;
            }
        };
        let rows = &rows[span];
        let above = self.scanner.passed_above(&rows[0].row.line);
        self.scanner.take(rows[rows.len() - 1].ahead + 1);
        self.finish_grid(rows, &preamble, above);
        true
    }

    /// The options for these rows, with what their margins and their preamble show.
    fn options_for(&self, preamble: &Preamble, rows: &[Placed]) -> ReadOptions {
        let mut drawn = ReadOptions::new();
        let cells = || {
            rows.iter()
                .take(rows[0].row.marks().len().max(paragraph(rows)))
                .map(|placed| placed.row.cells())
        };
        let above = preamble
            .arrow
            .as_ref()
            .map(|line| row::arrow(&line.text).flatten().unwrap_or(Side::Top));
        drawn.exit = cells().find_map(|cells| cells.exit).or(above);
        let is_coursework = preamble.size.is_some()
            || preamble.arrow.as_ref().is_some_and(|line| line.text.contains(EXIT_MARK))
            || cells().any(|cells| cells.has_exit_mark);
        if is_coursework && cells().any(|cells| cells.marks.iter().any(|mark| mark == "P")) {
            drawn.red = Some("P".to_owned());
        }
        self.given.or(&self.next_board).or(&drawn).or(&self.whole_file)
    }

    /// Takes what belongs below a board's last row, and adds its record.
    fn finish_grid(&mut self, rows: &[Placed], preamble: &Preamble, above: Option<Arc<InputLine>>) {
        while self.kind_at(0) == Some(Kind::Ruling) {
            self.scanner.take(1);
        }
        let below = self.scanner.peek(0).filter(|line| detect::kind(&line.text) == Kind::Arrow);
        self.scanner.take(below.is_some().into());
        self.trailing_settings();
        let mut options = self.options_for(preamble, rows);
        if let Some(line) = &below {
            let side = row::arrow(&line.text).flatten().unwrap_or(Side::Bottom);
            options.exit = self.given.or(&self.next_board).exit.or(Some(side));
            let has_red =
                rows.iter().any(|placed| placed.row.marks().iter().any(|mark| mark == "P"));
            options.red = options
                .red
                .or_else(|| (has_red && line.text.contains(EXIT_MARK)).then(|| "P".to_owned()));
        }
        let width = rows[0].row.marks().len();
        let height = rows.len();
        let touching = [above, self.scanner.peek(0)];
        let is_declared = preamble.size.is_some() || options.size.is_some();
        let lost = touching.iter().flatten().find(|line| {
            width != height && !is_declared && may_be_lost_row(line, height + 1 == width)
        });
        let marked =
            preamble.arrow.as_ref().or(below.as_ref()).filter(|line| line.text.contains(EXIT_MARK));
        let board = match (lost, preamble.size) {
            (Some(line), _) => Err(lost_row(line, width, height)),
            (_, Some(size)) if size != (height, width) && size != (width, height) => {
                Err(bad_input!(
                    WrongSize,
                    "the board is declared as {0} by {1}, but it has {height} rows of {width} cells",
                    "el tablero se declara de {0} por {1}, pero tiene {height} filas de {width} casillas",
                    size.0,
                    size.1
                ))
            }
            _ => board(rows, &options)
                .and_then(|board| check_exit_mark(board, rows, marked.map(|line| &**line))),
        };
        let first = &rows[0].row.line;
        if board.is_ok() {
            rows.iter()
                .skip(1)
                .filter_map(|placed| placed.intruder.as_ref())
                .for_each(|line| self.scanner.report(line));
        }
        if let Some(board) =
            board.as_ref().ok().filter(|board| board.width() != board.height() && !is_declared)
        {
            let width = board.width();
            let height = board.height();
            let note = bad_input!(
                WrongSize,
                "this board is not square: it is read as {width} wide and {height} high",
                "este tablero no es cuadrado: se lee con {width} de ancho y {height} de alto"
            );
            self.scanner.note(note.at_line(first.number));
        }
        let beside = rows
            .iter()
            .map(|placed| placed.row.beside())
            .filter(|text| text.contains(char::is_alphabetic));
        self.emit(Format::Grid, first, beside.collect::<Vec<_>>().join(" "), board);
    }
}

/// Removes rows of dashes or separators from a grid that does not write its gaps so.
fn drop_rules(rows: &mut Vec<Placed>) {
    let solid: Vec<&Row> =
        rows.iter().map(|placed| &placed.row).filter(|row| row.filler().is_none()).collect();
    let is_rule = |row: &Row| {
        row.filler().is_some_and(|filler| {
            !solid.iter().any(|other| {
                other.marks().iter().any(|mark| mark == filler)
                    && other.cells().is_packed == row.cells().is_packed
                    && other.marks().len() == row.marks().len()
            })
        })
    };
    let rules: Vec<bool> = rows.iter().map(|placed| is_rule(&placed.row)).collect();
    for index in (0..rows.len()).rev().filter(|&index| rules[index]) {
        let rule = rows.remove(index);
        if let Some(next) = rows.get_mut(index) {
            next.is_apart |= rule.is_apart || rule.row.filler() == Some("");
        }
    }
}

/// Makes an intruder of each title among the rows. False if the first is one.
fn drop_titles(rows: &mut Vec<Placed>, width: usize) -> bool {
    let is_title = |index: usize| {
        let near = [index.wrapping_sub(1), index + 1].into_iter().filter_map(|at| rows.get(at));
        rows[index].row.is_title(&near.map(|placed| &placed.row).collect::<Vec<_>>(), width)
    };
    let titles: Vec<bool> = (0..rows.len()).map(is_title).collect();
    if titles.first() != Some(&false) {
        return false;
    }
    for index in (0..rows.len()).rev().filter(|&index| titles[index]) {
        let title = rows.remove(index);
        if title.is_apart {
            rows.truncate(index);
        } else if let Some(next) = rows.get_mut(index) {
            next.is_apart = true;
            next.intruder = Some(title.row.line);
        }
    }
    true
}

/// The rows of the first board; or how many rows make no board, and why.
fn extent(
    rows: &[Placed],
    width: usize,
    options: &ReadOptions,
) -> Result<std::ops::Range<usize>, (usize, Error)> {
    let first = paragraph(rows);
    let is_board = |rows: &[Placed]| rows.len() >= 3 && board(rows, options).is_ok();
    if first < width {
        // A square may be broken by empty lines or a remark, unless each part is a board.
        let joined = (first..=width.min(rows.len()))
            .rfind(|&end| rows.get(end).is_none_or(|next| next.is_apart))
            .unwrap_or(first);
        let rest = &rows[first..];
        // In a run of squares, a line that makes up the count was one of their rows.
        if let Some(line) = rest.first().and_then(|next| next.intruder.as_ref())
            && joined == first
            && first + 1 < width
            && (first + 1 + paragraph(rest)).is_multiple_of(width)
        {
            return Err((width - 1, lost_row(line, width, width - 1)));
        }
        if joined == first || is_board(&rows[..first]) && is_board(&rest[..paragraph(rest)]) {
            return Ok(0..first);
        }
        return match rows[1..joined].iter().find_map(|placed| placed.intruder.as_ref()) {
            Some(line) if joined < width => Err((joined, lost_row(line, width, joined))),
            _ => Ok(0..joined),
        };
    }
    let bare: Vec<bool> =
        rows[..first].iter().map(|placed| placed.row.filler() == Some("")).collect();
    let is_under_rule =
        first == width + 1 && rows[0].row.filler().is_some_and(|mark| !mark.is_empty());
    match tile(&bare, width) {
        _ if is_under_rule => Ok(1..first),
        _ if first > width
            && first <= TALLEST
            && !bare.contains(&true)
            && is_board(&rows[..first]) =>
        {
            Ok(0..first)
        }
        Tiling::Only(starts) if !starts.is_empty() => Ok(starts[0]..starts[0] + width),
        _ if first == MOST_ROWS => Ok(0..width),
        Tiling::Several if bare[0] => Err((
            first,
            bad_input!(
                Ambiguous,
                "there are empty rows above and below this board, and it is unclear which are part of it: \
             delete the others, or put a . in its empty row",
                "hay filas vacías encima y debajo de este tablero, y no está claro cuáles son suyas: \
             borra las demás, o pon un . en su fila vacía"
            ),
        )),
        Tiling::Several => Ok(0..width),
        _ => Ok(0..first),
    }
}

/// Whether a line that touches a board that is not square may be a row of it. If the board is
/// `one_short` of a square, any line may be that is not plainly a heading or a comment.
fn may_be_lost_row(line: &InputLine, one_short: bool) -> bool {
    let text = line.text.trim();
    let is_heading = is_comment(text)
        || text.ends_with(':')
        || text.split([' ', '-']).any(|word| is_number(word.trim_end_matches('.')));
    let is_other =
        matches!(detect::kind(text), Kind::Empty | Kind::Setting | Kind::Ruling | Kind::CarHeader);
    !is_other && (is_row_shaped(text) || one_short && !is_heading)
}

fn lost_row(line: &InputLine, width: usize, height: usize) -> Error {
    let text = excerpt(line.text.trim());
    let error = bad_input!(
        Ambiguous,
        "\"{text}\" touches a board of {height} rows of {width} cells, and may be a row of it: \
         mend it, or put an empty line between them",
        "\"{text}\" toca un tablero de {height} filas de {width} casillas, y puede ser una de sus filas: \
         corrígela, o deja una línea vacía en medio"
    );
    error.at_line(line.number)
}

fn board(rows: &[Placed], options: &ReadOptions) -> Result<Board> {
    let rows: Vec<&Row> = rows.iter().map(|placed| &placed.row).collect();
    let alike =
        |row: &&&Row| rows.iter().filter(|other| other.marks().len() == row.marks().len()).count();
    let width = rows.iter().rev().max_by_key(alike).map_or(1, |row| row.marks().len());
    if let Some(at) = rows.iter().position(|row| row.marks().len() != width) {
        return Err(ragged(at + 1, rows[at].marks().len(), width).at_line(rows[at].line.number));
    }
    let cells: Vec<&str> = rows.iter().flat_map(|row| row.marks()).map(String::as_str).collect();
    marks::board(&cells, width, options).map_err(|error| {
        let is_car = |row: &&Row| {
            width == 5
                && !is_number(&row.marks()[0])
                && row.marks()[1..].iter().all(|mark| is_number(mark))
        };
        if rows.iter().all(is_car) {
            bad_input!(
                Ambiguous,
                "these seem to be cars, each with four numbers whose meaning is unclear: \
                 list them under the header car,orientation,col,row,length",
                "parecen coches, cada uno con cuatro números de significado incierto: \
                 ponlos bajo la cabecera car,orientation,col,row,length"
            )
        } else {
            error
        }
    })
}

/// A `K` must stand in the red car's lane: beside its row, or on a `line` above or below its column.
fn check_exit_mark(board: Board, rows: &[Placed], line: Option<&InputLine>) -> Result<Board> {
    let red = &board.cars()[0];
    let beside = rows.iter().position(|placed| placed.row.cells().has_exit_mark);
    let indent = |text: &str| text.len() - text.trim_start().len();
    let column = |line: &InputLine| indent(&line.text).checked_sub(indent(&rows[0].row.line.text));
    let astray = match (beside, line) {
        (Some(row), _) if row + 1 != usize::from(red.row) => Some(rows[row].row.line.number),
        // An editor may have trimmed the spaces before it.
        (None, Some(line))
            if rows[0].row.cells().is_packed
                && column(line).is_some_and(|at| at > 0 && at + 1 != usize::from(red.col)) =>
        {
            Some(line.number)
        }
        _ => None,
    };
    let Some(line) = astray else { return Ok(board) };
    let error = bad_input!(
        InvalidPuzzle,
        "the exit K is not in the lane of the red car {0}",
        "la salida K no está en el carril del coche rojo {0}",
        red.label
    );
    Err(error.at_line(line))
}
