//! Gathers rows into grids.
//!
//! Rows that touch are a *block*. Blocks are joined only while they fall short of a grid, and the
//! rows must then make whole grids: a row too many or too few is an error, never a shifted grid.

use super::cells::{EMPTY, Entry, assemble_as};
use super::detect::{self, Kind};
use super::row::{Row, Style};
use super::{Format, Reader, line, not_in_format, notations};
use crate::model::grid::unsupported_side;
use crate::{Puzzle, Size};
use cacumen_core::read::{InputLine, Tiling, tile};
use cacumen_core::{Error, Result, bad_input};
use std::sync::Arc;

/// The rows that settle how wide a grid is.
const SAMPLE: usize = 5;
/// The lines in which those are looked for.
const SAMPLE_LINES: usize = 48;
/// A longer block is read in parts. It is a multiple of every side.
const LONGEST_BLOCK: usize = 144 * 32;

/// What the first rows say of all.
struct Shape {
    /// The cells in a row, with any column of labels or empty columns.
    width: usize,
    side: usize,
    /// The blanks that are in use, which then draw no rule.
    blanks: Vec<Entry>,
}

/// The rows of one or more grids.
#[derive(Default)]
struct Run {
    rows: Vec<Row>,
    /// The lines that it spans.
    lines: usize,
    /// The number of the last of those, in a single block.
    last_line: u64,
    /// Lines among the rows that are not rows.
    intruders: Vec<Arc<InputLine>>,
}

impl Run {
    /// Keeps only the first rows.
    fn keep(&mut self, count: usize) {
        if count < self.rows.len() {
            self.lines -= (self.last_line - self.rows[count - 1].line.number) as usize;
            self.last_line = self.rows[count - 1].line.number;
            self.rows.truncate(count);
        }
    }
}

