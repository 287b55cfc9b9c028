//! The one-line notations of other programs.

use super::cells::is_blank;
use crate::model::grid::wrong_count;
use crate::{Grid, Puzzle, Size};
use cacumen_core::read::InputLine;
use cacumen_core::text::excerpt;
use cacumen_core::{Result, bad_input};

/// A character for each candidate of each cell: the digit, or a blank where it has gone.
pub(super) fn sukaku(size: Size, word: &str) -> Result<Puzzle> {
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

pub(super) fn is_hodoku(text: &str) -> bool {
    matches!(text.trim().as_bytes(), [b':', b'0'..=b'9', ..]) && text.matches(':').count() >= 3
}

/// `:technique:digits:cells:deleted candidates:…`, where `+` marks a digit as the player's.
pub(super) fn hodoku(line: &InputLine) -> Result<(Puzzle, String)> {
    let mut fields = line.text.splitn(6, ':').skip(3);
    let cells = fields.next().unwrap_or(&line.text);
    let deleted = fields.next().unwrap_or(&cells[cells.len()..]);
    let [before, _] = line.around(cells);
    let [_, after] = line.around(deleted);
    let extra = [before.trim().trim_matches(':'), after.trim_end()].concat();
    Ok((hodoku_position(cells, deleted)?, extra))
}

fn hodoku_position(cells: &str, deleted: &str) -> Result<Puzzle> {
    let unreadable = |text: &str| {
        let text = excerpt(text);
        bad_input!(
            Malformed,
            "\"{text}\" does not belong in a HoDoKu line",
            "\"{text}\" no encaja en una línea de HoDoKu"
        )
    };
    let mut clues = Vec::new();
    let mut position = Vec::new();
    let mut is_placed = false;
    for c in cells.chars() {
        if c != '+' {
            let digit = if c == '.' {
                0
            } else {
                c.to_digit(10).ok_or_else(|| unreadable(&c.to_string()))? as u8
            };
            clues.push(if is_placed { 0 } else { digit });
            position.push(digit);
        }
        is_placed = c == '+';
    }
    if position.len() != 81 {
        return Err(wrong_count(position.len()));
    }
    let mut marks = vec![Size::CLASSIC.all(); 81];
    for entry in deleted.split_whitespace() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', col @ b'1'..=b'9'] = entry.as_bytes() else {
            return Err(unreadable(entry));
        };
        marks[usize::from((row - b'1') * 9 + (col - b'1'))] &= !(1 << (digit - b'1'));
    }
    Ok(Puzzle::in_progress(Grid::from_digits(&clues)?, Grid::from_digits(&position)?, Some(marks)))
}

/// Whether a line is a move that Simple Sudoku saves after its grid.
pub(super) fn is_move(text: &str) -> bool {
    match text.trim().as_bytes() {
        [b'I', rest @ ..] => rest.len() == 3 && rest.iter().all(u8::is_ascii_digit),
        [b'E', rest @ ..] => (3..=5).contains(&rest.len()) && rest.iter().all(u8::is_ascii_digit),
        _ => false,
    }
}

/// The puzzle after a move: `I013` places 3 in cell 01, and `E17006` rubs 6 out of cell 17.
pub(super) fn play(puzzle: &Puzzle, text: &str) -> Result<Puzzle> {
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
