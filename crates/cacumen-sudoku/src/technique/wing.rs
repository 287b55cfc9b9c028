//! XY-Wing, XYZ-Wing and W-Wing.

use super::deduction::{Deduction, Flow, GO_ON, Search};
use super::single_digit::strong_links;
use crate::position::{Mark, Position};
use crate::sets::{Cells, bits, count, lowest};
use cacumen_core::say;

/// Wings whose pivot has `pivot_size` candidates: two for XY, three for XYZ.
pub(super) fn pivoted(position: &Position, pivot_size: usize, search: &mut Search<'_>) -> Flow {
    let (geometry, pairs) = (position.geometry, position.cells_with(2));
    for pivot in position.cells_with(pivot_size).iter() {
        let wings = (pairs & geometry.peers[pivot]).iter();
        for (a, b) in wings
            .clone()
            .flat_map(|b| wings.clone().take_while(move |&a| a < b).map(move |a| (a, b)))
        {
            let [in_pivot, in_a, in_b] = [pivot, a, b].map(|cell| position.candidates(cell));
            let shared = in_a & in_b;
            if count(shared) != 1 || in_pivot | shared != in_a | in_b {
                continue;
            }
            let [x, y, z] = [in_a & !shared, in_b & !shared, shared].map(lowest);
            let cells = Cells::from_iter([pivot, a, b]);
            let ends = cells & position.holders(z);
            let eliminations = position.marks(geometry.seeing_all(ends), shared);
            let deduction = Deduction::new(position.marks(cells, u16::MAX), move |words| {
                let [pivot, a, b] = [pivot, a, b].map(|cell| words.cell(cell));
                let [x, y, z] = [x, y, z].map(|digit| words.digit(digit));
                let (options, ends) = (words.any_digit(in_pivot), words.any_cell(ends));
                say!(
                    words.lang,
                    "{pivot} is {options}. If it is {x}, {a} is {z}; if it is {y}, {b} is {z}. So {ends} is {z}.",
                    "{pivot} es {options}. Si es {x}, {a} es {z}; si es {y}, {b} es {z}. Por tanto, {ends} es {z}."
                )
            });
            let chain = [(a, z), (a, x), (pivot, x), (pivot, y), (b, y), (b, z)];
            let mut deduction = deduction.along(chain.map(|(cell, digit)| Mark { cell, digit }));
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
    let (peers, pairs) = (&position.geometry.peers, position.cells_with(2));
    for x in position.digits() {
        for (unit, near, far) in strong_links(position, x).into_iter().step_by(2) {
            let wings = (pairs & position.holders(x)) - Cells::from_iter([near, far]);
            for a in (wings & peers[near]).iter() {
                let digits = position.candidates(a);
                for z in bits(digits & !(1 << x)) {
                    for b in (wings & peers[far] & position.holders(z)).iter().filter(|&b| b != a) {
                        let chain = [(a, z), (a, x), (near, x), (far, x), (b, x), (b, z)];
                        let chain = chain.map(|(cell, digit)| Mark { cell, digit });
                        let deduction = Deduction::new(chain.to_vec(), move |words| {
                            let [a, b, near, far] = [a, b, near, far].map(|cell| words.cell(cell));
                            let (unit, x, z) = (words.unit(unit), words.digit(x), words.digit(z));
                            let digits = words.any_digit(digits);
                            say!(
                                words.lang,
                                "{a} and {b} are each {digits}. In {unit}, the {x} is in {near}, which sees {a}, \
                                 or in {far}, which sees {b}. So {a} or {b} is {z}.",
                                "{a} y {b} solo pueden ser {digits}. En {unit}, el {x} va en {near}, que ve {a}, \
                                 o en {far}, que ve {b}. Por tanto, {a} o {b} es {z}."
                            )
                        });
                        let eliminations = position.marks(peers[a] & peers[b], 1 << z);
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
