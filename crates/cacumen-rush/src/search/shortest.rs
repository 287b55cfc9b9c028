//! Best-first search, which is A* when its priority is the cost so far plus a lower bound.

use cacumen_core::{Control, Result};

use super::estimate::View;
use super::lot::{EMPTY, Lot};
use super::states::States;
use super::{Outcome, Slide};
use crate::{Memory, Metric};

/// A shortest solution, if there is one that costs less than `below`.
pub(crate) fn shortest(
    lot: &Lot,
    metric: Metric,
    below: u32,
    memory: Memory,
    control: &Control,
) -> Result<Outcome> {
    let priority =
        |view: &View, cost: u32| Some(cost + view.lower_bound(metric)?).filter(|&f| f < below);
    Search { lot, metric, memory, max_states: u32::MAX, reopen: true }.run(priority, control)
}

pub(super) struct Search<'a> {
    pub lot: &'a Lot,
    pub metric: Metric,
    pub memory: Memory,
    pub max_states: u32,
    /// Whether a state is expanded again when a cheaper way to it turns up. A proof needs this,
    /// because the lower bound can fall by more than the cost of a move.
    pub reopen: bool,
}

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

impl Search<'_> {
    /// Searches in the order of `priority(state, cost)`, which drops a state by giving `None`.
    pub fn run(
        &self,
        mut priority: impl FnMut(&View, u32) -> Option<u32>,
        control: &Control,
    ) -> Result<Outcome> {
        let lot = self.lot;
        let (mut states, mut queue) = (States::new(lot), Queue::default());
        // A node and a queue entry take 8 bytes each, in vectors that may be half empty.
        let room =
            (self.memory.0 / (states.bytes_each() + 32)).min(self.max_states.min(1 << 31).into());
        let mut nodes = vec![Node { parent: 0, cost: 0 }];
        states.add(&lot.start);
        if let Some(first) =
            priority(&View { lot, state: &lot.start, grid: &lot.grid(&lot.start) }, 0)
        {
            queue.push(first, (0, 0));
        }
        let mut expanded = 0u64;
        while let Some((parent, cost)) = queue.pop() {
            let state = states.get(parent);
            if lot.is_goal(&state) {
                return Ok(Outcome::Found(self.path(&states, &nodes, parent)));
            } else if self.reopen && nodes[parent as usize].cost < cost {
                continue;
            } else if states.len() as u64 > room {
                return Ok(Outcome::Limit);
            }
            expanded += 1;
            if expanded.is_multiple_of(1 << 12) {
                control.report(states.len() as u64, 0)?;
            }
            let (grid, cost) = (lot.grid(&state), nodes[parent as usize].cost + 1);
            lot.each_move(&state, &grid, |car, to| {
                if self.metric == Metric::Steps && to.abs_diff(state.place(car)) > 1 {
                    return;
                }
                let child = state.with(car, to);
                let (number, is_new) = states.add(&child);
                if is_new {
                    nodes.push(Node { parent, cost });
                } else if cost < nodes[number as usize].cost {
                    nodes[number as usize] = Node { parent, cost };
                } else {
                    return;
                }
                if is_new || self.reopen {
                    let mut grid = grid;
                    lot.paint(&mut grid, car, state.place(car), EMPTY);
                    lot.paint(&mut grid, car, to, car as u8);
                    if let Some(priority) =
                        priority(&View { lot, state: &child, grid: &grid }, cost)
                    {
                        queue.push(priority, (number, cost));
                    }
                }
            });
        }
        Ok(Outcome::None)
    }

    /// The slides that lead to a state. Those of one car in a row are joined.
    fn path(&self, states: &States, nodes: &[Node], mut number: u32) -> Vec<Slide> {
        let mut slides = Vec::new();
        while number != 0 {
            let parent = nodes[number as usize].parent;
            slides.push(self.lot.slide(&states.get(parent), &states.get(number)));
            number = parent;
        }
        slides.dedup_by_key(|slide| slide.0);
        slides.reverse();
        slides
    }
}
