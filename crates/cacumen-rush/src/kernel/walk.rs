//! The distances of a whole cluster, in one pass outward from its goals.

use super::front::{Front, Node};
use super::layouts::Layouts;
use super::position::{Part, Position};
use super::tables::Moves;

/// What a walk found out about a cluster.
#[derive(Clone, Copy)]
pub(crate) struct Survey {
    pub states: u64,
    /// The distance of the hardest state.
    pub moves: u32,
    pub hardest: Position,
    /// The cells that cars cover or cross in one shortest solution of the hardest state.
    pub swept: u64,
}

/// What else a walker knows of the last cluster.
#[derive(Default)]
pub(crate) struct Report {
    /// How many states lie at each distance.
    pub distances: Vec<u64>,
    /// Whether to look for `twin`.
    pub mirrored: bool,
    /// The cluster again, with the hardest state that it would have upside down, if that is
    /// another one.
    pub twin: Option<Survey>,
}

/// Walks clusters, keeping its buffers from one to the next.
pub(crate) struct Walker<M: 'static> {
    pub layouts: &'static Layouts,
    pub report: Report,
    front: Front<M>,
    goals: Vec<Node<M>>,
    /// Goals whose surroundings are yet to be gathered.
    found: Vec<Node<M>>,
    /// The search of boards with pieces taken off, which belong to other families.
    pub(super) trial: Front<M>,
    pub(super) parts: Vec<Part>,
}

impl<M: Moves> Walker<M> {
    pub fn new(size: usize) -> Self {
        Self {
            layouts: Layouts::of(size),
            report: Report::default(),
            found: Vec::new(),
            front: Front::new(size),
            goals: Vec::new(),
            trial: Front::new(size),
            parts: Vec::new(),
        }
    }

    /// Turns to the family of `position`, and forgets which clusters have been walked.
    pub fn enter(&mut self, position: &Position) {
        self.front.enter(position);
    }

    /// Walks the cluster of the goal state `goal`, unless it has been walked since the family
    /// was entered. It gives up as soon as `go_on` refuses the number of states met so far.
    pub fn walk(&mut self, goal: &Position, go_on: impl Fn(usize) -> bool) -> Option<Survey> {
        debug_assert_eq!(goal.rows[self.layouts.red_row()], self.layouts.goal());
        if self.front.seen.contains(self.front.index(goal)) {
            return None;
        }
        let red = M::of_lane(self.layouts.red_row());
        let exit = M::exit(self.layouts);
        let Self { front, goals, found, .. } = self;
        let first = front.trail.len();
        goals.clear();
        found.clear();
        found.push(front.node(goal));
        while !found.is_empty() {
            // Gather the goals that are joined to these without moving the red car.
            front.rewind(first + goals.len());
            for node in found.drain(..) {
                front.push(Node { todo: node.legal & !red, ..node });
            }
            loop {
                goals.extend(front.nodes.iter().map(|n| Node {
                    flat: n.legal & !red,
                    todo: n.legal & red,
                    ..*n
                }));
                if front.advance(!red).is_none() {
                    break;
                }
                if !go_on(front.trail.len() - first) {
                    return None;
                }
            }
            front.layers.clear();
            front.nodes.clone_from(goals);
            // Spread from them. A way out beyond the first layer leads to a goal not yet known,
            // which changes the distances, so the spread begins again.
            while let Some(legal) = front.advance(M::all()) {
                if !go_on(front.trail.len() - first) {
                    return None;
                }
                if front.layers.len() > 1 && legal.has(exit) {
                    let open = front.nodes.iter().filter(|node| node.legal.has(exit));
                    found.extend(open.map(|node| front.child(node, exit)));
                    break;
                }
            }
        }
        Some(self.finish(first, goal.walls))
    }

    /// Sums up the search that begins at `first` in the trail.
    fn finish(&mut self, first: usize, walls: u64) -> Survey {
        let front = &mut self.front;
        let mut start = first;
        self.report.distances.clear();
        for &end in front.layers.iter().chain([&front.trail.len()]) {
            self.report.distances.push((end - start) as u64);
            start = end;
        }
        let states = (start - first) as u64;
        let moves = front.layers.len() as u32;
        let tables = front.tables;
        // Of the farthest states, the hardest has the least bitboards: as it stands, or upside down.
        let mut upright = ((u64::MAX, 0), 0);
        let mut flipped = upright;
        for (at, node) in front.nodes.iter().enumerate() {
            let (across, down) = tables.bitboards(&node.codes);
            upright = upright.min(((across, down), at));
            flipped = flipped.min(((across.swap_bytes(), down.swap_bytes()), at));
        }
        let mut ends = [upright, flipped].map(|(_, at)| front.nodes[at]);
        let mut surveys = ends.map(|end| Survey {
            states,
            moves,
            hardest: tables.position(&end.codes, walls),
            swept: 0,
        });
        let has_twin = self.report.mirrored && upright.1 != flipped.1;
        let traced = &mut ends[..1 + usize::from(has_twin)];
        front.retrace(traced, |end, _, cells| surveys[end].swept |= cells);
        self.report.twin = has_twin.then_some(surveys[1]);
        surveys[0]
    }
}
