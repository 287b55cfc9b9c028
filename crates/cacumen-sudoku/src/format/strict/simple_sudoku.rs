//! The moves that Simple Sudoku saves after its grid.

use crate::Puzzle;
use cacumen_core::{Result, bad_input};

/// Whether a line is a move that Simple Sudoku saves after its grid.
pub(crate) fn is_move(text: &str) -> bool {
    match text.trim().as_bytes() {
        [b'I', rest @ ..] => rest.len() == 3 && rest.iter().all(u8::is_ascii_digit),
        [b'E', rest @ ..] => (3..=5).contains(&rest.len()) && rest.iter().all(u8::is_ascii_digit),
        _ => false,
    }
}

/// The puzzle after a move: `I013` places 3 in cell 01, and `E17006` rubs 6 out of cell 17.
pub(crate) fn play(puzzle: &Puzzle, text: &str) -> Result<Puzzle> {
    let text = text.trim();
    let size = puzzle.size();
    let clues = puzzle.clues();
    let cell =
        text[1..3].parse::<usize>().ok().filter(|&cell| clues.digits().get(cell) == Some(&0));
    let digit = text[3..].parse::<u8>().ok().filter(|&digit| usize::from(digit) <= size.side());
    let mut position = puzzle.position().clone();
    let mut marks = puzzle.marks().map(<[u16]>::to_vec);
    match (text.starts_with('I'), cell, digit) {
        (true, Some(cell), Some(digit)) => position.digits_mut()[cell] = digit,
        (false, Some(cell), Some(digit @ 1..)) => {
            marks.get_or_insert_with(|| vec![size.all(); size.cells()])[cell] &=
                !(1 << (digit - 1));
        }
        _ => {
            return Err(bad_input!(
                IllegalMove,
                "{text} is not a move on an open cell of this grid",
                "{text} no es una jugada en una casilla libre de esta cuadrícula"
            ));
        }
    }
    Ok(Puzzle::in_progress(clues.clone(), position, marks))
}
