//! The links of f-puzzles, which SudokuPad opens too: JSON, compressed by lz-string.

use super::lz_string;
use super::query::unescaped;
use super::rules::{read_cells, unsupported};
use crate::model::geometry::Geometry;
use crate::model::grid::unsupported_side;
use crate::model::rules::{Cage, Rules, boxes};
use crate::model::sets::Cells;
use crate::{Grid, Puzzle, Size};
use cacumen_core::text::excerpt;
use cacumen_core::{Error, Result, bad_input};
use serde_json::{Map, Value, json};

/// What comes before the payload in each site's links.
const LEADS: [&str; 5] = ["f-puzzles.com/?load=", "/fpuzzles", "=fpuzzles", "/fpuz", "=fpuz"];
/// The most characters of JSON. A 16×16 with every mark has a tenth as many.
const LONGEST: usize = 1 << 19;
/// The keys that carry no rule.
const REMARKS: [&str; 9] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];
/// The keys of a cell that carry no rule, besides its digit and its region.
const CELL_REMARKS: [&str; 8] = [
    "value",
    "given",
    "region",
    "c",
    "highlight",
    "cArray",
    "centerPencilMarks",
    "cornerPencilMarks",
];

fn damaged() -> Error {
    bad_input!(
        Malformed,
        "this link of f-puzzles is cut short or mistyped: copy the whole link again",
        "este enlace de f-puzzles está cortado o mal copiado: copia de nuevo el enlace entero"
    )
}

/// The puzzle that a word holds, if it is such a link.
pub(crate) fn read(word: &str) -> Option<Result<Puzzle>> {
    let (_, payload) = LEADS.iter().find_map(|lead| word.split_once(lead))?;
    let payload = payload.split(['&', '?', '#']).next().unwrap_or_default();
    let text = lz_string::unpack(&unescaped(payload).replace(' ', "+"), LONGEST);
    let document = text.and_then(|text| serde_json::from_str::<Value>(&text).ok());
    Some(document.as_ref().and_then(Value::as_object).ok_or_else(damaged).and_then(puzzle_of))
}

fn is_set(value: &Value) -> bool {
    !matches!(value, Value::Null | Value::Bool(false))
        && value.as_array().is_none_or(|items| !items.is_empty())
}

/// The cells of one cage or extra region.
fn cells_of(item: &Value, size: Size) -> Result<Cells> {
    let names: Option<Vec<&str>> = item["cells"]
        .as_array()
        .and_then(|names| names.iter().map(|name| name.as_str()?.strip_prefix('R')).collect());
    names.and_then(|names| read_cells(names.into_iter(), size)).ok_or_else(damaged)
}

fn windows(size: Size) -> Vec<Cells> {
    let geometry =
        Geometry::new(size, Rules { windoku: size == Size::CLASSIC, ..Rules::default() });
    geometry.blocks().skip(size.side()).map(|unit| geometry.unit_cells[unit]).collect()
}

