//! A reply for each position: `00102`, `..y.g` or `⬛⬛🟨⬛🟩`.

use cacumen_core::text::excerpt;
use cacumen_core::{Error, Result, bad_input};

use super::reply::Written;
use crate::pattern::{MAX_MARKS, Mark, Pattern};
use crate::text::is_separator;

/// The characters of each mark in each notation. Blue and orange are the high-contrast squares.
const SQUARES: [&str; 3] = ["⬛⬜", "🟨🟦", "🟩🟧"];
const NOTATIONS: [[&str; 3]; 3] = [["0", "1", "2"], [".-_bBxX", "yY", "gG"], SQUARES];

pub(crate) fn is_square(c: char) -> bool {
    SQUARES.iter().any(|squares| squares.contains(c))
}

pub(crate) fn is_gap(c: char) -> bool {
    is_separator(c) || c == '\u{fe0f}'
}

/// Whether a line ends in squares.
pub(crate) fn has_squares(text: &str) -> bool {
    text.trim_end_matches(is_gap).ends_with(is_square)
}

/// A line as what comes before its reply, and the reply: its squares, or else its last field.
pub(crate) fn split(text: &str) -> (&str, &str) {
    let text = text.trim_end_matches(is_gap);
    let before = if has_squares(text) {
        text.trim_end_matches(|c| is_square(c) || is_gap(c))
    } else {
        text.trim_end_matches(|c| !is_separator(c))
    };
    text.split_at(before.len())
}

/// The marks that all of `text` spells in one notation.
pub(crate) fn marks(text: &str) -> Option<Vec<Mark>> {
    let read = |notation: &[&str; 3]| {
        let mark = |c| {
            let mut marks = [Mark::Absent, Mark::Elsewhere, Mark::Right].into_iter();
            marks.find(|&mark| notation[mark as usize].contains(c))
        };
        text.chars().filter(|&c| !is_gap(c)).map(mark).collect::<Option<Vec<Mark>>>()
    };
    NOTATIONS.iter().find_map(read).filter(|marks| !marks.is_empty())
}

/// Reads all of `text` as the reply to a guess of `length`.
pub(crate) fn reply(length: usize, text: &str) -> Result<Written> {
    let marks = marks(text).ok_or_else(|| unmarked(text))?;
    let text = excerpt(text.trim_matches(is_gap));
    let found = marks.len();
    if found != length {
        return Err(bad_input!(
            WrongSize,
            "the reply `{text}` marks {found} positions, but the guess has {length}",
            "la respuesta `{text}` marca {found} posiciones, pero el intento tiene {length}"
        ));
    }
    if found > MAX_MARKS {
        return Err(bad_input!(
            TooLarge,
            "Wordle's scoring takes up to {MAX_MARKS} positions, not {found}",
            "la puntuación de Wordle admite hasta {MAX_MARKS} posiciones, no {found}"
        ));
    }
    Ok(Written::Pattern(Pattern::new(&marks)))
}

pub(crate) fn unmarked(text: &str) -> Error {
    if text.contains(is_square) && !text.contains(char::is_alphanumeric) {
        return bad_input!(
            Malformed,
            "these squares do not say which word was played: write it beside them, as `crane ⬛⬛🟨⬛🟩`",
            "estos cuadrados no dicen qué palabra se jugó: escríbela a su lado, como `casas ⬛⬛🟨⬛🟩`"
        );
    }
    let text = excerpt(text.trim());
    bad_input!(
        Malformed,
        "`{text}` is not a guess with a mark for each position; write `crane 00102` (2 right, 1 elsewhere, 0 absent) or `crane ..y.g`",
        "`{text}` no es un intento con una marca por posición; escribe `casas 00102` (2 en su lugar, 1 en otro, 0 no está) o `casas ..y.g`"
    )
}
