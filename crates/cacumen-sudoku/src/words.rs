//! The nouns of sentences: cells, units and digits, in each language.

use crate::grid::symbol;
use crate::position::Mark;
use crate::sets::{Cells, bits};
use cacumen_core::{Lang, say};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Words {
    pub lang: Lang,
    pub side: usize,
}

impl Words {
    fn join(items: impl IntoIterator<Item = String>, last_word: &str) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { format!("{} {last_word} {last}", items.join(", ")) }
    }

    /// "a, b and c".
    pub fn and(self, items: impl IntoIterator<Item = String>) -> String {
        Self::join(items, self.lang.pick("and", "y"))
    }

    /// "a, b or c".
    pub fn or(self, items: impl IntoIterator<Item = String>) -> String {
        let items: Vec<String> = items.into_iter().collect();
        // Spanish says "u" before the sound "o", as in "7 u 8".
        let spanish = if items.last().is_some_and(|last| last == "8") { "u" } else { "o" };
        Self::join(items, self.lang.pick("or", spanish))
    }

    pub fn digit(self, digit: usize) -> String {
        char::from(symbol(digit as u8 + 1)).to_string()
    }

    pub fn digits(self, digits: u16) -> String {
        self.and(bits(digits).map(|digit| self.digit(digit)))
    }

    pub fn any_digit(self, digits: u16) -> String {
        self.or(bits(digits).map(|digit| self.digit(digit)))
    }

    pub fn cell(self, cell: usize) -> String {
        let (row, col) = (cell / self.side + 1, cell % self.side + 1);
        say!(self.lang, "r{row}c{col}", "f{row}c{col}")
    }

    pub fn cells(self, cells: Cells) -> String {
        self.and(cells.iter().map(|cell| self.cell(cell)))
    }

    pub fn any_cell(self, cells: Cells) -> String {
        self.or(cells.iter().map(|cell| self.cell(cell)))
    }

    pub fn unit(self, unit: usize) -> String {
        let number = unit % self.side + 1;
        match unit / self.side {
            0 => say!(self.lang, "row {number}", "la fila {number}"),
            1 => say!(self.lang, "column {number}", "la columna {number}"),
            _ => say!(self.lang, "box {number}", "la caja {number}"),
        }
    }

    /// "rows 1 and 5", or "box 2 and row 3" for units of several kinds.
    pub fn units(self, units: &[usize]) -> String {
        let kind = units.first().map_or(0, |unit| unit / self.side);
        if units.len() < 2 || units.iter().any(|unit| unit / self.side != kind) {
            return self.and(units.iter().map(|&unit| self.unit(unit)));
        }
        let nouns = self
            .lang
            .pick(["rows", "columns", "boxes"], ["las filas", "las columnas", "las cajas"]);
        let numbers = self.and(units.iter().map(|unit| (unit % self.side + 1).to_string()));
        format!("{} {numbers}", nouns[kind])
    }

    /// "5 in r1c2".
    pub fn mark(self, mark: Mark) -> String {
        let (digit, cell) = (self.digit(mark.digit), self.cell(mark.cell));
        say!(self.lang, "{digit} in {cell}", "{digit} en {cell}")
    }

    /// "Remove 5 from r1c2 and r1c3; 6 and 7 from r2c2."
    pub fn removal(self, marks: &[Mark]) -> String {
        let mut groups: Vec<(u16, Cells)> = Vec::new();
        for digit in 0..self.side {
            let cells: Cells = marks.iter().filter(|m| m.digit == digit).map(|m| m.cell).collect();
            match groups.iter_mut().find(|group| group.1 == cells) {
                Some(group) => group.0 |= 1 << digit,
                None if cells.is_empty() => {}
                None => groups.push((1 << digit, cells)),
            }
        }
        let part = |(digits, cells)| {
            let (digits, cells) = (self.digits(digits), self.cells(cells));
            say!(self.lang, "{digits} from {cells}", "{digits} de {cells}")
        };
        let parts = groups.into_iter().map(part).collect::<Vec<_>>().join("; ");
        say!(self.lang, "Remove {parts}.", "Elimina {parts}.")
    }
}
