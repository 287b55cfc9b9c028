//! The distances of a whole cluster, in one pass outward from its goals.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::SIDE;
use super::split::park;
use super::spread::Spread;
use super::states::{self, BLOCK_BITS, INNER, RANKS, States};
use crate::kernel::code::{self, Codes};
use crate::kernel::position::{Part, Position};
use crate::kernel::tables::Moves;
use crate::kernel::walk::{Report, Survey};

/// Goals whose surroundings are yet to be gathered.
struct Found {
    block: u32,
    codes: Codes,
    states: States,
}

/// Walks clusters in blocks, keeping its buffers from one to the next.
pub(crate) struct BlockWalker {
    /// What else is known of the last cluster.
    pub report: Report,
    level: Level,
    spread: Spread,
    found: Vec<Found>,
}

impl BlockWalker {
    /// A walker for boards of this size, if they are small enough.
    pub fn new(size: usize, level: Level) -> Option<Self> {
        (size <= SIDE).then(|| Self {
            report: Report::default(),
            level,
            spread: Spread::new(size),
            found: Vec::new(),
        })
    }

    /// Forgets every cluster, turns to the family of `position`, and says whether it can walk it.
    pub fn enter(&mut self, position: &Position) -> bool {
        let spread = &mut self.spread;
        dispatch!(self.level, simd => spread.rewind(simd, 0));
        let fits = spread.split.enter(position);
        if fits {
            spread.reserve();
        }
        fits
    }

    /// How far a position of this family is from a goal, if its cluster has been walked.
    pub fn distance(&self, position: &Position) -> Option<u32> {
        self.spread.distance(self.spread.split.index(position))
    }

    /// Walks the cluster of the goal state `goal`, unless it has been walked since the family
    /// was entered.
    pub fn walk(&mut self, goal: &Position) -> Option<Survey> {
        if self.distance(goal).is_some() {
            return None;
        }
        Some(dispatch!(self.level, simd => {
            let last = self.measure(simd, goal);
            self.finish(last, goal)
        }))
    }

    /// Finds the distances of the cluster of `goal`, and returns the visits of its last layer.
    #[inline(always)]
    fn measure<S: Simd>(&mut self, simd: S, goal: &Position) -> Range<usize> {
        let Self { report, spread, found, .. } = self;
        let layouts = spread.split.tables.layouts;
        let exit = u64::exit(layouts);
        let index = spread.split.index(goal);
        found.push(Found {
            block: (index / BLOCK_BITS) as u32,
            codes: spread.split.block_codes(goal),
            states: States::only(index % BLOCK_BITS),
        });
        let mut goals = spread.visits().len()..spread.visits().len();
        loop {
            // Gather the goals that are joined to these without moving the red car.
            spread.rewind(simd, goals.end);
            for Found { block, codes, states } in found.drain(..) {
                spread.add_goals(simd, block, &codes, &states);
            }
            while goals.end < spread.visits().len() {
                let newest = goals.end..spread.visits().len();
                goals.end = newest.end;
                spread.advance(simd, newest, 0);
            }
            report.distances.clear();
            report.distances.push(spread.leave_goals(goals.clone()));
            // Spread from them. A way out beyond the first layer leads to a goal not yet known,
            // which changes the distances, so the spread begins again.
            let mut newest = goals.clone();
            while found.is_empty() {
                let distance = report.distances.len() as u32;
                let count = spread.advance(simd, newest.clone(), distance);
                if count == 0 {
                    return newest;
                }
                report.distances.push(count);
                newest = newest.end..spread.visits().len();
                if distance > 1 {
                    find_exits(simd, spread, newest.clone(), exit, found);
                }
            }
        }
    }