impl Reader<'_> {
    /// The line so many ahead, if it is a row.
    fn row_at(&mut self, ahead: usize) -> Option<Row> {
        let line = self.scanner.peek(ahead)?;
        let is_row = match detect::kind(&line.text) {
            Kind::Json => detect::kind_if_not_json(&line.text) == Kind::Row,
            kind => kind == Kind::Row,
        };
        is_row.then(|| Row::parse(line)).flatten()
    }

    fn kind_at(&mut self, ahead: usize) -> Option<Kind> {
        self.scanner.peek(ahead).map(|line| detect::kind(&line.text))
    }

    /// The next rows that hold something, up to `most`, past empty lines and ruling.
    fn sample(&mut self, most: usize) -> Vec<Row> {
        let mut rows = Vec::new();
        for ahead in 0..SAMPLE_LINES {
            match self.row_at(ahead) {
                Some(row) if row.is_bare() || row.stroke().is_some() => {}
                Some(row) => rows.push(row),
                None if matches!(self.kind_at(ahead), Some(Kind::Empty | Kind::Ruling)) => {}
                None => break,
            }
            if rows.len() == most {
                break;
            }
        }
        rows
    }

    /// Whether lines of 16 cells are the rows of a 16×16, and not 4×4 puzzles with a slip or two.
    pub(super) fn is_large_grid(&mut self, first: &InputLine) -> bool {
        const ENOUGH: usize = 4;
        match self.format {
            Some(Format::Csv) | None
                if self.list.is_small && self.list.last == Some(first.number - 1) =>
            {
                false
            }
            Some(Format::Csv) | None => {
                let ahead = (0..SAMPLE_LINES).map_while(|ahead| self.scanner.peek(ahead));
                let lines = ahead.filter(|line| line::has_sixteen_cells(&line.text)).take(16);
                let is_large = |entry: &Entry| match *entry {
                    Entry::Symbol(c) => !"1234ABCDabcd".contains(c),
                    Entry::Marks(set) => set > 0b1111,
                    _ => matches!(entry, Entry::Number(_)),
                };
                let rows = lines.filter_map(Row::parse);
                rows.filter(|row| row.entries().iter().any(is_large)).take(ENOUGH).count() == ENOUGH
            }
            format => Kind::Row.is_in(format),
        }
    }

    /// Accounts for the grids that start at `first`, or for `first` alone if it is a title.
    pub(super) fn rows(&mut self, first: &InputLine) {
        let sample = self.sample(SAMPLE);
        let Some(opening) = self.row_at(0) else { return self.prose(first) };
        let Some(shape) = Shape::of(&sample) else { return self.filler() };
        let fits = opening.widths().any(|width| width == shape.width);
        let is_alone = sample.len() == 1 && shape.side > 4 || sample.len() < 3;
        if opening.may_be_title() && (!fits || is_alone) {
            return self.prose(first);
        }
        if is_heading(&opening) && (!fits || opening.entries()[0] == EMPTY) {
            return self.scanner.take(1);
        }
        if shape.is_rule(&opening) {
            return self.scanner.skip(1);
        }
        let mut run = self.gather(&shape, is_heading(&opening));
        self.scanner.take(run.lines);
        let stranger = run.rows.iter().find(|row| !is_in_format(row, self.format));
        if let Some((row, format)) = stranger.zip(self.format) {
            return self
                .scanner
                .fail(not_in_format(&row.line.text, format).at_line(row.line.number));
        }
        // With a line among the rows, or just below them, a header must not make up for a lost row.
        let is_touched = run.rows.len() == shape.side
            && (is_heading(&opening) || opening.is_bare())
            && matches!(
                self.kind_at(0),
                Some(Kind::Comment | Kind::Names | Kind::Prose | Kind::Line)
            );
        let is_doubtful = run.rows.len() == shape.side && (!run.intruders.is_empty() || is_touched);
        if run.rows.len() % shape.side == 1 && run.rows.len() > 1 || is_doubtful {
            let is_empty_header = run.rows[0].is_bare() && run.rows[1].is_under_rule;
            if is_heading(&opening) || is_empty_header {
                run.rows.remove(0);
            } else if opening.may_be_title() && !is_doubtful {
                self.scanner.report(&run.rows.remove(0).line);
            }
        }
        match shape.grids(&run) {
            Ok(grids) => {
                run.intruders.iter().for_each(|line| self.scanner.report(line));
                grids.into_iter().for_each(|rows| self.grid(rows));
            }
            Err(error) => self.scanner.fail(error.at_line(first.number)),
        }
    }

    /// Accounts for rows with nothing in them, which no fuller row follows.
    fn filler(&mut self) {
        let is_filler = |row: Row| row.is_bare() || row.stroke().is_some();
        let count =
            (0..SAMPLE_LINES).take_while(|&at| self.row_at(at).is_some_and(is_filler)).count();
        // The last of a long stretch may be the first rows of a grid.
        self.scanner.skip(if count == SAMPLE_LINES { count - 16 } else { count.max(1) });
    }

    /// The rows that touch, from the line `start` ahead.
    fn block(&mut self, start: usize, shape: &Shape) -> Run {
        let mut run = Run { lines: start, ..Run::default() };
        let mut is_under_rule = false;
        let mut ahead = start;
        while run.rows.len() < LONGEST_BLOCK && ahead < start + 4 * LONGEST_BLOCK {
            match self.row_at(ahead) {
                Some(row) if shape.is_rule(&row) => is_under_rule = true,
                Some(mut row) => {
                    row.settle(shape.width);
                    let is_title = row.may_be_title() && row.entries().len() != shape.width;
                    let is_far_break = run.rows.len() > LONGEST_BLOCK / 2
                        && row.is_bare()
                        && run.rows.iter().rev().take(shape.side).all(|row| !row.is_bare());
                    if is_title && ahead > 0 || is_far_break {
                        break;
                    }
                    run.rows.push(Row { is_under_rule: std::mem::take(&mut is_under_rule), ..row });
                }
                None if self.kind_at(ahead) == Some(Kind::Ruling) => is_under_rule = true,
                None => break,
            }
            run.last_line = self.scanner.peek(ahead).map_or(0, |line| line.number);
            ahead += 1;
            run.lines = ahead;
        }
        run
    }

    /// The first block, and those after it that it takes to fill a grid.
    fn gather(&mut self, shape: &Shape, has_heading: bool) -> Run {
        let mut run = self.block(0, shape);
        let room = shape.side + usize::from(has_heading);
        if let Some(whole) = self.whole_grids_before_intruder(&run, shape) {
            run.keep(whole);
        }
        let mut first_gap = None;
        while run.rows.len() + run.intruders.len() < room
            || run.rows.len() < room && first_gap.is_none()
        {
            let mut start = run.lines;
            let mut gap = 0;
            let mut empty = 0;
            let mut intruders = Vec::new();
            let mut next = Run::default();
            while let Some(line) = self.scanner.peek(start).filter(|_| start < run.lines + 8) {
                next = self.block(start, shape);
                match detect::kind(&line.text) {
                    _ if !next.rows.is_empty() => break,
                    Kind::Empty => empty += 1,
                    _ if next.lines > start => empty = 0,
                    Kind::Comment | Kind::Row | Kind::Names | Kind::Prose => intruders.push(line),
                    Kind::Line if gap == 0 => intruders.push(line),
                    _ => break,
                }
                gap = gap.max(empty);
                start += 1;
            }
            let is_usual_gap = gap == 0 || gap <= *first_gap.get_or_insert(gap);
            // In a run of grids, the rest of this one may touch the next.
            let surplus = next.rows.len() - next.rows.len() % shape.side;
            let total = run.rows.len() + next.rows.len() % shape.side;
            if gap == 0
                && intruders.len() == 1
                && surplus < next.rows.len()
                && (room - 1..=room).contains(&total)
            {
                next.keep(next.rows.len() - surplus);
            }
            if next.rows.is_empty()
                || !is_usual_gap
                || run.rows.len() + next.rows.len() > room
                || intruders.len() > 2
            {
                break;
            }
            run.intruders.append(&mut intruders);
            run.rows.append(&mut next.rows);
            run.lines = next.lines;
        }
        run
    }

    /// In a run of grids that one line breaks, the rows of those that are whole before it.
    fn whole_grids_before_intruder(&mut self, run: &Run, shape: &Shape) -> Option<usize> {
        let begun = run.rows.len() % shape.side;
        if run.rows.len() < shape.side || begun == 0 || self.kind_at(run.lines)? == Kind::Empty {
            return None;
        }
        let rest = self.block(run.lines + 1, shape).rows.len() % shape.side;
        (rest > 0 && (shape.side - 1..=shape.side).contains(&(begun + rest)))
            .then(|| run.rows.len() - begun)
    }

    /// Accounts for one grid, and for any moves that Simple Sudoku has saved after it.
    fn grid(&mut self, rows: &[Row]) {
        let mut read = parse(rows);
        let is_framed =
            rows.iter().any(|row| row.is_under_rule && row.cells().style == Style::Packed);
        while let Some((ahead, line)) = if is_framed {
            self.scanner.peek_filled(0)
        } else {
            self.scanner.peek(0).map(|line| (0, line))
        } {
            if !notations::is_move(&line.text) {
                break;
            }
            self.scanner.take(ahead + 1);
            read = read.and_then(|puzzle| {
                notations::play(&puzzle, &line.text).map_err(|error| error.at_line(line.number))
            });
        }
        let first = &rows[0].line;
        if read.as_ref().is_ok_and(|puzzle| self.is_answer_key(puzzle)) {
            return self.scanner.report(first);
        }
        let beside = rows
            .iter()
            .map(|row| &*row.readings[0].1)
            .filter(|text| text.contains(char::is_alphabetic));
        self.scanner.emit(first.number, beside.collect::<Vec<_>>().join(" "), read);
    }

    /// Whether a grid only fills in the one before it, as qqwing and books print solutions.
    fn is_answer_key(&mut self, puzzle: &Puzzle) -> bool {
        let grid = puzzle.position();
        self.last_grid.replace(grid.clone()).is_some_and(|previous| {
            let fills = |(&before, &now): (&u8, &u8)| now != 0 && (before == 0 || before == now);
            previous.size().side() == grid.size().side()
                && previous.filled() < grid.filled()
                && previous.digits().iter().zip(grid.digits()).all(fills)
        })
    }
}

