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
use crate::model::geometry::Geometry;
use crate::model::index::CellId;
use crate::model::sets::{Cells, bits};
use fearless_simd::{Level, dispatch, prelude::*, u16x8};

const LANES: usize = 8;

pub(super) struct Combinations {
    /// A lane that is not used has no digit, so it never fits.
    vectors: Vec<[u16; LANES]>,
    /// The cells that see all of the sum's.
    watchers: Vec<CellId>,
    /// The other cells of a unit that has all of its own, if it looks at one. What they lack, it needs.
    pub rest: Vec<CellId>,
    /// The digits of that unit.
    all: Digits,
    /// For each set of its cells, one bit each, the other cells that see them all. A cage goes without.
    watchers_of: Vec<Vec<CellId>>,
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
        Self {
            vectors: sets.chunks(LANES).map(vector).collect(),
            watchers: watchers.to_vec(),
            watchers_of: Vec::new(),
            rest: Vec::new(),
            all: Digits::NONE,
        }
    }

    /// The same for cells that wind through several units, so that few cells see them all.
    pub fn winding(sets: &[Digits], geometry: &Geometry, members: &[CellId]) -> Self {
        const MOST_CELLS: usize = 7;
        let all: Cells = members.iter().copied().collect();
        let mut combinations = Self::new(sets, geometry.seeing_all(all));
        if let Some(unit) = geometry.units_holding(all).last() {
            combinations.rest = (geometry.unit_cells[unit] - all).to_vec();
            combinations.all = geometry.all_digits();
        }
        if members.len() <= MOST_CELLS {
            let seeing = |set: u16| geometry.seeing_all(bits(set).map(|at| members[at]).collect());
            let sets = 0..1 << members.len();
            combinations.watchers_of = sets.map(|set| (seeing(set) - all).to_vec()).collect();
        }
        combinations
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
        let members = &members[..members.len() - self.rest.len()];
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
        let lacking = self.all - self.rest.iter().map(|&cell| cells[cell]).collect();
        for &vector in &self.vectors {
            let sets = u16x8::simd_from(simd, vector);
            let mut taken = none;
            let mut faults = !sets & u16x8::splat(simd, lacking.bits());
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
        if !self.watchers_of.is_empty() {
            for digit in needed.iter() {
                let places = kept[..members.len()]
                    .iter()
                    .rev()
                    .fold(0, |set, own| set << 1 | usize::from(own.has(digit)));
                agenda.take(cells, &self.watchers_of[places], Digits::only(digit)).ok()?;
            }
            return Some(());
        }
        if needed.is_empty() { Some(()) } else { agenda.take(cells, &self.watchers, needed).ok() }
    }
}
