//! Frozen: fills a grid at random, under any units.

use crate::Grid;
use crate::position::{Mark, Position};
use crate::sets::{bits, count, lowest};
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
    grid.digits_mut()
        .iter_mut()
        .enumerate()
        .for_each(|(cell, digit)| *digit = lowest(filled.options(cell)) as u8 + 1);
    Some(grid)
}

/// Places every single. `None` at a dead end, whose finding does not depend on their order.
fn settle(position: &mut Position) -> Option<()> {
    let geometry = position.geometry;
    loop {
        let before = position.empty();
        for cell in before.iter() {
            match position.candidates(cell) {
                0 => return None,
                digit if digit.is_power_of_two() => {
                    position.place(Mark { cell, digit: lowest(digit) })
                }
                _ => {}
            }
        }
        for unit in geometry.units() {
            let possible = (0..geometry.side)
                .fold(0, |all, place| all | position.options(geometry.cell(unit, place)));
            if possible != geometry.size.all() {
                return None;
            }
            for digit in position.digits() {
                let places = position.places(unit)[digit];
                if places.is_power_of_two() {
                    position.place(Mark { cell: geometry.cell(unit, lowest(places)), digit });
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
    let Some(cell) = position.empty().iter().min_by_key(|&cell| count(position.candidates(cell)))
    else {
        return Some(position);
    };
    let mut digits: Vec<usize> = bits(position.candidates(cell)).collect();
    stream.shuffle(&mut digits);
    digits.into_iter().find_map(|digit| {
        let mut trial = (*patience > 0).then(|| position.clone())?;
        trial.place(Mark { cell, digit });
        complete(trial, stream, patience)
    })
}
