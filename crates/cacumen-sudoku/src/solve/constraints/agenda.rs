//! Narrows candidates, and notes the work that each change leaves.

use crate::model::digits::Digits;
use crate::model::geometry::MAX_CELLS;
use crate::model::index::{CellId, Numbered, UnitId};
use crate::model::sets::{BitSet, Cells, bits};

/// Room for every unit of a 16×16 and a cage in each pair of its cells.
pub(super) type Propagators = BitSet<4>;
pub(super) const MOST_PROPAGATORS: usize = 256;

pub(super) type Candidates = [Digits; MAX_CELLS];

/// The work that changes to the candidates have left.
pub(super) struct Agenda {
    /// The propagators that read each cell.
    pub readers: Vec<Propagators>,
    pub stale: Propagators,
    /// The propagators of the units come last, from this one on.
    pub first_unit: usize,
    /// The cells whose one candidate their peers may still have.
    pub settled: Vec<CellId>,
    /// The cells that have changed since they narrowed those that they are paired with.
    pub moved: Cells,
}

impl Agenda {
    #[inline(always)]
    pub fn wake_if(&mut self, unit: UnitId, has_work: bool) {
        self.stale.insert_if(self.first_unit + unit.index(), has_work);
    }

    /// Leaves a cell only those of its candidates that are in `digits`. `None` if that is none.
    #[inline(always)]
    pub fn keep(&mut self, cells: &mut Candidates, cell: CellId, digits: Digits) -> Option<()> {
        if cells[cell].within(digits) { Some(()) } else { self.narrow(cells, cell, digits) }
    }

    #[inline]
    fn narrow(&mut self, cells: &mut Candidates, cell: CellId, digits: Digits) -> Option<()> {
        cells[cell] &= digits;
        self.stale |= self.readers[cell];
        self.moved.insert(cell);
        if cells[cell].sole().is_some() {
            self.settled.push(cell);
        }
        (!cells[cell].is_empty()).then_some(())
    }

    /// Takes digits from some cells, and names any that is left with none.
    #[inline]
    pub fn take(
        &mut self,
        cells: &mut Candidates,
        from: &[CellId],
        digits: Digits,
    ) -> Result<(), CellId> {
        for from in from.chunks(64) {
            // Few of them have the digits, and a branch for each would often be mispredicted.
            let has = |&cell: &CellId| u64::from(cells[cell].meets(digits));
            let holders = from.iter().rev().fold(0, |holders, cell| holders << 1 | has(cell));
            for at in bits(holders) {
                self.narrow(cells, from[at], !digits).ok_or(from[at])?;
            }
        }
        Ok(())
    }
}
