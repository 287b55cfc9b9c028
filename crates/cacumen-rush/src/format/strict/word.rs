//! A whole board with no space in it: an ID, or a mark for each cell, with `/` between the rows of a rectangle.

use super::marks::{self, characters, ragged};
use crate::Board;
use crate::format::ReadOptions;
use cacumen_core::{Result, bad_input, id};

pub(crate) fn spell(word: &str, options: &ReadOptions) -> Result<Board> {
    match id::kind_of(word) {
        Some(_) => Board::from_id(word),
        None => shaped(characters(word.trim_matches('|')), options),
    }
}

/// The board with these cells, whose rows end at `/` or `|`, or else make a square.
pub(crate) fn shaped<'a>(
    cells: impl Iterator<Item = &'a str>,
    options: &ReadOptions,
) -> Result<Board> {
    let mut cells = cells;
    let marks: Vec<&str> = cells.by_ref().take(200).collect();
    if cells.next().is_some() {
        return Err(bad_input!(
            TooLarge,
            "the board is too large: the limit is 12×12",
            "el tablero es demasiado grande: el límite es 12×12"
        ));
    }
    let rows: Vec<&[&str]> =
        marks.split(|&m| m == "/" || m == "|").filter(|r| !r.is_empty()).collect();
    let count = rows.iter().map(|row| row.len()).sum::<usize>();
    let width = match options.size {
        _ if rows.len() > 1 => rows[0].len(),
        Some(size) if usize::from(size.width * size.height) == count => size.width.into(),
        None if count > 0 && count.isqrt().pow(2) == count => count.isqrt(),
        None => {
            return Err(bad_input!(
                WrongSize,
                "{count} cells do not make a square board (6×6 has 36, and the limit is 12×12); for a rectangle, put / between the rows",
                "{count} casillas no forman un tablero cuadrado (el de 6×6 tiene 36, y el límite es 12×12); si es un rectángulo, pon / entre las filas"
            ));
        }
        Some(_) => {
            return Err(bad_input!(
                WrongSize,
                "{count} cells do not make a board of the size given",
                "{count} casillas no forman un tablero del tamaño indicado"
            ));
        }
    };
    match rows.iter().position(|row| rows.len() > 1 && row.len() != width) {
        Some(row) => Err(ragged(row + 1, rows[row].len(), width)),
        None => marks::board(&rows.concat(), width, options),
    }
}
