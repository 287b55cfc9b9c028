//! The links of f-puzzles, which SudokuPad opens too: JSON, compressed by lz-string.

mod drawings;
mod items;
mod write;

pub(crate) use write::write;

use super::payload::{Document, damaged, is_set, lacking, number, unpacked};
use super::prose::Remarks;
use crate::model::grid::unsupported_side;
use crate::model::rule::boxes;
use crate::model::rules::Rules;
use crate::{Grid, Puzzle, Size};
use cacumen_core::Result;
use serde_json::Value;

/// What comes before the payload in each site's links.
const LEADS: [&str; 5] = ["f-puzzles.com/?load=", "/fpuzzles", "=fpuzzles", "/fpuz", "=fpuz"];
/// The keys that carry no rule, or none but in words.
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
/// The keys of a cell that are read, or carry no rule.
const CELL_KEYS: [&str; 9] = [
    "value",
    "given",
    "region",
    "parity",
    "c",
    "highlight",
    "cArray",
    "centerPencilMarks",
    "cornerPencilMarks",
];

/// The puzzle that a word holds, if it is such a link.
pub(crate) fn read(word: &str) -> Option<Result<Puzzle>> {
    let (_, payload) = LEADS.iter().find_map(|lead| word.split_once(lead))?;
    let document = unpacked(payload).and_then(|text| serde_json::from_str::<Document>(&text).ok());
    Some(document.as_ref().ok_or_else(damaged).and_then(puzzle_of))
}

/// The keys that hold a rule which we lack.
fn unknown_keys<'a>(document: &'a Document, cells: &[&'a Value]) -> Vec<&'a str> {
    let is_known =
        |key: &str| REMARKS.contains(&key) || items::reads(key) || drawings::KEYS.contains(&key);
    let of_grid = document.iter().filter(|(key, _)| !is_known(key));
    let of_cells = cells.iter().filter_map(|cell| cell.as_object()).flatten();
    let of_cells = of_cells.filter(|(key, _)| !CELL_KEYS.contains(&key.as_str()));
    let set = of_grid.chain(of_cells).filter(|(_, value)| is_set(value));
    let mut keys = Vec::from_iter(set.map(|(key, _)| key.as_str()));
    let is_apart = |cell: &&Value| cell.get("region") == Some(&Value::Null);
    keys.extend(cells.iter().any(is_apart).then_some("\"region\": null"));
    keys
}

fn puzzle_of(document: &Document) -> Result<Puzzle> {
    let rows = document.get("grid").and_then(Value::as_array).into_iter().flatten();
    let cells: Vec<&Value> = rows.filter_map(Value::as_array).flatten().collect();
    lacking(unknown_keys(document, &cells))?;
    let side = document.get("size").and_then(Value::as_u64).ok_or_else(damaged)? as usize;
    let size = Size::with_side(side).ok_or_else(|| unsupported_side(side))?;
    if cells.len() != size.cells() {
        return Err(damaged());
    }
    let byte = |value: &Value| number(value).map(|number| number.min(u8::MAX.into()) as u8);
    let digits = |only_given: bool| {
        let digit = |cell: &&Value| {
            byte(&cell["value"]).filter(|_| !only_given || cell["given"] == true).unwrap_or(0)
        };
        Grid::from_digits(&cells.iter().map(digit).collect::<Vec<_>>())
    };
    let region = |(cell, usual): (&&Value, u8)| byte(&cell["region"]).unwrap_or(usual);
    let regions = Vec::from_iter(cells.iter().zip(boxes(size)).map(region));
    let items = drawings::read(document, items::read(document, &cells, size)?, size)?;
    let rules = Rules::default().with_regions(&regions).with(items);
    let puzzle = Puzzle::from(digits(true)?).with_position(&digits(false)?)?.with_rules(rules)?;
    let solution = document.get("solution").and_then(Value::as_array).into_iter().flatten();
    let remarks = Remarks {
        prose: document.get("ruleset").and_then(Value::as_str).unwrap_or_default(),
        solution: solution.map(|digit| byte(digit).unwrap_or(0)).collect(),
    };
    remarks.check(puzzle.clues()).map(|()| puzzle)
}
