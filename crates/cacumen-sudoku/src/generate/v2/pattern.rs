//! Frozen: searches for digits that make a pattern of clues a puzzle.
//!
//! The pattern laid over a random solution nearly always has many others. So one clue at a time is
//! changed to the digit that leaves the fewest solutions, until one is left. Then the walk goes
//! on among puzzles with one solution until it meets the level.

use super::clues::options;
use super::request::Request;
use crate::Grid;
use crate::model::index::Digit;
use crate::model::position::Position;
use crate::model::sets::Cells;
use crate::solve::Constraints;
use cacumen_core::{Control, Result, Stream};
use std::cmp::Ordering;

/// The changes that one search tries.
const MOVES: u32 = 1500;
/// Counting stops here: more solutions than this are all as bad.
const MOST_SOLUTIONS: u64 = 2000;

/// A puzzle with its clues on `mask`, and its solution.
pub(super) fn search(
    request: &Request,
    full: &Grid,
    mask: Cells,
    stream: &mut Stream,
    control: &Control,
) -> Result<Option<(Grid, Grid)>> {
    let cells = Vec::from_iter(mask.iter());
    let mut grid = full.clone();
    for cell in full.geometry().cells().filter(|&cell| !mask.has(cell)) {
        grid.digits_mut()[cell] = 0;
    }
    let mut solver = Constraints::new(full.geometry());
    let mut solutions = solver.search(&options(&grid), MOST_SOLUTIONS, control)?.count;
    let mut is_new = true;
    let mut wasted = 0;
    for _ in 0..MOVES {
        if solutions == 1 && is_new && request.compare(&grid) == Ordering::Equal {
            let solution = solver.search(&options(&grid), 1, control)?.solution;
            return Ok(solution.map(|solution| (grid, solution)));
        }
        // A search that stays among the countless is given up early.
        wasted += u32::from(solutions == MOST_SOLUTIONS);
        if wasted > MOVES / 10 {
            break;
        }
        let cell = cells[stream.below(cells.len() as u32) as usize];
        let mut kept = std::mem::take(&mut grid.digits_mut()[cell]);
        let mut digits: Vec<u8> = Position::of(&grid, None)
            .candidates(cell)
            .iter()
            .map(Digit::value)
            .filter(|&digit| digit != kept)
            .collect();
        stream.shuffle(&mut digits);
        // Now and then a step back is allowed, which leads out of a dead end.
        let mut allowed =
            if stream.below(8) == 0 { (2 * solutions + 2).min(MOST_SOLUTIONS) } else { solutions };
        is_new = false;
        for digit in digits {
            grid.digits_mut()[cell] = digit;
            let count =
                solver.search(&options(&grid), (allowed + 1).min(MOST_SOLUTIONS), control)?.count;
            if (1..=allowed).contains(&count) {
                kept = digit;
                solutions = count;
                allowed = count;
                is_new = true;
            }
        }
        grid.digits_mut()[cell] = kept;
    }
    Ok(None)
}
