//! Narrows a sum whose digits all differ, with one combination in each lane of a vector.
//!
//! Within a combination, a cell with one digit left takes it from the others. The combination fits
//! if every cell then has a digit and every digit a cell. For a cage of 9 in three cells:
//!
//! ```text
//!                     lane 126   lane 135   lane 234    kept
//! a cell with 1 2 3   1 2 → 2    1 3 → none 2 3         2 3
//! a cell with 1 4     1          1          4           1 4
//! a cell with 2 3 6   2 6        3          2 3         2 3 6
//!                     fits       does not   fits
//! ```
//!
//! Both lanes that fit have a 2, so no cell that sees the whole cage can.

use super::agenda::{Agenda, Candidates};
use crate::model::digits::Digits;
use crate::model::index::CellId;
use crate::model::sets::Cells;
use fearless_simd::{Level, dispatch, prelude::*, u16x8};

const LANES: usize = 8;

pub(super) struct Combinations {
    /// A lane that is not used has no digit, so it never fits.
    vectors: Vec<[u16; LANES]>,
    /// The cells that see all of the sum's.
    watchers: Vec<CellId>,
}

/// The digits that any lane has.
#[inline(always)]
fn union<S: Simd>(lanes: u16x8<S>) -> Digits {
    let lanes = lanes | lanes.rotate_elements_left::<4>();
    let lanes = lanes | lanes.rotate_elements_left::<2>();
    Digits::from_bits((lanes | lanes.rotate_elements_left::<1>())[0])
}

impl Combinations {
    pub fn new(sets: &[Digits], watchers: Cells) -> Self {
        let vector =
            |sets: &[Digits]| std::array::from_fn(|at| sets.get(at).map_or(0, |set| set.bits()));
        Self { vectors: sets.chunks(LANES).map(vector).collect(), watchers: watchers.to_vec() }
    }

    /// `None` if no combination fits.
    #[inline]
    pub fn narrow(
        &self,
        level: Level,
        members: &[CellId],
        cells: &mut Candidates,
        agenda: &mut Agenda,
    ) -> Option<()> {
        dispatch!(level, simd => self.narrow_with(simd, members, cells, agenda))
    }

    #[inline(always)]
    fn narrow_with<S: Simd>(
        &self,
        simd: S,
        members: &[CellId],
        cells: &mut Candidates,
        agenda: &mut Agenda,
    ) -> Option<()> {
        let (none, one) = (u16x8::splat(simd, 0), u16x8::splat(simd, 1));
        let (mut kept, mut shares) = ([Digits::NONE; 16], [none; 16]);
        // The digits that some combination that fits goes without.
        let mut spared = none;
        for &vector in &self.vectors {
            let sets = u16x8::simd_from(simd, vector);
            let (mut taken, mut faults) = (none, none);
            for (share, &cell) in shares.iter_mut().zip(members) {
                *share = sets & u16x8::splat(simd, cells[cell].bits());
                let lone = (*share & (*share - one)).simd_eq(none).select(*share, none);
                faults |= taken & lone;
                taken |= lone;
            }
            let mut used = none;
            for share in &mut shares[..members.len()] {
                *share = (*share & (*share - one)).simd_eq(none).select(*share, *share & !taken);
                faults |= share.simd_eq(none).select(one, none);
                used |= *share;
            }
            let fits = (faults | (used ^ sets)).simd_eq(none);
            for (kept, &share) in kept.iter_mut().zip(&shares[..members.len()]) {
                *kept |= union(fits.select(share, none));
            }
            spared |= fits.select(!sets, none);
        }

        let [mut once, mut twice, mut placed] = [Digits::NONE; 3];
        for (&kept, &cell) in kept.iter().zip(members) {
            twice |= once & kept;
            once |= kept;
            placed |= cells[cell].if_settled();
        }
        let needed = !union(spared) - placed;
        for (&kept, &cell) in kept.iter().zip(members) {
            let hidden = (kept & needed) - twice;
            agenda.keep(cells, cell, if hidden.is_empty() { kept } else { hidden })?;
        }
        if needed.is_empty() { Some(()) } else { agenda.take(cells, &self.watchers, needed).ok() }
    }
}
