//! Which lanes of a family are inner, and what follows from that. The choice changes only the speed.

use std::sync::OnceLock;

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::states::{BLOCK_BITS, INNER, InnerTables, RANKS, STRIDES, States};
use super::{CELL_SETS, SIDE};
use crate::kernel::code::{self, Codes, EDGES, MAX_LANES, MOVE_NUMBERS};
use crate::kernel::layouts::Layouts;
use crate::kernel::position::{Part, Position};
use crate::kernel::tables::{Edge, Moves, Tables};

/// Families with more blocks are crowded, so their clusters are small, and are walked state by state.
const MAX_BLOCKS: usize = 1 << 18;
/// A gate's number is where its lane lies, above the cells of it that inner lanes cross.
const GATES: usize = SIDE.next_power_of_two() * CELL_SETS;
/// The share of its room that a lane loses for each cell that it must fight over. It was fitted to
/// give the fewest visits on 6×6.
const CROWDING: f32 = 0.5;
/// The room of a lane that cannot be chosen.
const TAKEN: f32 = f32::NEG_INFINITY;

/// Stands for the edge of any inner move. No real edge leaves the empty layout.
pub(super) const INNER_EDGE: u16 = 0;

/// What an outer move does.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    pub ranks: i16,
    /// The number of its gate, if all the lanes of the inner side were inner.
    gate: u16,
}

pub(super) type Gates = [States; GATES];
type Steps = [Step; EDGES];

/// The step of each edge: when rows are inner, and when columns are.
fn steps(tables: &Tables<u64>) -> &'static [Box<Steps>; 2] {
    static ALL: [OnceLock<[Box<Steps>; 2]>; SIDE + 1] = [const { OnceLock::new() }; SIDE + 1];
    let step = |side: usize, edge: usize| {
        let lane = usize::from(tables.lane_of[edge % MOVE_NUMBERS]);
        let swept = Part(tables.swept[edge]);
        let crossed = match (lane / SIDE, side) {
            (0, 1) => swept.cells_in_row(lane),
            (1, 0) => swept.cells_in_column(lane % SIDE),
            _ => 0,
        };
        let gate = lane % SIDE * CELL_SETS + usize::from(crossed);
        Step { ranks: tables.ranks[edge].into(), gate: gate as u16 }
    };
    ALL[tables.layouts.size]
        .get_or_init(|| [0, 1].map(|side| Box::new(std::array::from_fn(|edge| step(side, edge)))))
}

/// What the choice of lanes knows of a group.
struct Group {
    ranks: usize,
    /// The logarithm of `ranks`.
    room: f32,
    /// For each cell, the share of the layouts that cover it.
    covers: [f32; SIDE],
}

pub(super) struct Split {
    pub tables: &'static Tables<u64>,
    /// The inner lanes.
    pub lanes: [usize; INNER],
    /// For each lane, what one rank adds to a state's index, which is its block above its bit.
    pub strides: [i32; MAX_LANES],
    /// The same for the number of a block.
    pub block_strides: [i32; MAX_LANES],
    pub blocks: usize,
    /// The moves of the red car.
    pub red: u64,
    inner_edge: Edge<u64>,
    inner: [&'static InnerTables; INNER],
    steps: &'static Steps,
    pub gates: Box<Gates>,
    /// The bits of a step's gate that matter with these inner lanes.
    gate_bits: usize,
    groups: Vec<Group>,
}

fn layout(position: &Position, lane: usize) -> u8 {
    if lane < SIDE { position.rows[lane] } else { position.columns[lane - SIDE] }
}

/// Puts layout `id` in a lane.
pub(super) fn park(position: &mut Position, lane: usize, id: u8) {
    *(if lane < SIDE { &mut position.rows[lane] } else { &mut position.columns[lane - SIDE] }) = id;
}

impl Split {
    pub fn new(size: usize) -> Self {
        let tables = u64::tables(size);
        let layouts = tables.layouts;
        let groups = layouts.groups.iter().map(|ids| Group {
            ranks: ids.len(),
            room: (ids.len() as f32).ln(),
            covers: std::array::from_fn(|cell| {
                let covering = ids.clone().filter(|&id| layouts.get(id).cells >> cell & 1 != 0);
                covering.count() as f32 / ids.len() as f32
            }),
        });
        Self {
            tables,
            lanes: [0; INNER],
            strides: [0; MAX_LANES],
            block_strides: [0; MAX_LANES],
            blocks: 0,
            red: u64::of_lane(layouts.red_row()),
            inner_edge: Edge::default(),
            inner: [&InnerTables::of(size)[0]; INNER],
            steps: &steps(tables)[0],
            gates: Box::new([States::ALL; GATES]),
            gate_bits: 0,
            groups: groups.collect(),
        }
    }

    fn layouts(&self) -> &'static Layouts {
        self.tables.layouts
    }