fn is_in_format(row: &Row, format: Option<Format>) -> bool {
    let has_marks = || row.entries().iter().any(|entry| matches!(entry, Entry::Marks(_)));
    match format {
        Some(Format::Csv) => row.cells().style == Style::Fields,
        Some(Format::Sdk | Format::Ss) => row.cells().style != Style::Fields && !has_marks(),
        Some(Format::Marks) => row.cells().style != Style::Packed,
        _ => Kind::Row.is_in(format),
    }
}

/// Whether entries count 1, 2, 3, or 0, 1, 2, or A, B, C, as the labels of a table do.
fn are_labels<'a>(entries: impl Iterator<Item = &'a Entry>) -> bool {
    let values = entries.map(|entry| match *entry {
        Entry::Symbol(c) | Entry::Blank(c) => c.to_digit(36),
        Entry::Number(number) => Some(number.into()),
        _ => None,
    });
    let values: Option<Vec<u32>> = values.collect();
    values.is_some_and(|values| {
        values.len() >= 4
            && [0, 1, 10].contains(&values[0])
            && values.is_sorted_by(|a, b| a + 1 == *b)
    })
}

/// Whether a row may be the labels of the columns.
fn is_heading(row: &Row) -> bool {
    are_labels(row.entries().iter().skip_while(|entry| **entry == EMPTY))
}

