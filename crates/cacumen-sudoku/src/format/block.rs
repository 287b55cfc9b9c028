//! Gathers rows into grids.
//!
//! A grid is cut from the front of the waiting rows as soon as later lines cannot change how it
//! is read. Where two readings remain, it is an error.

use super::Found;
use super::row::{Entry, Row, assemble};
use crate::{Grid, Puzzle, Size};
use cacumen_core::{Error, Record, Result, bad_input};

/// More empty rows than this in a run say nothing new.
const MOST_BARE_ROWS: usize = 17;

#[derive(Default)]
pub(super) struct Block {
    rows: Vec<Row>,
    after_gap: bool,
    /// The last grid that was read.
    previous: Option<Grid>,
}

/// What to do with the first rows.
enum Cut {
    Wait,
    Drop(usize),
    Fail(usize, Error),
    Grid(Size),
    /// The first row is a whole 4×4 puzzle.
    Line,
}

/// Whether entries count 1, 2, 3 or A, B, C, as the labels of a table do.
fn are_labels<'a>(entries: impl Iterator<Item = &'a Entry> + Clone) -> bool {
    let letter = |index: u8| Entry::of_char(char::from(b'A' + index));
    let is = |label: &dyn Fn(u8) -> Entry| {
        entries.clone().zip(0..).all(|(entry, index)| *entry == label(index))
    };
    is(&|index| Entry::Clue(index + 1))
        || is(&letter)
        || is(&|index| if index == 0 { Entry::Blank('0') } else { Entry::Clue(index) })
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn gap(&mut self) {
        self.after_gap = true;
    }

    pub fn push(&mut self, row: Row, told_rows: Option<bool>, found: &mut Found) {
        let bare = self.rows.iter().rev().take_while(|row| row.is_bare()).count();
        if bare < MOST_BARE_ROWS || !row.is_bare() {
            self.rows.push(Row { after_gap: std::mem::take(&mut self.after_gap), ..row });
        }
        self.drain(false, told_rows, found);
    }

    pub fn finish(&mut self, told_rows: Option<bool>, found: &mut Found) {
        self.drain(true, told_rows, found);
    }

    fn drain(&mut self, ended: bool, told_rows: Option<bool>, found: &mut Found) {
        // A row of dashes is a rule, unless dashes are this grid's blanks.
        let shows = |wanted: fn(&Entry) -> bool| {
            self.rows.iter().any(|row| !row.is_dashes() && row.entries.iter().any(wanted))
        };
        if !shows(|entry| *entry == Entry::Blank('-'))
            && (ended
                || self.rows.len() > MOST_BARE_ROWS * 2
                || shows(|entry| matches!(entry, Entry::Blank(_) | Entry::Marks(_))))
        {
            self.rows.retain(|row| !row.is_dashes());
        }
        while let Some(line) = self.rows.first().map(|row| row.line) {
            let (used, puzzle) = match self.cut(ended, told_rows) {
                Cut::Wait => return,
                Cut::Drop(count) => (count, None),
                Cut::Fail(count, error) => (count, Some(Err(error))),
                Cut::Line => (1, Some(assemble(&self.rows[0].entries))),
                Cut::Grid(size) => {
                    let read = cells(&self.rows[..size.side()]).and_then(|all| assemble(&all));
                    let is_key = read.as_ref().is_ok_and(|puzzle| self.is_answer_key(puzzle));
                    (size.side(), (!is_key).then_some(read))
                }
            };
            found.extend(puzzle.map(|read| {
                read.map(|value| Record::new(line, "", value)).map_err(|e| e.at_line(line))
            }));
            self.rows.drain(..used);
        }
    }

    /// Whether a grid only fills in the one before it, as qqwing and books print solutions.
    fn is_answer_key(&mut self, puzzle: &Puzzle) -> bool {
        let grid = puzzle.position();
        self.previous.replace(grid.clone()).is_some_and(|previous| {
            let fills = |(&before, &now): (&u8, &u8)| now != 0 && (before == 0 || before == now);
            previous.size() == grid.size()
                && previous.filled() < grid.filled()
                && previous.digits().iter().zip(grid.digits()).all(fills)
        })
    }

    fn cut(&self, ended: bool, told_rows: Option<bool>) -> Cut {
        let rows = &self.rows[..];
        let bare = rows.iter().take_while(|row| row.is_bare()).count();
        let filled = &rows[bare..];
        if filled.len() < 4 && !ended {
            return Cut::Wait;
        }
        let Some(first) = filled.first() else { return Cut::Drop(bare) };
        let sample = &filled[..filled.len().min(4)];
        let alike = |row: &&Row| {
            sample.iter().filter(|other| other.entries.len() == row.entries.len()).count()
        };
        let width = sample.iter().rev().max_by_key(alike).unwrap_or(first).entries.len();
        let is_odd = first.entries.len() != width;
        let heads = || first.entries.iter().skip_while(|entry| **entry == Entry::Blank(' '));
        let is_header = heads().count() >= 4 && are_labels(heads());
        if (first.could_be_title && (is_odd || filled.len() == 1))
            || (is_header && (is_odd || heads().count() < width))
        {
            return Cut::Drop(bare + 1);
        }
        // A table may have a column of labels, or empty columns, beside its cells.
        let margin = if first.is_table {
            2
        } else {
            usize::from(sample.len() == 4 && are_labels(sample.iter().map(|row| &row.entries[0])))
        };
        let Some(size) = (0..=margin).find_map(|extra| Size::with_side(width - extra)) else {
            let count = bare
                + filled
                    .iter()
                    .take_while(|row| row.entries.len() == width)
                    .count()
                    .clamp(1, width);
            let error = bad_input!(
                WrongSize,
                "this row has {width} cells, but a Sudoku's rows have 9 (or 4, 6, 8, 12 or 16), and a whole 9×9 has 81",
                "esta fila tiene {width} casillas, pero las de un sudoku tienen 9 (o 4, 6, 8, 12 o 16), y un 9×9 entero, 81"
            );
            return if count == rows.len() && !ended {
                Cut::Wait
            } else {
                Cut::Fail(count, error.at_line(first.line))
            };
        };
        let side = size.side();
        let has_gaps = rows.iter().skip(1).any(|row| row.after_gap);
        let lookahead = if is_header { 2 } else { usize::from(bare > 0 || has_gaps) };
        if filled.len() < side + lookahead && !ended {
            return Cut::Wait;
        }
        if side == 16
            && told_rows.is_none()
            && bare == 0
            && !is_large_grid(&rows[..rows.len().min(16)])
        {
            return Cut::Line;
        }
        if is_header
            && (filled.len() == side + 1
                || filled.get(side + 1).is_some_and(|row| row.after_gap || row.is_bare()))
        {
            return Cut::Drop(bare + 1);
        }
        if bare > 0 {
            return after_bare_rows(rows, bare, size);
        }
        // A gap inside what should be one grid, with no gap after it, ends a grid that is short.
        let is_cut_short = rows.get(side).is_some_and(|next| !next.after_gap && !next.is_bare());
        let last_gap = (1..side.min(rows.len())).rfind(|&index| rows[index].after_gap);
        let count = last_gap.filter(|&gap| {
            is_cut_short && (gap % size.box_height() != 0 || !rows[size.box_height()].after_gap)
        });
        match count.unwrap_or(rows.len()) {
            count if count >= side => Cut::Grid(size),
            count => Cut::Fail(
                count,
                bad_input!(
                    WrongSize,
                    "this grid has rows of {side} cells, so it needs {side} rows, but it has {count}",
                    "esta cuadrícula tiene filas de {side} casillas, así que necesita {side} filas, pero tiene {count}"
                ),
            ),
        }
    }
}

