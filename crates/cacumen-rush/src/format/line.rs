//! A whole board on one line, perhaps among other columns.

use cacumen_core::id;
use cacumen_core::{Result, bad_input};

use super::grid::ragged;
use super::marks::{self, characters};
use super::options::ReadOptions;
use crate::Board;
use crate::car::MAX_LABEL;

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;\"'`[](){}:=".contains(c)
}

/// Whether a word is meant as a board. Nearly every mark of a board comes more than once,
/// which is not so in prose.
fn looks_like_board(word: &str) -> bool {
    if word.len() < 11 {
        return false;
    }
    let mut counts = [0u32; 128];
    word.chars().take(1000).for_each(|c| counts[c as usize % 128] += 1);
    let (length, lone) = (counts.iter().sum::<u32>(), counts.iter().filter(|&&n| n == 1).count());
    let has_rows = word.contains('/');
    let is_rule = word.chars().all(|c| !c.is_alphanumeric() && c != '.');
    let is_number =
        word.len() < 25 && word.chars().all(|c| c.is_ascii_digit() || "./-".contains(c));
    let is_number = is_number && word.contains(|c: char| c.is_ascii_digit());
    (length > 12 || has_rows) && 5 * lone as u32 <= length && !is_rule && !is_number
}

/// The board on this line and the rest of the line, or `None` if the line holds no board.
pub(crate) fn parse(text: &str, options: &ReadOptions) -> Option<Result<(Board, String)>> {
    let in_link = text.contains("://");
    let words = || text.split(|c| is_separator(c) || (in_link && "#/?&".contains(c)));
    let span = |word: &str| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        start..start + word.len()
    };
    let extra = |word: &str| {
        let trim =
            |part| str::trim_matches(part, |c: char| c.is_whitespace() || ",;\"".contains(c));
        [trim(&text[..span(word).start]), trim(&text[span(word).end..])].join(" ").trim().to_owned()
    };
    let mut first_error = None;
    // Another column can look like a board, so the first word that is one wins.
    for word in words().filter(|word| id::kind_of(word).is_some() || looks_like_board(word)).take(8)
    {
        let board = match id::kind_of(word) {
            Some(_) => Board::from_id(word),
            None => shaped(characters(word.trim_matches('|')), options),
        };
        match board {
            Ok(board) => return Some(Ok((board, extra(word)))),
            // A damaged ID must not give way to whatever else is on the line.
            Err(error) if id::kind_of(word).is_some() => return Some(Err(error)),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    let spread = spread(words().filter(|word| !word.is_empty()), text, options);
    spread.map(|board| Ok((board?, String::new()))).or(first_error.map(Err))
}

/// A board written as a word for each cell, or a word for each row.
fn spread<'a>(
    words: impl Iterator<Item = &'a str>,
    text: &str,
    options: &ReadOptions,
) -> Option<Result<Board>> {
    let words: Vec<&str> = words.take(1000).collect();
    let length = |word: &&str| word.chars().count();
    let has_rows = words.contains(&"/");
    if words.len() > 14 || (has_rows && words.len() > 10) {
        if words.iter().all(|word| length(word) <= MAX_LABEL) {
            return Some(shaped(words.into_iter(), options));
        }
        // A quoted field of JSON or CSV.
        let mut fields = text.split('"').filter(|field| field.len() < text.len()).take(100);
        return fields.find_map(|field| spread(field.split_whitespace(), field, options));
    }
    let rows: Vec<&str> = words.into_iter().filter(|&word| word != "/" && word != "|").collect();
    let square = rows.len() > MAX_LABEL && rows.iter().all(|row| length(row) == rows.len());
    (square && looks_like_board(&rows.concat()))
        .then(|| shaped(rows.into_iter().flat_map(characters), options))
}

/// The board with these cells, whose rows end at `/` or `|`, or else make a square.
fn shaped<'a>(cells: impl Iterator<Item = &'a str>, options: &ReadOptions) -> Result<Board> {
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
