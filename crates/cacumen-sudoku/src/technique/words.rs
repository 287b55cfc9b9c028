//! The nouns of sentences: cells, units and digits, in each language.

use crate::model::cell::cell_name;
use crate::model::digits::Digits;
use crate::model::geometry::UnitNames;
use crate::model::index::{CellId, Digit, Span, UnitId};
use crate::model::position::{Group, Mark};
use crate::model::sets::Cells;
use crate::{Grid, UnitKind};
use cacumen_core::{Lang, say};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Words {
    pub lang: Lang,
    pub side: usize,
    pub alphabet: [u8; 16],
    pub names: UnitNames,
}

impl Words {
    pub fn about(grid: &Grid, lang: Lang) -> Self {
        Self {
            lang,
            side: grid.size().side(),
            alphabet: grid.alphabet(),
            names: grid.geometry().names(),
        }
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

    /// What one unit of a kind is called, and several.
    fn nouns(self, kind: UnitKind) -> [&'static str; 2] {
        let (english, spanish) = match kind {
            UnitKind::Row => (["row", "rows"], ["la fila", "las filas"]),
            UnitKind::Column => (["column", "columns"], ["la columna", "las columnas"]),
            UnitKind::Box => (["box", "boxes"], ["la caja", "las cajas"]),
            UnitKind::Region => (["region", "regions"], ["la región", "las regiones"]),
            UnitKind::Diagonal => (["diagonal", "diagonals"], ["la diagonal", "las diagonales"]),
            UnitKind::Window => (["window", "windows"], ["la ventana", "las ventanas"]),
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

    /// "5 in r1c2".
    pub fn mark(self, mark: Mark) -> String {
        let digit = self.digit(mark.digit);
        let cell = self.cell(mark.cell);
        say!(self.lang, "{digit} in {cell}", "{digit} en {cell}")
    }

    /// "r1c2 is 5", "r1c2 or r1c3 is 5", or the opposite of either.
    pub fn claim(self, group: impl Into<Group>, holds: bool) -> String {
        let Group { digit, cells } = group.into();
        let digit = self.digit(digit);
        if holds {
            let cells = self.any_cell(cells);
            return say!(self.lang, "{cells} is {digit}", "{cells} es {digit}");
        }
        let is_one = cells.len() == 1;
        let cells = self.cells(cells);
        if is_one {
            say!(self.lang, "{cells} is not {digit}", "{cells} no es {digit}")
        } else {
            say!(self.lang, "{cells} are not {digit}", "{cells} no son {digit}")
        }
    }

    /// "Remove 5 from r1c2 and r1c3; 6 and 7 from r2c2.", in several sentences if it is long.
    pub fn removal(self, marks: &[Mark]) -> Vec<String> {
        const LONGEST: usize = 120;
        let mut groups: Vec<(Digits, Cells)> = Vec::new();
        for digit in Span::new(0..self.side) {
            let cells: Cells = marks.iter().filter(|m| m.digit == digit).map(|m| m.cell).collect();
            match groups.iter_mut().find(|group| group.1 == cells) {
                Some(group) => group.0 |= Digits::only(digit),
                None if cells.is_empty() => {}
                None => groups.push((Digits::only(digit), cells)),
            }
        }
        let part = |(digits, cells)| {
            let digits = self.digits(digits);
            let cells = self.cells(cells);
            say!(self.lang, "{digits} from {cells}", "{digits} de {cells}")
        };
        let mut sentences: Vec<String> = Vec::new();
        for part in groups.into_iter().map(part) {
            match sentences.last_mut().filter(|last| last.len() + part.len() < LONGEST) {
                Some(last) => *last = format!("{last}; {part}"),
                None => sentences.push(part),
            }
        }
        sentences
            .iter()
            .map(|parts| say!(self.lang, "Remove {parts}.", "Elimina {parts}."))
            .collect()
    }
}

/// The letter of a step's `index`th set.
pub(crate) fn set_name(index: usize) -> char {
    ('A'..='Z').nth(index).unwrap_or('?')
}
