//! Short patterns on one digit: the turbot fish and the empty rectangle.

use super::deduction::{Deduction, Flow, GO_ON, Group, Search};
use crate::position::{Mark, Position};
use crate::sets::Cells;
use cacumen_core::say;

/// Each strong link on a digit, once from each end: its unit, its near end and its far end.
pub(super) fn strong_links(position: &Position, digit: usize) -> Vec<(usize, usize, usize)> {
    let of_unit =
        |unit| position.strong_link(unit, digit).map(|[a, b]| [(unit, a, b), (unit, b, a)]);
    position.geometry.units().filter_map(of_unit).flatten().collect()
}

pub(super) fn turbot_fish(position: &Position, search: &mut Search<'_>) -> Flow {
    let geometry = position.geometry;
    for digit in position.digits() {
        let links = strong_links(position, digit);
        for (index, &(first, b, a)) in links.iter().enumerate() {
            for &(second, c, d) in &links[..index] {
                let victims = geometry.peers[a] & geometry.peers[d] & position.holders(digit);
                if !geometry.peers[b].has(c) || victims.is_empty() || a == c || a == d || b == d {
                    continue;
                }
                let chain = [a, b, c, d].map(|cell| Mark { cell, digit });
                let deduction = Deduction::new(chain.to_vec(), move |words| {
                    let [a, b, c, d] = [a, b, c, d].map(|cell| words.cell(cell));
                    let (first, second, digit) =
                        (words.unit(first), words.unit(second), words.digit(digit));
                    say!(
                        words.lang,
                        "In {first}, the {digit} is in {a} or {b}; in {second}, it is in {c} or {d}. \
                         {b} and {c} cannot both have it, so {a} or {d} does.",
                        "En {first}, el {digit} va en {a} o {b}; en {second}, en {c} o {d}. \
                         {b} y {c} no pueden tenerlo a la vez, así que va en {a} o {d}."
                    )
                });
                let eliminations = position.marks(victims, 1 << digit);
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
        for block in geometry.boxes() {
            let inside = geometry.unit_cells[block] & position.holders(digit);
            for corner in geometry.unit_cells[block].iter().filter(|_| !inside.is_empty()) {
                let [row, col, _] = geometry.units_of(corner);
                let off = |line: usize| inside - geometry.unit_cells[line];
                if off(row).is_empty() || off(col).is_empty() || off(row).meets(off(col)) {
                    continue;
                }
                for (entry, exit) in [(row, col), (col, row)] {
                    for &(unit, near, far) in &links {
                        let outside =
                            |line: usize| geometry.unit_cells[line] - geometry.unit_cells[block];
                        let victims = outside(exit) & geometry.peers[far] & position.holders(digit);
                        if unit / geometry.side != exit / geometry.side
                            || !outside(entry).has(near)
                            || victims.is_empty()
                        {
                            continue;
                        }
                        let chain =
                            [Cells::only(far), Cells::only(near), inside - off(entry), off(entry)];
                        let pattern = position.marks(inside | chain[0] | chain[1], 1 << digit);
                        let deduction = Deduction::new(pattern, move |words| {
                            let [block, entry, exit, unit] =
                                [block, entry, exit, unit].map(|u| words.unit(u));
                            let (near, far, digit) =
                                (words.cell(near), words.cell(far), words.digit(digit));
                            say!(
                                words.lang,
                                "In {unit}, the {digit} is in {far} or {near}. If it is in {near}, {block} cannot \
                                 have it in {entry}, and must have it in {exit}. Both ways, a cell of {exit} \
                                 that sees {far} cannot have it.",
                                "En {unit}, el {digit} va en {far} o {near}. Si va en {near}, {block} no puede \
                                 tenerlo en {entry} y lo tiene en {exit}. En ambos casos, no cabe en una \
                                 casilla de {exit} que vea {far}."
                            )
                        });
                        let deduction = deduction.eliminates(position.marks(victims, 1 << digit));
                        search.offer(
                            deduction
                                .in_units([block, unit])
                                .along(chain.map(|cells| Group { digit, cells })),
                        )?;
                    }
                }
            }
        }
    }
    GO_ON
}
