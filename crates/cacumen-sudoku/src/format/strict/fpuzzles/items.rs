//! Reads the rules of an f-puzzles document, each where its `Link` says.

use crate::Size;
use crate::format::strict::payload::{Document, damaged, is_set, listed, number};
use crate::format::strict::rules::{named, read_cells, unsupported};
use crate::model::index::{CellId, Numbered, SIDEWAYS};
use crate::model::rule::{Item, Link, Rule};
use crate::model::rules::Rules;
use crate::model::sets::Cells;
use crate::model::variants::RULES;
use crate::model::variants::diagonal::DIAGONAL;
use crate::model::variants::greater::GREATER;
use crate::model::variants::windoku::{WINDOKU, windows};
use cacumen_core::Result;
use serde_json::Value;

pub(super) const DIAGONALS: [&str; 2] = ["diagonal+", "diagonal-"];
pub(super) const NEGATIVE: &str = "negative";
pub(super) const EXTRA_REGION: &str = "extraregion";
const MAXIMUM: &str = "maximum";
const MINIMUM: &str = "minimum";

/// Whether a key holds rules that we have.
pub(super) fn reads(key: &str) -> bool {
    DIAGONALS.contains(&key)
        || [EXTRA_REGION, MAXIMUM, MINIMUM].contains(&key)
        || RULES.iter().any(|(_, rule)| key_of(rule.link) == Some(key))
}

pub(super) fn key_of(link: Link) -> Option<&'static str> {
    match link {
        Link::None => None,
        Link::Negative(_) => Some(NEGATIVE),
        Link::Flag(key)
        | Link::EachCell(key)
        | Link::Cells(key)
        | Link::Pair(key, _)
        | Link::Digits(key)
        | Link::Lines(key, _)
        | Link::Circled(key)
        | Link::Outside(key)
        | Link::Diagonal(key) => Some(key),
    }
}

/// Cells that are named as `R1C2`.
pub(super) fn cells<'a>(names: impl Iterator<Item = &'a Value>, size: Size) -> Result<Vec<CellId>> {
    let names: Option<Vec<&str>> = names.map(|name| name.as_str()?.strip_prefix('R')).collect();
    names.and_then(|names| read_cells(names.into_iter(), size)).ok_or_else(damaged)
}

/// The lines of an entry. A lone cell is no line.
pub(super) fn lines(entry: &Value, size: Size) -> Result<Vec<Vec<CellId>>> {
    let lines = listed(entry.get("lines")).map(|line| cells(listed(Some(line)), size));
    let mut lines = lines.collect::<Result<Vec<_>>>()?;
    lines.retain(|line| line.len() > 1);
    Ok(lines)
}

pub(super) fn read(document: &Document, grid: &[&Value], size: Size) -> Result<Vec<Item>> {
    let mut items = Vec::new();
    for (key, value) in document.iter().filter(|(_, value)| is_set(value)) {
        let has_key = |rule: &&Rule| key_of(rule.link) == Some(key);
        let rules = Vec::from_iter(RULES.iter().map(|entry| entry.1).filter(has_key));
        match rules[..] {
            [] => {}
            [rule] if matches!(rule.link, Link::Flag(_)) => items.push(Item::everywhere(rule)),
            _ => {
                for entry in value.as_array().ok_or_else(damaged)? {
                    let rule = rules.iter().find(|rule| is_of(rule, entry));
                    let rule = rule.ok_or_else(|| unsupported(&described(key, entry)))?;
                    items.extend(read_entry(rule, key, entry, size)?);
                    Rules::check_count(items.len())?;
                }
            }
        }
    }
    items.extend(units(document, size)?);
    items.extend(extremes(document, size)?);
    items.extend(parities(grid)?);
    Ok(items)
}

/// `ratio 3`, for a message.
fn described(key: &str, entry: &Value) -> String {
    let value = entry.get("value").unwrap_or(entry);
    format!("{key} {}", value.as_str().map_or_else(|| value.to_string(), str::to_owned))
}

/// Whether an entry is of this rule, among those that share its key.
fn is_of(rule: &Rule, entry: &Value) -> bool {
    let value = &entry["value"];
    match rule.link {
        Link::Negative(word) => entry == word,
        Link::Pair(_, own) if !is_set(value) => own.parse::<u32>().is_ok(),
        Link::Pair(_, own) => {
            value.as_str().is_some_and(|it| it.eq_ignore_ascii_case(own))
                || number(value).is_some_and(|it| own.parse() == Ok(it))
        }
        _ => !is_set(value) || number(value).is_some(),
    }
}

