//! Cages and regions in JSON.
//!
//! A cage is `{"sum": 11, "cells": […]}` or `[11, […]]`. Regions are a map, or lists of cells. A cell
//! is `[row, col]`, `{"row": …, "col": …}` or `"r1c2"`.

use super::maps;
use crate::model::grid::wrong_count;
use crate::model::index::CellId;
use crate::model::rule::Cage;
use crate::model::sets::Cells;
use crate::{Grid, Puzzle, Size};
use cacumen_core::read::is_among;
use cacumen_core::read::json::Json;
use cacumen_core::text::excerpt;
use cacumen_core::{Result, bad_input};

/// A row and a column, counted from 0 or from 1.
type Place = [usize; 2];

/// No rule of a 16×16 takes more text.
const LONGEST: usize = 1 << 16;

fn field<'a>(object: Json<'a>, names: &str) -> Option<Json<'a>> {
    Some(object.fields()?.into_iter().find(|(key, _)| is_among(names, key))?.1)
}

fn place(cell: Json) -> Option<Place> {
    let [row, col] = match cell.items().as_deref() {
        Some(&[row, col]) => [row.text(), col.text()],
        Some(_) => return None,
        None if cell.is_scalar() => {
            let name = cell.text().to_ascii_lowercase();
            let (row, col) = name.strip_prefix('r')?.split_once('c')?;
            [row.to_owned(), col.to_owned()]
        }
        None => [field(cell, "row r")?.text(), field(cell, "col column c")?.text()],
    };
    Some([row.parse().ok()?, col.parse().ok()?])
}

fn places(cells: Json) -> Option<Vec<Place>> {
    cells.items()?.into_iter().map(place).collect()
}

fn sum_and_places(cage: Json) -> Option<(u32, Vec<Place>)> {
    let [sum, cells] = match cage.items().as_deref() {
        Some(&[sum, cells]) if sum.is_scalar() => [sum, cells],
        Some(&[cells, sum]) => [sum, cells],
        _ => [field(cage, "sum total value target")?, field(cage, "cells")?],
    };
    Some((sum.text().parse().ok()?, places(cells)?))
}

/// The cells of each list. Whether they count from 0 or from 1 shows at the edges of the grid.
fn cell_sets(lists: &[Vec<Place>], size: Size) -> Result<Vec<Cells>> {
    let side = size.side();
    let numbers = || lists.iter().flatten().flatten().copied();
    let has_zero = numbers().any(|number| number == 0);
    let base = usize::from(!has_zero);
    let is_clear = has_zero || numbers().any(|number| number == side);
    if !is_clear || numbers().any(|number| number >= side + base) {
        return Err(bad_input!(
            Ambiguous,
            "these cells count neither plainly from 0 nor from 1 in a {size}: write the rules as +cages=9:r1c1r1c2/…",
            "estas casillas no cuentan claramente desde 0 ni desde 1 en un {size}: escribe las reglas como +cages=9:r1c1r1c2/…"
        ));
    }
    let cells = |list: &Vec<Place>| {
        let cells: Cells =
            list.iter().map(|[row, col]| CellId::at(row - base, col - base, side)).collect();
        if cells.len() < list.len() {
            return Err(bad_input!(
                InvalidPuzzle,
                "a cage or a region lists one of its cells twice",
                "una jaula o una región repite una de sus casillas"
            ));
        }
        Ok(cells)
    };
    lists.iter().map(cells).collect()
}

/// The killer with these cages. Without `clues`, they must fill the grid.
pub(crate) fn with_cages(clues: Option<Puzzle>, cages: Json) -> Result<Puzzle> {
    let read = |cage: Json| {
        sum_and_places(cage).ok_or_else(|| {
            let cage = excerpt(cage.0);
            bad_input!(
                Malformed,
                "{cage} is not a cage: give each its \"sum\" and its \"cells\", as pairs of a row and a column",
                "{cage} no es una jaula: da a cada una su \"sum\" y sus \"cells\", como pares de fila y columna"
            )
        })
    };
    let items = cages.items().filter(|_| cages.0.len() <= LONGEST).unwrap_or(vec![Json("null")]);
    let (sums, lists): (Vec<u32>, Vec<_>) = items.into_iter().map(read).collect::<Result<_>>()?;
    let count = lists.iter().map(Vec::len).sum();
    let blank = || Size::with_cells(count).map(|size| Grid::blank(size).into());
    let puzzle = clues.or_else(blank).ok_or_else(|| wrong_count(count))?;
    let sets = cell_sets(&lists, puzzle.size())?;
    let cages = sets.into_iter().zip(sums).map(|(cells, sum)| Cage { cells, sum: Some(sum) });
    let rules = puzzle.clues().rules().with_cages(cages);
    puzzle.with_rules(rules)
}

/// The jigsaw with these regions.
pub(crate) fn with_regions(puzzle: Puzzle, regions: Json) -> Result<Puzzle> {
    let text: String = regions.0.chars().take(LONGEST).collect();
    let lists = Json(&text).items().and_then(|items| items.into_iter().map(places).collect());
    let Some::<Vec<_>>(lists) = lists else {
        return maps::with_regions(puzzle, &maps::labels(&Json(&text).text()));
    };
    let mut map = vec![String::new(); puzzle.size().cells()];
    for (index, cells) in cell_sets(&lists, puzzle.size())?.into_iter().enumerate() {
        cells.iter().for_each(|cell| map[cell] = index.to_string());
    }
    maps::with_regions(puzzle, &map)
}
