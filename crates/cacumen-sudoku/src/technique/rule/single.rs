//! A single that needs no pencil marks: a rule and the digits written in leave a cell few digits,
//! and it sees all of those but one.

use super::{deduce, open};
use crate::model::digits::Digits;
use crate::model::position::{Mark, Position};
use crate::model::rule::{Account, Constraint};
use crate::model::ways::Options;
use crate::technique::deduction::{Deduction, Flow, GO_ON, Search};

/// The options of a constraint's cells by the digits written in alone, and what it leaves of those.
fn change(constraint: &Constraint, position: &Position) -> [Options; 2] {
    let any = position.geometry.all_digits();
    let written = |cell| if position.empty().has(cell) { any } else { position.options(cell) };
    let before = constraint.options(written);
    [before, constraint.limited(before)]
}

/// The cells that are left with one of their several candidates, each with its index.
fn singles(constraint: &Constraint, position: &Position, left: &Options) -> Vec<(usize, Mark)> {
    let single = |(at, &cell): (usize, &_)| {
        let candidates = position.candidates(cell);
        let digit = (candidates & left[at]).sole().filter(|_| candidates.sole().is_none())?;
        Some((at, Mark { cell, digit }))
    };
    constraint.cells().iter().enumerate().filter_map(single).collect()
}

pub(super) fn eliminations(constraint: &Constraint, position: &Position) -> Vec<Mark> {
    let [_, left] = change(constraint, position);
    let others = |(_, Mark { cell, digit })| {
        position.candidates(cell).without(digit).iter().map(move |digit| Mark { cell, digit })
    };
    singles(constraint, position, &left).into_iter().flat_map(others).collect()
}

pub(crate) fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    for (index, constraint) in open(position, search) {
        let change = change(constraint, position);
        for (at, mark) in singles(constraint, position, &change[1]) {
            let seen: Digits = change[1][at].without(mark.digit);
            let [row, col, block] = position.geometry.main_units(mark.cell);
            let deduction = deduce(index, position, move |constraint, telling| {
                let account = telling.account(constraint, &change);
                constraint.mechanism.tell(&mut Account { asked: 1 << at, ..account });
                telling.causes_against(seen, mark.cell, &[block, row, col]);
            });
            let deduction = deduction.places(mark).in_units([block]).of_length(seen.len());
            search.offer(Deduction { pattern: vec![mark], ..deduction })?;
        }
    }
    GO_ON
}
