//! Unique rectangles and loops (4.5 to 5.0) and the bivalue universal grave (from 5.6).

use super::{Move, Tenths};
use crate::model::digits::Digits;
use crate::model::digits::{hidden_sets, naked_sets};
use crate::model::index::{CellId, Numbered, UnitId};
use crate::model::position::{Mark, Position};
use crate::model::sets::{Cells, bits, count};
use std::ops::{BitAnd, ControlFlow};

/// Keeps the lower-rated of two moves, or the earlier.
fn keep_easier(best: &mut Option<Move>, rating: Tenths, eliminations: Vec<Mark>) {
    if best.as_ref().is_none_or(|best| rating < best.rating) && !eliminations.is_empty() {
        *best = Move::eliminating(rating, eliminations);
    }
}

/// One of `roof` holds one of `extras`, which makes a naked set with other cells of `unit`.
/// A pair gets the `base` rating, and each further cell a tenth more.
fn naked_with_roof(
    position: &Position,
    unit: UnitId,
    (roof, extras): (Cells, Digits),
    base: Tenths,
    largest: usize,
    best: &mut Option<Move>,
) {
    let geometry = position.geometry;
    let others = position.open_places(unit) & !geometry.places_in(unit, roof);
    let sets = position.unit_candidates(unit).map(|set| set | extras);
    for size in 2..=largest {
        let _never_stops = naked_sets(&sets, others, size - 1, size, |places, digits| {
            let rest = geometry.cells_at(unit, others & !places);
            keep_easier(best, base + size as Tenths - 2, position.marks(rest, digits));
            ControlFlow::Continue(())
        });
    }
}

/// The cells of a path that have further candidates: how many, and all their candidates.
#[derive(Clone, Copy, Default)]
struct Roof {
    size: usize,
    digits: Digits,
}

/// Walks loops of cells that all have the two `digits`, and few other candidates.
struct Loops<'a> {
    position: &'a Position<'a>,
    digits: Digits,
    usable: Cells,
    path: Vec<CellId>,
    /// The units of the cells at even and at odd steps of the path.
    units: [u32; 2],
    best: Option<Move>,
}

impl Loops<'_> {
    fn visit(&mut self, cell: CellId, mut roof: Roof) {
        let position = self.position;
        let geometry = self.position.geometry;
        let parity = self.path.len() % 2;
        let units = geometry.main_units(cell).iter().fold(0, |set, unit| set | 1 << unit.index());
        if self.units[parity] & units != 0 {
            return;
        }
        if position.candidates(cell) != self.digits {
            roof = Roof { size: roof.size + 1, digits: roof.digits | position.candidates(cell) };
        }
        if roof.size > 2 && roof.digits.len() > 3 {
            return;
        }
        self.path.push(cell);
        self.usable.remove(cell);
        self.units[parity] ^= units;
        // The two digits can be swapped round the loop if each unit has both parities or neither.
        if self.units[0] == self.units[1] {
            let has_extras = |&cell: &CellId| position.candidates(cell) != self.digits;
            self.conclude(self.path.iter().copied().filter(has_extras).collect());
        } else {
            for unit in bits(units & !self.units[1 - parity]).map(UnitId::new) {
                (geometry.unit_cells[unit] & self.usable)
                    .iter()
                    .for_each(|next| self.visit(next, roof));
            }
        }
        self.units[parity] ^= units;
        self.usable.insert(cell);
        self.path.pop();
    }

    fn conclude(&mut self, roof: Cells) {
        let position = self.position;
        let geometry = self.position.geometry;
        let digits = self.digits;
        let rating = match self.path.len() {
            ..6 => 45,
            6..8 => 46,
            8..10 => 47,
            _ => 50,
        };
        let extras = position.candidates_in(roof) & !digits;
        let best = &mut self.best;
        if roof.len() == 1 {
            return keep_easier(best, rating, position.marks(roof, digits));
        }
        if extras.len() == 1 {
            keep_easier(best, rating, position.marks(geometry.seeing_all(roof), extras));
        }
        for unit in geometry.units_holding(roof).filter(|_| roof.len() == 2) {
            let in_roof = geometry.places_in(unit, roof);
            let places = position.places(unit);
            for digit in digits.iter().filter(|&digit| places[digit] == in_roof) {
                keep_easier(best, rating, position.marks(roof, digits.without(digit)));
            }
            if extras.len() < 2 {
                continue;
            }
            let empty = count(position.open_places(unit));
            naked_with_roof(position, unit, (roof, extras), rating + 1, empty / 2, best);
            // At most one roof cell takes a digit of the pair, so the two count as one place.
            let pair_places = digits.iter().fold(0, |all, digit| all | places[digit]);
            let sets = places.map(|set| if set == 0 { 0 } else { (set | pair_places) & !in_roof });
            for size in (2..).take_while(|size| size * 2 < empty) {
                let mut conclude = |more: Digits, others: u16| {
                    if count(others) == size - 1 {
                        let eliminations =
                            position.marks(geometry.cells_at(unit, others), !(digits | more));
                        keep_easier(best, rating + size as Tenths - 1, eliminations);
                    }
                    ControlFlow::Continue(())
                };
                let _never_stops = match size {
                    2 => conclude(Digits::NONE, pair_places & !in_roof),
                    _ => hidden_sets(
                        &sets,
                        geometry.all_digits() - digits - extras,
                        size - 2,
                        size - 1,
                        &mut conclude,
                    ),
                };
            }
        }
    }
}

