//! Why a grid has no solution, or more than one.

use crate::model::digits::Digits;
use crate::model::index::{CellId, Digit};
use crate::model::sets::Cells;
use crate::solve::{Constraints, any_solution};
use crate::{Grid, Puzzle};
use cacumen_core::{Control, Result};

/// The failures of search that go to finding what clashes, and the most for one cell.
const FAILURES: u64 = 40_000;
const FAILURES_EACH: u64 = 4_000;

/// Cells whose clues or marks cannot all be right. They could with any one left out, as far as a
/// bounded search shows: a cell stays until the others are proven to clash without it.
pub(crate) fn clashing_cells(puzzle: &Puzzle, control: &Control) -> Result<Cells> {
    let grid = puzzle.position();
    let size = puzzle.size();
    let digits = grid.digits();
    let repeats = |&(cell, _): &(CellId, Digit)| {
        grid.geometry().peers[cell].iter().any(|peer| digits[peer] == digits[cell])
    };
    let repeated: Cells = grid.entries().filter(repeats).map(|(cell, _)| cell).collect();
    if !repeated.is_empty() {
        return Ok(repeated);
    }
    let Some(mut solver) = Constraints::wary(grid.geometry()) else { return Ok(Cells::NONE) };
    let mut budget = FAILURES;
    let mut is_refuted = |allowed: &[u16]| -> Result<bool> {
        let mut share = budget.min(FAILURES_EACH);
        budget -= share;
        let is_solvable = solver.is_solvable(allowed, &mut share, control)?;
        budget += share;
        Ok(is_solvable == Some(false))
    };
    if is_refuted(&vec![size.all(); size.cells()])? {
        return Ok(Cells::NONE);
    }
    let mut allowed = puzzle.allowed();
    let mut needed = Cells::NONE;
    for cell in grid.geometry().cells() {
        let set = std::mem::replace(&mut allowed[cell], size.all());
        if set != size.all() && !is_refuted(&allowed)? {
            allowed[cell] = set;
            needed.insert(cell);
        }
    }
    Ok(needed)
}

/// Two solutions of a puzzle that has several, differing in few cells.
pub(crate) fn two_solutions(puzzle: &Puzzle, control: &Control) -> Result<Vec<Grid>> {
    let geometry = puzzle.clues().geometry();
    let mut allowed = puzzle.allowed();
    let Some(first) = any_solution(geometry, &allowed, control)? else { return Ok(Vec::new()) };
    // Fix cells to the first solution for as long as a second one survives.
    let mut second = None;
    for (cell, digit) in first.entries() {
        let mut other = allowed.clone();
        other[cell] &= !Digits::only(digit).bits();
        if let Some(found) = any_solution(geometry, &other, control)? {
            second = Some(found);
        }
        allowed[cell] = Digits::only(digit).bits();
    }
    let mut both: Vec<Grid> = [first].into_iter().chain(second).collect();
    both.iter_mut().for_each(|grid| grid.set_symbols(puzzle.clues().symbols()));
    Ok(both)
}

/// The cells in which two grids differ.
pub(crate) fn differences(a: &Grid, b: &Grid) -> Cells {
    a.geometry().cells().filter(|&cell| a.digits()[cell] != b.digits()[cell]).collect()
}
