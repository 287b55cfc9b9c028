//! The drawings of an f-puzzles document. One that only shows a rule again is passed over, and any
//! other may mean anything.

use super::items::{cells, lines};
use crate::Size;
use crate::format::strict::payload::{Document, lacking, listed};
use crate::model::index::CellId;
use crate::model::rule::{Item, Link};
use crate::model::sets::Cells;
use crate::model::variants::greater::GREATER;
use crate::model::variants::thermo::THERMO;
use cacumen_core::Result;

pub(super) const LINE: &str = "line";
pub(super) const TEXT: &str = "text";
pub(super) const KEYS: [&str; 2] = [LINE, TEXT];

/// The items, given that each drawing belongs to one. f-puzzles has no sign between two cells, so
/// setters write one as text over a thermometer of two cells.
pub(super) fn read(document: &Document, mut items: Vec<Item>, size: Size) -> Result<Vec<Item>> {
    let mut strange = Vec::new();
    let is_drawn = |item: &&Item| matches!(item.rule.link, Link::Lines(_, Some(_)));
    let drawn = Vec::from_iter(items.iter().filter(is_drawn).map(Item::all));
    for entry in listed(document.get(LINE)) {
        let is_known = |line: &Vec<CellId>| {
            let line = Cells::from_iter(line.iter().copied());
            drawn.iter().any(|&cells| line.within(cells))
        };
        strange.extend((!lines(entry, size)?.iter().all(is_known)).then_some(LINE));
    }
    for entry in listed(document.get(TEXT)) {
        let pair = Cells::from_iter(cells(listed(entry.get("cells")), size).unwrap_or_default());
        let is_sign =
            entry["value"].as_str().is_some_and(|text| ["<", ">", "^", "v"].contains(&text));
        let is_under = |item: &&mut Item| {
            item.rule == &THERMO && item.all() == pair && item.check_pair(size).is_ok()
        };
        match items.iter_mut().find(is_under).filter(|_| is_sign) {
            Some(item) => *item = Item::new(&GREATER, item.cells.iter().rev().copied()),
            None => strange.push(TEXT),
        }
    }
    lacking(strange).map(|()| items)
}
