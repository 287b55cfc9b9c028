//! Accounts for lines that look like rows, with the size above them and the exit and settings round them.

use super::detect::{self, Kind};
use super::extent::{extent, lost_row, may_be_lost_row};
use super::gather::{Placed, drop_rules, drop_titles, paragraph};
use super::grid;
use super::split::{self, EXIT_MARK};
use crate::Side;
use crate::format::{Format, ReadOptions, Reader};
use cacumen_core::bad_input;
use cacumen_core::read::InputLine;
use cacumen_core::read::lenient::remarks;
use std::sync::Arc;

/// What stands above the first row.
#[derive(Default)]
struct Preamble {
    lines: usize,
    /// Rows and columns, as coursework declares them.
    size: Option<(usize, usize)>,
    /// The line of an exit's mark.
    arrow: Option<Arc<InputLine>>,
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
                self.emit(Format::Grid, rows[0].row.line(), String::new(), Err(error));
                return true;
            }
        };
        let rows = &rows[span];
        let above = self.scanner.passed_above(rows[0].row.line());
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
            .map(|line| split::arrow(&line.text).flatten().unwrap_or(Side::Top));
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
            let side = split::arrow(&line.text).flatten().unwrap_or(Side::Bottom);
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
            _ => grid::board(rows, &options)
                .and_then(|board| grid::check_exit_mark(board, rows, marked.map(|line| &**line))),
        };
        let first = rows[0].row.line();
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
        let extra = remarks(rows.iter().map(|placed| &placed.row.readings));
        self.emit(Format::Grid, first, extra, board);
    }
}
