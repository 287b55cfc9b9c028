//! Techniques that rely on the solution being unique.
//!
//! Four empty cells on two rows, two columns and two boxes cannot end up with only two digits,
//! since swapping the digits would give a second solution.

use super::deduction::{Deduction, Flow, GO_ON, Search};
use super::telling::{Telling, tell};
use crate::model::digits::Digits;
use crate::model::digits::naked_sets;
use crate::model::index::{CellId, Digit, UnitId};
use crate::model::position::{Group, Mark, Position};
use crate::model::sets::{Cells, bits, count};

struct Rectangle<'a> {
    position: &'a Position<'a>,
    /// A corner with just the two digits, its neighbours by row and by column, and its opposite.
    corners: [CellId; 4],
    digits: Digits,
}

fn rectangles<'a>(position: &'a Position<'a>) -> impl Iterator<Item = Rectangle<'a>> {
    let geometry = position.geometry;
    let side = position.geometry.side;
    position.cells_with(2).iter().flat_map(move |anchor| {
        let digits = position.candidates(anchor);
        // Where pencil marks are part of the puzzle, they might forbid the swap themselves.
        let fits = move |&cell: &CellId| {
            (position.candidates(cell) & digits).len() >= 2 - usize::from(position.unique_by_digits)
        };
        let [row, col, block] = geometry.main_units(anchor).map(|unit| geometry.unit_cells[unit]);
        let along = move |line: Cells| {
            (line & geometry.peers[anchor] & position.empty()).iter().filter(fits)
        };
        along(row).flat_map(move |beside| {
            along(col).filter_map(move |below| {
                let opposite =
                    CellId::at(below.row_and_col(side).0, beside.row_and_col(side).1, side);
                let corners = [anchor, beside, below, opposite];
                (block.has(beside) != block.has(below) && fits(&opposite)).then_some(Rectangle {
                    position,
                    corners,
                    digits,
                })
            })
        })
    })
}

impl Rectangle<'_> {
    fn cells(&self) -> Cells {
        Cells::from_iter(self.corners)
    }

    /// Whether `digit` fits in a unit only at the corners.
    fn confines(&self, digit: Digit, unit: UnitId) -> bool {
        let places = self.position.geometry.unit_cells[unit] & self.position.holders(digit);
        !places.is_empty() && places.within(self.cells())
    }

    fn deduce(
        &self,
        eliminations: Vec<Mark>,
        ending: impl Fn(&mut Telling<'_>) + 'static,
    ) -> Deduction {
        let cells = self.cells();
        let digits = self.digits;
        let deduction = Deduction::new(self.position.marks(cells, digits), move |telling| {
            telling.notation = format!("UR{}", telling.eureka.set(digits, cells));
            let cells = telling.words.cells(cells);
            let digits = telling.words.digits(digits);
            tell!(
                telling,
                "{cells} are the corners of a rectangle that lies in two boxes.",
                "{cells} son las esquinas de un rectángulo que ocupa dos cajas."
            );
            tell!(
                telling,
                "If they held only {digits}, the two could be swapped, and the puzzle would have a second solution.",
                "Si solo tuvieran {digits}, se podrían intercambiar, y el sudoku tendría una segunda solución."
            );
            ending(telling);
        });
        deduction.eliminates(eliminations).of_length(0)
    }

    /// One of the corners with further candidates, the *roof*, must take one of those.
    fn escapes(&self, roof: Cells, search: &mut Search<'_>) -> Flow {
        let position = self.position;
        let geometry = self.position.geometry;
        let extras = position.candidates_in(roof) & !self.digits;
        let escape = move |telling: &mut Telling<'_>| {
            let roof = telling.words.any_cell(roof);
            let extras = telling.words.any_digit(extras);
            tell!(
                telling,
                "The only way out is for {roof} to be {extras}.",
                "La única salida es que {roof} sea {extras}."
            );
        };
        if roof.len() == 1 {
            return search.offer(self.deduce(position.marks(roof, self.digits), escape));
        }
        if extras.len() == 1 {
            let eliminations = position.marks(geometry.seeing_all(roof), extras);
            let deduction = self.deduce(eliminations, move |telling| {
                escape(telling);
                telling.one_of(Group { digit: extras.lowest(), cells: roof });
            });
            search.offer(deduction.of_length(1))?;
        }
        for unit in geometry.units_holding(roof) {
            let others = position.open_places(unit) & !geometry.places_in(unit, roof);
            let mut sets = position.unit_candidates(unit);
            bits(others).for_each(|place| sets[place] |= extras);
            for size in 1..count(others).min(5) {
                naked_sets(&sets, others, size, size + 1, |places, digits| {
                    let helpers = geometry.cells_at(unit, places);
                    let eliminations = position.marks(geometry.seeing_all(helpers | roof), digits);
                    let mut deduction = self.deduce(eliminations, move |telling| {
                        escape(telling);
                        telling.notation += &format!(" + {}", telling.eureka.set(digits, helpers));
                        let words = telling.words;
                        let helpers = words.cells(helpers);
                        let digits = words.digits(digits);
                        let unit = words.unit(unit);
                        let cells = size + 1;
                        tell!(
                            telling,
                            "That corner and {helpers} are {cells} cells of {unit} that can hold only {digits}.",
                            "Esa esquina y {helpers} son {cells} casillas de {unit} que solo admiten {digits}."
                        );
                        tell!(
                            telling,
                            "So they use those digits up, and no cell that sees them all can have one.",
                            "Por tanto, agotan esas cifras, que no caben en ninguna casilla que las vea todas."
                        );
                    });
                    deduction.pattern.extend(position.marks(helpers, digits));
                    search.offer(deduction.in_units([unit]).of_length(2 + size))
                })?;
            }
        }
        GO_ON
    }

    /// Removes `doomed` from `cells` if `digit` is confined to the corners in all of `units`.
    fn completes(
        &self,
        digit: Digit,
        units: Vec<UnitId>,
        (cells, doomed): (Cells, Digits),
        search: &mut Search<'_>,
    ) -> Flow {
        if !units.iter().all(|&unit| self.confines(digit, unit)) {
            return GO_ON;
        }
        let shown = units.clone();
        let pair = self.digits;
        let is_bare = |&corner: &CellId| self.position.candidates(corner).within(pair);
        let floor: Cells = self.corners.into_iter().filter(is_bare).collect();
        let deduction = self.deduce(self.position.marks(cells, doomed), move |telling| {
            let words = telling.words;
            let eureka = telling.eureka;
            let written: Vec<String> = units.iter().map(|&unit| eureka.units(&[unit])).collect();
            telling.notation += &format!(" + ({}){}", eureka.digits(Digits::only(digit)), written.join(","));
            let floor = words.cells(floor);
            let choices = words.any_digit(pair);
            let pair = words.digits(pair);
            let units = words.units(&units);
            let digit = words.digit(digit);
            let doomed = words.any_digit(doomed);
            let cells = words.any_cell(cells);
            tell!(telling, "{floor} can only be {choices}.", "En {floor} solo cabe {choices}.");
            tell!(
                telling,
                "In {units}, the digit {digit} fits only in the corners.",
                "En {units}, el {digit} solo cabe en las esquinas."
            );
            tell!(
                telling,
                "So {doomed} in {cells} would force {pair} by turns into all four corners.",
                "Por tanto, un {doomed} en {cells} obligaría a alternar {pair} en las cuatro esquinas."
            );
        });
        search.offer(deduction.in_units(shown).of_length(2))
    }
}