/// An entry whose number has been left blank says nothing, unless the rule holds without one.
fn read_entry(rule: &'static Rule, key: &str, entry: &Value, size: Size) -> Result<Vec<Item>> {
    let side = size.side();
    let value = number(&entry["value"]);
    let own = || cells(listed(entry.get("cells")), size);
    let items = match rule.link {
        Link::None | Link::Flag(_) | Link::Negative(_) => vec![Item::everywhere(rule)],
        Link::EachCell(_) => vec![Item::new(rule, cells([&entry["cell"]].into_iter(), size)?)],
        Link::Pair(..) => vec![Item::new(rule, own()?)],
        Link::Outside(_) | Link::Diagonal(_) if value.is_none() => Vec::new(),
        Link::Cells(_) | Link::Diagonal(_) => vec![Item::new(rule, own()?).with_numbers(value)],
        Link::Digits(_) if !is_set(&entry["values"]) => Vec::new(),
        Link::Digits(_) => {
            let digits: Option<Vec<u32>> = listed(entry.get("values")).map(number).collect();
            let mut square = own()?;
            square.sort_unstable();
            vec![Item::new(rule, square).with_numbers(digits.ok_or_else(damaged)?)]
        }
        Link::Lines(..) => {
            let item = |line| Item::new(rule, line).with_numbers(value);
            lines(entry, size)?.into_iter().map(item).collect()
        }
        Link::Circled(_) => {
            let [circle] = own()?[..] else {
                return Err(unsupported(&format!("{key} with a pill")));
            };
            let from_circle = |line: Vec<CellId>| {
                let rest = line.into_iter().skip_while(|&cell| cell == circle);
                Item::new(rule, [circle].into_iter().chain(rest))
            };
            lines(entry, size)?.into_iter().map(from_circle).collect()
        }
        Link::Outside(_) => {
            let line = line_beside(&entry["cell"], side).ok_or_else(damaged)?;
            vec![Item::line(rule, line, side).with_numbers(value)]
        }
    };
    if !items.iter().all(|item| item.has_its_form(side)) {
        return Err(unsupported(&described(key, entry)));
    }
    Ok(items)
}

/// The row, or from `side` on the column, at whose end a cell outside the grid stands.
fn line_beside(cell: &Value, side: usize) -> Option<usize> {
    let (row, col) = cell.as_str()?.strip_prefix('R')?.split_once('C')?;
    let inside =
        |number: &str| Some(number.parse::<usize>().ok()?.checked_sub(1).filter(|&it| it < side));
    match [inside(row)?, inside(col)?] {
        [Some(row), None] => Some(row),
        [None, Some(col)] => Some(side + col),
        _ => None,
    }
}

/// Both diagonals, and the four windows.
fn units(document: &Document, size: Size) -> Result<Vec<Item>> {
    let mut items = Vec::new();
    match Vec::from_iter(DIAGONALS.into_iter().filter(|key| document.get(*key).is_some_and(is_set)))
        [..]
    {
        [] => {}
        [lone] => return Err(unsupported(lone)),
        _ => items.push(Item::everywhere(&DIAGONAL)),
    }
    let region = |entry: &Value| cells(listed(entry.get("cells")), size).map(Cells::from_iter);
    let mut extras = listed(document.get(EXTRA_REGION)).map(region).collect::<Result<Vec<_>>>()?;
    extras.sort_by_key(|cells| cells.first());
    if size == Size::CLASSIC && extras == windows() {
        items.push(Item::everywhere(&WINDOKU));
    } else if !extras.is_empty() {
        return Err(unsupported(EXTRA_REGION));
    }
    Ok(items)
}

/// A maximum is greater than each neighbour that is not one too, and a minimum is less.
fn extremes(document: &Document, size: Size) -> Result<Vec<Item>> {
    let mut signs: Vec<Item> = Vec::new();
    for key in [MAXIMUM, MINIMUM] {
        let marked = cells(listed(document.get(key)).map(|entry| &entry["cell"]), size)?;
        let marked = Cells::from_iter(marked);
        for cell in marked.iter() {
            let neighbours = SIDEWAYS.iter().filter_map(|&way| cell.moved(way, size.side()));
            for other in neighbours.filter(|&other| !marked.has(other)) {
                let sign =
                    Item::new(&GREATER, if key == MAXIMUM { [cell, other] } else { [other, cell] });
                signs.extend((!signs.contains(&sign)).then_some(sign));
            }
        }
    }
    Ok(signs)
}

/// Early links say in the cell itself that it is `Odd` or `Even`.
fn parities(grid: &[&Value]) -> Result<Vec<Item>> {
    let marked = grid.iter().enumerate().filter(|(_, cell)| is_set(&cell["parity"]));
    let item = |(index, cell): (usize, &&Value)| {
        let rule = cell["parity"].as_str().and_then(named);
        let rule = rule.filter(|rule| matches!(rule.link, Link::EachCell(_)));
        Ok(Item::new(rule.ok_or_else(|| unsupported("parity"))?, [CellId::new(index)]))
    };
    marked.map(item).collect()
}
