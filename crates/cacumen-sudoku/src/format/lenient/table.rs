//! Tables with a column of puzzles.

use super::detect::{self, Kind};
use super::spotting::{self, is_open};
use crate::format::strict::{json_rules, line};
use crate::format::{Reader, from_field};
use crate::{Puzzle, Variant};
use cacumen_core::read::InputLine;
use cacumen_core::read::json::Json;
use cacumen_core::read::lenient::{Column, Outside, Signs, Under, is_lost_value};
use cacumen_core::read::table::{Row, Table};
use cacumen_core::{Error, Result, bad_input};

/// What the column or the key of the puzzles is called, the likeliest first.
pub(super) const NAMES: &str = "puzzle puzzles quizzes quiz question problem sudoku grid board givens initialboard mission tablero";

/// What the column or the key of a jigsaw's regions is called.
pub(super) const REGIONS: &str = "regions region_map regionmap areas jigsaw";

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

/// Whether a column holds rules, without which a row's cells are another puzzle.
#[inline]
pub(crate) fn has_rules(table: &Table) -> bool {
    table.names.iter().any(|name| rule_named(name).is_some())
}

#[inline]
fn rule_named(name: &str) -> Option<Variant> {
    match name {
        "regions" | "region map" | "areas" | "jigsaw" => Some(Variant::Jigsaw),
        "cages" => Some(Variant::Killer),
        _ => None,
    }
}

/// The puzzle with the rules in the other columns of its row.
fn with_rules(mut puzzle: Puzzle, table: &Table, row: &Row) -> Result<Puzzle> {
    for (name, field) in table.names.iter().zip(&row.fields) {
        let text = &field.text;
        // A small number only counts the regions or the cages.
        puzzle = match rule_named(name).filter(|_| text.parse::<u8>().is_err()) {
            Some(_) if text.is_empty() || is_lost_value(text) => {
                return Err(bad_input!(
                    Malformed,
                    "the column \"{name}\" is empty: if this is a plain Sudoku, put a 0 there",
                    "la columna \"{name}\" está vacía: si es un sudoku normal, pon ahí un 0"
                ));
            }
            Some(Variant::Jigsaw) => json_rules::with_regions(puzzle, Json(text))?,
            Some(_) => json_rules::with_cages(Some(puzzle), Json(text))?,
            None => puzzle,
        };
    }
    Ok(puzzle)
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
    let puzzle = with_rules(from_field(field)?, &column.table, row)?;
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