impl Shape {
    /// The width that most rows can be read with; among equals, that of a Sudoku.
    fn of(sample: &[Row]) -> Option<Self> {
        let votes =
            |width| sample.iter().filter(|row| row.widths().any(|own| own == width)).count();
        let is_literal = |width| sample.iter().any(|row| row.entries().len() == width);
        let is_numbered = sample.len() > 2
            && sample.iter().zip(1..).all(|(row, number)| {
                row.readings
                    .iter()
                    .any(|(_, beside)| beside.trim_end_matches(['.', ')']) == number.to_string())
            });
        let merit = |&width: &usize| {
            (votes(width), Size::with_side(width).is_some(), is_literal(width) != is_numbered)
        };
        let width = sample.iter().rev().flat_map(Row::widths).max_by_key(merit)?;
        let fitting = || sample.iter().filter(|row| row.entries().len() == width);
        let margin = if fitting().any(|row| row.cells().style == Style::Fields) {
            2
        } else {
            usize::from(are_labels(fitting().map(|row| &row.entries()[0])))
        };
        let side = (0..=margin)
            .map(|extra| width - extra)
            .find(|&side| side == 25 || Size::with_side(side).is_some());
        let blanks =
            sample.iter().flat_map(Row::entries).filter(|entry| matches!(entry, Entry::Blank(_)));
        Some(Self { width, side: side.unwrap_or(width), blanks: blanks.cloned().collect() })
    }

    /// Whether a row of dashes is a rule, and not this grid's blanks.
    fn is_rule(&self, row: &Row) -> bool {
        row.stroke().is_some_and(|stroke| {
            row.entries().len() != self.width || !self.blanks.contains(stroke)
        })
    }

    /// The rows of each grid of a run.
    fn grids<'r>(&self, run: &'r Run) -> Result<Vec<&'r [Row]>> {
        let side = self.side;
        let count = run.rows.len();
        if Size::with_side(side).is_none() {
            return Err(if count == side {
                unsupported_side(side)
            } else {
                bad_input!(
                    WrongSize,
                    "this row has {side} cells, but a Sudoku's rows have 9 (or 4, 6, 8, 12 or 16), and a whole 9×9 has 81",
                    "esta fila tiene {side} casillas, pero las de un sudoku tienen 9 (o 4, 6, 8, 12 o 16), y un 9×9 entero, 81"
                )
            });
        }
        let bare: Vec<bool> = run.rows.iter().map(Row::is_bare).collect();
        match (tile(&bare, side), run.intruders.first()) {
            (Tiling::Only(starts), _) => {
                Ok(starts.into_iter().map(|start| &run.rows[start..start + side]).collect())
            }
            (Tiling::None, Some(line)) => {
                let text = cacumen_core::text::excerpt(line.text.trim());
                let error = bad_input!(
                    Malformed,
                    "\"{text}\" stands inside a grid, but is not a row of {side} cells",
                    "\"{text}\" está dentro de una cuadrícula, pero no es una fila de {side} casillas"
                );
                Err(error.at_line(line.number))
            }
            (Tiling::None, None) => {
                let odd =
                    run.rows.iter().find(|row| !row.is_bare() && row.entries().len() != self.width);
                let last = run.rows.last().map_or(0, |row| row.line.number);
                Err(odd.map_or_else(|| bad_input!(
                    WrongSize,
                    "this grid has rows of {side} cells, so it needs {side} rows, but it has {count}, down to line {last}",
                    "esta cuadrícula tiene filas de {side} casillas, así que necesita {side} filas, pero tiene {count}, hasta la línea {last}"
                ), |row| ragged(row, side)))
            }
            (Tiling::Several, _) => Err(bad_input!(
                Ambiguous,
                "there are empty rows above and below this grid, and it is unclear which are part of it: \
                 delete the others, or put a 0 in its empty row",
                "hay filas vacías encima y debajo de esta cuadrícula, y no está claro cuáles son suyas: \
                 borra las demás, o pon un 0 en su fila vacía"
            )),
        }
    }
}

