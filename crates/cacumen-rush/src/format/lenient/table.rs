//! Tables with a column of boards.

use super::detect::{self, Kind};
use super::line;
use crate::Board;
use crate::format::strict::cars;
use crate::format::strict::settings::side;
use crate::format::{Format, ReadOptions, Reader, from_field};
use cacumen_core::read::lenient::{Column, Outside, Signs, Under};
use cacumen_core::read::{InputLine, table};
use cacumen_core::{Error, Result, bad_input};

/// What the column or the key of the boards is called, the likeliest first.
pub(super) const NAMES: &str = "board boards puzzle puzzles grid desc layout tablero";

pub(crate) static SIGNS: Signs = Signs {
    named_column: |table| table.column(NAMES),
    is_whole: line::is_whole,
    is_unsolved: |_| true,
    has_cells: line::is_whole,
    // Three short fields are more likely a record whose board is missing.
    is_grid_row: |text| detect::kind(text) == Kind::Row && cars::fields(text).len() > 3,
    is_record: line::is_whole,
    unclear,
};

fn unclear(names: &str) -> Error {
    bad_input!(
        Ambiguous,
        "it is unclear which column of \"{names}\" holds the boards, so reading stops: name it board",
        "no está claro qué columna de \"{names}\" contiene los tableros, y no se lee más: llámala board"
    )
}

/// The board of a row, with the exit and the red car that other columns give it.
fn record(
    column: &Column,
    row: &table::Row,
    given: &ReadOptions,
    defaults: &ReadOptions,
) -> Result<Board> {
    let value =
        |names| column.table.column(names).map(|at| row.get(at)).filter(|text| !text.is_empty());
    let mut own = ReadOptions::new();
    own.exit = value("exit salida").map(side).transpose()?;
    own.red = value("red").map(str::to_owned);
    match column.field(row)? {
        "" => Err(bad_input!(
            NoPuzzle,
            "the board's column is empty",
            "la columna del tablero está vacía"
        )),
        field if field.contains('=') => from_field(field, &given.or(&own)),
        field => from_field(field, &given.or(&own).or(defaults)),
    }
}

impl Reader<'_> {
    /// Takes `line` as a header, if the row below it bears that out.
    pub(super) fn table_header(&mut self, line: &InputLine) -> bool {
        !line.text.starts_with("# ") && self.header.take(&mut self.scanner, line)
    }

    /// Takes `line` as a row, if there is a header above it.
    pub(super) fn table_row(&mut self, line: &InputLine, kind: Kind) -> bool {
        let outside = match kind {
            Kind::Comment | Kind::Setting => Outside::Remark,
            Kind::Line => Outside::Other,
            _ => Outside::Names,
        };
        match self.header.row(&mut self.scanner, line, outside) {
            Under::Apart => return false,
            Under::Done => {}
            Under::Record(column, row) => {
                let extra = row.without(column.index);
                let board =
                    record(column, &row, &self.given, &self.next_board.or(&self.whole_file));
                self.emit(Format::Line, line, extra, board);
            }
        }
        true
    }
}
