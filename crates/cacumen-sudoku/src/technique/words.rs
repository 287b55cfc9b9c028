//! What a step's sentences say of candidates.

use crate::model::digits::Digits;
use crate::model::index::Span;
use crate::model::position::{Group, Mark, Need};
use crate::model::sets::Cells;
use crate::model::words::Words;
use cacumen_core::say;

impl Words {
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

    /// Says that a mark is the last way to meet a need.
    pub fn last_way(self, mark: Mark, need: Need) -> String {
        let cell = self.cell(mark.cell);
        let digit = self.digit(mark.digit);
        match need {
            Need::Cell(_) => {
                say!(self.lang, "{cell} can only be {digit}", "{cell} solo puede ser {digit}")
            }
            Need::Unit { unit, .. } => {
                let unit = self.unit(unit);
                say!(
                    self.lang,
                    "the {digit} of {unit} must go in {cell}",
                    "el {digit} de {unit} tiene que ir en {cell}"
                )
            }
        }
    }

    /// Says that a need cannot be met.
    pub fn no_way(self, need: Need) -> String {
        match need {
            Need::Cell(cell) => {
                let cell = self.cell(cell);
                say!(self.lang, "{cell} has no candidate left", "{cell} se queda sin candidatos")
            }
            Need::Unit { unit, digit } => {
                let unit = self.unit(unit);
                let digit = self.digit(digit);
                say!(
                    self.lang,
                    "{unit} has no place left for {digit}",
                    "{unit} se queda sin sitio para el {digit}"
                )
            }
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
