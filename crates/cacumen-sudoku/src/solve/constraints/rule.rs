//! What a unit or a sum takes from the candidates of its cells.

use super::agenda::{Agenda, Candidates};
use super::combinations::Combinations;
use super::implied::Leftovers;
use crate::model::digits::{Digits, hidden_singles};
use crate::model::geometry::Geometry;
use crate::model::geometry::sums::Sum;
use crate::model::index::{CellId, UnitId};
use crate::model::sets::bits;
use fearless_simd::Level;

/// The most cells of a sum that is worth its cost, if its digits may repeat.
const LOOSE_CELLS: usize = 5;

pub(super) struct Rule {
    pub cells: Vec<CellId>,
    kind: Kind,
}

enum Kind {
    Unit,
    /// A sum whose digits all differ.
    Combinations(Combinations),
    Loose(LooseSum),
    Leftovers(Leftovers),
}

impl Rule {
    pub fn of_unit(geometry: &Geometry, unit: UnitId) -> Self {
        Self { cells: geometry.members(unit).to_vec(), kind: Kind::Unit }
    }

    pub fn of_leftovers(leftovers: Leftovers) -> Self {
        Self { cells: leftovers.cells(), kind: Kind::Leftovers(leftovers) }
    }

    /// `None` if the sum is not worth a rule.
    pub fn of_sum(geometry: &Geometry, sum: &Sum) -> Option<Self> {
        let kind = match &sum.combinations {
            Some(sets) => {
                Kind::Combinations(Combinations::new(sets, geometry.seeing_all(sum.added)))
            }
            None => Kind::Loose(LooseSum::new(sum, geometry.side)?),
        };
        Some(Self { cells: sum.cells.clone(), kind })
    }

    /// `None` if it cannot be met.
    #[inline]
    pub fn run(&self, level: Level, cells: &mut Candidates, agenda: &mut Agenda) -> Option<()> {
        match &self.kind {
            Kind::Unit => place_hidden_singles(&self.cells, cells, agenda),
            Kind::Combinations(sum) => sum.narrow(level, &self.cells, cells, agenda),
            Kind::Loose(sum) => sum.narrow(&self.cells, cells, agenda),
            Kind::Leftovers(leftovers) => leftovers.narrow(cells, agenda),
        }
    }
}

fn place_hidden_singles(
    members: &[CellId],
    cells: &mut Candidates,
    agenda: &mut Agenda,
) -> Option<()> {
    let hidden = hidden_singles(members.iter().map(|&cell| cells[cell]))?;
    if !hidden.is_empty() {
        for &cell in members {
            let own = cells[cell] & hidden;
            if !own.is_empty() {
                agenda.keep(cells, cell, Digits::only(own.sole()?))?;
            }
        }
    }
    Some(())
}

/// A sum that is taken as if any of its digits could repeat.
///
/// Its *terms* count from 0: up from the least digit in a cell that is added, and down from the
/// largest in one that is taken away. So none is negative, and a set of totals is a `u64`.
struct LooseSum {
    /// How many cells are added. They come first.
    added: usize,
    side: usize,
    /// The total of the terms, as a set. It is empty if no terms can make it.
    target: u64,
}

impl LooseSum {
    fn new(sum: &Sum, side: usize) -> Option<Self> {
        if sum.cells.len() > LOOSE_CELLS.min(63 / (side - 1)) {
            return None;
        }
        let added = sum.added.len();
        let total = sum.total - added as i32 + (side * sum.taken.len()) as i32;
        Some(Self { added, side, target: if (0..64).contains(&total) { 1 << total } else { 0 } })
    }

    /// Turns the digits of a cell into its terms, and back.
    #[inline]
    fn flip(&self, at: usize, set: u16) -> u16 {
        if at < self.added { set } else { set.reverse_bits() >> (16 - self.side) }
    }

    /// Keeps the digits with which the others can reach the total.
    fn narrow(
        &self,
        members: &[CellId],
        cells: &mut Candidates,
        agenda: &mut Agenda,
    ) -> Option<()> {
        // The terms of each cell, and the totals that the cells before it can reach.
        let mut terms = [0; LOOSE_CELLS];
        let mut reached = [1u64; LOOSE_CELLS + 1];
        for (at, &cell) in members.iter().enumerate() {
            terms[at] = self.flip(at, cells[cell].bits());
            if at + 1 < members.len() {
                reached[at + 1] = bits(terms[at]).fold(0, |all, term| all | reached[at] << term);
            }
        }
        let mut wanted = self.target;
        for (at, &cell) in members.iter().enumerate().rev() {
            let mut kept = 0;
            let mut before = 0;
            for term in bits(terms[at]) {
                let usable = wanted >> term & reached[at];
                kept |= u16::from(usable != 0) << term;
                before |= usable;
            }
            agenda.keep(cells, cell, Digits::from_bits(self.flip(at, kept)))?;
            wanted = before;
        }
        Some(())
    }
}
