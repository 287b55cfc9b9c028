//! The nouns of sentences: cells, units and digits, in each language.

use crate::UnitKind;
use crate::model::cell::cell_name;
use crate::model::digits::Digits;
use crate::model::index::{CellId, Digit, UnitId};
use crate::model::sets::Cells;
use crate::model::size::{ALPHABET, Size};
use crate::model::unit::UnitNames;
use cacumen_core::{Lang, say};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Words {
    pub lang: Lang,
    pub side: usize,
    pub alphabet: [u8; 16],
    pub names: UnitNames,
}

impl Words {
    /// Those of a plain Sudoku.
    pub fn of_size(size: Size, lang: Lang) -> Self {
        let side = size.side();
        Self { lang, side, alphabet: ALPHABET, names: UnitNames::new(side, UnitKind::Box, []) }
    }

    pub fn digit(self, digit: Digit) -> String {
        char::from(self.alphabet[digit]).to_string()
    }

    pub fn digits(self, digits: Digits) -> String {
        self.lang.and(digits.iter().map(|digit| self.digit(digit)))
    }

    pub fn any_digit(self, digits: Digits) -> String {
        self.lang.or(digits.iter().map(|digit| self.digit(digit)))
    }

    pub fn cell(self, cell: CellId) -> String {
        cell_name(cell, self.side, self.lang)
    }

    pub fn cells(self, cells: Cells) -> String {
        self.lang.and(cells.iter().map(|cell| self.cell(cell)))
    }

    pub fn any_cell(self, cells: Cells) -> String {
        self.lang.or(cells.iter().map(|cell| self.cell(cell)))
    }

    /// "r1c2", or "each of r1c2 and r2c1".
    pub fn each_cell(self, cells: Cells) -> String {
        let listed = self.cells(cells);
        if cells.len() == 1 {
            return listed;
        }
        say!(self.lang, "each of {listed}", "cada una de {listed}")
    }

    /// Cells in an order of their own.
    pub fn cells_in_order(self, cells: &[CellId]) -> String {
        self.lang.and(cells.iter().map(|&cell| self.cell(cell)))
    }

    /// "1+2+6".
    pub fn addition(self, digits: Digits) -> String {
        digits.iter().map(|digit| self.digit(digit)).collect::<Vec<_>>().join("+")
    }

    /// What one unit of a kind is called, and several.
    fn nouns(self, kind: UnitKind) -> [&'static str; 2] {
        let (english, spanish) = match kind {
            UnitKind::Row => (["row", "rows"], ["la fila", "las filas"]),
            UnitKind::Column => (["column", "columns"], ["la columna", "las columnas"]),
            UnitKind::Box => (["box", "boxes"], ["la caja", "las cajas"]),
            UnitKind::Region => (["region", "regions"], ["la región", "las regiones"]),
            UnitKind::Diagonal => (["diagonal", "diagonals"], ["la diagonal", "las diagonales"]),
            UnitKind::Window => (["window", "windows"], ["la ventana", "las ventanas"]),
            UnitKind::Group => (["group", "groups"], ["el grupo", "los grupos"]),
        };
        self.lang.pick(english, spanish)
    }

    pub fn unit(self, unit: UnitId) -> String {
        self.units(&[unit])
    }

    /// "rows 1 and 5", or "box 2 and row 3" for units of several kinds.
    pub fn units(self, units: &[UnitId]) -> String {
        let kind = self.names.of(units[0]).kind;
        if units.iter().any(|&unit| self.names.of(unit).kind != kind) {
            return self.lang.and(units.iter().map(|&unit| self.unit(unit)));
        }
        let numbers =
            self.lang.and(units.iter().map(|&unit| self.names.of(unit).number.to_string()));
        format!("{} {numbers}", self.nouns(kind)[usize::from(units.len() > 1)])
    }
}
