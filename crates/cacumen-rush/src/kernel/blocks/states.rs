//! A set of the states of one block, and the tables that move its inner cars.

use std::sync::OnceLock;

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::{CELL_SETS, SIDE};
use crate::kernel::layouts::Layouts;
use crate::kernel::tables::{slide, span};

const BYTES: usize = 32;
/// The bits of a block.
pub(super) const BLOCK_BITS: usize = BYTES * u8::BITS as usize;
/// The number of inner lanes.
pub(super) const INNER: usize = 3;
/// The most ranks that each inner lane has room for.
pub(super) const RANKS: [usize; INNER] = [6, 6, 5];
/// What one rank of each inner lane adds to the number of a bit.
pub(super) const STRIDES: [usize; INNER] = [1, 8, 48];
/// The most moves that one lane can have.
const MOVES: usize = 4;
/// The first lane's six bits are looked up in two halves.
const HALF: usize = 3;
const HALF_VALUES: usize = 1 << HALF;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct States(pub [u8; BYTES]);

/// The rank of inner lane `slot` in the state with this bit.
pub(super) fn rank(bit: usize, slot: usize) -> usize {
    match slot {
        0 => bit % STRIDES[1],
        1 => bit % STRIDES[2] / STRIDES[1],
        _ => bit / STRIDES[2],
    }
}

impl States {
    pub const ALL: Self = Self([u8::MAX; BYTES]);

    pub fn only(bit: usize) -> Self {
        let mut states = Self::default();
        states.0[bit / 8] = 1 << (bit % 8);
        states
    }

    fn those(holds: impl Fn(usize) -> bool) -> Self {
        let byte = |at: usize| (0..8).filter(|bit| holds(8 * at + bit)).map(|bit| 1 << bit).sum();
        Self(std::array::from_fn(byte))
    }

    #[inline(always)]
    pub fn has(&self, bit: usize) -> bool {
        self.0[bit / 8] >> (bit % 8) & 1 != 0
    }

    #[inline(always)]
    pub fn and(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & other.0[at]))
    }

    #[inline(always)]
    fn words(&self) -> [u64; BYTES / 8] {
        std::array::from_fn(|at| u64::from_le_bytes(self.0.as_chunks().0[at]))
    }

    #[inline(always)]
    pub fn count(&self) -> u64 {
        self.words().iter().map(|word| u64::from(word.count_ones())).sum()
    }

    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (at, mut word) in self.words().into_iter().enumerate() {
            while word != 0 {
                visit(64 * at + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u8x32<S> {
        u8x32::load_array_ref(simd, &self.0)
    }
}

/// What an inner lane of one group needs, for each set of its cells that other pieces cover.
pub(super) struct InnerTables {
    /// As the first lane: for the low half of a byte, then for the high half, the ranks that are
    /// one move from those in it. Each 16 bytes hold the whole table.
    by_half: [States; CELL_SETS],
    /// As the second and as the third lane: for each byte, the bytes that are one move from it.
    /// A byte with fewer moves names itself.
    sources: [[[States; MOVES]; CELL_SETS]; 2],
    /// As each inner lane: for a cell, the states in which the lane's cars are off it.
    pub clear: [[States; SIDE]; INNER],
}

/// The ranks that are one move from rank `from` of a group, when the cells `covered` are taken.
fn neighbours(layouts: &Layouts, group: usize, from: usize, covered: usize) -> Vec<usize> {
    let ids: Vec<u8> = layouts.groups[group].clone().collect();
    let is_open = |&to: &usize| {
        slide(layouts, ids[from], ids[to])
            .is_some_and(|(_, before, after)| usize::from(span(before | after)) & covered == 0)
    };
    let found: Vec<usize> = (0..ids.len()).filter(|to| from < ids.len() && is_open(to)).collect();
    debug_assert!(found.len() <= MOVES);
    found
}

impl InnerTables {
    /// The tables of each group.
    pub fn of(size: usize) -> &'static [Self] {
        static ALL: [OnceLock<Vec<InnerTables>>; SIDE + 1] = [const { OnceLock::new() }; SIDE + 1];
        let layouts = Layouts::of(size);
        ALL[size].get_or_init(|| (0..layouts.groups.len()).map(|g| Self::new(layouts, g)).collect())
    }

    fn new(layouts: &Layouts, group: usize) -> Self {
        let ids = layouts.groups[group].clone();
        debug_assert!(ids.len() <= RANKS[0]);
        let near: [[Vec<usize>; RANKS[0]]; CELL_SETS] = std::array::from_fn(|covered| {
            std::array::from_fn(|from| neighbours(layouts, group, from, covered))
        });
        let by_half = |covered: usize, at: usize| {
            let first_rank = at / HALF_VALUES % 2 * HALF;
            let ranks = (0..HALF).filter(|bit| at >> bit & 1 != 0).map(|bit| first_rank + bit);
            ranks.flat_map(|from| &near[covered][from]).fold(0, |all, to| all | 1 << to)
        };
        let source = |slot: usize, covered: usize, nth: usize, at: usize| {
            let own = rank(8 * at, slot);
            let other = near[covered][own].get(nth).copied().unwrap_or(own);
            let bit = 8 * at + other * STRIDES[slot] - own * STRIDES[slot];
            // Only bytes that stand for no state can point past the end.
            (bit / 8).min(BYTES - 1) as u8
        };
        let is_clear = |slot: usize, cell: usize, bit: usize| {
            let id = ids.clone().nth(rank(bit, slot));
            id.is_some_and(|id| layouts.get(id).cells >> cell & 1 == 0)
        };
        use std::array::from_fn;
        Self {
            by_half: from_fn(|covered| States(from_fn(|at| by_half(covered, at)))),
            sources: [1, 2].map(|slot| {
                from_fn(|covered| {
                    from_fn(|nth| States(from_fn(|at| source(slot, covered, nth, at))))
                })
            }),
            clear: from_fn(|slot| from_fn(|cell| States::those(|bit| is_clear(slot, cell, bit)))),
        }
    }

    /// The states that are one move of inner lane `slot` from `states`, and perhaps some of
    /// `states` themselves.
    #[inline(always)]
    pub fn slide<S: Simd>(&self, slot: usize, covered: u8, states: u8x32<S>) -> u8x32<S> {
        let simd = states.simd;
        let covered = usize::from(covered) % CELL_SETS;
        if slot == 0 {
            let table = self.by_half[covered].load(simd);
            let low = states & (HALF_VALUES as u8 - 1);
            let high = (states >> HALF as u32) | HALF_VALUES as u8;
            return table.swizzle_dyn_within_blocks(low) | table.swizzle_dyn_within_blocks(high);
        }
        let [a, b, c, d] = &self.sources[slot - 1][covered];
        states.swizzle_dyn(a.load(simd))
            | states.swizzle_dyn(b.load(simd))
            | states.swizzle_dyn(c.load(simd))
            | states.swizzle_dyn(d.load(simd))
    }
}
