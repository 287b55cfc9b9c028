//! Whether a line is the header of a table, and which of its columns holds the puzzles.
//!
//! Under a header, every row that is not empty is a record.

use crate::read::table::{self, Field, Row, Table};
use crate::read::{InputLine, Scanner};
use crate::text::excerpt;
use crate::{Error, Result};
use std::sync::Arc;

impl Table {
    /// The columns that `text` names, if it may be a header: short fields, mostly words.
    pub fn of_header(text: &str) -> Option<Self> {
        const LONGEST_NAME: usize = 60;
        let delimiter =
            table::delimiter(text).unwrap_or(if text.contains('|') { '|' } else { ' ' });
        let mut table = Self { delimiter, names: Vec::new() };
        let tidy = |field: Field| {
            field
                .text
                .to_ascii_lowercase()
                .replace(['_', '-'], " ")
                .trim_matches(['*', '`', ':', '.'])
                .to_owned()
        };
        table.names = table.split(text).0.into_iter().map(tidy).collect();
        let filled = || table.names.iter().filter(|name| !name.is_empty());
        let words = filled().filter(|name| name.starts_with(char::is_alphabetic)).count();
        let is_short = filled().all(|name| name.len() <= LONGEST_NAME);
        (is_short && words * 2 > filled().count()).then_some(table)
    }

    /// The first line after the header that is neither empty nor ruling.
    pub fn first_row<T>(scanner: &mut Scanner<T>) -> Option<Arc<InputLine>> {
        (1..20).map_while(|at| scanner.peek(at)).find(|line| !table::is_empty(&line.text))
    }
}

/// How an engine knows its puzzles in a table.
pub struct Signs {
    /// The column whose name says that it holds them.
    pub named_column: fn(&Table) -> Option<usize>,
    /// Whether a field is meant as a whole puzzle, though it may be a damaged one.
    pub is_whole: fn(&str) -> bool,
    /// Whether such a field is a puzzle to solve, and not the solution of one.
    pub is_unsolved: fn(&str) -> bool,
    /// Whether a field holds enough of a puzzle to make a record of a line marked as a comment.
    pub has_cells: fn(&str) -> bool,
    /// Whether a line is a row of a grid, so that the line above it may be its title.
    pub is_grid_row: fn(&str) -> bool,
    /// Whether a line is a record of its own, and so no part of a quoted field above it.
    pub is_record: fn(&str) -> bool,
    /// The error for a header, here quoted, under which several columns hold puzzles.
    pub unclear: fn(&str) -> Error,
}

/// A table's column of puzzles.
pub struct Column {
    pub table: Table,
    pub index: usize,
}

impl Column {
    /// The puzzle's field, which may be empty. It is an error if the row is too short to have it.
    pub fn field<'r>(&self, row: &'r Row) -> Result<&'r str> {
        let field = row.fields.get(self.index).ok_or_else(|| self.table.misfit(row))?;
        Ok(&field.text)
    }
}

/// What a line would be, were it not under a header.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outside {
    Remark,
    /// Words, which may name columns.
    Names,
    Other,
}

/// What a line is to the header in force.
pub enum Under<'h> {
    /// There is no header, or the line is a remark. It is left in the scanner.
    Apart,
    /// It has been accounted for: it was empty, a header, or unreadable.
    Done,
    /// A record, whose lines have been taken.
    Record(&'h Column, Row),
}

/// The header in force, if there is one.
pub struct Header {
    signs: &'static Signs,
    column: Option<Column>,
}

impl Header {
    pub fn new(signs: &'static Signs) -> Self {
        Self { signs, column: None }
    }

    #[inline]
    pub fn column(&self) -> Option<&Column> {
        self.column.as_ref()
    }

    /// Takes `line` as the header, if the row below it bears that out.
    pub fn take<T>(&mut self, scanner: &mut Scanner<T>, line: &InputLine) -> bool {
        let signs = self.signs;
        let Some(table) = Table::of_header(&line.text) else { return false };
        let named = (signs.named_column)(&table);
        // A word alone is a title, unless it is written as programs write the name of a column.
        let is_one_name =
            table.names.len() == 1 && named.is_some() && line.text.trim() == table.names[0];
        if !is_one_name && (table.delimiter == ' ' || table.width() < 2) {
            return false;
        }
        let Some(below) = Table::first_row(scanner) else { return false };
        let row = table.row_of(&below);
        let whole: Vec<usize> =
            (0..row.fields.len()).filter(|&index| (signs.is_whole)(row.get(index))).collect();
        let is_aligned = row.fields.len() == table.names.len();
        let is_borne_out = match named {
            Some(named) if is_one_name => whole.contains(&named),
            Some(_) if whole.is_empty() => is_aligned && !(signs.is_grid_row)(&below.text),
            Some(_) => row.fields.len() > 1,
            None => is_aligned && !whole.is_empty(),
        };
        if !is_borne_out {
            return false;
        }
        scanner.take(1);
        let unsolved: Vec<usize> =
            whole.iter().copied().filter(|&index| (signs.is_unsolved)(row.get(index))).collect();
        // A column such as `sudoku`, which only numbers the rows, gives way to one that holds them.
        let named = named.filter(|named| whole.contains(named) || unsolved.is_empty());
        match (named, &unsolved[..], &whole[..]) {
            (Some(index), ..) | (_, &[index], _) | (_, _, &[index]) => {
                self.column = Some(Column { table, index });
            }
            _ => {
                scanner.fail((signs.unclear)(&excerpt(line.text.trim())).at_line(line.number));
                scanner.stop();
            }
        }
        true
    }

    /// Reads `line` as a row of the table, or as the header of another.
    pub fn row<T>(
        &mut self,
        scanner: &mut Scanner<T>,
        line: &InputLine,
        outside: Outside,
    ) -> Under<'_> {
        let signs = self.signs;
        let Some(&Column { ref table, index }) = self.column() else { return Under::Apart };
        if table::is_empty(&line.text) {
            scanner.skip(1);
            return Under::Done;
        }
        let row = table.row(scanner, line, signs.is_record);
        let has_cells = |row: &Row| index > 0 && (signs.has_cells)(row.get(index));
        if outside == Outside::Remark && !row.as_ref().is_ok_and(has_cells) {
            return Under::Apart;
        }
        let row = match row {
            Ok(row) => row,
            Err(error) => {
                scanner.refuse(line, error);
                return Under::Done;
            }
        };
        if outside == Outside::Names
            && let Some(other) = Table::of_header(&line.text)
        {
            let is_repeated = other.names == table.names;
            if is_repeated && table.names.len() == 1 {
                scanner.take(1);
                return Under::Done;
            }
            if (is_repeated || (signs.named_column)(&other).is_some()) && self.take(scanner, line) {
                return Under::Done;
            }
        }
        scanner.take(row.lines);
        self.column().map_or(Under::Done, |column| Under::Record(column, row))
    }
}
