//! The law of leftovers, in a jigsaw.
//!
//! Some lines hold each digit as often as the same number of regions do. Take away the cells that
//! they share, and what is left of the lines holds the same digits as what is left of the regions.

use super::deduction::{Deduction, Flow, GO_ON, Search};
use super::telling::tell;
use crate::model::digits::Digits;
use crate::model::position::Position;
use crate::model::sets::Cells;
use std::cmp::Reverse;

/// The most cells that are left over on each side.
const MOST_CELLS: usize = 6;

pub(super) fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    let geometry = position.geometry;
    let options =
        |cells: Cells| cells.iter().map(|cell| position.options(cell)).collect::<Digits>();
    for lines in geometry.runs().map(Vec::from_iter) {
        let area = geometry.cells_of(lines.iter().copied());
        let mut regions = Vec::from_iter(geometry.boxes());
        regions.sort_by_key(|&region| Reverse((geometry.unit_cells[region] & area).len()));
        regions.truncate(lines.len());
        regions.sort_unstable();
        let covered = geometry.cells_of(regions.iter().copied());
        let sides = [area - covered, covered - area];
        let shared = options(sides[0]) & options(sides[1]);
        let eliminations = position.marks(sides[0] | sides[1], !shared);
        if sides[0].len() > MOST_CELLS || eliminations.is_empty() {
            continue;
        }
        let units = lines.clone();
        let length = sides[0].len() * 16 + lines.len();
        let deduction = Deduction::new(
            position.marks(sides[0] | sides[1], Digits::EVERY),
            move |telling| {
                telling.notation = sides.map(|cells| telling.eureka.cells(cells)).join("==");
                let words = telling.words;
                let lines = words.units(&lines);
                let regions = words.units(&regions);
                let [a, b] = sides.map(|cells| words.cells(cells));
                tell!(
                    telling,
                    "Each digit is as often in {lines} as in {regions}.",
                    "Cada cifra está tantas veces en {lines} como en {regions}."
                );
                tell!(
                    telling,
                    "Only the first has {a} (A), and only the second {b} (B).",
                    "Solo lo primero tiene {a} (A), y solo lo segundo {b} (B)."
                );
                let shared = words.any_digit(shared);
                tell!(
                    telling,
                    "So A and B hold the same digits, and all that both allow is {shared}.",
                    "Por tanto, A y B tienen las mismas cifras, y lo único que admiten los dos es {shared}."
                );
            },
        );
        let deduction = deduction.with_sets(sides).resting_on_sets_and([]).in_units(units);
        search.offer(deduction.eliminates(eliminations).of_length(length))?;
    }
    GO_ON
}
