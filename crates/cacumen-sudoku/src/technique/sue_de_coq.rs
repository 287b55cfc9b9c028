//! Sue de Coq: cells where a box and a line cross, with helpers in each.

use super::deduction::{Deduction, Flow, GO_ON, Search};
use super::telling::{Telling, tell};
use crate::model::digits::Digits;
use crate::model::digits::naked_sets;
use crate::model::index::UnitId;
use crate::model::position::Position;
use crate::model::sets::{Cells, bits, count};

/// Cells of one unit that take `gain` of the crossing's digits away from it.
struct Helpers {
    cells: Cells,
    digits: Digits,
    gain: usize,
}

/// The sets of up to four cells of `unit` that take digits from `core`, whose candidates are `pool`.
fn helpers(position: &Position, unit: UnitId, core: Cells, pool: Digits) -> Vec<Helpers> {
    let geometry = position.geometry;
    let free = position.open_places(unit) & !geometry.places_in(unit, core);
    let mut found = Vec::new();
    for size in 1..count(free).min(5) {
        // With more digits than this, too few of the pool would be left for the other side.
        let widest = size + core.len() - 1;
        let _never_stops =
            naked_sets(&position.unit_candidates(unit), free, size, widest, |places, digits| {
                let gain = size.saturating_sub((digits & !pool).len());
                if gain > 0 {
                    found.push(Helpers { cells: geometry.cells_at(unit, places), digits, gain });
                }
                GO_ON
            });
    }
    found
}

/// Counts how often each digit can be used in the core and its helpers in the line and in the box.
/// `used_up` is what the line, and then the box, can have nowhere else.
fn tell_count(
    telling: &mut Telling<'_>,
    sets: [Cells; 3],
    units: [UnitId; 2],
    used_up: [Digits; 2],
) {
    let words = telling.words;
    let position = telling.position;
    let digits = sets.map(|cells| position.candidates_in(cells));
    let written = sets.iter().zip(digits).map(|(&cells, digits)| telling.eureka.set(digits, cells));
    telling.notation = written.collect::<Vec<_>>().join(" + ");
    sets.iter().enumerate().for_each(|(index, &cells)| telling.name_set(index, cells));
    let [line, block] = units.map(|unit| words.unit(unit));
    tell!(
        telling,
        "A and B lie in {line}, and A and C in {block}.",
        "A y B están en {line}, y A y C en {block}."
    );
    let twice = digits[1] & digits[2];
    let once = [(digits[0] | digits[1]) & !digits[2], digits[2] & !twice];
    for (unit, digits) in [&line, &block].into_iter().zip(once) {
        let uses = digits.len();
        let digits = words.any_digit(digits);
        tell!(
            telling,
            "In these sets, every place for {digits} is in {unit}, where no digit repeats: that fills at most {uses} of their cells.",
            "En estos conjuntos, todo sitio para {digits} está en {unit}, donde nada se repite: eso llena como mucho {uses} de sus casillas."
        );
    }
    if !twice.is_empty() {
        let uses = 2 * twice.len();
        let digits = words.digits(twice);
        tell!(
            telling,
            "B and C can each have {digits} once: that fills at most {uses} more.",
            "B y C pueden tener {digits} una vez cada uno: eso llena como mucho {uses} más."
        );
    }
    let cells: usize = sets.iter().map(|set| set.len()).sum();
    tell!(
        telling,
        "The sets have {cells} cells to fill, so they need every one of those digits.",
        "Los conjuntos tienen {cells} casillas que llenar, así que necesitan todas esas cifras."
    );
    for ((unit, digits), name) in [line, block].into_iter().zip(used_up).zip(['B', 'C']) {
        let digits = words.any_digit(digits);
        tell!(
            telling,
            "So outside A and {name}, no cell of {unit} can be {digits}.",
            "Por tanto, fuera de A y {name}, ninguna casilla de {unit} puede ser {digits}."
        );
    }
}

pub(super) fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    let geometry = position.geometry;
    for crossing in &geometry.crossings {
        let block = crossing.block;
        let line = crossing.line;
        let open: Vec<usize> = bits(crossing.in_line & position.open_places(line)).collect();
        for choice in (1..1u16 << open.len()).filter(|&choice| count(choice) >= 2) {
            let core: Cells =
                bits(choice).map(|index| geometry.member(line, open[index])).collect();
            let pool = position.candidates_in(core);
            let surplus = pool.len().saturating_sub(count(choice));
            let along_line =
                if surplus < 2 { Vec::new() } else { helpers(position, line, core, pool) };
            let in_block = if along_line.is_empty() {
                Vec::new()
            } else {
                helpers(position, block, core, pool)
            };
            for (a, b) in along_line.iter().flat_map(|a| in_block.iter().map(move |b| (a, b))) {
                if a.gain + b.gain != surplus
                    || (a.digits & b.digits).meets(pool)
                    || a.cells.meets(b.cells)
                {
                    continue;
                }
                let line_digits = a.digits | pool & !b.digits;
                let block_digits = b.digits | pool & !a.digits;
                let cells = core | a.cells | b.cells;
                let mut eliminations =
                    position.marks(geometry.unit_cells[line] - core - a.cells, line_digits);
                eliminations.extend(
                    position.marks(geometry.unit_cells[block] - core - b.cells, block_digits),
                );
                let sets = [core, a.cells, b.cells];
                let deduction =
                    Deduction::new(position.marks(cells, Digits::EVERY), move |telling| {
                        tell_count(telling, sets, [line, block], [line_digits, block_digits]);
                    });
                let deduction = deduction.with_sets(sets).resting_on_sets_and([]);
                search.offer(deduction.eliminates(eliminations).in_units([block, line]))?;
            }
        }
    }
    GO_ON
}
