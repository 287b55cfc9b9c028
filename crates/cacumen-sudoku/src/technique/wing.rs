//! XY-Wing, XYZ-Wing and W-Wing.

use super::deduction::{Deduction, Flow, GO_ON, Search};
use super::single_digit::strong_links;
use super::telling::{Telling, tell};
use crate::model::digits::Digits;
use crate::model::index::CellId;
use crate::model::position::{Group, Mark, Position};
use crate::model::sets::Cells;

/// Says that `cause` leaves a wing, which has two candidates, with its other one.
fn tell_wing(telling: &mut Telling<'_>, cause: Mark, wing: Mark) {
    let words = telling.words;
    let digits = words.any_digit(Digits::pair(cause.digit, wing.digit));
    let cause = words.claim(cause, true);
    let cell = words.cell(wing.cell);
    let digit = words.digit(wing.digit);
    tell!(
        telling,
        "If {cause}, then {cell}, which sees it and can only be {digits}, is {digit}.",
        "Si {cause}, entonces {cell}, que la ve y solo puede ser {digits}, es {digit}."
    );
}

/// Wings whose pivot has `pivot_size` candidates: two for XY, three for XYZ.
pub(super) fn pivoted(position: &Position, pivot_size: usize, search: &mut Search<'_>) -> Flow {
    let geometry = position.geometry;
    let pairs = position.cells_with(2);
    let mut wings = Vec::new();
    for pivot in position.cells_with(pivot_size).iter() {
        let could_be_wing = |&cell: &CellId| {
            (position.candidates(cell) & position.candidates(pivot)).len() == pivot_size - 1
        };
        wings.clear();
        wings.extend((pairs & geometry.peers[pivot]).iter().filter(could_be_wing));
        for (a, b) in (1..wings.len()).flat_map(|b| (0..b).map(move |a| (a, b))) {
            let a = wings[a];
            let b = wings[b];
            let [in_pivot, in_a, in_b] = [pivot, a, b].map(|cell| position.candidates(cell));
            let shared = in_a & in_b;
            if shared.len() != 1 || in_pivot | shared != in_a | in_b {
                continue;
            }
            let [x, y, z] = [in_a & !shared, in_b & !shared, shared].map(Digits::lowest);
            let cells = Cells::from_iter([pivot, a, b]);
            let ends = cells & position.holders(z);
            let eliminations = position.marks(geometry.seeing_all(ends), shared);
            if eliminations.is_empty() {
                continue;
            }
            let chain = [(a, z), (a, x), (pivot, x), (pivot, y), (b, y), (b, z)];
            let chain = chain.map(|(cell, digit)| Mark { cell, digit });
            let deduction = Deduction::new(position.marks(cells, Digits::EVERY), move |telling| {
                let words = telling.words;
                let eureka = telling.eureka;
                telling.notation = if pivot_size == 2 {
                    eureka.chain(&chain)
                } else {
                    // The pivot and one wing are an almost locked set.
                    let set = eureka.within(
                        Digits::only(x),
                        Digits::only(y) | shared,
                        cells - Cells::only(a),
                    );
                    format!("{}-{set}", eureka.chain(&chain[..2]))
                };
                let cell = words.cell(pivot);
                let digits = words.any_digit(in_pivot);
                tell!(telling, "{cell} can only be {digits}.", "{cell} solo puede ser {digits}.");
                tell_wing(telling, chain[2], chain[0]);
                tell_wing(telling, chain[3], chain[5]);
                telling.one_of(Group { digit: z, cells: ends });
            });
            let mut deduction = deduction.along(chain);
            if pivot_size == 3 {
                // With a third candidate in the pivot, its two others are not strongly linked.
                deduction.links.remove(2);
            }
            search.offer(deduction.eliminates(eliminations))?;
        }
    }
    GO_ON
}

pub(super) fn w_wing(position: &Position, search: &mut Search<'_>) -> Flow {
    let peers = &position.geometry.peers;
    let pairs = position.cells_with(2);
    for x in position.digits() {
        for (unit, near, far) in strong_links(position, x).into_iter().step_by(2) {
            let wings = (pairs & position.holders(x)) - Cells::from_iter([near, far]);
            for a in (wings & peers[near]).iter() {
                let digits = position.candidates(a);
                for z in digits.without(x).iter() {
                    for b in (wings & peers[far] & position.holders(z)).iter().filter(|&b| b != a) {
                        let chain = [(a, z), (a, x), (near, x), (far, x), (b, x), (b, z)];
                        let chain = chain.map(|(cell, digit)| Mark { cell, digit });
                        let deduction = Deduction::new(chain.to_vec(), move |telling| {
                            telling.notation = telling.eureka.chain(&chain);
                            telling.two_places(unit, x, [near, far]);
                            tell_wing(telling, chain[2], chain[0]);
                            tell_wing(telling, chain[3], chain[5]);
                            telling.either(chain[0].into(), chain[5].into());
                        });
                        let eliminations = position.marks(peers[a] & peers[b], Digits::only(z));
                        search.offer(
                            deduction.eliminates(eliminations).in_units([unit]).along(chain),
                        )?;
                    }
                }
            }
        }
    }
    GO_ON
}