fn puzzle_of(document: &Map<String, Value>) -> Result<Puzzle> {
    let items = |key: &str| document.get(key).and_then(Value::as_array).into_iter().flatten();
    let cells: Vec<&Value> = items("grid").filter_map(Value::as_array).flatten().collect();
    let of_cells = cells.iter().filter_map(|cell| cell.as_object()).flatten();
    let known = ["diagonal+", "diagonal-", "killercage", "extraregion"];
    let unknown =
        document.iter().filter(|(key, _)| !REMARKS.contains(&&***key) && !known.contains(&&***key));
    let mut lacking: Vec<&str> = unknown
        .chain(of_cells.filter(|(key, _)| !CELL_REMARKS.contains(&&***key)))
        .filter(|entry| is_set(entry.1))
        .map(|entry| &**entry.0)
        .collect();
    let [rising, falling] =
        ["diagonal+", "diagonal-"].map(|key| document.get(key).is_some_and(is_set));
    lacking.extend((rising != falling).then_some(if rising { "diagonal+" } else { "diagonal-" }));
    let is_apart = |cell: &&Value| cell.get("region") == Some(&Value::Null);
    lacking.extend(cells.iter().any(is_apart).then_some("\"region\": null"));
    lacking.dedup();
    if !lacking.is_empty() {
        let names = lacking[..lacking.len().min(8)]
            .iter()
            .map(|name| excerpt(name))
            .collect::<Vec<_>>()
            .join(", ");
        return Err(bad_input!(
            Unsupported,
            "this puzzle has rules or drawings that are not supported: {names}",
            "este sudoku tiene reglas o dibujos que no se admiten: {names}"
        ));
    }
    let side = document.get("size").and_then(Value::as_u64).ok_or_else(damaged)? as usize;
    let size = Size::with_side(side).ok_or_else(|| unsupported_side(side))?;
    if cells.len() != size.cells() {
        return Err(damaged());
    }
    let number = |value: &Value| value.as_u64().or_else(|| value.as_str()?.trim().parse().ok());
    let byte = |value: &Value| number(value).map(|number| number.min(u8::MAX.into()) as u8);
    let digits = |only_given: bool| {
        let digit = |cell: &&Value| {
            byte(&cell["value"]).filter(|_| !only_given || cell["given"] == true).unwrap_or(0)
        };
        Grid::from_digits(&cells.iter().map(digit).collect::<Vec<_>>())
    };
    let regions = cells
        .iter()
        .zip(boxes(size))
        .map(|(cell, usual)| byte(&cell["region"]).unwrap_or(usual))
        .collect();
    let mut rules = Rules { diagonal: rising, regions, ..Rules::default() };
    for cage in items("killercage") {
        let sum = number(&cage["value"]).map(|sum| sum.min(u32::MAX.into()) as u32);
        if sum.is_none() && cage["value"].as_str().is_some_and(|text| !text.trim().is_empty()) {
            return Err(unsupported(&format!("killercage {}", cage["value"])));
        }
        rules.cages.push(Cage { cells: cells_of(cage, size)?, sum });
    }
    let mut extras =
        items("extraregion").map(|region| cells_of(region, size)).collect::<Result<Vec<_>>>()?;
    extras.sort_by_key(|cells| cells.first());
    rules.windoku = !extras.is_empty();
    if rules.windoku && extras != windows(size) {
        return Err(unsupported("extraregion"));
    }
    Puzzle::from(digits(true)?).with_position(&digits(false)?)?.with_rules(rules)
}

pub(crate) fn write(puzzle: &Puzzle) -> String {
    let rules = puzzle.clues().rules();
    let side = puzzle.size().side();
    let cell = |index: usize| {
        let mut cell = Map::new();
        if let digit @ 1.. = puzzle.position().digits()[index] {
            cell.insert("value".into(), digit.into());
            cell.insert("given".into(), (puzzle.clues().digits()[index] != 0).into());
        }
        cell.extend(rules.regions.get(index).map(|&region| ("region".into(), region.into())));
        Value::Object(cell)
    };
    let names = |cells: Cells| {
        cells
            .iter()
            .map(|cell| cell.row_and_col(side))
            .map(|(row, col)| format!("R{}C{}", row + 1, col + 1))
            .collect::<Value>()
    };
    let grid: Value =
        (0..side).map(|row| (row * side..(row + 1) * side).map(cell).collect::<Value>()).collect();
    let mut document = json!({ "size": side, "grid": grid });
    if rules.diagonal {
        ["diagonal+", "diagonal-"].into_iter().for_each(|key| document[key] = true.into());
    }
    if rules.windoku {
        document["extraregion"] = windows(Size::CLASSIC)
            .into_iter()
            .map(|cells| json!({ "cells": names(cells) }))
            .collect();
    }
    if !rules.cages.is_empty() {
        let cage = |cage: &Cage| json!({ "cells": names(cage.cells), "value": cage.sum.map(|sum| sum.to_string()).unwrap_or_default() });
        document["killercage"] = rules.cages.iter().map(cage).collect();
    }
    format!(
        "https://www.f-puzzles.com/?load={}",
        lz_str::compress_to_base64(document.to_string().as_str())
    )
}
