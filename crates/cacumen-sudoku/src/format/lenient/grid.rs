//! Cuts rows into whole grids, and finds the cells and the boxes of each.
//!
//! A row too many or too few is an error, never a shifted grid.

use super::gather::Run;
use super::row::Row;
use super::shape::{Shape, are_labels};
use crate::format::strict::cells::{EMPTY, Entry, assemble_as};
use crate::model::grid::unsupported_side;
use crate::{Puzzle, Size};
use cacumen_core::read::lenient::{Tiling, commonest, is_bar, tile};
use cacumen_core::text::excerpt;
use cacumen_core::{Error, Result, bad_input};

/// The rows of each grid of a run.
pub(super) fn grids<'r>(shape: &Shape, run: &'r Run) -> Result<Vec<&'r [Row]>> {
    let side = shape.side;
    let count = run.rows.len();
    if Size::with_side(side).is_none() {
        return Err(if count == side {
            unsupported_side(side)
        } else {
            bad_input!(
                WrongSize,
                "this row has {side} cells, but a Sudoku's rows have 9 (or 4, 6, 8, 12 or 16), and a whole 9×9 has 81",
                "esta fila tiene {side} casillas, pero las de un sudoku tienen 9 (o 4, 6, 8, 12 o 16), y un 9×9 entero, 81"
            )
        });
    }
    let bare: Vec<bool> = run.rows.iter().map(Row::is_bare).collect();
    match (tile(&bare, side), run.intruders.first()) {
        (Tiling::Only(starts), _) => {
            Ok(starts.into_iter().map(|start| &run.rows[start..start + side]).collect())
        }
        (Tiling::None, Some(line)) => {
            let text = excerpt(line.text.trim());
            let error = bad_input!(
                Malformed,
                "\"{text}\" stands inside a grid, but is not a row of {side} cells",
                "\"{text}\" está dentro de una cuadrícula, pero no es una fila de {side} casillas"
            );
            Err(error.at_line(line.number))
        }
        (Tiling::None, None) => {
            let odd =
                run.rows.iter().find(|row| !row.is_bare() && row.entries().len() != shape.width);
            let last = run.rows.last().map_or(0, |row| row.line().number);
            Err(odd.map_or_else(|| bad_input!(
                WrongSize,
                "this grid has rows of {side} cells, so it needs {side} rows, but it has {count}, down to line {last}",
                "esta cuadrícula tiene filas de {side} casillas, así que necesita {side} filas, pero tiene {count}, hasta la línea {last}"
            ), |row| ragged(row, side)))
        }
        (Tiling::Several, _) => Err(bad_input!(
            Ambiguous,
            "there are empty rows above and below this grid, and it is unclear which are part of it: \
             delete the others, or put a 0 in its empty row",
            "hay filas vacías encima y debajo de esta cuadrícula, y no está claro cuáles son suyas: \
             borra las demás, o pon un 0 en su fila vacía"
        )),
    }
}

fn ragged(row: &Row, side: usize) -> Error {
    let count = row.entries().len();
    let error = bad_input!(
        WrongSize,
        "this row has {count} cells, but the grid needs {side} in each",
        "esta fila tiene {count} casillas, pero la cuadrícula necesita {side} en cada una"
    );
    error.at_line(row.line().number)
}

/// The puzzle in as many rows as it has.
pub(super) fn parse(rows: &[Row]) -> Result<Puzzle> {
    let side = rows.len();
    let margin = left_margin(rows)?;
    let cell = |row: &Row, col: usize| {
        if row.is_bare() { EMPTY } else { row.entries()[margin + col].clone() }
    };
    let entries: Vec<Entry> =
        rows.iter().flat_map(|row| (0..side).map(move |col| cell(row, col))).collect();
    assemble_as(drawn_size(rows, margin)?, &entries)
        .map_err(|(cell, error)| error.at_line(rows[cell / side].line().number))
}

/// How many columns, of labels or empty, stand to the left of the cells.
fn left_margin(rows: &[Row]) -> Result<usize> {
    let side = rows.len();
    let filled = || rows.iter().filter(|row| !row.is_bare());
    let width = commonest(filled().map(|row| row.entries().len())).unwrap_or(side);
    let labels = usize::from(width > side && are_labels(rows.iter().map(|row| &row.entries()[0])));
    let is_empty = |entries: &[Entry]| entries.iter().all(|entry| *entry == EMPTY);
    // A row with a field more or less than the others may have had its cells pushed along.
    if let Some(odd) = filled().find(|row| row.entries().len() != width) {
        return Err(ragged(odd, width));
    }
    let fits = |row: &Row, start: usize| {
        is_empty(&row.entries()[labels..start]) && is_empty(&row.entries()[start + side..])
    };
    let starts = (labels..(width + 1).saturating_sub(side))
        .filter(|&start| filled().all(|row| fits(row, start)));
    match starts.collect::<Vec<_>>()[..] {
        [start] => Ok(start),
        [] => Err(ragged(
            filled().find(|row| width < side || !fits(row, labels)).unwrap_or(&rows[0]),
            side,
        )),
        _ => Err(bad_input!(
            Ambiguous,
            "there are empty columns on both sides of this grid, and it is unclear which are part of it: \
             delete the others, or put a 0 in its empty column",
            "hay columnas vacías a ambos lados de esta cuadrícula, y no está claro cuáles son suyas: \
             borra las demás, o pon un 0 en su columna vacía"
        )),
    }
}

/// The size whose boxes the bars and rules draw: the usual ones, unless they are upright.
fn drawn_size(rows: &[Row], margin: usize) -> Result<Size> {
    let side = rows.len();
    let size = Size::new(side)?;
    let bars = |row: &Row| -> Vec<usize> {
        row.cells().bars.iter().filter(|&&bar| bar > margin).map(|bar| bar - margin).collect()
    };
    let every = |step: usize| (step..side).step_by(step).collect::<Vec<_>>();
    let rows_barred = |step| rows.iter().filter(|row| bars(row) == every(step)).count();
    let rules: Vec<usize> = (1..side).filter(|&row| rows[row].is_under_rule).collect();
    let draws =
        |size: Size| (rows_barred(size.box_width()) * 2 > side, rules == every(size.box_height()));
    let is_irregular = |row: &&Row| {
        row.line().text.contains(is_bar)
            && bars(row)
                .first()
                .is_some_and(|&step| bars(row) != every(step) || !side.is_multiple_of(step))
    };
    match (draws(size), draws(size.upright())) {
        _ if rows.iter().filter(is_irregular).count() > 2 => Err(bad_input!(
            Unsupported,
            "the bars of this grid draw irregular regions, and a jigsaw Sudoku is not supported",
            "las barras de esta cuadrícula dibujan regiones irregulares, y no se admiten sudokus irregulares"
        )),
        (usual, upright) if usual == upright || upright == (false, false) => Ok(size),
        ((false, false), _) => Ok(size.upright()),
        _ => Err(bad_input!(
            Ambiguous,
            "the bars and the rules of this grid do not draw boxes of {side} cells",
            "las barras y las rayas de esta cuadrícula no dibujan cajas de {side} casillas"
        )),
    }
}