pub(super) fn unique_rectangle(position: &Position, search: &mut Search<'_>) -> Flow {
    let geometry = position.geometry;
    for rectangle in rectangles(position) {
        let corners = rectangle.corners;
        let digits = rectangle.digits;
        let roof: Cells =
            corners.into_iter().filter(|&c| !position.candidates(c).within(digits)).collect();
        rectangle.escapes(roof, search)?;
        for digit in digits.iter().filter(|_| roof.len() == 2) {
            for unit in geometry.units_holding(roof) {
                rectangle.completes(digit, vec![unit], (roof, digits.without(digit)), search)?;
            }
            if roof == Cells::from_iter([corners[1], corners[2]]) {
                for kind in 0..2 {
                    let lines =
                        [corners[0], corners[3]].map(|cell| geometry.main_units(cell)[kind]);
                    rectangle.completes(
                        digit,
                        lines.to_vec(),
                        (roof, Digits::only(digit)),
                        search,
                    )?;
                }
            }
        }
    }
    GO_ON
}

pub(super) fn hidden_rectangle(position: &Position, search: &mut Search<'_>) -> Flow {
    for rectangle in rectangles(position) {
        let opposite = rectangle.corners[3];
        for digit in rectangle.digits.iter().filter(|&digit| position.holders(digit).has(opposite))
        {
            let lines = position.geometry.main_units(opposite)[..2].to_vec();
            let doomed = (Cells::only(opposite), rectangle.digits.without(digit));
            rectangle.completes(digit, lines, doomed, search)?;
        }
    }
    GO_ON
}

pub(super) fn bug_plus_one(position: &Position, search: &mut Search<'_>) -> Flow {
    let odd = position.empty() - position.cells_with(2);
    let Some(cell) =
        odd.first().filter(|&cell| odd.len() == 1 && position.candidates(cell).len() == 3)
    else {
        return GO_ON;
    };
    for mark in position.marks(odd, Digits::EVERY) {
        let mut rest = position.clone();
        rest.eliminate(mark);
        let paired = |unit| rest.places(unit).iter().all(|&places| matches!(count(places), 0 | 2));
        if position.geometry.units().all(paired) {
            let deduction = Deduction::new(vec![mark], move |telling| {
                telling.notation = "BUG+1".to_owned();
                let cell = telling.words.cell(cell);
                let digit = telling.words.digit(mark.digit);
                tell!(
                    telling,
                    "Every empty cell has two candidates, except {cell}, which has three.",
                    "Todas las casillas vacías tienen dos candidatos, salvo {cell}, que tiene tres."
                );
                tell!(
                    telling,
                    "Without its {digit}, every digit would have just two places in each unit that lacks it.",
                    "Sin su {digit}, cada cifra tendría justo dos sitios en cada zona a la que le falta."
                );
                tell!(
                    telling,
                    "Any solution would then have a twin, with each cell's other candidate, but this puzzle has only one.",
                    "Toda solución tendría entonces una gemela, con el otro candidato de cada casilla, pero este sudoku solo tiene una."
                );
            });
            search.offer(
                deduction.places(mark).eliminates(position.marks(odd, !Digits::only(mark.digit))),
            )?;
        }
    }
    GO_ON
}