/// Whether lines of 16 cells are the rows of a 16×16, and not 4×4 puzzles with a slip or two.
fn is_large_grid(rows: &[Row]) -> bool {
    let is_large = |row: &&Row| {
        row.entries.iter().any(|entry| matches!(entry, Entry::Clue(5..) | Entry::Marks(0x10..)))
    };
    rows.iter().filter(is_large).count() >= 4
}

/// Rows of bare separators before a grid may be padding, or its first rows.
fn after_bare_rows(rows: &[Row], bare: usize, size: Size) -> Cut {
    let side = size.side();
    let ends_cleanly = |&start: &usize| {
        start + side > bare
            && start + side <= rows.len()
            && rows.get(start + side).is_none_or(|next| next.is_bare() || next.after_gap)
    };
    let starts: Vec<usize> = (0..=bare).filter(ends_cleanly).collect();
    match starts[..] {
        [0] => Cut::Grid(size),
        [] if bare < size.box_height() && rows.len() >= side => Cut::Grid(size),
        [] => Cut::Drop(bare),
        [start] => Cut::Drop(start),
        _ => Cut::Fail(
            (bare + side).min(rows.len()),
            bad_input!(
                Ambiguous,
                "there are empty rows above and below this grid, and it is unclear which are part of it: \
                 delete the others, or put a 0 in its empty row",
                "hay filas vacías encima y debajo de esta cuadrícula, y no está claro cuáles son suyas: \
                 borra las demás, o pon un 0 en su fila vacía"
            ),
        ),
    }
}

/// The cells of a grid's rows, without a column of labels or empty columns beside them.
fn cells(rows: &[Row]) -> Result<Vec<Entry>> {
    let side = rows.len();
    let filled = || rows.iter().filter(|row| !row.is_bare());
    let width = filled().map(|row| row.entries.len()).min().unwrap_or(side);
    let is_empty = |entries: &[Entry]| entries.iter().all(|entry| *entry == Entry::Blank(' '));
    let is_labelled = width > side && are_labels(rows.iter().map(|row| &row.entries[0]));
    let fits = |row: &Row, start: usize| {
        row.entries.len() >= start + side
            && is_empty(&row.entries[usize::from(is_labelled).min(start)..start])
            && is_empty(&row.entries[start + side..])
    };
    let starts = usize::from(is_labelled)..=width.saturating_sub(side);
    let starts: Vec<usize> = starts.filter(|&start| filled().all(|row| fits(row, start))).collect();
    match starts[..] {
        [start] => {
            let cell = |row: &Row, col: usize| {
                if row.is_bare() { Entry::Blank(' ') } else { row.entries[start + col].clone() }
            };
            Ok(rows.iter().flat_map(|row| (0..side).map(move |col| cell(row, col))).collect())
        }
        [] => {
            let row = filled().find(|row| !fits(row, 0)).unwrap_or(&rows[0]);
            let count = row.entries.len();
            let error = bad_input!(
                WrongSize,
                "this row has {count} cells, but the grid needs {side} in each",
                "esta fila tiene {count} casillas, pero la cuadrícula necesita {side} en cada una"
            );
            Err(error.at_line(row.line))
        }
        _ => Err(bad_input!(
            Ambiguous,
            "there are empty columns on both sides of this grid, and it is unclear which are part of it: \
             delete the others, or put a 0 in its empty column",
            "hay columnas vacías a ambos lados de esta cuadrícula, y no está claro cuáles son suyas: \
             borra las demás, o pon un 0 en su columna vacía"
        )),
    }
}
