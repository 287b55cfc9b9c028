//! How long a person needs, modelled on the solve path.
//!
//! A simulated player always takes a move of the kind that is easiest to see, at random among
//! those. Finding a move takes longer the more cells are empty and the fewer hold one, and
//! longest when the singles run out. Three measures of that predict the logarithm of the time.
//! The weights are fitted, in `fit.rs`, to the mean times of real players.

#[cfg(test)]
mod fit;

use crate::model::index::{CellId, Digit, Numbered};
use crate::model::position::{Mark, Position};
use crate::model::sets::{Cells, count};
use crate::technique::ladder;
use crate::{Grid, Level};
use cacumen_core::{Seed, Stream};

/// How many solves are averaged.
const PLAYERS: u32 = 8;

/// A constant, then one weight for each of the other [`features`].
const WEIGHTS: [f64; 4] = [2.9816, 0.3884, 0.1114, 0.2580];

/// The cells with a hidden single: those seen at a glance (in a box, or in a line with at most
/// two gaps), and all of them.
fn hidden_singles(position: &Position) -> (Cells, Cells) {
    let geometry = position.geometry;
    let mut obvious = Cells::NONE;
    let mut all = Cells::NONE;
    for unit in geometry.units() {
        let lone = |&places: &u16| if places & places.wrapping_sub(1) == 0 { places } else { 0 };
        let places = position.places(unit).iter().map(lone).fold(0, |all, place| all | place);
        if places != 0 {
            let cells = geometry.cells_at(unit, places);
            all |= cells;
            if geometry.boxes().contains(unit) || count(position.open_places(unit)) <= 2 {
                obvious |= cells;
            }
        }
    }
    (obvious, all)
}

fn fill(position: &mut Position, solution: &Grid, cell: CellId) {
    let digit = Digit::new(usize::from(solution.digits()[cell]) - 1);
    position.place(Mark { cell, digit });
}

/// Plays singles until there are none, adding up the search for hidden and for obvious ones.
fn play(position: &mut Position, solution: &Grid, stream: &mut Stream, search: &mut [f64; 2]) {
    loop {
        let (obvious, hidden) = hidden_singles(position);
        let moves = [obvious, hidden].into_iter().find(|cells| !cells.is_empty());
        let moves = moves.unwrap_or_else(|| position.cells_with(1));
        let Some(cell) = moves.iter().nth(stream.below(moves.len().max(1) as u32) as usize) else {
            return;
        };
        for (total, open) in search.iter_mut().zip([hidden, obvious]) {
            *total += position.empty().len() as f64 / (open.len() as f64 + 0.2);
        }
        fill(position, solution, cell);
    }
}

/// 1, then the logarithms of the search for hidden singles, of the search for obvious ones, and
/// of the times that singles run out.
fn features(start: &Position, solution: &Grid) -> [f64; 4] {
    let mut stream = Seed::from_text("effort").stream();
    let mut position = start.clone();
    let mut stalls = 0.0;
    let mut searches = [[0.0; 2]; PLAYERS as usize];
    loop {
        // Singles end in the same position in any order, so the players meet again there.
        let stage = position.clone();
        for search in &mut searches {
            position.clone_from(&stage);
            play(&mut position, solution, &mut stream, search);
        }
        let Some(tightest) =
            position.empty().iter().min_by_key(|&cell| position.candidates(cell).len())
        else {
            break;
        };
        stalls += 1.0;
        if ladder::advance(&mut position, Level::Master.last_rung()).is_none() {
            // Chains, or trial and error, settle a cell; the data cannot tell their costs apart.
            stalls += 1.0;
            fill(&mut position, solution, tightest);
        }
    }
    let mean = |kind: usize| {
        searches.iter().map(|search| search[kind].ln_1p()).sum::<f64>() / f64::from(PLAYERS)
    };
    [1.0, mean(0), mean(1), f64::ln_1p(stalls)]
}

fn predict(weights: &[f64; 4], features: &[f64; 4]) -> f64 {
    weights.iter().zip(features).map(|(weight, feature)| weight * feature).sum()
}

/// About the seconds that a practised player needs from this position.
pub(crate) fn estimate(position: &Position, solution: &Grid) -> u32 {
    if position.is_solved() {
        0
    } else {
        predict(&WEIGHTS, &features(position, solution)).exp().round() as u32
    }
}
