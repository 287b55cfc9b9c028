//! The rule of 45: what the totals of units and of cages say of the cells between the two.

use super::cage::{Rest, cage_name, unsupported};
use super::deduction::{Flow, GO_ON, Search};
use super::telling::{Telling, tell};
use crate::model::geometry::sums::{Source, Sum};
use crate::model::position::{Mark, Position};
use crate::model::sets::Cells;
use crate::model::words::Words;
use cacumen_core::say;

/// The most empty cells of a total at the level hard and at master, and of a difference.
const FEW: usize = 3;
const MANY: usize = 5;
const COMPARED: usize = 4;

pub(super) fn single(position: &Position, search: &mut Search<'_>) -> Flow {
    find(position, search, |sum, open| sum.taken.is_empty() && open == 1)
}

pub(super) fn few(position: &Position, search: &mut Search<'_>) -> Flow {
    find(position, search, |sum, open| sum.taken.is_empty() && open <= FEW)
}

pub(super) fn difference(position: &Position, search: &mut Search<'_>) -> Flow {
    find(position, search, |sum, open| open <= if sum.taken.is_empty() { MANY } else { COMPARED })
}

/// Narrows the cells of each sum that `is_in_reach` picks by its number of empty cells.
fn find(
    position: &Position,
    search: &mut Search<'_>,
    is_in_reach: fn(&Sum, usize) -> bool,
) -> Flow {
    for sum in position.geometry.sums() {
        let Source::Units { units, .. } = &sum.source else { continue };
        let open = sum.all() & position.empty();
        let length = open.len() * 16 + units.len();
        if open.is_empty() || !is_in_reach(sum, open.len()) || !search.could_use(length) {
            continue;
        }
        let options = sum.options(|cell| position.options(cell));
        let supported = sum.supported(&options);
        if supported == options {
            continue;
        }
        let deduction = Rest::of(sum, position).deduce(position, move |rest, telling| {
            tell_total(rest, telling);
            if rest.open.len() > 1 && rest.sum.combinations.is_some() {
                rest.tell_combinations(telling, &rest.sum.fitting(&options));
            }
            rest.tell_options(telling, &supported);
        });
        let deduction = deduction.in_units(units.iter().copied()).of_length(length);
        search.offer(
            match sum.cells.iter().zip(supported).find(|&(&cell, _)| open.sole() == Some(cell)) {
                Some((&cell, digit)) => deduction.places(Mark { cell, digit: digit.lowest() }),
                None => deduction.eliminates(unsupported(sum, position, &supported)),
            },
        )?;
    }
    GO_ON
}

/// Works out the total of the cells, and what is left for the empty ones.
fn tell_total(rest: &Rest, telling: &mut Telling<'_>) {
    let words = telling.words;
    let sum = &rest.sum;
    let Source::Units { units, cages, has_innies } = &sum.source else { return };
    let area = words.units(units);
    let whole = telling.position.geometry.size.total() as usize * units.len();
    let added = words.cells(sum.added);
    let taken = words.cells(sum.taken);
    let total = sum.total;
    tell!(
        telling,
        "The digits of {area} add up to {whole}.",
        "Las cifras de {area} suman {whole}."
    );
    if !sum.taken.is_empty() {
        tell!(
            telling,
            "Cages that add up to {cages} cover that but for {added} (A), and stick out at {taken} (B).",
            "Unas jaulas que suman {cages} cubren esa zona salvo {added} (A), y sobresalen en {taken} (B)."
        );
        tell!(telling, "So A less B is {total}.", "Por tanto, A menos B es {total}.");
    } else if *has_innies {
        tell!(
            telling,
            "The cages wholly inside add up to {cages}, which leaves {total} for the rest: {added}.",
            "Las jaulas que quedan dentro suman {cages}, lo que deja {total} para el resto: {added}."
        );
    } else {
        tell!(
            telling,
            "The cages that cover that add up to {cages}, so {total} sticks out, in {added}.",
            "Las jaulas que cubren esa zona suman {cages}, así que lo que sobresale suma {total}: {added}."
        );
    }
    if rest.open != sum.all() && sum.taken.is_empty() {
        let left = rest.left;
        let open = words.cells(rest.open);
        tell!(
            telling,
            "Less the digits already there, that leaves {left} for {open}.",
            "Sin las cifras ya escritas, quedan {left} para {open}."
        );
    }
}

/// What a forcing chain calls a sum.
pub(super) fn sum_name(words: Words, sum: &Sum) -> String {
    let Source::Units { units, .. } = &sum.source else { return cage_name(words, sum) };
    let area = words.units(units);
    let cells = words.cells(sum.added);
    let total = sum.total;
    if !sum.taken.is_empty() {
        let terms = |cells: Cells, sign| {
            cells.iter().map(|cell| words.cell(cell)).collect::<Vec<_>>().join(sign)
        };
        let added = terms(sum.added, "+");
        let taken = terms(sum.taken, "-");
        return say!(
            words.lang,
            "the difference {added}-{taken} = {total} (rule of 45 on {area})",
            "la diferencia {added}-{taken} = {total} (regla del 45 en {area})"
        );
    }
    say!(
        words.lang,
        "the total of {total} for {cells} (rule of 45 on {area})",
        "el total de {total} de {cells} (regla del 45 en {area})"
    )
}