    /// The roomiest three of the rows (`side` 0) or of the columns (1), and their room together.
    /// A lane's room is about the logarithm of how many of its layouts are legal in a state.
    fn roomiest(&self, groups: &[[&Group; SIDE]; 2], side: usize) -> Option<(f32, [usize; INNER])> {
        let layouts = self.layouts();
        let (own, crossing) = (groups[side], groups[1 - side]);
        let mut rooms: [f32; SIDE] = std::array::from_fn(|at| {
            let clashes = (0..SIDE).map(|cell| own[at].covers[cell] * crossing[cell].covers[at]);
            own[at].room * (1.0 - CROWDING * clashes.sum::<f32>())
        });
        rooms[layouts.size..].fill(TAKEN);
        if side == 0 {
            rooms[layouts.red_row()] = TAKEN;
        }
        let mut lanes = [0; INNER];
        let mut together = 0.0;
        // The last slot is the narrowest, so it chooses first.
        for slot in (0..INNER).rev() {
            let mut best = (TAKEN, 0);
            for (at, &room) in rooms.iter().enumerate() {
                if room > best.0 && own[at].ranks <= RANKS[slot] {
                    best = (room, at);
                }
            }
            if best.0 == TAKEN {
                return None;
            }
            lanes[slot] = side * SIDE + best.1;
            together += std::mem::replace(&mut rooms[best.1], TAKEN);
        }
        Some((together, lanes))
    }

    /// Turns to the family of `position`, and says whether it can be walked in blocks.
    pub fn enter(&mut self, position: &Position) -> bool {
        let layouts = self.layouts();
        let group = |lane| &self.groups[usize::from(layouts.get(layout(position, lane)).group)];
        let groups = [0, SIDE].map(|first| std::array::from_fn(|at| group(first + at)));
        let choices = (0..2).filter_map(|side| self.roomiest(&groups, side));
        let Some((_, lanes)) = choices.max_by(|a, b| a.0.total_cmp(&b.0)) else { return false };
        self.lanes = lanes;
        self.blocks = 1;
        for lane in (0..2 * SIDE).filter(|lane| !lanes.contains(lane)) {
            self.block_strides[lane] = self.blocks as i32;
            self.strides[lane] = (self.blocks * BLOCK_BITS) as i32;
            self.blocks *= layouts.group_of(layout(position, lane)).len();
            if self.blocks > MAX_BLOCKS {
                return false;
            }
        }
        let all = InnerTables::of(layouts.size);
        for (slot, lane) in lanes.into_iter().enumerate() {
            self.strides[lane] = STRIDES[slot] as i32;
            self.inner[slot] = &all[usize::from(layouts.get(layout(position, lane)).group)];
        }
        self.steps = &steps(self.tables)[lanes[0] / SIDE];
        let parallel = (u64::only(SIDE * u64::WIDTH) - 1) << (lanes[0] / SIDE * SIDE * u64::WIDTH);
        self.inner_edge = Edge { commute: parallel, sleep: parallel, ..Edge::default() };
        self.build_gates();
        true
    }

    fn build_gates(&mut self) {
        let cells = self.lanes.map(|lane| 1 << (lane % SIDE));
        self.gate_bits = (GATES - CELL_SETS) | cells.iter().sum::<usize>();
        for (place, gates) in self.gates.chunks_exact_mut(CELL_SETS).take(SIDE).enumerate() {
            // Each inner lane doubles the sets of crossings that are known. Gate 0 is always open.
            let mut known = [0; 1 << INNER];
            for slot in 0..INNER {
                for nth in 0..1 << slot {
                    let more = known[nth] | cells[slot];
                    gates[more] = gates[known[nth]].and(&self.inner[slot].clear[slot][place]);
                    known[nth + (1 << slot)] = more;
                }
            }
        }
    }

    /// The index of a position of this family.
    pub fn index(&self, position: &Position) -> usize {
        let rank = |lane| i32::from(self.layouts().get(layout(position, lane)).rank);
        (0..2 * SIDE).map(|lane| rank(lane) * self.strides[lane]).sum::<i32>() as usize
    }

    /// The codes of the block of a position: those of the board without its inner cars.
    pub fn block_codes(&self, position: &Position) -> Codes {
        let mut outer = *position;
        for lane in self.lanes {
            park(&mut outer, lane, 0);
        }
        self.tables.codes(&outer)
    }

    /// The first layout of each inner lane's group.
    pub fn first_layouts(&self, position: &Position) -> [u8; INNER] {
        self.lanes.map(|lane| self.layouts().group_of(layout(position, lane)).start)
    }

    /// The moves of the lanes that lie along the inner ones, and so commute with every inner move.
    #[inline(always)]
    pub fn parallel(&self) -> u64 {
        self.inner_edge.commute
    }

    #[inline(always)]
    pub fn edge(&self, edge: u16) -> &Edge<u64> {
        let outer = &self.tables.edges[usize::from(edge) % EDGES];
        std::hint::select_unpredictable(edge == INNER_EDGE, &self.inner_edge, outer)
    }

    /// The edge of outer move `number`, what it adds to the number of a block, and its gate.
    #[inline(always)]
    pub fn follow(&self, codes: &Codes, number: usize) -> (usize, i32, usize) {
        // The remainders change nothing, and spare the bounds checks.
        let lane = usize::from(self.tables.lane_of[number % MOVE_NUMBERS]) % MAX_LANES;
        let edge = code::edge(codes[lane], number);
        let step = self.steps[edge];
        let gate = usize::from(step.gate) & self.gate_bits;
        (edge, i32::from(step.ranks) * self.block_strides[lane], gate)
    }

    /// The states of a block that are one move of inner lane `slot` from `states`, and perhaps
    /// some of `states` themselves.
    #[inline(always)]
    pub fn slide<S: Simd>(&self, slot: usize, codes: &Codes, states: u8x32<S>) -> u8x32<S> {
        self.inner[slot].slide(slot, code::covered(codes[self.lanes[slot] % MAX_LANES]), states)
    }
}
