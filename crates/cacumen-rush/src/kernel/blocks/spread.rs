//! A breadth-first search of one family in blocks, which keeps the distance of each state.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::split::{INNER_EDGE, Split};
use super::states::{BLOCK_BITS, INNER, States};
use crate::kernel::code::{self, Codes};
use crate::kernel::tables::{Edge, Moves};

/// The most things that are tested in one go: one for each bit of the answer.
const AT_ONCE: usize = u64::BITS as usize;
/// Visits are expanded this many at a time, so that their moves fit a fixed buffer.
const BATCH: usize = AT_ONCE;
/// No visit has this many moves.
const MOVES: usize = u64::BITS as usize;
const CHILDREN: usize = BATCH * MOVES;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Block {
    /// The states that have been met, also in the layer that is being built.
    reached: States,
    /// Those of them that belong to a visit.
    visited: States,
}

/// The states of one block that lie in one layer.
#[derive(Clone, Copy, Default)]
pub(super) struct Visit {
    pub states: States,
    pub codes: Codes,
    /// The outer moves that no outer piece is in the way of.
    pub legal: u64,
    /// Outer moves that are known not to lead to the next layer, and those that may lead to a
    /// state which no other visit leads to, as in a [`Node`](crate::kernel::front::Node).
    flat: u64,
    todo: u64,
    pub block: u32,
    distance: u32,
    /// One more than the place of the block's visit before this one, or 0.
    earlier: u32,
}

impl Visit {
    /// The `flat` and `todo` of the states that `edge` leads to, legal or not.
    #[inline(always)]
    fn after(&self, edge: &Edge<u64>) -> (u64, u64) {
        let flat = (self.flat & edge.commute) | edge.same_car;
        (flat, !(flat | (self.legal & edge.sleep)))
    }
}

/// An outer move of a batch: its visit's place in the batch, above the move's number.
#[derive(Clone, Copy)]
struct Child(u16);

impl Child {
    #[inline(always)]
    fn new(parent: usize, number: usize) -> Self {
        Self((parent as u16) << u8::BITS | number as u16)
    }

    #[inline(always)]
    fn parent(self) -> usize {
        usize::from(self.0 >> u8::BITS)
    }

    #[inline(always)]
    fn number(self) -> usize {
        usize::from(self.0) % MOVES
    }
}

/// How a block gained states: the visit that they came from, and the edge.
#[derive(Clone, Copy)]
struct Gain {
    parent: u32,
    edge: u16,
    block: u32,
}

pub(super) struct Spread {
    pub split: Split,
    /// The visits, of which the first `length` are in use.
    visits: Vec<Visit>,
    length: usize,
    blocks: Vec<Block>,
    /// For each block, one more than the place of its last visit, or 0.
    latest: Vec<u32>,
    children: Box<[Child; CHILDREN]>,
    gains: Vec<Gain>,
    /// The new states of the blocks of some gains.
    fresh: Box<[States; AT_ONCE]>,
}

/// Adds states to a block, and says whether any was new.
#[inline(always)]
fn reach<S: Simd>(block: &mut Block, states: u8x32<S>) -> bool {
    let before = block.reached.load(states.simd);
    let after = before | states;
    after.store_array(&mut block.reached.0);
    !after.simd_eq(before).all_true()
}

/// All the states of a block that inner moves lead to from `states`.
#[inline(always)]
fn close<S: Simd>(split: &Split, codes: &Codes, mut states: u8x32<S>) -> u8x32<S> {
    loop {
        let before = states;
        for slot in 0..INNER {
            states |= split.slide(slot, codes, states);
        }
        if states.simd_eq(before).all_true() {
            return states;
        }
    }
}

impl Spread {
    pub fn new(size: usize) -> Self {
        Self {
            split: Split::new(size),
            visits: Vec::new(),
            length: 0,
            blocks: Vec::new(),
            latest: Vec::new(),
            children: Box::new([Child(0); CHILDREN]),
            gains: Vec::new(),
            fresh: Box::new([States::default(); AT_ONCE]),
        }
    }

    /// Makes room for the family that the split has entered.
    pub fn reserve(&mut self) {
        debug_assert_eq!(self.length, 0);
        if self.blocks.len() < self.split.blocks {
            let room = self.split.blocks.next_power_of_two();
            self.blocks = vec![Block::default(); room];
            self.latest = vec![0; room];
        }
    }

