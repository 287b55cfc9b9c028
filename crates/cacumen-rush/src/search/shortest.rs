//! A*: shortest solutions on any board.

use cacumen_core::{Control, Result};

use super::estimate::View;
use super::lot::{EMPTY, Grid, Lot, State, WALL};
use super::states::States;
use super::{Outcome, Slide};
use crate::Metric;
use crate::allowance::Allowance;

#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    cost: u32,
}

/// The states to expand, with their costs when queued: lowest priority first, then newest.
#[derive(Default)]
struct Queue {
    buckets: Vec<Vec<(u32, u32)>>,
    lowest: usize,
}

impl Queue {
    fn push(&mut self, priority: u32, entry: (u32, u32)) {
        let priority = priority as usize;
        self.buckets.resize_with(self.buckets.len().max(priority + 1), Vec::new);
        self.buckets[priority].push(entry);
        self.lowest = self.lowest.min(priority);
    }

    fn pop(&mut self) -> Option<(u32, u32)> {
        loop {
            let bucket = self.buckets.get_mut(self.lowest)?;
            if let Some(entry) = bucket.pop() {
                return Some(entry);
            }
            *bucket = Vec::new();
            self.lowest += 1;
        }
    }
}

/// A shortest solution, if there is one that costs less than `below`.
pub(crate) fn shortest(
    lot: &Lot,
    metric: Metric,
    below: u32,
    memory: &Allowance,
    control: &Control,
) -> Result<Outcome> {
    let mut states = States::new(lot);
    let mut queue = Queue::default();
    // A node and a queue entry take 8 bytes each, in vectors that may be half empty.
    let bytes_each = states.bytes_each() + 32;
    let enqueue = |queue: &mut Queue, state: &State, grid: &Grid, number: u32, cost: u32| {
        let bound = View { lot, state, grid }.lower_bound(metric).map(|rest| cost + rest);
        if let Some(bound) = bound.filter(|&bound| bound < below) {
            queue.push(bound, (number, cost));
        }
    };
    let mut nodes = vec![Node { parent: 0, cost: 0 }];
    states.add(&lot.start);
    enqueue(&mut queue, &lot.start, &lot.grid(&lot.start), 0, 0);
    let mut expanded = 0u64;
    while let Some((parent, cost)) = queue.pop() {
        let state = states.get(parent);
        let node = nodes[parent as usize];
        if lot.is_goal(&state) {
            return Ok(Outcome::Found(path(lot, &states, &nodes, parent)));
        } else if node.cost < cost {
            continue;
        } else if states.len() > 1 << 31 || !memory.fits(states.len() as u64 * bytes_each) {
            return Ok(Outcome::Limit);
        }
        expanded += 1;
        if expanded.is_multiple_of(1 << 12) {
            control.report(states.len() as u64, 0)?;
        }
        let grid = lot.grid(&state);
        let cost = cost + 1;
        let undo = (parent != 0).then(|| lot.slide(&state, &states.get(node.parent)));
        each_useful_move(&View { lot, state: &state, grid: &grid }, metric, undo, |car, to| {
            let child = state.with(car, to);
            let number = states.add(&child);
            match nodes.get_mut(number as usize) {
                None => nodes.push(Node { parent, cost }),
                // The bound can fall by more than a move costs, so a state may be reopened.
                Some(old) if cost < old.cost => *old = Node { parent, cost },
                _ => return,
            }
            let mut grid = grid;
            lot.paint(&mut grid, car, state.place(car), EMPTY);
            lot.paint(&mut grid, car, to, car as u8);
            enqueue(&mut queue, &child, &grid, number, cost);
        });
    }
    Ok(Outcome::None)
}

/// Calls `visit(car, place)` for the moves worth trying after the move that `undo` takes back.
///
/// Two moves that touch no common cell lead to the same state in either order, so only the
/// order in which the car with the lower number goes first is tried.
fn each_useful_move(
    view: &View,
    metric: Metric,
    undo: Option<Slide>,
    mut visit: impl FnMut(usize, u8),
) {
    let &View { lot, state, grid } = view;
    let by_steps = metric == Metric::Steps;
    let mut untouched = *grid;
    if let Some((car, from)) = undo {
        let to = state.place(car);
        (from.min(to)..=from.max(to)).for_each(|place| lot.paint(&mut untouched, car, place, WALL));
    }
    for car in 0..lot.cars() {
        let from = state.place(car);
        let asleep = match undo {
            Some((moved, _)) if car == moved && !by_steps => continue,
            Some((moved, _)) if car < moved => lot.reach(&untouched, car, from),
            _ => from..=from,
        };
        for to in lot.reach(grid, car, from).filter(|to| !asleep.contains(to)) {
            if !by_steps || to.abs_diff(from) == 1 {
                visit(car, to);
            }
        }
    }
}

/// The slides that lead to a state. Those of one car in a row are joined.
fn path(lot: &Lot, states: &States, nodes: &[Node], mut number: u32) -> Vec<Slide> {
    let mut slides = Vec::new();
    while number != 0 {
        let parent = nodes[number as usize].parent;
        slides.push(lot.slide(&states.get(parent), &states.get(number)));
        number = parent;
    }
    slides.dedup_by_key(|slide| slide.0);
    slides.reverse();
    slides
}
