//! Frozen: the payload of an `s2-` ID, which holds a variant.
//!
//! It is one byte for the size, one with a bit for each of diagonal, windoku, jigsaw and killer,
//! and then one number, written as in version 1. From its least significant end, its places are:
//!
//! - for each cell, a binary place that is 1 for a clue, and then the digit in base `side`;
//! - in a jigsaw, each cell's region in base `side`;
//! - in a killer, for each cell a place in base 5 that says which cage it is in: none, a new one,
//!   that of the cell to its left, that of the cell above, or another. A new one is followed by
//!   its sum in base 137, with 0 for none. Another is followed by its index in base 256.

use super::v1::{pop_place, push_place};
use crate::model::index::{CellId, Numbered};
use crate::model::rule::Cage;
use crate::model::rules::Rules;
use crate::model::sets::{Cells, bits};
use crate::{Grid, Size, Variant};

const UNCAGED: usize = 0;
const NEW: usize = 1;
const AS_LEFT: usize = 2;
const AS_ABOVE: usize = 3;
const ANOTHER: usize = 4;
const WAYS: usize = 5;
const SUMS: usize = 137;
const CAGES: usize = 256;

/// The variants of the byte's bits, from the lowest.
const VARIANTS: [Variant; 4] =
    [Variant::Diagonal, Variant::Windoku, Variant::Jigsaw, Variant::Killer];

/// The places of the clues, each as its base and its value.
pub(super) fn clue_places(clues: &Grid) -> Vec<(usize, usize)> {
    let mut places = Vec::new();
    for &digit in clues.digits() {
        places.push((2, usize::from(digit != 0)));
        places.extend(digit.checked_sub(1).map(|digit| (clues.size().side(), digit.into())));
    }
    places
}

/// `next` gives the next place, in a base.
pub(super) fn read_clues(size: Size, next: &mut impl FnMut(usize) -> usize) -> Grid {
    let mut grid = Grid::blank(size);
    for digit in grid.digits_mut() {
        if next(2) == 1 {
            *digit = next(size.side()) as u8 + 1;
        }
    }
    grid
}

pub(super) fn write(clues: &Grid) -> Vec<u8> {
    let side = clues.size().side();
    let rules = clues.rules();
    let cages = rules.cages();
    let mut places = clue_places(clues);
    places.extend(rules.regions().into_iter().map(|region| (side, region.into())));
    for cell in (0..side * side).filter(|_| !cages.is_empty()) {
        match cages.iter().enumerate().find(|(_, cage)| cage.cells.has(CellId::new(cell))) {
            None => places.push((WAYS, UNCAGED)),
            Some((_, cage)) if cage.cells.first() == Some(CellId::new(cell)) => {
                places.extend([(WAYS, NEW), (SUMS, cage.sum.unwrap_or(0) as usize)])
            }
            Some((_, cage)) if cage.cells.has(CellId::new(cell - 1)) => {
                places.push((WAYS, AS_LEFT))
            }
            Some((_, cage)) if cell >= side && cage.cells.has(CellId::new(cell - side)) => {
                places.push((WAYS, AS_ABOVE))
            }
            Some((index, _)) => places.extend([(WAYS, ANOTHER), (CAGES, index)]),
        }
    }
    let mut number = Vec::new();
    places.into_iter().rev().for_each(|(base, value)| push_place(&mut number, base, value));
    let flags = VARIANTS.map(|variant| rules.variants().contains(&variant));
    let flags = flags.into_iter().rev().fold(0, |byte, flag| byte << 1 | u8::from(flag));
    [vec![side as u8, flags], number].concat()
}

pub(super) fn read(payload: &[u8]) -> Option<Grid> {
    let (&[side, flags @ ..16], number) = payload.split_first_chunk()? else { return None };
    let size = Size::with_side(side.into())?;
    let mut number = number.to_vec();
    let side = size.side();
    let has = |bit: u8| flags >> bit & 1 == 1;
    let mut next = |base: usize| pop_place(&mut number, base);
    let grid = read_clues(size, &mut next);
    let regions = Vec::from_iter((0..size.cells()).filter(|_| has(2)).map(|_| next(side) as u8));
    let mut cages: Vec<Cage> = Vec::new();
    for cell in (0..size.cells()).filter(|_| has(3)) {
        let holding = |back: usize| {
            cages.iter().position(|cage| cell >= back && cage.cells.has(CellId::new(cell - back)))
        };
        let index = match next(WAYS) {
            UNCAGED => continue,
            AS_LEFT => holding(1)?,
            AS_ABOVE => holding(side)?,
            ANOTHER => next(CAGES),
            _ => {
                cages.push(Cage {
                    cells: Cells::NONE,
                    sum: Some(next(SUMS) as u32).filter(|&sum| sum > 0),
                });
                cages.len() - 1
            }
        };
        cages.get_mut(index)?.cells.insert(CellId::new(cell));
    }
    let variants = Vec::from_iter(bits(flags).map(|bit| VARIANTS[bit]));
    let rules = Rules::default().with_flags(&variants).with_regions(&regions).with_cages(cages);
    grid.with_rules(rules).ok().filter(|_| number.iter().all(|&byte| byte == 0))
}
