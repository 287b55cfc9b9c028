//! The rung of a rule that makes more cells see each other: a cell that sees all the places of a
//! digit in some unit cannot hold it.

use crate::Variant;
use crate::model::digits::Digits;
use crate::model::position::{Group, Position};
use crate::model::sets::Cells;
use crate::technique::deduction::{Deduction, Flow, GO_ON, Search};
use crate::technique::telling::tell;

/// The first variant by which one of some cells sees one of some others.
fn reason(position: &Position, cells: Cells, others: Cells) -> Option<Variant> {
    let geometry = position.geometry;
    let pairs = cells.iter().flat_map(|cell| others.iter().map(move |other| (cell, other)));
    let variants = pairs.filter_map(|(a, b)| geometry.sight_between(a, b)).map(Variant::of);
    variants.filter(|variant| variant.rung().is_some_and(|rung| rung.is_seeing())).min()
}

pub(crate) fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    let geometry = position.geometry;
    for unit in geometry.boxes_then_lines() {
        for digit in position.digits() {
            let cells = geometry.cells_at(unit, position.places(unit)[digit]);
            let losers = geometry.seeing_all(cells) & position.holders(digit);
            // What a later rule shows is left to its rung.
            if !cells.has_several()
                || losers.is_empty()
                || reason(position, cells, losers) > search.technique.namesake()
            {
                continue;
            }
            let deduction =
                Deduction::new(position.marks(cells, Digits::only(digit)), move |telling| {
                    let group = Group { digit, cells };
                    telling.notation = telling.eureka.group(group);
                    let unit = telling.words.unit(unit);
                    let digit = telling.words.digit(digit);
                    let places = telling.words.any_cell(cells);
                    tell!(
                        telling,
                        "In {unit}, the {digit} is in {places}.",
                        "En {unit}, el {digit} va en {places}."
                    );
                    telling.sights(cells, losers);
                    telling.watchers_of(group);
                });
            let eliminations = position.marks(losers, Digits::only(digit));
            search.offer(deduction.eliminates(eliminations).in_units([unit]))?;
        }
    }
    GO_ON
}
