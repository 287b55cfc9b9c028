//! SudokuPad's own links, `scl` and `ctc`. Only their clues, regions and cages have a meaning of
//! their own, so a link with any drawing is refused.

mod zipped;

use super::payload::{Document, damaged, is_set, lacking, listed, number, unpacked};
use super::prose::Remarks;
use super::rules::unsupported;
use crate::model::grid::unsupported_side;
use crate::model::index::CellId;
use crate::model::rule::{Cage, Item, Link};
use crate::model::rules::Rules;
use crate::model::sets::Cells;
use crate::model::size::ALPHABET;
use crate::model::variants::RULES;
use crate::{Grid, Puzzle, Size};
use cacumen_core::Result;
use serde_json::Value;

/// What comes before the name of the form, in each of the site's addresses.
const LEADS: [&str; 3] = ["puzzleid=", "/sudoku/", "sudokupad.app/"];
/// A payload is longer than any name that the site keeps a puzzle under.
const LONGEST_NAME: usize = 60;
/// The keys that are read, or carry no rule.
const KEYS: &str = "id cellSize cells regions cages metadata metaData settings videos source \
    title author rules solution";

/// The puzzle that a word holds, if it is such a link.
pub(crate) fn read(word: &str) -> Option<Result<Puzzle>> {
    let (_, named) = LEADS.iter().find_map(|lead| word.split_once(lead))?;
    let payload = named.strip_prefix("scl").or(named.strip_prefix("ctc"))?;
    if payload.len() <= LONGEST_NAME {
        return None;
    }
    let parsed = |text: String| {
        let plain = serde_json::from_str::<Document>(&text);
        plain.or_else(|_| serde_json::from_str(&zipped::unzipped(&text))).ok()
    };
    Some(unpacked(payload).and_then(parsed).as_ref().ok_or_else(damaged).and_then(puzzle_of))
}

fn puzzle_of(document: &Document) -> Result<Puzzle> {
    let rows = Vec::from_iter(listed(document.get("cells")));
    let cells = Vec::from_iter(rows.iter().flat_map(|&row| listed(Some(row))));
    let of_grid = document.iter().filter(|(key, _)| !KEYS.split(' ').any(|known| known == *key));
    let of_cells = cells.iter().filter_map(|cell| cell.as_object()).flatten();
    let unknown =
        of_grid.chain(of_cells.filter(|(key, _)| !["value", "given"].contains(&key.as_str())));
    lacking(unknown.filter(|(_, value)| is_set(value)).map(|(key, _)| key.as_str()).collect())?;
    let size = Size::with_side(rows.len()).ok_or_else(|| unsupported_side(rows.len()))?;
    if cells.len() != size.cells() {
        return Err(unsupported("cells"));
    }
    let digits: Option<Vec<u8>> = cells.iter().map(|cell| digit(&cell["value"])).collect();
    let regions = regions(document, size)?;
    let rules = Rules::default().with_regions(&regions).with_cages(cages(document, size)?);
    let clues = Grid::from_digits(&digits.ok_or_else(|| unsupported("value"))?)?;
    let clues = clues.with_rules(rules.with(flags(document)))?;
    let solution = remark(document, "solution");
    let solution = solution.chars().map(|sign| digit(&sign.to_string().into()).unwrap_or(0));
    Remarks { prose: &remark(document, "rules"), solution: solution.collect() }.check(&clues)?;
    Ok(clues.into())
}

/// A digit, or 0 for a blank.
fn digit(value: &Value) -> Option<u8> {
    if !is_set(value) {
        return Some(0);
    }
    let of_letter =
        || ALPHABET.iter().position(|&letter| value == &String::from(char::from(letter)));
    let value = number(value).or_else(|| Some(of_letter()? as u32 + 1))?;
    u8::try_from(value).ok().filter(|&digit| digit != 0)
}

fn metadata(document: &Document) -> impl Iterator<Item = &Value> {
    ["metadata", "metaData"].into_iter().filter_map(|key| document.get(key))
}

/// The rules or the solution, which may be a field, or a cage with no cells such as `rules: …`.
fn remark(document: &Document, name: &str) -> String {
    let fields = document.get(name).into_iter().chain(metadata(document).map(|it| &it[name]));
    let fields =
        fields.flat_map(|field| listed(Some(field)).chain([field])).filter_map(Value::as_str);
    let labels = listed(document.get("cages")).filter_map(|cage| cage["value"].as_str());
    let labels = labels.filter_map(|label| label.strip_prefix(name)?.strip_prefix(':'));
    Vec::from_iter(fields.chain(labels).map(str::trim)).join(" ")
}

/// The site's checker takes some rules from the metadata, under the keys of f-puzzles.
fn flags(document: &Document) -> Vec<Item> {
    let holds = |link: Link| {
        let Link::Flag(key) = link else { return false };
        metadata(document).any(|it| is_set(&it[key])) || remark(document, key) == "true"
    };
    RULES
        .iter()
        .filter(|(_, rule)| holds(rule.link))
        .map(|(_, rule)| Item::everywhere(rule))
        .collect()
}

/// Cells that are given as their row and column, from 0.
fn cells_of(list: Option<&Value>, size: Size) -> Result<Cells> {
    let side = size.side();
    let line = |value: &Value| value.as_u64().map(|it| it as usize).filter(|&it| it < side);
    let cell = |pair: &Value| Some(CellId::at(line(&pair[0])?, line(&pair[1])?, side));
    // An empty list comes out of the shortened form with an empty object in it.
    let pairs = listed(list).filter(|pair| !pair.is_object());
    pairs.map(cell).collect::<Option<_>>().ok_or_else(damaged)
}

fn regions(document: &Document, size: Size) -> Result<Vec<u8>> {
    let mut labels = vec![None; size.cells()];
    for (region, label) in listed(document.get("regions")).zip(0..=u8::MAX) {
        for cell in cells_of(Some(region), size)?.iter() {
            if labels[cell].replace(label).is_some() {
                return Err(unsupported("regions"));
            }
        }
    }
    labels.into_iter().collect::<Option<_>>().ok_or_else(|| unsupported("regions"))
}

fn cages(document: &Document, size: Size) -> Result<Vec<Cage>> {
    let units = listed(document.get("regions")).map(|region| cells_of(Some(region), size));
    let mut units = units.collect::<Result<Vec<_>>>()?;
    let plain = Grid::blank(size);
    units.extend(plain.geometry().lines().map(|line| plain.geometry().unit_cells[line]));
    let mut cages = Vec::new();
    for cage in listed(document.get("cages")) {
        let cells = cells_of(cage.get("cells"), size)?;
        let label = &cage["value"];
        let sum = number(label).or_else(|| number(&cage["sum"]));
        let is_remark =
            label.as_str().is_some_and(|text| text.contains(':') && !text.starts_with("fog"));
        if is_remark || units.contains(&cells) || cells.is_empty() && !is_set(label) {
            continue;
        }
        let is_plain = cage["unique"] != false && !is_set(&cage["hidden"]) && !cells.is_empty();
        if !is_plain || is_set(label) && sum.is_none() {
            return Err(unsupported(&format!("cage {}", if is_set(label) { label } else { cage })));
        }
        cages.push(Cage { cells, sum });
    }
    Ok(cages)
}
