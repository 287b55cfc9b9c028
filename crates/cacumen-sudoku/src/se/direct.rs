//! Steps that place a digit at once: the ratings from 1.0 to 2.5.

use super::Tenths;
use crate::index::{Digit, Numbered, UnitId};
use crate::position::{Mark, Position};
use crate::sets::{count, hidden_sets, lowest};
use std::ops::ControlFlow;

/// The digit in the one place of `places`, if there is exactly one.
fn alone(position: &Position, unit: UnitId, digit: Digit, places: u16) -> Option<Mark> {
    places
        .is_power_of_two()
        .then(|| Mark { cell: position.geometry.member(unit, lowest(places)), digit })
}

fn hidden_single(position: &Position, mut units: impl Iterator<Item = UnitId>) -> Option<Mark> {
    units.find_map(|unit| {
        let digit =
            position.places(unit)[..9].iter().position(|places| places.is_power_of_two())?;
        alone(position, unit, Digit::new(digit), position.places(unit)[digit])
    })
}

/// A digit locked in a crossing, which leaves it one place in another unit like the base.
fn locked_then_single(position: &Position, from_box: bool) -> Option<Mark> {
    let crossings = position.geometry.crossings.iter().map(|crossing| match from_box {
        true => (crossing.block, crossing.in_block, crossing.line),
        false => (crossing.line, crossing.in_line, crossing.block),
    });
    for (base, shared, cover) in crossings.clone() {
        for (digit, &places) in position.digits().zip(position.places(base)) {
            if places & !shared != 0 || count(places) < 2 {
                continue;
            }
            let mut others = crossings.clone().filter(|&(unit, _, across)| {
                across == cover && unit != base && position.geometry.are_alike(unit, base)
            });
            let single = others.find_map(|(unit, lost, _)| {
                alone(position, unit, digit, position.places(unit)[digit] & !lost)
            });
            if single.is_some() {
                return single;
            }
        }
    }
    None
}

/// A hidden set that leaves another digit one place in its unit.
fn hidden_set_then_single(position: &Position, size: usize) -> Option<Mark> {
    let (all, mut single) = (position.geometry.all_digits(), None);
    let _found = position.geometry.boxes_then_lines().try_for_each(|unit| {
        let places = position.places(unit);
        hidden_sets(places, all, size, size, |digits, taken| {
            single = (all - digits)
                .iter()
                .find_map(|digit| alone(position, unit, digit, places[digit] & !taken));
            single.map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()))
        })
    });
    single
}

pub(super) fn find(position: &Position, so_far: Tenths) -> Option<(Tenths, Mark)> {
    let geometry = position.geometry;
    let last_cells = geometry.units().filter(|&unit| position.open_places(unit).is_power_of_two());
    let naked_single = || {
        let cell = position.cells_with(1).first()?;
        Some(Mark { cell, digit: position.candidates(cell).lowest() })
    };
    let rated = |rating: Tenths, mark: Option<Mark>| Some(rating).zip(mark);
    // Singles lead to the same grid in any order, so one that cannot raise the rating goes first.
    rated(23, (so_far >= 23).then(naked_single).flatten())
        .or_else(|| rated(10, hidden_single(position, last_cells)))
        .or_else(|| rated(12, hidden_single(position, geometry.boxes())))
        .or_else(|| rated(15, hidden_single(position, geometry.lines())))
        .or_else(|| rated(17, locked_then_single(position, true)))
        .or_else(|| rated(19, locked_then_single(position, false)))
        .or_else(|| rated(20, hidden_set_then_single(position, 2)))
        .or_else(|| rated(23, naked_single()))
        .or_else(|| rated(25, hidden_set_then_single(position, 3)))
}
