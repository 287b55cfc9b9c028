//! Tables with a column of puzzles. Under a header, every row that is not empty is a record.

use super::detect::{self, Kind};
use super::{Reader, from_field, line};
use crate::Puzzle;
use cacumen_core::read::InputLine;
use cacumen_core::read::table::{self, Row, Table};
use cacumen_core::text::excerpt;
use cacumen_core::{Result, bad_input};

/// What the column or the key of the puzzles is called, the likeliest first.
pub(super) const NAMES: &str = "puzzle puzzles quizzes quiz question problem sudoku grid board givens initialboard mission tablero";

pub(super) struct Columns {
    table: Table,
    puzzle: usize,
}

pub(super) fn is_open(puzzle: &Puzzle) -> bool {
    puzzle.position().digits().contains(&0)
}

fn holds_puzzle(text: &str) -> bool {
    !matches!(
        detect::kind(text),
        Kind::Empty | Kind::Comment | Kind::Ruling | Kind::Names | Kind::Prose
    )
}

impl Columns {
    /// The delimiter, if the puzzles are in the first column.
    #[inline]
    pub fn delimiter_after_puzzle(&self) -> Option<u8> {
        (self.puzzle == 0).then_some(self.table.delimiter as u8)
    }

    fn record(&self, row: &Row) -> Result<Puzzle> {
        let is_aligned = row.fields.len() == self.table.names.len();
        match row.get(self.puzzle) {
            "" if row.fields.len() <= self.puzzle => Err(self.table.misfit(row)),
            "" => Err(bad_input!(
                NoPuzzle,
                "the puzzle's column is empty",
                "la columna del sudoku está vacía"
            )),
            // With a field more or less, the solution may have slipped into the puzzle's column.
            field => match from_field(field)? {
                puzzle if is_aligned || is_open(&puzzle) || row.fields.len() == 1 => Ok(puzzle),
                _ => Err(self.table.misfit(row)),
            },
        }
    }
}

impl Reader<'_> {
    /// Takes `line` as a header, if the row below it bears that out.
    pub(super) fn header(&mut self, line: &InputLine) -> bool {
        let Some((table, below)) =
            Table::of_header(&line.text).zip(Table::first_row(&mut self.scanner))
        else {
            return false;
        };
        let named = table.column(NAMES).or_else(|| match table.columns_with(NAMES)[..] {
            [only] if !table.names[only].ends_with(" id") => Some(only),
            _ => None,
        });
        let row = table.row_of(&below);
        let is_whole = |text: &str| {
            line::is_whole(text) || holds_puzzle(text) && detect::kind(text) != Kind::Row
        };
        let whole: Vec<usize> =
            (0..row.fields.len()).filter(|&column| is_whole(row.get(column))).collect();
        let is_borne_out = match table.delimiter {
            // A word alone is a title, unless it is written as programs write the name of a column.
            ' ' => {
                table.names.len() == 1
                    && named.is_some()
                    && line.text.trim() == table.names[0]
                    && !whole.is_empty()
            }
            _ if table.width() == 1 => false,
            _ if named.is_some() => {
                !whole.is_empty() && row.fields.len() > 1
                    || detect::kind(&below.text) != Kind::Row
                        && row.fields.len() == table.names.len()
            }
            _ => !whole.is_empty() && row.fields.len() == table.names.len(),
        };
        if !is_borne_out || !Kind::Names.is_in(self.format) {
            return false;
        }
        // Other names are understood if just one column holds a puzzle with blanks.
        let is_unsolved =
            |column: &usize| from_field(row.get(*column)).as_ref().map_or(true, is_open);
        let unsolved: Vec<usize> = whole.iter().copied().filter(is_unsolved).collect();
        // A column such as `sudoku`, which only numbers the rows, gives way to one that holds them.
        let named = named.filter(|&named| whole.contains(&named) || unsolved.is_empty());
        self.scanner.take(1);
        match (named, &unsolved[..], &whole[..]) {
            (Some(puzzle), ..) | (_, &[puzzle], _) | (_, _, &[puzzle]) => {
                self.columns = Some(Columns { table, puzzle })
            }
            _ => {
                let names = excerpt(line.text.trim());
                let error = bad_input!(
                    Ambiguous,
                    "it is unclear which column of \"{names}\" holds the puzzles, so reading stops: name it puzzle",
                    "no está claro qué columna de \"{names}\" contiene los sudokus, y no se lee más: llámala puzzle"
                );
                self.scanner.fail(error.at_line(line.number));
                self.scanner.stop();
            }
        }
        true
    }

    /// Takes `line` as a row, if there is a header above it.
    pub(super) fn table_row(&mut self, line: &InputLine, kind: Kind) -> bool {
        let Some(columns) = &self.columns else { return false };
        let table = &columns.table;
        if table::is_empty(&line.text) {
            self.scanner.skip(1);
            return true;
        }
        let row = table.row(&mut self.scanner, line, |text| {
            text.contains([',', ';', '\t']) && line::is_whole(text)
                || line::plain(text, None).is_some()
        });
        let is_record = row
            .as_ref()
            .is_ok_and(|row| columns.puzzle > 0 && holds_puzzle(row.get(columns.puzzle)));
        if kind == Kind::Comment && !is_record {
            return false;
        }
        let is_header = kind == Kind::Names
            && Table::of_header(&line.text).is_some_and(|other| {
                other.names == table.names
                    || other.width() > 1 && other.delimiter != ' ' && other.column(NAMES).is_some()
            });
        match row {
            _ if is_header && table.names.len() == 1 => self.scanner.take(1),
            Ok(row) => {
                let extra = row.without(columns.puzzle);
                let record = columns.record(&row);
                if !(is_header && self.header(line)) {
                    self.scanner.take(row.lines);
                    self.scanner.emit(line.number, extra, record);
                }
            }
            Err(error) => self.scanner.refuse(line, error),
        }
        true
    }
}
