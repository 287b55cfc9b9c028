//! Tables with a column of puzzles.

use super::detect::{self, Kind};
use super::spotting::{self, is_open};
use crate::Puzzle;
use crate::format::strict::line;
use crate::format::{Reader, from_field};
use cacumen_core::read::InputLine;
use cacumen_core::read::lenient::{Column, Outside, Signs, Under};
use cacumen_core::read::table::{Row, Table};
use cacumen_core::{Error, Result, bad_input};

/// What the column or the key of the puzzles is called, the likeliest first.
pub(super) const NAMES: &str = "puzzle puzzles quizzes quiz question problem sudoku grid board givens initialboard mission tablero";

pub(crate) static SIGNS: Signs = Signs {
    named_column,
    is_whole: |text| spotting::is_whole(text) || has_cells(text) && detect::kind(text) != Kind::Row,
    is_unsolved: |text| from_field(text).as_ref().map_or(true, is_open),
    has_cells,
    is_grid_row: |text| detect::kind(text) == Kind::Row,
    is_record: |text| {
        text.contains([',', ';', '\t']) && spotting::is_whole(text)
            || line::plain(text, None).is_some()
    },
    unclear,
};

/// The column with one of those names, or else the only one with such a word in its name.
fn named_column(table: &Table) -> Option<usize> {
    table.column(NAMES).or_else(|| match table.columns_with(NAMES)[..] {
        [only] if !table.names[only].ends_with(" id") => Some(only),
        _ => None,
    })
}

fn has_cells(text: &str) -> bool {
    !matches!(
        detect::kind(text),
        Kind::Empty | Kind::Comment | Kind::Ruling | Kind::Names | Kind::Prose
    )
}

fn unclear(names: &str) -> Error {
    bad_input!(
        Ambiguous,
        "it is unclear which column of \"{names}\" holds the puzzles, so reading stops: name it puzzle",
        "no está claro qué columna de \"{names}\" contiene los sudokus, y no se lee más: llámala puzzle"
    )
}

fn record(column: &Column, row: &Row) -> Result<Puzzle> {
    let field = column.field(row)?;
    if field.is_empty() {
        return Err(bad_input!(
            NoPuzzle,
            "the puzzle's column is empty",
            "la columna del sudoku está vacía"
        ));
    }
    let puzzle = from_field(field)?;
    // With a field more or less, the solution may have slipped into the puzzle's column.
    let is_aligned = [1, column.table.names.len()].contains(&row.fields.len());
    if is_aligned || is_open(&puzzle) { Ok(puzzle) } else { Err(column.table.misfit(row)) }
}

impl Reader<'_> {
    /// Takes `line` as a row, if there is a header above it.
    pub(super) fn table_row(&mut self, line: &InputLine, kind: Kind) -> bool {
        let outside = match kind {
            Kind::Comment => Outside::Remark,
            Kind::Names => Outside::Names,
            _ => Outside::Other,
        };
        match self.header.row(&mut self.scanner, line, outside) {
            Under::Apart => return false,
            Under::Done => {}
            Under::Record(column, row) => {
                self.scanner.emit(line.number, row.without(column.index), record(column, &row));
            }
        }
        true
    }
}
