//! The nouns of sentences: cells, units and digits, in each language.

use crate::position::{Group, Mark};
use crate::sets::{Cells, bits};
use cacumen_core::{Lang, say};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Words {
    pub lang: Lang,
    pub side: usize,
    pub alphabet: [u8; 16],
}

impl Words {
    pub fn digit(self, digit: usize) -> String {
        char::from(self.alphabet[digit]).to_string()
    }

    pub fn digits(self, digits: u16) -> String {
        self.lang.and(bits(digits).map(|digit| self.digit(digit)))
    }

    pub fn any_digit(self, digits: u16) -> String {
        self.lang.or(bits(digits).map(|digit| self.digit(digit)))
    }

    pub fn cell(self, cell: usize) -> String {
        let (row, col) = (cell / self.side + 1, cell % self.side + 1);
        say!(self.lang, "r{row}c{col}", "f{row}c{col}")
    }

    pub fn cells(self, cells: Cells) -> String {
        self.lang.and(cells.iter().map(|cell| self.cell(cell)))
    }

    pub fn any_cell(self, cells: Cells) -> String {
        self.lang.or(cells.iter().map(|cell| self.cell(cell)))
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
            return self.lang.and(units.iter().map(|&unit| self.unit(unit)));
        }
        let nouns = self
            .lang
            .pick(["rows", "columns", "boxes"], ["las filas", "las columnas", "las cajas"]);
        let numbers = self.lang.and(units.iter().map(|unit| (unit % self.side + 1).to_string()));
        format!("{} {numbers}", nouns[kind])
    }

    /// "5 in r1c2".
    pub fn mark(self, mark: Mark) -> String {
        let (digit, cell) = (self.digit(mark.digit), self.cell(mark.cell));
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
        let (is_one, cells) = (cells.len() == 1, self.cells(cells));
        if is_one {
            say!(self.lang, "{cells} is not {digit}", "{cells} no es {digit}")
        } else {
            say!(self.lang, "{cells} are not {digit}", "{cells} no son {digit}")
        }
    }

    /// "Remove 5 from r1c2 and r1c3; 6 and 7 from r2c2.", in several sentences if it is long.
    pub fn removal(self, marks: &[Mark]) -> Vec<String> {
        const LONGEST: usize = 120;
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
