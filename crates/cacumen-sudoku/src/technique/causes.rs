//! The filled cells that force a single, and the lines that name them.

use super::telling::{Telling, tell};
use crate::model::digits::Digits;
use crate::model::index::{CellId, UnitId};
use crate::model::position::Mark;
use crate::model::sets::Cells;

/// The most filled cells that one line names.
const PER_LINE: usize = 8;

impl Telling<'_> {
    /// Names a cell that rules out each of some digits for a single's cell, from its `units` if it can.
    pub(super) fn causes_against(&mut self, digits: Digits, single: CellId, units: &[UnitId]) {
        let position = self.position;
        let geometry = position.geometry;
        let words = self.words;
        let near = units.iter().map(|&unit| geometry.unit_cells[unit]);
        let areas: Vec<Cells> = near.chain([geometry.peers[single]]).collect();
        let mut removed = Digits::NONE;
        for digit in digits.iter() {
            let copies = position.copies(digit);
            match areas.iter().find_map(|&area| (area & copies).first()) {
                Some(cell) => self.causes.push(Mark { cell, digit }),
                None => removed |= Digits::only(digit),
            }
        }
        for causes in self.causes.clone().chunks(PER_LINE) {
            let seen = words.lang.and(causes.iter().map(|&cause| words.mark(cause)));
            tell!(self, "It sees {seen}.", "Ve {seen}.");
        }
        self.sights(self.causes.iter().map(|cause| cause.cell).collect(), Cells::only(single));
        self.removed_earlier(removed, Cells::only(single));
    }

    /// Names the copies of a hidden single's digit that close the other empty cells of its unit.
    pub(super) fn causes_of_hidden(&mut self, single: Mark, unit: UnitId) {
        let position = self.position;
        let geometry = position.geometry;
        let others = (geometry.unit_cells[unit] & position.empty()) - Cells::only(single.cell);
        let closing = position.copies(single.digit);
        let closing: Cells =
            closing.iter().filter(|&cell| geometry.peers[cell].meets(others)).collect();
        let closed: Cells =
            others.iter().filter(|&cell| geometry.peers[cell].meets(closing)).collect();
        self.causes = closing.iter().map(|cell| Mark { cell, digit: single.digit }).collect();
        let digit = self.words.digit(single.digit);
        let copies = self.words.cells(closing);
        let cells = self.words.cells(closed);
        match closing.len() {
            0 => {}
            1 => tell!(
                self,
                "The {digit} in {copies} rules out {cells}.",
                "El {digit} de {copies} descarta {cells}."
            ),
            _ => tell!(
                self,
                "The {digit}s in {copies} rule out {cells}.",
                "Los {digit} de {copies} descartan {cells}."
            ),
        }
        self.sights(closing, closed);
        self.removed_earlier(Digits::only(single.digit), others - closed);
    }

    /// Accounts for the candidates that no filled cell rules out.
    fn removed_earlier(&mut self, digits: Digits, cells: Cells) {
        if digits.is_empty() || cells.is_empty() {
            return;
        }
        let digits = self.words.digits(digits);
        let cells = self.words.cells(cells);
        tell!(
            self,
            "An earlier elimination removed {digits} from {cells}.",
            "Una eliminación anterior quitó {digits} de {cells}."
        );
    }
}