    #[inline(always)]
    pub fn visits(&self) -> &[Visit] {
        &self.visits[..self.length]
    }

    /// Forgets all but the first `length` visits.
    #[inline(always)]
    pub fn rewind<S: Simd>(&mut self, simd: S, length: usize) {
        for visit in self.visits[length..self.length].iter().rev() {
            let block = &mut self.blocks[visit.block as usize];
            let kept = block.visited.load(simd) & !visit.states.load(simd);
            kept.store_array(&mut block.reached.0);
            kept.store_array(&mut block.visited.0);
            self.latest[visit.block as usize] = visit.earlier;
        }
        self.length = length;
    }

    /// How far the state with this index is from a goal, if it has been met.
    #[inline(always)]
    pub fn distance(&self, index: usize) -> Option<u32> {
        let mut next = self.latest[index / BLOCK_BITS];
        while next != 0 {
            let visit = &self.visits[next as usize - 1];
            if visit.states.has(index % BLOCK_BITS) {
                return Some(visit.distance);
            }
            next = visit.earlier;
        }
        None
    }

    fn make_room(&mut self, visits: usize) {
        if self.visits.len() <= self.length + visits {
            self.visits.resize(self.length + visits + 1, Visit::default());
        }
    }

    /// Visits these goals, and those that inner moves lead to, unless they have been met.
    #[inline(always)]
    pub fn add_goals<S: Simd>(&mut self, simd: S, block: u32, codes: &Codes, states: &States) {
        let new = states.load(simd) & !self.blocks[block as usize].visited.load(simd);
        if new.simd_eq(0).all_true() {
            return;
        }
        self.make_room(1);
        let earlier = std::mem::replace(&mut self.latest[block as usize], self.length as u32 + 1);
        self.visits[self.length] = Visit {
            states: States(new.to_array()),
            codes: *codes,
            todo: u64::all(),
            block,
            earlier,
            ..Visit::default()
        };
        self.complete(simd, self.length..self.length + 1, 0);
    }

    /// Readies the visits `goals`, which are all that is known of them, to have the next layer
    /// built from them. Returns how many states they have.
    #[inline(always)]
    pub fn leave_goals(&mut self, goals: Range<usize>) -> u64 {
        let red = self.split.red;
        let mut count = 0;
        for visit in &mut self.visits[goals] {
            visit.flat = visit.legal & !red;
            visit.todo = visit.legal & red;
            count += visit.states.count();
        }
        count
    }

    /// Builds the layer at `distance` from the visits `from`, and returns how many states it has.
    /// At distance 0 it gathers more goals, with the red car standing still.
    ///
    /// Listing, testing and building are separate loops, so that no branch and no address depends
    /// on whether a block gains: a processor can predict neither.
    #[inline(always)]
    pub fn advance<S: Simd>(&mut self, simd: S, from: Range<usize>, distance: u32) -> u64 {
        self.gains.clear();
        for first in from.clone().step_by(BATCH) {
            let batch = first..from.end.min(first + BATCH);
            if distance > 1 {
                self.slide_inner(simd, batch.clone());
            }
            let count = self.list(batch.clone());
            self.push_states(simd, batch, count);
        }
        let new = self.collect(simd);
        self.complete(simd, new, distance)
    }

    /// Makes the inner moves of a batch.
    #[inline(always)]
    fn slide_inner<S: Simd>(&mut self, simd: S, batch: Range<usize>) {
        let Self { split, visits, blocks, gains, .. } = self;
        let mut gained = 0u64;
        for visit in visits[batch.clone()].iter().rev() {
            let states = visit.states.load(simd);
            let slid = split.slide(0, &visit.codes, states)
                | split.slide(1, &visit.codes, states)
                | split.slide(2, &visit.codes, states);
            gained = 2 * gained + u64::from(reach(&mut blocks[visit.block as usize], slid));
        }
        while gained != 0 {
            let parent = batch.start + gained.pop();
            gains.push(Gain {
                parent: parent as u32,
                edge: INNER_EDGE,
                block: visits[parent].block,
            });
        }
    }

    /// Lists the outer moves of a batch, and returns how many there are.
    #[inline(always)]
    fn list(&mut self, batch: Range<usize>) -> usize {
        let mut count = 0;
        for (parent, visit) in self.visits[batch].iter().enumerate() {
            let mut moves = visit.todo;
            while moves != 0 {
                debug_assert!(count < CHILDREN, "the remainder only spares the bounds check");
                self.children[count % CHILDREN] = Child::new(parent, moves.pop());
                count += 1;
            }
        }
        count
    }

