//! A line with a character for each candidate of each cell: the digit, or a blank where it has gone.

use super::cells::is_blank;
use crate::{Grid, Puzzle, Size};
use cacumen_core::{Result, bad_input};

/// The size of which a word lists every candidate. 64 characters are an 8×8, unless `told`.
pub(crate) fn size_of(word: &str, told: bool) -> Option<Size> {
    let length = word.chars().count();
    Size::ALL
        .iter()
        .copied()
        .find(|size| size.cells() * size.side() == length && (told || length != 64))
}

pub(crate) fn read(size: Size, word: &str) -> Result<Puzzle> {
    let mut marks = vec![0; size.cells()];
    for (index, c) in word.chars().enumerate().filter(|&(_, c)| !is_blank(c)) {
        let digit = index % size.side();
        if c.to_digit(17) != Some(digit as u32 + 1) {
            let column = index as u32 + 1;
            let cells = size.cells() * size.side();
            let error = bad_input!(
                Malformed,
                "a line of {cells} characters lists candidates, but this {c} is out of its place",
                "una línea de {cells} caracteres enumera candidatos, pero este {c} está fuera de su sitio"
            );
            return Err(error.at_column(column));
        }
        marks[index / size.side()] |= 1 << digit;
    }
    Ok(Puzzle::from_marks(&Grid::blank(size), marks))
}
