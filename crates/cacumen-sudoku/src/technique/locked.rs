//! Locked candidates: pointing and claiming.

use super::deduction::{Deduction, Flow, GO_ON, Search};
use super::fish;
use super::telling::tell;
use crate::digits::Digits;
use crate::position::Position;

pub(super) fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    let geometry = position.geometry;
    for crossing in &geometry.crossings {
        let (in_block, in_line) = (position.places(crossing.block), position.places(crossing.line));
        for digit in position.digits().filter(|&digit| in_block[digit] & crossing.in_block != 0) {
            let spills = (in_block[digit] & !crossing.in_block, in_line[digit] & !crossing.in_line);
            let (base, cover) = match spills {
                (0, 1..) => (crossing.block, crossing.line),
                (1.., 0) => (crossing.line, crossing.block),
                _ => continue,
            };
            let (base_cells, cover_cells) = (geometry.unit_cells[base], geometry.unit_cells[cover]);
            let deduction =
                Deduction::new(position.marks(base_cells, Digits::only(digit)), move |telling| {
                    telling.notation = fish::notation(telling.eureka, digit, &[base], &[cover]);
                    let words = telling.words;
                    let (base, cover, digit) =
                        (words.unit(base), words.unit(cover), words.digit(digit));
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
