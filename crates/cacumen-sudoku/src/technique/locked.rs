//! Locked candidates: pointing and claiming.

use super::deduction::{Deduction, Flow, GO_ON, Search};
use super::fish;
use super::telling::tell;
use crate::UnitKind;
use crate::model::digits::Digits;
use crate::model::position::Position;

pub(super) fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    let geometry = position.geometry;
    for crossing in &geometry.crossings {
        let sides = [(crossing.block, crossing.in_block), (crossing.line, crossing.in_line)];
        let pointing = position.locked(sides[0], sides[1]);
        for digit in (pointing | position.locked(sides[1], sides[0])).iter() {
            let (base, cover) = if pointing.has(digit) {
                (crossing.block, crossing.line)
            } else {
                (crossing.line, crossing.block)
            };
            // That step is the rung of disjoint groups.
            if geometry.names.of(cover).kind == UnitKind::Group {
                continue;
            }
            let base_cells = geometry.unit_cells[base];
            let cover_cells = geometry.unit_cells[cover];
            let deduction =
                Deduction::new(position.marks(base_cells, Digits::only(digit)), move |telling| {
                    telling.notation = fish::notation(telling.eureka, digit, &[base], &[cover]);
                    let words = telling.words;
                    let base = words.unit(base);
                    let cover = words.unit(cover);
                    let digit = words.digit(digit);
                    tell!(
                        telling,
                        "In {base}, the digit {digit} fits only in {cover}.",
                        "En {base}, el {digit} solo cabe en {cover}."
                    );
                    tell!(
                        telling,
                        "So the rest of {cover} cannot have it.",
                        "Por tanto, no puede ir en el resto de {cover}."
                    );
                });
            let eliminations = position.marks(cover_cells - base_cells, Digits::only(digit));
            let length = usize::from(base == crossing.line);
            search.offer(
                deduction.eliminates(eliminations).in_units([base, cover]).of_length(length),
            )?;
        }
    }
    GO_ON
}
