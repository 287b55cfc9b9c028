//! The board that some rows make.

use super::gather::Placed;
use super::row::Row;
use crate::Board;
use crate::format::ReadOptions;
use crate::format::strict::marks::{self, ragged};
use cacumen_core::read::lenient::commonest;
use cacumen_core::read::{InputLine, is_number};
use cacumen_core::{Result, bad_input};

pub(super) fn board(rows: &[Placed], options: &ReadOptions) -> Result<Board> {
    let rows: Vec<&Row> = rows.iter().map(|placed| &placed.row).collect();
    let width = commonest(rows.iter().rev().map(|row| row.marks().len())).unwrap_or(1);
    if let Some(at) = rows.iter().position(|row| row.marks().len() != width) {
        return Err(ragged(at + 1, rows[at].marks().len(), width).at_line(rows[at].line().number));
    }
    let cells: Vec<&str> = rows.iter().flat_map(|row| row.marks()).map(String::as_str).collect();
    marks::board(&cells, width, options).map_err(|error| {
        let is_car = |row: &&Row| {
            width == 5
                && !is_number(&row.marks()[0])
                && row.marks()[1..].iter().all(|mark| is_number(mark))
        };
        if rows.iter().all(is_car) {
            bad_input!(
                Ambiguous,
                "these seem to be cars, each with four numbers whose meaning is unclear: \
                 list them under the header car,orientation,col,row,length",
                "parecen coches, cada uno con cuatro números de significado incierto: \
                 ponlos bajo la cabecera car,orientation,col,row,length"
            )
        } else {
            error
        }
    })
}

/// A `K` must stand in the red car's lane: beside its row, or on a `line` above or below its column.
pub(super) fn check_exit_mark(
    board: Board,
    rows: &[Placed],
    line: Option<&InputLine>,
) -> Result<Board> {
    let red = &board.cars()[0];
    let beside = rows.iter().position(|placed| placed.row.cells().has_exit_mark);
    let indent = |text: &str| text.len() - text.trim_start().len();
    let column =
        |line: &InputLine| indent(&line.text).checked_sub(indent(&rows[0].row.line().text));
    let astray = match (beside, line) {
        (Some(row), _) if row + 1 != usize::from(red.row) => Some(rows[row].row.line().number),
        // An editor may have trimmed the spaces before it.
        (None, Some(line))
            if rows[0].row.cells().is_packed
                && column(line).is_some_and(|at| at > 0 && at + 1 != usize::from(red.col)) =>
        {
            Some(line.number)
        }
        _ => None,
    };
    let Some(line) = astray else { return Ok(board) };
    let error = bad_input!(
        InvalidPuzzle,
        "the exit K is not in the lane of the red car {0}",
        "la salida K no está en el carril del coche rojo {0}",
        red.label
    );
    Err(error.at_line(line))
}
