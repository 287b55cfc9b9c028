//! Climbs the ladder of techniques to find the hardest that a puzzle needs.

use crate::position::{Mark, Position};
use crate::sets::lowest;
use crate::technique::LADDER;
use crate::{Level, Technique};
use cacumen_core::Control;

/// Places naked singles until there are none.
fn place_naked_singles(position: &mut Position) {
    let mut placed = true;
    while std::mem::take(&mut placed) {
        for cell in position.empty().iter() {
            if let Some(digit) = position.candidates(cell).sole() {
                position.place(Mark { cell, digit });
                placed = true;
            }
        }
    }
}

/// Places the hidden singles of one pass over the units, and says whether there were any.
fn place_hidden_singles(position: &mut Position) -> bool {
    let (geometry, before) = (position.geometry, position.empty());
    for unit in geometry.units() {
        for digit in position.digits() {
            let places = position.places(unit)[digit];
            if places.is_power_of_two() {
                position.place(Mark { cell: geometry.member(unit, lowest(places)), digit });
            }
        }
    }
    position.empty() != before
}

/// Applies one instance of a technique, and says whether there was one.
fn apply(position: &mut Position, rung: Technique) -> bool {
    rung.suits(position.geometry)
        && rung.first(position, &Control::new()).inspect(|found| found.apply(position)).is_some()
}

/// Applies the lowest technique up to `top` that makes progress beyond singles, and names it.
pub(crate) fn advance(position: &mut Position, top: Technique) -> Option<Technique> {
    let control = Control::new();
    let rungs = &LADDER[Technique::HiddenSingle.rank() + 1..];
    let deduction = rungs
        .iter()
        .take_while(|&&rung| rung.rank() <= top.rank())
        .find_map(|rung| rung.first(position, &control))?;
    deduction.apply(position);
    Some(deduction.technique)
}

/// Applies a rung beyond master that has been needed already: trying the dear rungs below it
/// again could not lower the rating.
fn repeat(position: &mut Position, rung: Technique) -> Option<Technique> {
    if rung.level() < Level::Extreme {
        return None;
    }
    advance(position, Technique::HiddenPair).or_else(|| {
        let also = [Technique::XyChain].into_iter().filter(|&cheap| cheap.rank() < rung.rank());
        also.chain([rung]).find_map(|rung| rung.first(position, &Control::new()))?.apply(position);
        Some(rung)
    })
}

/// The hardest rung needed to fill the grid, or `None` if those up to `top` do not fill it.
pub(crate) fn climb(position: &mut Position, top: Technique) -> Option<Technique> {
    let mut hardest = Technique::NakedSingle;
    loop {
        place_naked_singles(position);
        if position.is_solved() {
            return Some(hardest);
        }
        let used = if top != Technique::NakedSingle && apply(position, Technique::CageRemainder) {
            Technique::CageRemainder
        } else if top.rank() >= Technique::HiddenSingle.rank() && place_hidden_singles(position) {
            Technique::HiddenSingle
        } else {
            repeat(position, hardest).or_else(|| advance(position, top))?
        };
        hardest = hardest.harder(used);
    }
}

/// The level of a position with one solution.
pub(crate) fn level(mut position: Position) -> Level {
    climb(&mut position, Level::Master.last_rung()).map_or(Level::Extreme, Technique::level)
}

/// The hardest rung that a position with one solution needs.
pub(crate) fn hardest(mut position: Position) -> Technique {
    // Forcing chains finish every puzzle, so there is no need to watch them do it.
    let below_forcing = LADDER[Technique::ForcingChain.rank() - 1];
    climb(&mut position, below_forcing).unwrap_or(Technique::ForcingChain)
}
