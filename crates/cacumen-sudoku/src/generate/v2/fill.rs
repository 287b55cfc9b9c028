//! Frozen: fills a grid at random, under any units.

use crate::Grid;
use crate::digits::Digits;
use crate::index::Digit;
use crate::position::{Mark, Position};
use crate::sets::lowest;
use cacumen_core::Stream;

/// The dead ends after which a fill is given up, since another start is likely to be quicker.
const PATIENCE: u32 = 60;

/// A full grid under the rules of `blank`, unless none was found soon.
pub(super) fn draw(blank: &Grid, stream: &mut Stream) -> Option<Grid> {
    let filled = complete(
        Position::of(blank, None),
        stream,
        &mut (PATIENCE * blank.size().side() as u32 / 9),
    )?;
    let mut grid = blank.clone();
    for cell in blank.geometry().cells() {
        grid.digits_mut()[cell] = filled.options(cell).lowest().value();
    }
    Some(grid)
}

/// Places every single. `None` at a dead end, whose finding does not depend on their order.
fn settle(position: &mut Position) -> Option<()> {
    let geometry = position.geometry;
    loop {
        let before = position.empty();
        for cell in before.iter() {
            let candidates = position.candidates(cell);
            if candidates.is_empty() {
                return None;
            }
            if let Some(digit) = candidates.sole() {
                position.place(Mark { cell, digit });
            }
        }
        for unit in geometry.units() {
            let possible: Digits =
                geometry.members(unit).iter().map(|&cell| position.options(cell)).collect();
            if possible != geometry.all_digits() {
                return None;
            }
            for digit in position.digits() {
                let places = position.places(unit)[digit];
                if places.is_power_of_two() {
                    position.place(Mark { cell: geometry.member(unit, lowest(places)), digit });
                }
            }
        }
        if position.empty() == before {
            return Some(());
        }
    }
}

fn complete<'g>(
    mut position: Position<'g>,
    stream: &mut Stream,
    patience: &mut u32,
) -> Option<Position<'g>> {
    if settle(&mut position).is_none() {
        *patience = patience.saturating_sub(1);
        return None;
    }
    let Some(cell) = position.empty().iter().min_by_key(|&cell| position.candidates(cell).len())
    else {
        return Some(position);
    };
    let mut digits: Vec<Digit> = position.candidates(cell).iter().collect();
    stream.shuffle(&mut digits);
    digits.into_iter().find_map(|digit| {
        let mut trial = (*patience > 0).then(|| position.clone())?;
        trial.place(Mark { cell, digit });
        complete(trial, stream, patience)
    })
}
