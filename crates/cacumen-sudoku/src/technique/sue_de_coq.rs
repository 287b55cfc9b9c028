//! Sue de Coq: cells where a box and a line cross, with helpers in each.

use super::deduction::{Deduction, Flow, GO_ON, Search};
use crate::position::Position;
use crate::sets::{Cells, bits, count, narrow_unions};
use cacumen_core::say;

/// Cells of one unit that take `gain` of the crossing's digits away from it.
struct Helpers {
    cells: Cells,
    digits: u16,
    gain: usize,
}

/// The sets of up to four cells of `unit` that take digits from `core`, whose candidates are `pool`.
fn helpers(position: &Position, unit: usize, core: Cells, pool: u16) -> Vec<Helpers> {
    let geometry = position.geometry;
    let free = position.open_places(unit) & !geometry.places_in(unit, core);
    let mut found = Vec::new();
    for size in 1..count(free).min(5) {
        // With more digits than this, too few of the pool would be left for the other side.
        let widest = size + core.len() - 1;
        let _never_stops = narrow_unions(
            &position.unit_candidates(unit),
            free,
            size,
            widest,
            &mut |places, digits| {
                let gain = size.saturating_sub(count(digits & !pool));
                if gain > 0 {
                    found.push(Helpers { cells: geometry.cells_at(unit, places), digits, gain });
                }
                GO_ON
            },
        );
    }
    found
}

pub(super) fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    let geometry = position.geometry;
    for crossing in &geometry.crossings {
        let (block, line) = (crossing.block, crossing.line);
        let open: Vec<usize> = bits(crossing.in_line & position.open_places(line)).collect();
        for choice in (1..1u16 << open.len()).filter(|&choice| count(choice) >= 2) {
            let core: Cells = bits(choice).map(|index| geometry.cell(line, open[index])).collect();
            let pool = position.candidates_in(core);
            let surplus = count(pool).saturating_sub(count(choice));
            let along_line =
                if surplus < 2 { Vec::new() } else { helpers(position, line, core, pool) };
            let in_block = if along_line.is_empty() {
                Vec::new()
            } else {
                helpers(position, block, core, pool)
            };
            for (a, b) in along_line.iter().flat_map(|a| in_block.iter().map(move |b| (a, b))) {
                if a.gain + b.gain != surplus
                    || a.digits & b.digits & pool != 0
                    || a.cells.meets(b.cells)
                {
                    continue;
                }
                let (line_digits, block_digits) =
                    (a.digits | pool & !b.digits, b.digits | pool & !a.digits);
                let cells = core | a.cells | b.cells;
                let mut eliminations =
                    position.marks(geometry.unit_cells[line] - core - a.cells, line_digits);
                eliminations.extend(
                    position.marks(geometry.unit_cells[block] - core - b.cells, block_digits),
                );
                let deduction = Deduction::new(position.marks(cells, u16::MAX), move |words| {
                    let (cells, line, block) =
                        (words.cells(cells), words.unit(line), words.unit(block));
                    let (line_digits, block_digits) =
                        (words.digits(line_digits), words.digits(block_digits));
                    say!(
                        words.lang,
                        "{cells} have only just enough digits to fill them, so they use up {line_digits} in {line}, \
                         and {block_digits} in {block}.",
                        "{cells} tienen las cifras justas para llenarse, así que agotan {line_digits} en {line}, \
                         y {block_digits} en {block}."
                    )
                });
                search.offer(deduction.eliminates(eliminations).in_units([block, line]))?;
            }
        }
    }
    GO_ON
}