fn ragged(row: &Row, side: usize) -> Error {
    let count = row.entries().len();
    let error = bad_input!(
        WrongSize,
        "this row has {count} cells, but the grid needs {side} in each",
        "esta fila tiene {count} casillas, pero la cuadrícula necesita {side} en cada una"
    );
    error.at_line(row.line.number)
}

/// The puzzle in as many rows as it has.
fn parse(rows: &[Row]) -> Result<Puzzle> {
    let side = rows.len();
    let margin = left_margin(rows)?;
    let cell = |row: &Row, col: usize| {
        if row.is_bare() { EMPTY } else { row.entries()[margin + col].clone() }
    };
    let entries: Vec<Entry> =
        rows.iter().flat_map(|row| (0..side).map(move |col| cell(row, col))).collect();
    assemble_as(drawn_size(rows, margin)?, &entries)
        .map_err(|(cell, error)| error.at_line(rows[cell / side].line.number))
}

/// How many columns, of labels or empty, stand to the left of the cells.
fn left_margin(rows: &[Row]) -> Result<usize> {
    let side = rows.len();
    let filled = || rows.iter().filter(|row| !row.is_bare());
    let alike =
        |row: &&Row| filled().filter(|other| other.entries().len() == row.entries().len()).count();
    let width = filled().max_by_key(alike).map_or(side, |row| row.entries().len());
    let labels = usize::from(width > side && are_labels(rows.iter().map(|row| &row.entries()[0])));
    let is_empty = |entries: &[Entry]| entries.iter().all(|entry| *entry == EMPTY);
    // A row with a field more or less than the others may have had its cells pushed along.
    if let Some(odd) = filled().find(|row| row.entries().len() != width) {
        return Err(ragged(odd, width));
    }
    let fits = |row: &Row, start: usize| {
        is_empty(&row.entries()[labels..start]) && is_empty(&row.entries()[start + side..])
    };
    let starts = (labels..(width + 1).saturating_sub(side))
        .filter(|&start| filled().all(|row| fits(row, start)));
    match starts.collect::<Vec<_>>()[..] {
        [start] => Ok(start),
        [] => Err(ragged(
            filled().find(|row| width < side || !fits(row, labels)).unwrap_or(&rows[0]),
            side,
        )),
        _ => Err(bad_input!(
            Ambiguous,
            "there are empty columns on both sides of this grid, and it is unclear which are part of it: \
             delete the others, or put a 0 in its empty column",
            "hay columnas vacías a ambos lados de esta cuadrícula, y no está claro cuáles son suyas: \
             borra las demás, o pon un 0 en su columna vacía"
        )),
    }
}

/// The size whose boxes the bars and rules draw: the usual ones, unless they are upright.
fn drawn_size(rows: &[Row], margin: usize) -> Result<Size> {
    let side = rows.len();
    let size = Size::new(side)?;
    let bars = |row: &Row| -> Vec<usize> {
        row.cells().bars.iter().filter(|&&bar| bar > margin).map(|bar| bar - margin).collect()
    };
    let every = |step: usize| (step..side).step_by(step).collect::<Vec<_>>();
    let rows_barred = |step| rows.iter().filter(|row| bars(row) == every(step)).count();
    let rules: Vec<usize> = (1..side).filter(|&row| rows[row].is_under_rule).collect();
    let draws =
        |size: Size| (rows_barred(size.box_width()) * 2 > side, rules == every(size.box_height()));
    let is_irregular = |row: &&Row| {
        row.line.text.contains(cacumen_core::read::margins::is_bar)
            && bars(row)
                .first()
                .is_some_and(|&step| bars(row) != every(step) || !side.is_multiple_of(step))
    };
    match (draws(size), draws(size.upright())) {
        _ if rows.iter().filter(is_irregular).count() > 2 => Err(bad_input!(
            Unsupported,
            "the bars of this grid draw irregular regions, and a jigsaw Sudoku is not supported",
            "las barras de esta cuadrícula dibujan regiones irregulares, y no se admiten sudokus irregulares"
        )),
        (usual, upright) if usual == upright || upright == (false, false) => Ok(size),
        ((false, false), _) => Ok(size.upright()),
        _ => Err(bad_input!(
            Ambiguous,
            "the bars and the rules of this grid do not draw boxes of {side} cells",
            "las barras y las rayas de esta cuadrícula no dibujan cajas de {side} casillas"
        )),
    }
}