/// Drops cells that are alone in some unit, as no cell of a loop is, for as long as `start` stays.
fn in_company(position: &Position, mut cells: Cells, start: CellId) -> Cells {
    let geometry = position.geometry;
    let has_company = |cell: CellId, cells: Cells| {
        let homes = geometry.main_homes(cell);
        homes.iter().all(|&(unit, _)| (geometry.unit_cells[unit] & cells).has_several())
    };
    while has_company(start, cells) {
        let kept = cells.iter().filter(|&cell| has_company(cell, cells)).collect();
        if kept == cells {
            return cells;
        }
        cells = kept;
    }
    Cells::NONE
}

pub(super) fn unique_loop(position: &Position) -> Option<Move> {
    let mut loops = Loops {
        position,
        digits: Digits::NONE,
        usable: Cells::NONE,
        path: Vec::new(),
        units: [0; 2],
        best: None,
    };
    for start in position.cells_with(2).iter() {
        loops.digits = position.candidates(start);
        let holders = loops.digits.iter().map(|digit| position.holders(digit));
        loops.usable = in_company(position, holders.fold(position.empty(), Cells::bitand), start);
        if loops.usable.has(start) {
            loops.visit(start, Roof::default());
        }
    }
    loops.best
}

/// A grid that would have two of everything without a few extra candidates needs one of those.
pub(super) fn grave(position: &Position) -> Option<Move> {
    let geometry = position.geometry;
    let roof = position.empty() - position.cells_with(2);
    let is_paired = |places: u16| matches!(count(places), 0 | 2);
    let mut spare = Vec::new();
    for unit in geometry.units() {
        for (digit, &places) in
            position.digits().zip(position.places(unit)).filter(|&(_, &places)| !is_paired(places))
        {
            let suspects = geometry.cells_at(unit, places) & roof;
            let cell = suspects.first()?;
            if suspects.len() == 1 {
                spare.push(Mark { cell, digit });
            }
        }
    }
    let mut rest = position.clone();
    spare.into_iter().for_each(|mark| rest.eliminate(mark));
    if rest.cells_with(2) != rest.empty()
        || !geometry.units().all(|unit| rest.places(unit).iter().copied().all(is_paired))
    {
        return None;
    }
    let extras: Digits =
        roof.iter().map(|cell| position.candidates(cell) - rest.candidates(cell)).collect();
    if roof.len() == 1 {
        return Move::eliminating(56, position.marks(roof, !extras));
    }
    let mut best = None;
    if extras.len() == 1 {
        keep_easier(&mut best, 57, position.marks(geometry.seeing_all(roof), extras));
    }
    for unit in geometry.units_holding(roof) {
        let shared = roof.iter().fold(!extras, |all, cell| all & position.candidates(cell));
        if roof.len() == 2 && shared.len() == 1 {
            keep_easier(&mut best, 57, rest.marks(roof, !shared));
        }
        naked_with_roof(position, unit, (roof, extras), 58, 6, &mut best);
    }
    best
}
