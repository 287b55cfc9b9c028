//! Short patterns on one digit: the turbot fish and the empty rectangle.

use super::deduction::{Deduction, Flow, GO_ON, Search};
use super::telling::tell;
use crate::model::digits::Digits;
use crate::model::index::{CellId, Digit, UnitId};
use crate::model::position::{Group, Mark, Position};
use crate::model::sets::Cells;
use cacumen_core::say;

/// Each strong link on a digit, once from each end: its unit, its near end and its far end.
pub(super) fn strong_links(position: &Position, digit: Digit) -> Vec<(UnitId, CellId, CellId)> {
    let mut links = Vec::with_capacity(32);
    for unit in position.strong_units(digit).iter() {
        if let Some([a, b]) = position.strong_link(unit, digit) {
            links.extend([(unit, a, b), (unit, b, a)]);
        }
    }
    links
}

pub(super) fn turbot_fish(position: &Position, search: &mut Search<'_>) -> Flow {
    let geometry = position.geometry;
    for digit in position.digits() {
        let links = strong_links(position, digit);
        for (index, &(first, b, a)) in links.iter().enumerate() {
            for &(second, c, d) in
                links[..index].iter().filter(|link| geometry.peers[b].has(link.1))
            {
                let victims = geometry.peers[a] & geometry.peers[d] & position.holders(digit);
                if victims.is_empty() || a == c || a == d || b == d {
                    continue;
                }
                let chain = [a, b, c, d].map(|cell| Mark { cell, digit });
                let deduction = Deduction::new(chain.to_vec(), move |telling| {
                    telling.notation = telling.eureka.chain(&chain);
                    telling.two_places(first, digit, [a, b]);
                    telling.two_places(second, digit, [c, d]);
                    let words = telling.words;
                    let inner = Cells::from_iter([b, c]);
                    let unit = telling
                        .shared_unit(inner)
                        .unwrap_or_else(|| say!(words.lang, "a cage", "una jaula"));
                    let inner = words.cells(inner);
                    let symbol = words.digit(digit);
                    tell!(
                        telling,
                        "{inner} share {unit}, so they cannot both be {symbol}.",
                        "{inner} comparten {unit}, así que no pueden ser {symbol} las dos."
                    );
                    telling.either(chain[0].into(), chain[3].into());
                });
                let eliminations = position.marks(victims, Digits::only(digit));
                search.offer(
                    deduction.eliminates(eliminations).in_units([first, second]).along(chain),
                )?;
            }
        }
    }
    GO_ON
}

pub(super) fn empty_rectangle(position: &Position, search: &mut Search<'_>) -> Flow {
    let geometry = position.geometry;
    for digit in position.digits() {
        let links = strong_links(position, digit);
        for block in geometry.boxes().filter(|_| !links.is_empty()) {
            let inside = geometry.unit_cells[block] & position.holders(digit);
            if !inside.has_several() {
                continue;
            }
            for corner in geometry.unit_cells[block].iter() {
                let [row, col, _] = geometry.main_units(corner);
                let off = |line: UnitId| inside - geometry.unit_cells[line];
                if off(row).is_empty() || off(col).is_empty() || off(row).meets(off(col)) {
                    continue;
                }
                for (entry, exit) in [(row, col), (col, row)] {
                    let outside =
                        |line: UnitId| geometry.unit_cells[line] - geometry.unit_cells[block];
                    let entrances = outside(entry);
                    for &(unit, near, far) in links.iter().filter(|link| entrances.has(link.1)) {
                        let victims = outside(exit) & geometry.peers[far] & position.holders(digit);
                        if victims.is_empty() || !geometry.are_alike(unit, exit) {
                            continue;
                        }
                        let chain =
                            [Cells::only(far), Cells::only(near), inside - off(entry), off(entry)];
                        let pattern =
                            position.marks(inside | chain[0] | chain[1], Digits::only(digit));
                        let chain = chain.map(|cells| Group { digit, cells });
                        let deduction = Deduction::new(pattern, move |telling| {
                            telling.notation = telling.eureka.chain(&chain);
                            telling.two_places(unit, digit, [far, near]);
                            let words = telling.words;
                            let [block, entry, exit] = [block, entry, exit].map(|u| words.unit(u));
                            let near = words.cell(near);
                            let digit = words.digit(digit);
                            let turned = words.claim(chain[3], true);
                            tell!(
                                telling,
                                "In {block}, the digit {digit} fits only in {entry} and {exit}.",
                                "En {block}, el {digit} solo cabe en {entry} y {exit}."
                            );
                            tell!(
                                telling,
                                "If {near} is {digit}, {block} cannot have it in {entry}, so {turned}.",
                                "Si {near} es {digit}, {block} no puede tenerlo en {entry}, así que {turned}."
                            );
                            telling.either(chain[0], chain[3]);
                        });
                        let deduction =
                            deduction.eliminates(position.marks(victims, Digits::only(digit)));
                        search.offer(deduction.in_units([block, unit]).along(chain))?;
                    }
                }
            }
        }
    }
    GO_ON
}
