//! A digit tried in a cell, and followed through the constraints alone.
//!
//! The digit leaves the cells that see it. So does any digit that a constraint then leaves alone in
//! its cell. No single is sought in the rest of the grid, which is what a forcing chain adds.

use crate::model::digits::Digits;
use crate::model::geometry::MAX_CELLS;
use crate::model::index::CellId;
use crate::model::position::{Mark, Need, Position};
use crate::model::rule::Constraint;
use crate::model::sets::Cells;
use crate::model::ways::Options;

/// What cannot be met.
#[derive(Clone, Copy)]
pub(super) enum Clash {
    Need(Need),
    /// The constraint at an index.
    Constraint(usize),
}

/// The constraint at an index leaves a cell only some digits.
#[derive(Clone, Copy)]
pub(super) struct Narrowing {
    pub by: usize,
    pub cell: CellId,
    pub digits: Digits,
}

#[derive(Clone)]
pub(super) struct Trial<'a> {
    position: &'a Position<'a>,
    pub options: [Digits; MAX_CELLS],
    pub changed: Cells,
}

impl<'a> Trial<'a> {
    /// With nothing tried yet.
    pub fn new(position: &'a Position<'a>) -> Self {
        let mut options = [Digits::NONE; MAX_CELLS];
        position.geometry.cells().for_each(|cell| options[cell] = position.options(cell));
        Self { position, options, changed: Cells::NONE }
    }

    pub fn with(&self, mark: Mark) -> Self {
        let mut trial = self.clone();
        trial.leave(mark.cell, Digits::only(mark.digit));
        trial
    }

    pub fn after(mut self, narrowings: &[Narrowing]) -> Self {
        narrowings.iter().for_each(|it| self.leave(it.cell, it.digits));
        self
    }

    fn leave(&mut self, cell: CellId, digits: Digits) {
        self.options[cell] &= digits;
        self.changed.insert(cell);
        let Some(digit) = digits.sole() else { return };
        for peer in (self.position.geometry.peers[cell] & self.position.holders(digit)).iter() {
            self.changed.insert_if(peer, self.options[peer].has(digit));
            self.options[peer] = self.options[peer].without(digit);
        }
    }

    fn options_of(&self, constraint: &Constraint) -> Options {
        constraint.options(|cell| self.options[cell])
    }

    /// What the constraint at an index would leave its cells, unless it cannot be met.
    fn narrowings_by(&self, by: usize) -> Result<Vec<Narrowing>, Clash> {
        let constraint = &self.position.geometry.constraints[by];
        let after = constraint.narrowed(self.options_of(constraint));
        if constraint.is_unmet(&after) {
            return Err(Clash::Constraint(by));
        }
        let cells = constraint.cells().iter().zip(after);
        let narrowings = cells.map(|(&cell, digits)| Narrowing { by, cell, digits });
        Ok(narrowings.filter(|it| it.digits != self.options[it.cell]).collect())
    }

    /// The same for all the constraints on some cells.
    pub fn narrowings(&self, cells: Cells) -> Result<Vec<Narrowing>, Clash> {
        let mut found = Vec::new();
        for (by, constraint) in self.position.geometry.constraints.iter().enumerate() {
            if constraint.all.meets(cells) {
                found.extend(self.narrowings_by(by)?);
            }
        }
        Ok(found)
    }

    /// Makes some narrowings again, each as far as it still follows from those before it.
    pub fn replay(mut self, narrowings: &[Narrowing]) -> (Option<Clash>, Vec<Narrowing>) {
        let mut made = Vec::new();
        for &Narrowing { by, cell, .. } in narrowings {
            match self.narrowings_by(by) {
                Ok(found) => made.extend(found.into_iter().filter(|it| it.cell == cell)),
                Err(clash) => return (self.clash().or(Some(clash)), made),
            }
            self = self.after(&made[made.len().saturating_sub(1)..]);
        }
        (self.clash(), made)
    }

    /// A cell or a unit that is left with nothing, or else a constraint that plainly cannot be met.
    pub fn clash(&self) -> Option<Clash> {
        let is_unmet = |it: &Constraint| {
            it.all.meets(self.changed) && it.is_unmet(&it.limited(self.options_of(it)))
        };
        let unmet = || self.position.geometry.constraints.iter().position(is_unmet);
        self.unmet_need().map(Clash::Need).or_else(|| unmet().map(Clash::Constraint))
    }

    pub fn unmet_need(&self) -> Option<Need> {
        let geometry = self.position.geometry;
        if let Some(cell) = self.changed.iter().find(|&cell| self.options[cell].is_empty()) {
            return Some(Need::Cell(cell));
        }
        for unit in geometry.boxes_then_lines() {
            let offered: Digits =
                geometry.members(unit).iter().map(|&it| self.options[it]).collect();
            if let Some(digit) = (geometry.all_digits() - offered).iter().next() {
                return Some(Need::Unit { unit, digit });
            }
        }
        None
    }
}