    /// Sums up the cluster whose farthest states are in the visits `last`.
    #[inline(always)]
    fn finish(&mut self, last: Range<usize>, goal: &Position) -> Survey {
        let states: u64 = self.report.distances.iter().sum();
        let moves = self.report.distances.len() as u32 - 1;
        let survey = |hardest: Position| Survey {
            states,
            moves,
            hardest,
            swept: self.retrace(&hardest, moves),
        };
        let mut twin = None;
        let hardest =
            if moves == 0 { *goal } else { self.least(last.clone(), goal, |board| board) };
        if moves > 0 && self.report.mirrored {
            let flipped = self.least(last, goal, u64::swap_bytes);
            twin = (flipped != hardest).then(|| survey(flipped));
        }
        let upright = survey(hardest);
        self.report.twin = twin;
        upright
    }

    /// The state of some visits whose bitboards are the least, as `view` shows them.
    #[inline(always)]
    fn least(&self, visits: Range<usize>, goal: &Position, view: impl Fn(u64) -> u64) -> Position {
        let split = &self.spread.split;
        let tables = split.tables;
        let first = split.first_layouts(goal);
        let mut cars = [[0u128; RANKS[0]]; INNER];
        for (slot, lane) in split.lanes.into_iter().enumerate() {
            for (rank, id) in tables.layouts.group_of(first[slot]).enumerate() {
                let cells = tables.layouts.get(id).cells;
                cars[slot][rank] = match lane.checked_sub(SIDE) {
                    None => u128::from(view(Part::in_row(lane, cells).0)) << u64::BITS,
                    Some(column) => u128::from(view(Part::in_column(column, cells).0)),
                };
            }
        }
        let mut least = (u128::MAX, 0, 0);
        for at in visits {
            let visit = &self.spread.visits()[at];
            let (across, down) = tables.bitboards(&visit.codes);
            let outer = u128::from(view(across)) << u64::BITS | u128::from(view(down));
            // Inner cars only add bits.
            if outer > least.0 {
                continue;
            }
            visit.states.for_each(|bit| {
                let board =
                    (0..INNER).fold(outer, |all, slot| all | cars[slot][states::rank(bit, slot)]);
                if board < least.0 {
                    least = (board, at, bit);
                }
            });
        }
        let (_, at, bit) = least;
        let mut position = tables.position(&self.spread.visits()[at].codes, goal.walls);
        for (slot, lane) in split.lanes.into_iter().enumerate() {
            park(&mut position, lane, first[slot] + states::rank(bit, slot) as u8);
        }
        position
    }

    /// The cells that cars cover or cross in one shortest solution of `start`, which has `moves`.
    #[inline(always)]
    fn retrace(&self, start: &Position, moves: u32) -> u64 {
        if moves == 0 {
            return 0;
        }
        let split = &self.spread.split;
        let tables = split.tables;
        let mut codes = tables.codes(start);
        let mut index = split.index(start);
        let mut swept = 0;
        for left in (0..moves).rev() {
            let mut legal = tables.moves(&codes);
            loop {
                assert!(legal != 0, "a state has a neighbour in the layer before it");
                let number = legal.pop();
                let lane = usize::from(tables.lane_of[number]);
                let edge = code::edge(codes[lane], number);
                let shift = i32::from(tables.ranks[edge]) * split.strides[lane];
                let next = index.wrapping_add_signed(shift as isize);
                if self.spread.distance(next) == Some(left) {
                    index = next;
                    codes = code::add(&codes, &tables.edges[edge].change);
                    swept |= tables.swept[edge];
                    break;
                }
            }
        }
        swept
    }
}

/// Adds to `found` the goals that the move `exit` leads to from some visits.
#[inline(always)]
fn find_exits<S: Simd>(
    simd: S,
    spread: &Spread,
    visits: Range<usize>,
    exit: usize,
    found: &mut Vec<Found>,
) {
    for visit in spread.visits()[visits].iter().filter(|visit| visit.legal.has(exit)) {
        let (edge, shift, gate) = spread.split.follow(&visit.codes, exit);
        let states = visit.states.load(simd) & spread.split.gates[gate].load(simd);
        if !states.simd_eq(0).all_true() {
            found.push(Found {
                block: visit.block.wrapping_add_signed(shift),
                codes: code::add(&visit.codes, &spread.split.tables.edges[edge].change),
                states: States(states.to_array()),
            });
        }
    }
}
