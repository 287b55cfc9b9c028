//! A whole board on one line, perhaps among other columns.

use crate::Board;
use crate::car::MAX_LABEL;
use crate::format::ReadOptions;
use crate::format::strict::marks::characters;
use crate::format::strict::word::{shaped, spell};
use cacumen_core::read::lenient::{bodies, is_word};
use cacumen_core::read::{is_number, offset_in};
use cacumen_core::{Result, bad_input, id};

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
    let length = counts.iter().sum::<u32>();
    let lone = counts.iter().filter(|&&n| n == 1).count();
    let has_rows = word.contains('/');
    let is_rule = word.chars().all(|c| !c.is_alphanumeric() && c != '.');
    let is_number =
        word.len() < 25 && word.chars().all(|c| c.is_ascii_digit() || "./-".contains(c));
    let is_number = is_number && word.contains(|c: char| c.is_ascii_digit());
    (length > 12 || has_rows) && 5 * lone as u32 <= length && !is_rule && !is_number
}

/// The words of a line that may be boards or IDs.
fn candidates(text: &str) -> impl Iterator<Item = &str> {
    const MOST: usize = 200;
    let in_link = text.contains("://");
    let words = text.split(move |c| is_separator(c) || (in_link && "#/?&".contains(c)));
    words
        .map(without_moves)
        .filter(|word| id::kind_of(word).is_some() || looks_like_board(word))
        .take(MOST)
}

/// A board without the count of moves that a database puts after it: `IBBxoo…/60`.
fn without_moves(word: &str) -> &str {
    match word.split_once('/') {
        Some((board, moves)) if board.len() > 12 && is_number(moves) => board,
        _ => word,
    }
}

/// Whether a line is meant to hold a whole board, though it may be a damaged one.
pub(super) fn is_whole(text: &str) -> bool {
    let without_settings = || ReadOptions::new().absorb(text).unwrap_or_else(|_| text.to_owned());
    candidates(text).next().is_some() || spread(&without_settings()).is_some()
}

/// Each board of a list in brackets, as a program prints it.
pub(super) fn listed(text: &str, options: &ReadOptions) -> Option<Vec<Result<Board>>> {
    let is_list = text.contains(['[', ']']) && text.contains(['"', '\'']) && !text.contains(':');
    let boards: Vec<_> =
        candidates(text).take_while(|_| is_list).map(|word| spell(word, options)).collect();
    (boards.len() > 1).then_some(boards)
}

/// The board on this line and the text that it takes, or `None` if the line holds no board.
pub(crate) fn parse<'a>(text: &'a str, options: &ReadOptions) -> Option<Result<(Board, &'a str)>> {
    let mut first_error = None;
    // Another column can look like a board, so the first word that is one wins.
    for word in candidates(text).take(8) {
        match spell(word, options) {
            // A stray character can cut a line so that one part has the length of a smaller board.
            Ok(_) if is_cut(text, word) => {
                first_error = Some(bad_input!(
                    Malformed,
                    "a stray character cuts this board in two",
                    "un carácter de más parte este tablero en dos"
                ));
            }
            Ok(board) => return Some(Ok((board, word))),
            // A damaged ID must not give way to whatever else is on the line.
            Err(error) if id::kind_of(word).is_some() => return Some(Err(error)),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    let spread = spread(text).map(|(cells, body)| Ok((shaped(cells.into_iter(), options)?, body)));
    spread.or(first_error.map(Err))
}

/// Whether `word` and the word beside it are, together, the cells of a larger board.
fn is_cut(text: &str, word: &str) -> bool {
    let start = offset_in(text, word);
    let before = text[..start].rsplit(is_separator).nth(1);
    let after = text[start + word.len()..].split(is_separator).nth(1);
    [before, after].into_iter().flatten().any(|other| {
        let cells = word.len() + other.len();
        let is_square = [cells, cells + 1].iter().any(|cells| cells.isqrt().pow(2) == *cells);
        is_square
            && other.len() > 4
            && !is_number(other)
            && looks_like_board(&[other, "ooooooooooooo"].concat())
            && !is_word(other)
    })
}

/// The cells of a board written as a word for each cell or for each row, and the text they take.
fn spread(text: &str) -> Option<(Vec<&str>, &str)> {
    const LONGEST: usize = 4096;
    if text.len() > LONGEST {
        return None;
    }
    // It may be a quoted field, or have a label.
    let quoted = text.split('"').skip(1).step_by(2).filter(|field| field.len() > 16);
    let bodies = bodies(text).into_iter().chain(quoted);
    bodies.into_iter().find_map(|body| Some((between_bars(body).or_else(|| apart(body))?, body)))
}

/// Rows between bars, whose gaps are spaces: `f bbcc|fdddee|…`.
fn between_bars(text: &str) -> Option<Vec<&str>> {
    let rows: Vec<&str> = text.split('|').filter(|row| !row.is_empty()).collect();
    let is_square =
        rows.len() > MAX_LABEL && rows.iter().all(|row| row.chars().count() == rows.len());
    let cells = || rows.iter().flat_map(|row| characters(row)).map(str::trim).collect();
    (is_square && text.contains(char::is_alphabetic) && looks_like_board(text)).then(cells)
}

fn apart(text: &str) -> Option<Vec<&str>> {
    let words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
    let length = |word: &&str| word.chars().count();
    if words.len() > 14 || (words.contains(&"/") && words.len() > 10) {
        return words.iter().all(|word| length(word) <= MAX_LABEL).then_some(words);
    }
    let rows: Vec<&str> = words.into_iter().filter(|&word| word != "/" && word != "|").collect();
    let is_square =
        rows.len() > MAX_LABEL && rows.iter().all(|row| length(row).abs_diff(rows.len()) <= 1);
    let cells = || rows.iter().flat_map(|row| characters(row).chain(["/"])).collect();
    (is_square && looks_like_board(&rows.concat())).then(cells)
}
