//! Steps that place a digit at once: the ratings from 1.0 to 2.5.

use super::Tenths;
use crate::model::digits::hidden_sets;
use crate::model::index::{Digit, UnitId};
use crate::model::position::{Mark, Position};
use crate::model::sets::{count, lowest};
use crate::technique::ladder::{place_hidden_singles, place_naked_singles};
use std::ops::ControlFlow;

/// The digit in the one place of `places`, if there is exactly one.
fn alone(position: &Position, unit: UnitId, digit: Digit, places: u16) -> Option<Mark> {
    places
        .is_power_of_two()
        .then(|| Mark { cell: position.geometry.member(unit, lowest(places)), digit })
}

fn hidden_single(position: &Position, mut units: impl Iterator<Item = UnitId>) -> Option<Mark> {
    units.find_map(|unit| {
        let digit = position.lone_digits(unit).iter().next()?;
        alone(position, unit, digit, position.places(unit)[digit])
    })
}

/// A digit locked in a crossing, which leaves it one place in another unit like the base.
fn locked_then_single(position: &Position, from_box: bool) -> Option<Mark> {
    let crossings = position.geometry.crossings.iter().map(|crossing| {
        let block = (crossing.block, crossing.in_block);
        let line = (crossing.line, crossing.in_line);
        if from_box { (block, line) } else { (line, block) }
    });
    for (base, cover) in crossings.clone() {
        for digit in position.locked(base, cover).iter() {
            let mut others = crossings.clone().filter(|&((unit, _), (across, _))| {
                across == cover.0 && unit != base.0 && position.geometry.are_alike(unit, base.0)
            });
            let single = others.find_map(|((unit, lost), _)| {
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
    let all = position.geometry.all_digits();
    let mut single = None;
    let has_room = |&unit: &UnitId| count(position.open_places(unit)) > size;
    let _found = position.geometry.boxes_then_lines().filter(has_room).try_for_each(|unit| {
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

/// Places the singles that cannot raise the rating. They lead to the same grid in any order.
pub(super) fn place_free_singles(position: &mut Position, so_far: Tenths) {
    loop {
        if so_far >= 23 {
            place_naked_singles(position);
        }
        if so_far < 15 || !place_hidden_singles(position) {
            return;
        }
    }
}

/// The easiest step, once the free singles are placed.
pub(super) fn find(position: &Position, so_far: Tenths) -> Option<(Tenths, Mark)> {
    let geometry = position.geometry;
    let last_cells = geometry.units().filter(|&unit| position.open_places(unit).is_power_of_two());
    let naked_single = || {
        let cell = position.cells_with(1).first()?;
        Some(Mark { cell, digit: position.candidates(cell).lowest() })
    };
    let rated = |rating: Tenths, mark: Option<Mark>| Some(rating).zip(mark);
    // From some rating on, each is left to the free singles, after its plain pattern if it has one.
    let below = |rating: Tenths, find: &dyn Fn() -> Option<Mark>| (so_far < rating).then(find)?;
    rated(10, below(15, &|| hidden_single(position, last_cells.clone())))
        .or_else(|| rated(12, below(15, &|| hidden_single(position, geometry.boxes()))))
        .or_else(|| rated(15, below(15, &|| hidden_single(position, geometry.lines()))))
        .or_else(|| rated(17, below(28, &|| locked_then_single(position, true))))
        .or_else(|| rated(19, below(28, &|| locked_then_single(position, false))))
        .or_else(|| rated(20, below(34, &|| hidden_set_then_single(position, 2))))
        .or_else(|| rated(23, below(23, &naked_single)))
        .or_else(|| rated(25, below(40, &|| hidden_set_then_single(position, 3))))
}