    /// Makes the `count` moves that were listed for a batch.
    #[inline(always)]
    fn push_states<S: Simd>(&mut self, simd: S, batch: Range<usize>, count: usize) {
        let Self { split, visits, blocks, gains, children, .. } = self;
        let blocks = &mut blocks[..];
        let parents = &visits[batch.clone()];
        let mut targets = [(0u32, 0u16, 0u16); AT_ONCE];
        for chunk in children[..count].chunks(AT_ONCE) {
            for (child, target) in chunk.iter().zip(&mut targets) {
                let parent = &parents[child.parent()];
                let (edge, shift, gate) = split.follow(&parent.codes, child.number());
                *target = (parent.block.wrapping_add_signed(shift), edge as u16, gate as u16);
            }
            let mut gained = 0u64;
            // From the end, so that the first child gets the lowest bit.
            for (child, &(block, _, gate)) in chunk.iter().zip(&targets).rev() {
                let gate = &split.gates[usize::from(gate) % split.gates.len()];
                let states = parents[child.parent()].states.load(simd) & gate.load(simd);
                gained = 2 * gained + u64::from(reach(&mut blocks[block as usize], states));
            }
            while gained != 0 {
                let at = gained.pop();
                let (block, edge, _) = targets[at];
                gains.push(Gain { parent: (batch.start + chunk[at].parent()) as u32, edge, block });
            }
        }
    }

    /// Begins one visit for each block that gained, however many moves led to it.
    #[inline(always)]
    fn collect<S: Simd>(&mut self, simd: S) -> Range<usize> {
        self.make_room(self.gains.len());
        let Self { split, visits, blocks, gains, length, fresh, latest, .. } = self;
        let mut end = *length;
        for chunk in gains.chunks(AT_ONCE) {
            let mut first = 0u64;
            for (gain, fresh) in chunk.iter().zip(fresh.iter_mut()).rev() {
                let block = &mut blocks[gain.block as usize];
                let reached = block.reached.load(simd);
                let visited = block.visited.load(simd);
                reached.store_array(&mut block.visited.0);
                (reached ^ visited).store_array(&mut fresh.0);
                first = 2 * first + u64::from(!reached.simd_eq(visited).all_true());
            }
            let mut later = !first & (u64::MAX >> (AT_ONCE - chunk.len()));
            while first != 0 {
                let at = first.pop();
                let gain = chunk[at];
                let parent = &visits[gain.parent as usize];
                let edge = split.edge(gain.edge);
                let codes = code::add(&parent.codes, &edge.change);
                let (flat, todo) = parent.after(edge);
                let visit = &mut visits[end];
                end += 1;
                visit.states = fresh[at];
                visit.codes = codes;
                visit.flat = flat;
                visit.todo = todo;
                visit.block = gain.block;
                visit.earlier = std::mem::replace(&mut latest[gain.block as usize], end as u32);
            }
            // A move may be left out only if every state of the visit can do without it.
            while later != 0 {
                let gain = chunk[later.pop()];
                let (flat, todo) = visits[gain.parent as usize].after(split.edge(gain.edge));
                let visit = &mut visits[latest[gain.block as usize] as usize - 1];
                visit.flat &= flat;
                visit.todo |= todo;
            }
        }
        *length..end
    }

    /// Fills in the visits `new`, which have their states, codes and block, and counts their states.
    #[inline(always)]
    fn complete<S: Simd>(&mut self, simd: S, new: Range<usize>, distance: u32) -> u64 {
        let mut count = 0;
        self.length = new.end;
        for visit in &mut self.visits[new] {
            if distance == 0 {
                let states = close(&self.split, &visit.codes, visit.states.load(simd));
                states.store_array(&mut visit.states.0);
                let block = &mut self.blocks[visit.block as usize];
                reach(block, states);
                block.visited = block.reached;
                // Those inner moves may have cleared the way for any car that crosses them.
                visit.flat &= self.split.parallel();
                visit.todo = (visit.todo | !self.split.parallel()) & !self.split.red;
            }
            visit.legal = self.split.tables.moves(&visit.codes);
            visit.flat &= visit.legal;
            visit.todo &= visit.legal;
            visit.distance = distance;
            count += visit.states.count();
        }
        count
    }
}
