//! Writes the catalogues. Only the example `stock` calls this.

mod hunt;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use cacumen_core::Seed;

use super::catalogue::{self, SEARCHED_SIZE, Shelf};
use super::puzzle::Puzzle;
use super::rising::spread;
use crate::{Board, Level};
pub use hunt::hunt;

/// The cards of one level: three years of days, also for the boxed game.
const PER_LEVEL: u64 = 1600;
/// The same where each card stands for two puzzles.
const PAIRS_PER_LEVEL: u64 = 560;
/// The largest size whose census is kept whole.
const WHOLE_SIZE: u32 = 5;
/// A shelf gets the least obvious of a sample that is this many times as large.
const SAMPLE: usize = 5;

/// The catalogue for the puzzles of this size that have exactly these walls. `rows`, which are
/// boards with their moves, must hold the whole census, or for 7×7 what [`hunt`] found.
#[doc(hidden)]
pub fn stock(size: u32, walls: u32, rows: impl Iterator<Item = (Board, u32)>) -> Vec<u8> {
    let mut by_length: BTreeMap<u32, Vec<Puzzle>> = BTreeMap::new();
    for (board, moves) in rows {
        if (u32::from(board.width()), board.walls().len() as u32) == (size, walls) {
            let position =
                crate::search::any_position(&board).expect("a row keeps the census's rules");
            by_length.entry(moves).or_default().push(Puzzle::new(position, moves));
        }
    }
    let quota = match size {
        ..=WHOLE_SIZE => u64::MAX,
        SEARCHED_SIZE => PAIRS_PER_LEVEL,
        _ => PER_LEVEL,
    };
    let mut shelves = Vec::new();
    for level in Level::ALL {
        let lengths: Vec<_> = by_length.range(level.moves()).collect();
        let rooms: Vec<u64> = lengths.iter().map(|(_, all)| all.len() as u64).collect();
        for ((&moves, all), share) in lengths.into_iter().zip(spread(quota, &rooms)) {
            let is_whole = size != SEARCHED_SIZE && share == all.len() as u64;
            shelves.push(Shelf {
                moves,
                is_whole,
                cards: choose(size, all, share as usize, is_whole),
            });
        }
    }
    catalogue::write(size, &shelves)
}

/// `count` of the puzzles of one length, with their traits.
fn choose(size: u32, all: &[Puzzle], count: usize, is_whole: bool) -> Vec<Puzzle> {
    let mut sample = all.to_vec();
    sample.sort_unstable_by_key(|it| (it.position.walls, it.position.rows, it.position.columns));
    Seed::from_text("catalogue").stream().shuffle(&mut sample);
    sample.truncate(count * SAMPLE);
    let measure = |puzzle: &Puzzle| {
        if is_whole { puzzle.measured_in_full(size) } else { puzzle.measured(size) }
    };
    let mut cards: Vec<Puzzle> =
        sample.iter().map(measure).filter(|it| it.traits.is_some()).collect();
    cards.sort_by_key(|card| Reverse(card.points()));
    cards.truncate(count);
    cards
}
