//! Reads an answer, whose size and symbols are known from its puzzle.

use crate::Grid;
use crate::model::size::symbol;
use cacumen_core::{Result, bad_input};

/// What may part the cells of a grid, or its boxes.
fn is_layout(sign: u8) -> bool {
    sign.is_ascii_whitespace() || b",;|/+-[]\"'`".contains(&sign)
}

/// The grid of a text that has just a character for each cell.
fn cell_by_cell(clues: &Grid, text: &str) -> Option<Grid> {
    let mut answer = Grid::blank(clues.size());
    let cells = answer.digits_mut();
    let side = clues.size().side();
    // The common case, kept quick.
    if text.len() == cells.len() && clues.symbols().is_none() {
        cells.iter_mut().zip(text.bytes()).for_each(|(cell, sign)| *cell = sign.wrapping_sub(b'0'));
        if cells.iter().fold(0, |most, &digit| digit.max(most)) <= side.min(9) as u8 {
            return Some(answer);
        }
    }
    let alphabet = &clues.alphabet()[..side];
    let value = |sign: u8| match alphabet.iter().position(|own| own.eq_ignore_ascii_case(&sign)) {
        Some(index) => Some(index as u8 + 1),
        None => [symbol(0), b'0', b'_'].contains(&sign).then_some(0),
    };
    let mut signs = text.bytes().filter(|&sign| !is_layout(sign));
    for cell in cells {
        *cell = value(signs.next()?)?;
    }
    signs.next().is_none().then_some(answer)
}

pub(super) fn read(clues: &Grid, text: &str) -> Result<Grid> {
    if let Some(answer) = cell_by_cell(clues, text) {
        return Ok(answer);
    }
    let size = clues.size();
    let wanted = size.cells();
    let signs = || text.bytes().filter(|&sign| !is_layout(sign));
    // Two-digit numbers and boxes drawn in dots are for the reader.
    let is_bare = size.side() <= 9 && signs().all(|sign| sign.is_ascii_digit());
    let found = match text.parse::<Grid>() {
        Ok(answer) if answer.size().side() != size.side() => answer.size().cells(),
        Ok(answer) if answer.symbols() == clues.symbols() => return Ok(answer),
        Ok(_) => {
            return Err(bad_input!(
                UnknownSymbol,
                "it is not written in the puzzle's symbols",
                "no está escrita con los símbolos del sudoku"
            ));
        }
        Err(_) if is_bare && signs().count() != wanted => signs().count(),
        Err(cause) => return Err(cause.unplaced()),
    };
    Err(bad_input!(
        WrongSize,
        "it has {found} cells, and the puzzle has {wanted}",
        "tiene {found} casillas, y el sudoku tiene {wanted}"
    ))
}
