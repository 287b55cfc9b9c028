//! Accounts for lines that look like rows: as grids, or as the titles, rules and answer keys round them.

use super::detect::Kind;
use super::row::Row;
use super::shape::{Shape, labels_columns};
use super::split::Style;
use super::{grid, spotting};
use crate::Puzzle;
use crate::format::strict::cells::{EMPTY, Entry};
use crate::format::strict::simple_sudoku;
use crate::format::{Format, Reader, not_in_format};
use cacumen_core::read::InputLine;
use cacumen_core::read::lenient::remarks;

/// The rows that settle how wide a grid is.
const SAMPLE: usize = 5;
/// The lines in which those are looked for.
const SAMPLE_LINES: usize = 48;

impl Reader<'_> {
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
            Some(Format::Csv) | None if self.list_is_small && self.list.is_just_above(first) => {
                false
            }
            Some(Format::Csv) | None => {
                let ahead = (0..SAMPLE_LINES).map_while(|ahead| self.scanner.peek(ahead));
                let lines = ahead.filter(|line| spotting::has_sixteen_cells(&line.text)).take(16);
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
        if labels_columns(&opening) && (!fits || opening.entries()[0] == EMPTY) {
            return self.scanner.take(1);
        }
        if shape.is_rule(&opening) {
            return self.scanner.skip(1);
        }
        let mut run = self.gather(&shape, labels_columns(&opening));
        self.scanner.take(run.lines);
        let stranger = run.rows.iter().find(|row| !is_in_format(row, self.format));
        if let Some((row, format)) = stranger.zip(self.format) {
            return self
                .scanner
                .fail(not_in_format(&row.line().text, format).at_line(row.line().number));
        }
        // With a line among the rows, or just below them, a header must not make up for a lost row.
        let is_touched = run.rows.len() == shape.side
            && (labels_columns(&opening) || opening.is_bare())
            && matches!(
                self.kind_at(0),
                Some(Kind::Comment | Kind::Names | Kind::Prose | Kind::Line)
            );
        let is_doubtful = run.rows.len() == shape.side && (!run.intruders.is_empty() || is_touched);
        if run.rows.len() % shape.side == 1 && run.rows.len() > 1 || is_doubtful {
            let is_empty_header = run.rows[0].is_bare() && run.rows[1].is_under_rule;
            if labels_columns(&opening) || is_empty_header {
                run.rows.remove(0);
            } else if opening.may_be_title() && !is_doubtful {
                self.scanner.report(run.rows.remove(0).line());
            }
        }
        match grid::grids(&shape, &run) {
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

    /// Accounts for one grid, and for any moves that Simple Sudoku has saved after it.
    fn grid(&mut self, rows: &[Row]) {
        let mut read = grid::parse(rows);
        let is_framed =
            rows.iter().any(|row| row.is_under_rule && row.cells().style == Style::Packed);
        while let Some((ahead, line)) = if is_framed {
            self.scanner.peek_filled(0)
        } else {
            self.scanner.peek(0).map(|line| (0, line))
        } {
            if !simple_sudoku::is_move(&line.text) {
                break;
            }
            self.scanner.take(ahead + 1);
            read = read.and_then(|puzzle| {
                simple_sudoku::play(&puzzle, &line.text).map_err(|error| error.at_line(line.number))
            });
        }
        let first = rows[0].line();
        if read.as_ref().is_ok_and(|puzzle| self.is_answer_key(puzzle)) {
            return self.scanner.report(first);
        }
        let extra = remarks(rows.iter().map(|row| &row.readings));
        self.scanner.emit(first.number, extra, read);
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
