//! Naked and hidden pairs, triples and quads.

use super::deduction::{Deduction, Flow, GO_ON, Search};
use super::telling::tell;
use crate::model::digits::{hidden_sets, naked_sets};
use crate::model::position::Position;
use crate::model::sets::count;

pub(super) fn naked(position: &Position, size: usize, search: &mut Search<'_>) -> Flow {
    let geometry = position.geometry;
    for unit in geometry.boxes_then_lines() {
        let open = position.open_places(unit);
        if count(open) < size + search.least_rest(size) {
            continue;
        }
        naked_sets(&position.unit_candidates(unit), open, size, size, |places, digits| {
            let cells = geometry.cells_at(unit, places);
            let eliminations =
                position.marks(geometry.cells_of(geometry.units_holding(cells)) - cells, digits);
            if eliminations.is_empty() {
                return GO_ON;
            }
            let deduction = Deduction::new(position.marks(cells, digits), move |telling| {
                telling.notation = telling.eureka.set(digits, cells);
                let words = telling.words;
                let unit = words.unit(unit);
                let cells = words.cells(cells);
                let digits = words.digits(digits);
                tell!(
                    telling,
                    "In {unit}, {cells} can hold only {digits}.",
                    "En {unit}, {cells} solo admiten {digits}."
                );
                tell!(
                    telling,
                    "So they use those digits up, and no other cell of a unit that they share can have one.",
                    "Por tanto, agotan esas cifras, que no caben en ninguna otra casilla de una zona que compartan."
                );
            });
            search.offer(deduction.eliminates(eliminations).in_units(geometry.units_holding(cells)))
        })?;
    }
    GO_ON
}

pub(super) fn hidden(position: &Position, size: usize, search: &mut Search<'_>) -> Flow {
    let geometry = position.geometry;
    let least = size + search.least_rest(size + 1);
    for unit in
        geometry.boxes_then_lines().filter(|&unit| count(position.open_places(unit)) >= least)
    {
        hidden_sets(position.places(unit), geometry.all_digits(), size, size, |digits, places| {
            let cells = geometry.cells_at(unit, places);
            if position.candidates_in(cells) == digits {
                return GO_ON;
            }
            let deduction = Deduction::new(position.marks(cells, digits), move |telling| {
                telling.notation = telling.eureka.set(digits, cells);
                let words = telling.words;
                let unit = words.unit(unit);
                let cells = words.cells(cells);
                let digits = words.digits(digits);
                tell!(
                    telling,
                    "In {unit}, the digits {digits} fit only in {cells}.",
                    "En {unit}, las cifras {digits} solo caben en {cells}."
                );
                tell!(
                    telling,
                    "So those cells have room for nothing else.",
                    "Por tanto, en esas casillas no cabe nada más."
                );
            });
            search.offer(deduction.eliminates(position.marks(cells, !digits)).in_units([unit]))
        })?;
    }
    GO_ON
}
