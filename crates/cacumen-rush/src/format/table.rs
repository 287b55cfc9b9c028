//! Tables with a column of boards. Under a header, every row that is not empty is a record.

use cacumen_core::read::InputLine;
use cacumen_core::read::table::{self, Row, Table};
use cacumen_core::text::excerpt;
use cacumen_core::{Result, bad_input};

use super::detect::Kind;
use super::settings::side;
use super::{Format, ReadOptions, Reader, from_field, line};
use crate::Board;

/// What the column or the key of the boards is called, the likeliest first.
pub(super) const NAMES: &str = "board boards puzzle puzzles grid desc layout tablero";

pub(super) struct Column {
    table: Table,
    board: usize,
}

impl Column {
    /// The board of a row, with the exit and the red car that other columns give it.
    fn record(&self, row: &Row, given: &ReadOptions, defaults: &ReadOptions) -> Result<Board> {
        let value = |names| {
            self.table.column(names).map(|column| row.get(column)).filter(|value| !value.is_empty())
        };
        let mut own = ReadOptions::new();
        own.exit = value("exit salida").map(side).transpose()?;
        own.red = value("red").map(str::to_owned);
        match row.get(self.board) {
            "" if row.fields.len() <= self.board => Err(self.table.misfit(row)),
            "" => Err(bad_input!(
                NoPuzzle,
                "the board's column is empty",
                "la columna del tablero está vacía"
            )),
            field if field.contains('=') => from_field(field, &given.or(&own)),
            field => from_field(field, &given.or(&own).or(defaults)),
        }
    }
}

impl Reader<'_> {
    /// Takes `line` as a header, if the row below it bears that out.
    pub(super) fn table_header(&mut self, line: &InputLine) -> bool {
        let Some(table) = Table::of_header(&line.text).filter(|_| !line.text.starts_with("# "))
        else {
            return false;
        };
        let named = table.column(NAMES);
        // A word alone is a title, unless it is written as programs write the name of a column.
        let is_one_name =
            table.names.len() == 1 && named.is_some() && line.text.trim() == table.names[0];
        if !is_one_name && (table.delimiter == ' ' || table.width() < 2) {
            return false;
        }
        let Some(below) = Table::first_row(&mut self.scanner) else { return false };
        let row = table.row_of(&below);
        let whole: Vec<usize> =
            (0..row.fields.len()).filter(|&column| line::is_whole(row.get(column))).collect();
        let is_aligned = row.fields.len() == table.names.len();
        let board = match (named, &whole[..]) {
            (Some(named), _)
                if whole.contains(&named) || whole.is_empty() && is_aligned && !is_one_name =>
            {
                Some(named)
            }
            (_, &[only]) if is_aligned => Some(only),
            (_, [_, ..]) if is_aligned => None,
            _ => return false,
        };
        self.scanner.take(1);
        self.column = board.map(|board| Column { table, board });
        if self.column.is_none() {
            let names = excerpt(line.text.trim());
            let error = bad_input!(
                Ambiguous,
                "it is unclear which column of \"{names}\" holds the boards, so reading stops: name it board",
                "no está claro qué columna de \"{names}\" contiene los tableros, y no se lee más: llámala board"
            );
            self.scanner.fail(error.at_line(line.number));
            self.scanner.stop();
        }
        true
    }

    /// Takes `line` as a row, if there is a header above it.
    pub(super) fn table_row(&mut self, line: &InputLine, kind: Kind) -> bool {
        let Some(column) = &self.column else { return false };
        if table::is_empty(&line.text) {
            self.scanner.skip(1);
            return true;
        }
        let row = column.table.row(&mut self.scanner, line, line::is_whole);
        let is_record =
            row.as_ref().is_ok_and(|row| column.board > 0 && line::is_whole(row.get(column.board)));
        if matches!(kind, Kind::Comment | Kind::Setting) && !is_record {
            return false;
        }
        let is_header = kind != Kind::Line
            && Table::of_header(&line.text).is_some_and(|other| other.column(NAMES).is_some());
        match row {
            Ok(row) => {
                let extra = row.without(column.board);
                let board = column.record(&row, &self.given, &self.next_board.or(&self.whole_file));
                if !(is_header && self.table_header(line)) {
                    self.scanner.take(row.lines);
                    self.emit(Format::Line, line, extra, board);
                }
            }
            Err(error) => self.scanner.refuse(line, error),
        }
        true
    }
}
