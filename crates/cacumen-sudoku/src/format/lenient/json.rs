//! Where the puzzles are in a JSON document.

use super::split::Split;
use super::spotting::{self, is_open};
use super::table::{NAMES, REGIONS};
use super::variant;
use crate::format::strict::cells::{Entry, assemble};
use crate::format::strict::rules::unsupported;
use crate::format::strict::{json_rules, maps, solo};
use crate::format::{from_field, not_a_sudoku};
use crate::model::grid::{unsupported_side, wrong_count};
use crate::model::rule::groups;
use crate::{Puzzle, Size};
use cacumen_core::read::is_among;
use cacumen_core::read::json::{Json, others};
use cacumen_core::read::lenient::{Meaning, commonest};
use cacumen_core::text::excerpt;
use cacumen_core::{Result, bad_input, id};

/// Keys that wrap what is wanted, as a web service's answer does.
const WRAPPERS: &str = "grids boards value data items results newboard";
/// Keys that carry rules which are not read.
const RULES: &str =
    "killercage cage_map cagemap sums constraints variant diagonal diagonal+ diagonal-";
/// The largest array that is one puzzle: a 25×25, to be refused by its name.
const MOST_CELLS: usize = 625;

pub(crate) fn meaning(value: Json) -> Meaning<Puzzle> {
    match value.fields() {
        Some(fields) => of_object(&fields),
        None => of_value(value, String::new()),
    }
}

fn of_value(value: Json, extra: String) -> Meaning<Puzzle> {
    match value.items() {
        Some(items) => match of_array(&items) {
            Some(puzzle) => Meaning::Puzzle(puzzle, extra),
            None => Meaning::List(items),
        },
        None if value.is_scalar() => Meaning::Puzzle(from_field(&value.text()), extra),
        None => Meaning::List(vec![value]),
    }
}

fn of_object<'a>(fields: &[(String, Json<'a>)]) -> Meaning<'a, Puzzle> {
    let is_set = |value: &Json| {
        !["null", "false", "[]", "\"\"", "\"classic\"", "\"standard\""].contains(&value.0)
    };
    // Our own results name the variant beside a puzzle that carries its rules.
    let has_own_rules =
        fields.iter().any(|(key, value)| key == "puzzle" && variant::name(&value.text()).is_some());
    let set =
        |names: &str| fields.iter().find(|(key, value)| is_among(names, key) && is_set(value));
    let cages = set("cages").map(|field| field.1);
    let regions =
        set(REGIONS).or_else(|| fields.iter().find(|field| is_map(field.1))).map(|field| field.1);
    let is_named = |value: &Json| {
        let name = value.text().to_ascii_lowercase();
        has_own_rules
            || cages.is_some() && name == "killer"
            || regions.is_some() && name == "jigsaw"
    };
    let is_rule = |key: &str, value| is_among(RULES, key) && !(key == "variant" && is_named(value));
    if let Some((rule, _)) = fields.iter().find(|(key, value)| is_rule(key, value) && is_set(value))
    {
        return Meaning::Puzzle(Err(unsupported(rule)), String::new());
    }
    let named = |known: &str| {
        fields.iter().position(|(key, _)| key.replace(['_', '-'], "").eq_ignore_ascii_case(known))
    };
    // Under other keys, the puzzle is the one field that is shaped like one and has blanks.
    let by_shape = || {
        let is_unsolved = |value: Json| match value.items() {
            Some(items) => {
                of_array(&items).is_some_and(|read| read.is_ok_and(|puzzle| is_open(&puzzle)))
            }
            None => {
                spotting::is_whole(&value.text())
                    && from_field(&value.text()).is_ok_and(|puzzle| is_open(&puzzle))
            }
        };
        let mut open = (0..fields.len())
            .filter(|&index| !fields[index].1.0.starts_with('{') && is_unsolved(fields[index].1));
        open.next().filter(|_| open.next().is_none())
    };
    if cages.or(regions).is_some() {
        let index = NAMES.split(' ').find_map(named).or_else(by_shape);
        let clues = index.map(|index| fields[index].1).filter(is_set);
        let is_other =
            |(key, _): &&(String, Json)| !is_among(REGIONS, key) && !is_among("cages", key);
        let rest = (0..fields.len()).filter(|&at| Some(at) != index).map(|at| &fields[at]);
        let rest: Vec<_> = rest.filter(is_other).cloned().collect();
        return Meaning::Puzzle(with_rules(clues, cages, regions), others(&rest, rest.len()));
    }
    match NAMES.split(' ').chain(WRAPPERS.split(' ')).find_map(named).or_else(by_shape) {
        Some(index) => of_value(fields[index].1, others(fields, index)),
        None => {
            let keys = excerpt(
                &fields.iter().take(20).map(|(key, _)| &**key).collect::<Vec<_>>().join(", "),
            );
            let error = bad_input!(
                Malformed,
                "this entry has no \"puzzle\" field, and it is unclear which of its own ({keys}) holds a grid",
                "a esta entrada le falta el campo \"puzzle\", y no está claro cuál de los suyos ({keys}) contiene un sudoku"
            );
            Meaning::Puzzle(Err(error), String::new())
        }
    }
}

