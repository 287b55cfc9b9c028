//! Where a board ends.
//!
//! A board may be a rectangle, so one that has lost a row can still be valid. Whatever touches a
//! board that is not square is therefore held to account.

use super::detect::{self, Kind};
use super::gather::{MOST_ROWS, Placed, paragraph};
use super::grid;
use super::row::is_row_shaped;
use crate::format::ReadOptions;
use cacumen_core::read::lenient::{Tiling, is_comment, tile};
use cacumen_core::read::{InputLine, is_number};
use cacumen_core::text::excerpt;
use cacumen_core::{Error, Result, bad_input};

const TALLEST: usize = 14;

/// The rows of the first board; or how many rows make no board, and why.
pub(super) fn extent(
    rows: &[Placed],
    width: usize,
    options: &ReadOptions,
) -> Result<std::ops::Range<usize>, (usize, Error)> {
    let first = paragraph(rows);
    let is_board = |rows: &[Placed]| rows.len() >= 3 && grid::board(rows, options).is_ok();
    if first < width {
        // A square may be broken by empty lines or a remark, unless each part is a board.
        let joined = (first..=width.min(rows.len()))
            .rfind(|&end| rows.get(end).is_none_or(|next| next.is_apart))
            .unwrap_or(first);
        let rest = &rows[first..];
        // In a run of squares, a line that makes up the count was one of their rows.
        if let Some(line) = rest.first().and_then(|next| next.intruder.as_ref())
            && joined == first
            && first + 1 < width
            && (first + 1 + paragraph(rest)).is_multiple_of(width)
        {
            return Err((width - 1, lost_row(line, width, width - 1)));
        }
        if joined == first || is_board(&rows[..first]) && is_board(&rest[..paragraph(rest)]) {
            return Ok(0..first);
        }
        return match rows[1..joined].iter().find_map(|placed| placed.intruder.as_ref()) {
            Some(line) if joined < width => Err((joined, lost_row(line, width, joined))),
            _ => Ok(0..joined),
        };
    }
    let bare: Vec<bool> =
        rows[..first].iter().map(|placed| placed.row.filler() == Some("")).collect();
    let is_under_rule =
        first == width + 1 && rows[0].row.filler().is_some_and(|mark| !mark.is_empty());
    match tile(&bare, width) {
        _ if is_under_rule => Ok(1..first),
        _ if first > width
            && first <= TALLEST
            && !bare.contains(&true)
            && is_board(&rows[..first]) =>
        {
            Ok(0..first)
        }
        Tiling::Only(starts) if !starts.is_empty() => Ok(starts[0]..starts[0] + width),
        _ if first == MOST_ROWS => Ok(0..width),
        Tiling::Several if bare[0] => Err((
            first,
            bad_input!(
                Ambiguous,
                "there are empty rows above and below this board, and it is unclear which are part of it: \
             delete the others, or put a . in its empty row",
                "hay filas vacías encima y debajo de este tablero, y no está claro cuáles son suyas: \
             borra las demás, o pon un . en su fila vacía"
            ),
        )),
        Tiling::Several => Ok(0..width),
        _ => Ok(0..first),
    }
}

/// Whether a line that touches a board that is not square may be a row of it. If the board is
/// `one_short` of a square, any line may be that is not plainly a heading or a comment.
pub(super) fn may_be_lost_row(line: &InputLine, one_short: bool) -> bool {
    let text = line.text.trim();
    let is_heading = is_comment(text)
        || text.ends_with(':')
        || text.split([' ', '-']).any(|word| is_number(word.trim_end_matches('.')));
    let is_other =
        matches!(detect::kind(text), Kind::Empty | Kind::Setting | Kind::Ruling | Kind::CarHeader);
    !is_other && (is_row_shaped(text) || one_short && !is_heading)
}

pub(super) fn lost_row(line: &InputLine, width: usize, height: usize) -> Error {
    let text = excerpt(line.text.trim());
    let error = bad_input!(
        Ambiguous,
        "\"{text}\" touches a board of {height} rows of {width} cells, and may be a row of it: \
         mend it, or put an empty line between them",
        "\"{text}\" toca un tablero de {height} filas de {width} casillas, y puede ser una de sus filas: \
         corrígela, o deja una línea vacía en medio"
    );
    error.at_line(line.number)
}
