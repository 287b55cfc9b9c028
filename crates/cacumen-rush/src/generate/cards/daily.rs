//! Frozen: which puzzle of a supply a day gets.
//!
//! Days go round a cycle of cards. Where those are fewer than three years' worth, and are not all
//! that there is, made puzzles fill the cycle up. Each such day owns every so-manyth try, and takes
//! its first that gives a board which no card and no earlier try gives. So no two days agree,
//! though each is worked out alone.

use cacumen_core::{Control, Result};

use super::puzzle::Puzzle;
use super::supply::{DULL_BELOW, Supply};

/// A little more than three years.
const CYCLE: usize = 1100;
/// A day that still meets a repeat after so many tries takes it.
const MAX_ROUNDS: u64 = 40;

pub(super) fn of_day(supply: &Supply, day: u32, control: &Control) -> Result<Puzzle> {
    let day = day as usize;
    let mut cards: Vec<&Puzzle> = supply.cards.iter().collect();
    if supply.is_whole() {
        let card = day.checked_rem(cards.len()).map(|place| *cards[place]);
        return card.ok_or_else(|| supply.request.too_few(0, 1));
    }
    if *supply.request.moves.end() >= DULL_BELOW {
        cards.retain(|card| card.moves >= DULL_BELOW);
    }
    let place = day % cards.len().max(CYCLE);
    if let Some(&&card) = cards.get(place) {
        return Ok(card);
    }
    let first_try = (place - cards.len()) as u64;
    let made_days = CYCLE - cards.len();
    let mut repeat = place.checked_rem(cards.len()).map(|place| *cards[place]);
    for index in (first_try..).step_by(made_days).take(supply.patience() as usize) {
        let Some(made) = supply.make(index, control)? else { continue };
        if is_first(supply, &made, index, control)? {
            return Ok(made);
        }
        // So few puzzles fit that the days cannot all differ.
        if index >= MAX_ROUNDS * made_days as u64 {
            return Ok(made);
        }
        repeat = Some(made);
    }
    repeat.ok_or_else(|| supply.request.used_up(0))
}

/// Whether no card, and no try before number `index`, gives this board.
fn is_first(supply: &Supply, made: &Puzzle, index: u64, control: &Control) -> Result<bool> {
    let board = &made.position;
    if supply.cards.iter().any(|card| card.position == *board) {
        return Ok(false);
    }
    for earlier in (0..index).filter(|&earlier| supply.may_give(earlier, board)) {
        if supply.make(earlier, control)?.is_some_and(|other| other.position == *board) {
            return Ok(false);
        }
    }
    Ok(true)
}
