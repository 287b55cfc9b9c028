//! Frozen: a full grid while the generator marks it with items that it obeys.
//!
//! Nothing is drawn over anything else. No two lines share a cell or cross, a line never turns by
//! more than a right angle, and a side or a corner of a cell has one mark at most.

use super::{Item, Rule};
use crate::Size;
use crate::model::index::{CellId, Offset, SIDEWAYS, SLANTING, Span};
use crate::model::sets::Cells;
use cacumen_core::Stream;
use std::ops::RangeInclusive;

/// Whether some digits can begin a line of so many cells, or with that many are one, in a grid
/// of this side.
pub(crate) type Fits = fn(&[u8], usize, u8) -> bool;

pub(crate) struct Draft<'a> {
    pub size: Size,
    digits: &'a [u8],
    pub stream: &'a mut Stream,
    pub items: Vec<Item>,
    /// How many families mark the grid.
    families: usize,
    /// The cells that something is drawn in.
    pub drawn: Cells,
    /// The corners that something is drawn at, each as the cell above it and to its left.
    pub corners: Cells,
    sides: Vec<[CellId; 2]>,
}

impl<'a> Draft<'a> {
    pub fn new(size: Size, digits: &'a [u8], families: usize, stream: &'a mut Stream) -> Self {
        let none = Cells::NONE;
        let sides = Vec::new();
        Self {
            size,
            digits,
            stream,
            items: Vec::new(),
            families,
            drawn: none,
            corners: none,
            sides,
        }
    }

    pub fn digit(&self, cell: CellId) -> u8 {
        self.digits[cell]
    }

    /// A percentage of `all`, or less where several families share the grid.
    pub fn share(&self, percent: usize, all: usize) -> usize {
        (all * percent * 2).div_ceil(100 * (self.families + 1))
    }

    /// Every cell, in a random order.
    pub fn cells(&mut self) -> Vec<CellId> {
        let mut cells = Vec::from_iter(Span::new(0..self.size.cells()));
        self.stream.shuffle(&mut cells);
        cells
    }

    /// Marks a percentage of the sides for whose two cells `mark` has an item. It says whether those
    /// were all of them.
    pub fn pairs(
        &mut self,
        percent: usize,
        mark: impl Fn(&Self, [CellId; 2]) -> Option<Item>,
    ) -> bool {
        let side = self.size.side();
        let mut found = Vec::new();
        for cell in Span::<CellId>::new(0..self.size.cells()) {
            for other in [[0, 1], [1, 0]].into_iter().filter_map(|way| cell.moved(way, side)) {
                found.extend(mark(self, [cell, other]).map(|item| ([cell, other], item)));
            }
        }
        let all = found.len();
        found.retain(|(pair, _)| !self.sides.contains(pair));
        self.stream.shuffle(&mut found);
        found.truncate(self.share(percent, all));
        found.sort_unstable_by_key(|(pair, _)| *pair);
        let is_all = found.len() == all;
        for (pair, item) in found {
            self.sides.push(pair);
            self.items.push(item);
        }
        is_all
    }

    /// Draws lines until they cover a percentage of the grid, or there is no room.
    pub fn lines(
        &mut self,
        rule: &'static Rule,
        lengths: RangeInclusive<usize>,
        percent: usize,
        fits: Fits,
    ) {
        const ROUNDS: usize = 3;
        let wanted = self.drawn.len() + self.share(percent, self.size.cells());
        let longest = (*lengths.end()).min(self.size.side() * 2 / 3 + 1);
        let shortest = (*lengths.start()).min(longest);
        for start in self.cells().repeat(ROUNDS) {
            if self.drawn.len() >= wanted {
                break;
            }
            if self.drawn.has(start) {
                continue;
            }
            let length = shortest + self.stream.below((longest - shortest + 1) as u32) as usize;
            let mut cells = vec![start];
            if self.extend(&mut cells, length, fits) {
                self.items.push(Item::new(rule, cells));
            }
        }
    }

    /// Draws the last cell of a line and goes on to its end, or else leaves all as it was.
    fn extend(&mut self, cells: &mut Vec<CellId>, length: usize, fits: Fits) -> bool {
        let side = self.size.side();
        let mut digits = [0; 16];
        digits.iter_mut().zip(&*cells).for_each(|(digit, &cell)| *digit = self.digit(cell));
        if !fits(&digits[..cells.len()], length, side as u8) {
            return false;
        }
        let last = cells[cells.len() - 1];
        self.drawn.insert(last);
        if cells.len() == length {
            return true;
        }
        let heading = cells.iter().nth_back(1).map_or([0; 2], |from| from.offset_to(last, side));
        for way in self.ways() {
            let Some(next) = last.moved(way, side) else { continue };
            let corner = last.moved(way.map(|steps| steps.min(0)), side);
            let corner = Cells::from_iter(corner.filter(|_| SLANTING.contains(&way)));
            let turns_back = way[0] * heading[0] + way[1] * heading[1] < 0;
            if turns_back || self.drawn.has(next) || self.corners.meets(corner) {
                continue;
            }
            cells.push(next);
            self.corners |= corner;
            if self.extend(cells, length, fits) {
                return true;
            }
            self.corners = self.corners - corner;
            cells.pop();
        }
        self.drawn.remove(last);
        false
    }

    /// The ways on from a cell, in a random order. Those along a row or column mostly come first.
    fn ways(&mut self) -> impl Iterator<Item = Offset> + use<> {
        let mut kinds = [SIDEWAYS, SLANTING];
        kinds.iter_mut().for_each(|ways| self.stream.shuffle(ways));
        if self.stream.below(4) == 0 {
            kinds.reverse();
        }
        kinds.into_iter().flatten()
    }
}
