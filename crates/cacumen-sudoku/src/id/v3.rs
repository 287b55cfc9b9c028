//! Frozen: the payload of an `s3-` ID, which holds any list of rules.
//!
//! It is one byte for the size, and then one number, written as in version 1. From its least
//! significant end, its places are the clues as in version 2, and then for each item:
//!
//! - a place in base 3: 1 for the rule of the item before, or 2 and then a rule's index in base 128;
//! - its numbers, each as a binary 1 and then a place in base 256, and after them a binary 0;
//! - its cells, each as a place in base 10, and after them a 0 in that base. From 1 to 8 is the way
//!   from the cell before to one that touches it, and 9 is followed by the cell in base `side`².
//!
//! A 0 in base 3 ends it. A rule that is added later takes the next index, and needs no new version.

use super::v1::{pop_place, push_place};
use crate::model::index::{CellId, Numbered, Offset, SIDEWAYS, SLANTING};
use crate::model::rule::Item;
use crate::model::rules::Rules;
use crate::model::variants::{RULES, rank};
use crate::{Grid, Size};
use cacumen_core::{Result, bad_input};

const END: usize = 0;
const SAME_RULE: usize = 1;
const NEW_RULE: usize = 2;
const ITEM_WAYS: usize = 3;
const MOST_RULES: usize = 128;
const NUMBERS: usize = 256;
const JUMP: usize = 9;
const CELL_WAYS: usize = 10;

/// Each a base and a value.
type Places = Vec<(usize, usize)>;

fn steps() -> impl Iterator<Item = Offset> {
    SIDEWAYS.into_iter().chain(SLANTING)
}

fn write_item(item: &Item, side: usize, places: &mut Places) {
    for &number in &item.numbers {
        places.extend([(2, 1), (NUMBERS, number as usize)]);
    }
    places.push((2, END));
    let mut before: Option<CellId> = None;
    for &cell in &item.cells {
        match before.and_then(|from| steps().position(|step| from.offset_to(cell, side) == step)) {
            Some(step) => places.push((CELL_WAYS, step + 1)),
            None => places.extend([(CELL_WAYS, JUMP), (side * side, cell.index())]),
        }
        before = Some(cell);
    }
    places.push((CELL_WAYS, END));
}

pub(super) fn write(clues: &Grid) -> Vec<u8> {
    let side = clues.size().side();
    let mut places = super::v2::clue_places(clues);
    for of_rule in clues.rules().items().chunk_by(|a, b| a.rule == b.rule) {
        places.extend([(ITEM_WAYS, NEW_RULE), (MOST_RULES, rank(of_rule[0].rule))]);
        write_item(&of_rule[0], side, &mut places);
        for item in &of_rule[1..] {
            places.push((ITEM_WAYS, SAME_RULE));
            write_item(item, side, &mut places);
        }
    }
    let mut number = Vec::new();
    places.into_iter().rev().for_each(|(base, value)| push_place(&mut number, base, value));
    [vec![side as u8], number].concat()
}

/// Fills in an item's numbers and cells.
fn read_item(mut item: Item, side: usize, next: &mut impl FnMut(usize) -> usize) -> Option<Item> {
    while next(2) != END {
        item.numbers.push(next(NUMBERS) as u32);
    }
    loop {
        let cell = match next(CELL_WAYS) {
            END => return Some(item),
            JUMP => CellId::new(next(side * side)),
            way => item.cells.last()?.moved(steps().nth(way - 1)?, side)?,
        };
        item.cells.push(cell);
    }
}

pub(super) fn read(payload: &[u8]) -> Result<Option<Grid>> {
    let Some((&side, number)) = payload.split_first() else { return Ok(None) };
    let Some(size) = Size::with_side(side.into()) else { return Ok(None) };
    let mut number = number.to_vec();
    let mut next = |base: usize| pop_place(&mut number, base);
    let grid = super::v2::read_clues(size, &mut next);
    let mut items: Vec<Item> = Vec::new();
    loop {
        let rule = match next(ITEM_WAYS) {
            END => break,
            SAME_RULE => items.last().map(|item| item.rule),
            _ => Some(RULES.get(next(MOST_RULES)).ok_or_else(later_rule)?.1),
        };
        let item = rule.and_then(|rule| read_item(Item::everywhere(rule), size.side(), &mut next));
        let Some(item) = item.filter(|item| item.has_its_form(size.side())) else {
            return Ok(None);
        };
        items.push(item);
    }
    let is_spent = number.iter().all(|&byte| byte == 0);
    Ok(grid.with_rules(Rules::default().with(items)).ok().filter(|_| is_spent))
}

fn later_rule() -> cacumen_core::Error {
    bad_input!(
        UnknownVersion,
        "this ID holds a rule that this release does not have: upgrade",
        "este ID contiene una regla que esta versión no tiene: actualiza el programa"
    )
}