/// Whether an array, under whatever key, has a patch of one label for each region.
fn is_map(value: Json) -> bool {
    const LONGEST: usize = 8000;
    if !value.0.starts_with('[') || value.0.len() > LONGEST {
        return false;
    }
    let labels = maps::labels(value.0);
    let side = Size::with_cells(labels.len()).map(Size::side);
    side.is_some_and(|side| maps::is_map(&labels, side) && groups(&labels).len() == side)
}

/// The puzzle of an object that has cages or regions.
fn with_rules(clues: Option<Json>, cages: Option<Json>, regions: Option<Json>) -> Result<Puzzle> {
    let mut puzzle = match clues.map(|clues| of_value(clues, String::new())) {
        Some(Meaning::Puzzle(puzzle, _)) => Some(puzzle?),
        Some(Meaning::List(_)) => return Err(not_a_sudoku(clues.map_or("", |clues| clues.0))),
        None => None,
    };
    if let Some(cages) = cages {
        puzzle = Some(json_rules::with_cages(puzzle, cages)?);
    }
    let puzzle = puzzle.ok_or_else(|| {
        bad_input!(
            Malformed,
            "this entry has regions, but no \"puzzle\" field",
            "esta entrada tiene regiones, pero le falta el campo \"puzzle\""
        )
    })?;
    match regions {
        Some(regions) => json_rules::with_regions(puzzle, regions),
        None => Ok(puzzle),
    }
}

fn entry(cell: Json) -> Entry {
    match Entry::of_field(&cell.text(), true) {
        Entry::Marks(_) => Entry::Unknown(excerpt(cell.0)),
        entry => entry,
    }
}

/// The cells of an item, if it is a row.
fn row(item: Json) -> Option<Vec<Entry>> {
    const LONGEST_ROW: usize = 2000;
    let cells = match Some(item).filter(|item| item.0.len() < LONGEST_ROW)?.items() {
        Some(cells) if cells.iter().all(|cell| cell.is_scalar() && cell.0.len() < 16) => {
            cells.into_iter().map(entry).collect()
        }
        None if item.0.starts_with('"') => Split::of(&item.text()).entries,
        _ => return None,
    };
    Some(cells).filter(|cells: &Vec<Entry>| cells.len() <= 25)
}

/// The puzzle that an array of cells or of rows makes. `None` if it is a list of puzzles.
fn of_array(items: &[Json]) -> Option<Result<Puzzle>> {
    let count = items.len();
    let is_cell =
        |item: &&Json| item.is_scalar() && item.0.trim_matches('"').len() <= 3 || item.0 == "null";
    if items.iter().filter(is_cell).count() * 2 > count {
        return Some(match count {
            ..=MOST_CELLS => assemble(&items.iter().copied().map(entry).collect::<Vec<_>>()),
            _ => Err(wrong_count(count)),
        });
    }
    let rows: Vec<Vec<Entry>> =
        items.iter().take(26).map(|&item| row(item)).collect::<Option<_>>()?;
    let width = commonest(rows.iter().map(Vec::len))?;
    // Rows of 16 cells are 4×4 puzzles, unless there are 16 and they hold larger digits.
    let are_small = || rows.iter().filter(|row| assemble(row).is_ok()).count() * 4 > rows.len() * 3;
    let is_texts = items[0].is_scalar();
    if width == 16 && (count != 16 || is_texts && are_small())
        || is_texts
            && (Size::with_side(width).is_none() && width != count
                || id::kind_of(&items[0].text()).is_some()
                || solo::find(&items[0].text()).is_some())
    {
        return None;
    }
    let odd = rows.iter().position(|row| row.len() != count);
    Some(match odd {
        None if Size::with_side(count).is_none() => Err(unsupported_side(count)),
        None => assemble(&rows.concat()),
        Some(index) => {
            let cells = rows[index].len();
            let row = index + 1;
            Err(bad_input!(
                WrongSize,
                "this array has {count} rows, and row {row} has {cells} cells: a 9×9 Sudoku has 9 of each",
                "esta matriz tiene {count} filas, y la fila {row} tiene {cells} casillas: un 9×9 tiene 9 y 9"
            ))
        }
    })
}
