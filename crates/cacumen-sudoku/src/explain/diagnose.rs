//! Why a grid has no solution, or more than one.

use crate::model::digits::Digits;
use crate::model::index::{CellId, Digit};
use crate::model::sets::Cells;
use crate::solve::any_solution;
use crate::{Grid, Puzzle};
use cacumen_core::{Control, Result};

/// Cells whose clues or marks cannot all be right, though they could with any one left out.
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
    let mut allowed = puzzle.allowed();
    let mut needed = Cells::NONE;
    for cell in grid.geometry().cells() {
        let set = std::mem::replace(&mut allowed[cell], size.all());
        if set != size.all() && any_solution(grid.geometry(), &allowed, control)?.is_some() {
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
