//! The one-line notations of other programs.

use crate::grid::{too_large, wrong_count};
use crate::{Grid, Puzzle, Size};
use cacumen_core::text::excerpt;
use cacumen_core::{Result, bad_input};

/// A character for each candidate of each cell: the digit, or a blank where it has gone.
pub(super) fn sukaku(size: Size, word: &str) -> Option<Result<Puzzle>> {
    let mut marks = vec![0; size.cells()];
    for (index, c) in word.chars().enumerate().filter(|&(_, c)| c != '.' && c != '0') {
        let digit = index % size.side();
        if c.to_digit(17)? as usize != digit + 1 {
            let (column, cells) = (index as u32 + 1, size.cells() * size.side());
            let error = bad_input!(
                Malformed,
                "a line of {cells} characters lists candidates, but this {c} is out of its place",
                "una línea de {cells} caracteres enumera candidatos, pero este {c} está fuera de su sitio"
            );
            return Some(Err(error.at_column(column)));
        }
        marks[index / size.side()] |= 1 << digit;
    }
    Some(Ok(Puzzle::from_marks(size, marks)))
}

/// `:technique:digits:cells:deleted candidates:…`, where `+` marks a digit as the player's.
pub(super) fn hodoku(text: &str) -> Option<Result<(Puzzle, String)>> {
    let fields: Vec<&str> = text.strip_prefix(':')?.splitn(5, ':').collect();
    let &[technique, digits, cells, deleted, ref rest @ ..] = &fields[..] else { return None };
    if !technique.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let extra = [&[technique, digits], rest].concat().join(":");
    Some(hodoku_position(cells, deleted).map(|puzzle| (puzzle, extra)))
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
    let (mut clues, mut position, mut is_placed) = (Vec::new(), Vec::new(), false);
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

/// `3x3:a8f6…`, where a letter is a run of blanks and `_` parts two numbers. It may end a link.
pub(super) fn tatham(text: &str) -> Option<Result<(Puzzle, String)>> {
    let text = text.split_once("solo.html#").map_or(text, |(_, game)| game);
    let (game, extra) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let game = game.replace("%3A", ":").replace("%23", "#");
    let (parameters, description) = game.split_once([':', '#'])?;
    let [rows @ b'2'..=b'9', b'x' | b'j', rest @ ..] = parameters.as_bytes() else { return None };
    if !description.starts_with(|c: char| c.is_ascii_alphanumeric())
        || description.contains(['.', ':'])
    {
        return None;
    }
    let (rows, cols) = (
        usize::from(rows - b'0'),
        rest.first().map_or(0, |cols| usize::from(cols.wrapping_sub(b'0'))),
    );
    let size = Size::with_side(rows * cols).filter(|size| size.box_height() == rows);
    let is_variant =
        parameters[2..].replace("dx", "").contains(['x', 'j', 'k']) || description.contains(',');
    let puzzle = match size {
        _ if game.contains('#') => Err(bad_input!(
            Unsupported,
            "this is a random seed of Solo, not a puzzle: copy its game ID instead",
            "esto es una semilla de Solo, no un sudoku: copia su identificador de partida"
        )),
        Some(size) if !is_variant => tatham_grid(size, description),
        _ => {
            let parameters = excerpt(parameters);
            Err(bad_input!(
                Unsupported,
                "Solo's {parameters} is not a plain Sudoku with boxes of 2x2, 2x3, 2x4, 3x3, 3x4 or 4x4",
                "el {parameters} de Solo no es un sudoku normal con cajas de 2x2, 2x3, 2x4, 3x3, 3x4 o 4x4"
            ))
        }
    };
    Some(puzzle.map(|puzzle| (puzzle, extra.trim().to_owned())))
}

fn tatham_grid(size: Size, description: &str) -> Result<Puzzle> {
    let (mut digits, mut in_number) = (Vec::new(), false);
    for c in description.chars().take(4 * size.cells()) {
        match (c, digits.last_mut()) {
            ('0'..='9', Some(last)) if in_number => {
                *last = u8::saturating_mul(*last, 10).saturating_add(c as u8 - b'0')
            }
            ('0'..='9', _) => digits.push(c as u8 - b'0'),
            ('a'..='z', _) => digits.extend((b'a'..=c as u8).map(|_| 0)),
            ('_', _) => {}
            _ => {
                return Err(bad_input!(
                    Malformed,
                    "{c:?} does not belong in a game ID of Solo",
                    "{c:?} no encaja en un identificador de Solo"
                ));
            }
        }
        in_number = c.is_ascii_digit();
    }
    if let Some(cell) = digits.iter().position(|&digit| usize::from(digit) > size.side()) {
        return Err(too_large(size, cell, digits[cell]));
    }
    let (found, cells) = (digits.len(), size.cells());
    if found != cells {
        return Err(bad_input!(
            WrongSize,
            "this game ID describes {found} cells, but a {size} has {cells}",
            "este identificador describe {found} casillas, pero un {size} tiene {cells}"
        ));
    }
    Ok(Grid::from_digits(&digits)?.into())
}
