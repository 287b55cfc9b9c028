//! The first thing that is wrong with an answer.

use crate::Grid;
use crate::model::breach::{Breach, breaches};
use crate::model::geometry::Geometry;
use crate::model::index::{CellId, Digit, UnitId};
use crate::model::position::Mark;
use crate::model::rule::{Cage, Rule, Sight};
use crate::model::sets::Cells;
use crate::model::words::Words;
use cacumen_core::say;

/// An answer's empty cells are counted, not named, from so many up.
const MANY: usize = 4;

pub(super) enum Fault<'g> {
    /// A clue, and what the answer has in its place.
    Clue(CellId, Digit, Option<Digit>),
    /// The cells of a unit, or else of a cage, that hold one digit.
    Repeat(Option<UnitId>, Digit, Cells),
    /// A cage's cells, what they add up to, and its sum.
    Sum(Cells, u32, u32),
    /// Cells that see each other by a rule, and hold one digit.
    Seen(&'g Geometry, &'static Rule, Digit, Cells),
    /// A constraint, and the digits that break it.
    Broken(Breach<'g>, Vec<Mark>),
    /// A digit that breaks no rule yet.
    Wrong(CellId, Digit),
    Empty(Cells),
}

/// The first digit that some cells hold twice, and where.
fn repeat(values: &[u8], cells: impl Iterator<Item = CellId> + Clone) -> Option<(Digit, Cells)> {
    let mut seen = 0_u32;
    let mut twice = 0;
    for cell in cells.clone() {
        twice |= seen & 1 << values[cell];
        seen |= 1 << values[cell];
    }
    // Bit 0 stands for the empty cells.
    let value = (twice > 1).then(|| (twice & !1).trailing_zeros() as u8)?;
    Some((Digit::of_value(value)?, cells.filter(|&cell| values[cell] == value).collect()))
}

impl<'g> Fault<'g> {
    /// A changed clue or a broken rule, which can be seen without the solution.
    pub fn against_rules(clues: &'g Grid, answer: &Grid) -> Option<Self> {
        let values = answer.digits();
        let geometry = clues.geometry();
        let is_kept = |(&clue, &value): (&u8, &u8)| (clue == 0) | (clue == value);
        if !clues.digits().iter().zip(values).fold(true, |all, pair| all & is_kept(pair)) {
            let (cell, clue) =
                clues.entries().find(|&(cell, clue)| values[cell] != clue.value())?;
            return Some(Self::Clue(cell, clue, Digit::of_value(values[cell])));
        }
        let in_unit = |unit| {
            let (digit, cells) = repeat(values, geometry.members(unit).iter().copied())?;
            Some(Self::Repeat(Some(unit), digit, cells))
        };
        let in_cage = |cage| Self::in_cage(cage, values);
        let in_sight = |sight: &Sight| {
            let (digit, cells) = repeat(values, sight.cells.iter())?;
            Some(Self::Seen(geometry, sight.rule, digit, cells))
        };
        let fault = geometry.units().find_map(in_unit);
        let fault = fault.or_else(|| geometry.cages.iter().find_map(in_cage));
        let fault = fault.or_else(|| geometry.sights.iter().find_map(in_sight));
        fault.or_else(|| Self::in_constraint(geometry, answer))
    }

    fn in_constraint(geometry: &'g Geometry, answer: &Grid) -> Option<Self> {
        let breach = breaches(geometry, answer.digits()).into_iter().next()?;
        let entries = answer.entries().filter(|&(cell, _)| breach.cells.has(cell));
        let marks = entries.map(|(cell, digit)| Mark { cell, digit }).collect();
        Some(Self::Broken(breach, marks))
    }

    fn in_cage(cage: &Cage, values: &[u8]) -> Option<Self> {
        if let Some((digit, cells)) = repeat(values, cage.cells.iter()) {
            return Some(Self::Repeat(None, digit, cells));
        }
        let total = cage.cells.iter().map(|cell| u32::from(values[cell])).sum();
        let is_full = cage.cells.iter().all(|cell| values[cell] != 0);
        let sum = cage.sum.filter(|&sum| is_full && sum != total)?;
        Some(Self::Sum(cage.cells, total, sum))
    }

    pub fn text(&self, words: Words) -> String {
        let lang = words.lang;
        match *self {
            Self::Clue(cell, clue, written) => {
                let cell = words.cell(cell);
                let clue = words.digit(clue);
                match written.map(|digit| words.digit(digit)) {
                    Some(digit) => say!(
                        lang,
                        "The clue {clue} in {cell} has been changed to {digit}.",
                        "La pista {clue} de {cell} se ha cambiado por un {digit}."
                    ),
                    None => say!(
                        lang,
                        "The clue {clue} in {cell} is missing.",
                        "Falta la pista {clue} de {cell}."
                    ),
                }
            }
            Self::Repeat(unit, digit, cells) => {
                let place =
                    unit.map_or_else(|| say!(lang, "a cage", "una jaula"), |it| words.unit(it));
                let digit = words.digit(digit);
                let cells = words.cells(cells);
                say!(
                    lang,
                    "The digit {digit} is repeated in {place}: {cells}.",
                    "El {digit} se repite en {place}: {cells}."
                )
            }
            Self::Sum(cells, total, sum) => {
                let cells = words.cells(cells);
                say!(
                    lang,
                    "The cage of {cells} adds up to {total}, not {sum}.",
                    "La jaula de {cells} suma {total}, y no {sum}."
                )
            }
            Self::Seen(geometry, rule, digit, cells) => {
                let rule = (rule.task)(geometry.rules.items(), words);
                let digit = words.digit(digit);
                let cells = words.cells(cells);
                say!(
                    lang,
                    "{rule} But the digit {digit} is in {cells}.",
                    "{rule} Pero el {digit} está en {cells}."
                )
            }
            Self::Broken(Breach { constraint, .. }, ref marks) => {
                let rule = (constraint.state)(&constraint.item, words);
                let marks = lang.and(marks.iter().map(|&mark| words.mark(mark)));
                say!(
                    lang,
                    "{rule} That fails with {marks}.",
                    "{rule} Eso no se cumple con {marks}."
                )
            }
            Self::Wrong(cell, digit) => {
                let cell = words.cell(cell);
                let digit = words.digit(digit);
                say!(
                    lang,
                    "The {digit} in {cell} is wrong: the grid cannot be finished with it.",
                    "El {digit} de {cell} está mal: con él no se puede terminar el sudoku."
                )
            }
            Self::Empty(cells) if cells.len() < MANY => {
                let cells = words.cells(cells);
                say!(lang, "No digit is given for {cells}.", "No hay ninguna cifra en {cells}.")
            }
            Self::Empty(cells) => {
                let count = cells.len();
                let first = words.cells(cells.iter().take(1).collect());
                say!(
                    lang,
                    "{count} cells are empty, and the first is {first}.",
                    "Hay {count} casillas vacías, y la primera es {first}."
                )
            }
        }
    }
}
