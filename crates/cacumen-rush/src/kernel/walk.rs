//! The distances of a whole cluster, in one pass outward from its goals.

use super::front::{Front, Node};
use super::{Lanes, Moves, Part, Position};

/// What a walk found.
#[derive(Clone, Copy)]
pub(crate) struct Cluster {
    pub states: u64,
    /// The distance of the hardest state.
    pub moves: u32,
    pub hardest: Position,
    /// The cells that cars cover or cross in one shortest solution of the hardest state.
    pub swept: u64,
}

/// Walks clusters, keeping its buffers from one to the next.
pub(crate) struct Walker<M: 'static> {
    pub lanes: &'static Lanes,
    /// How many states of the last cluster lie at each distance.
    pub distances: Vec<u64>,
    /// Whether to look for `twin`.
    pub mirrored: bool,
    /// The last cluster again, with the hardest state that it would have upside down, if that is
    /// another one.
    pub twin: Option<Cluster>,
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
            lanes: Lanes::of(size),
            distances: Vec::new(),
            mirrored: false,
            twin: None,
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

    /// The move that takes the red car to the exit from anywhere else.
    pub(super) fn exit(&self) -> usize {
        self.lanes.red_row() * M::WIDTH + self.lanes.size - 3
    }

    /// Walks the cluster of the goal state `goal`, unless it has been walked since the family
    /// was entered. It gives up as soon as `go_on` refuses the number of states met so far.
    pub fn walk(&mut self, goal: &Position, go_on: impl Fn(usize) -> bool) -> Option<Cluster> {
        if self.front.seen.contains(self.front.index(goal)) {
            return None;
        }
        let (red, exit) = (M::of_lane(self.lanes.red_row()), self.exit());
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
                go_on(front.trail.len() - first).then_some(())?;
            }
            front.layers.clear();
            front.nodes.clone_from(goals);
            // Spread from them. A way out beyond the first layer leads to a goal not yet known,
            // which changes the distances, so the spread begins again.
            while let Some(legal) = front.advance(!M::default()) {
                go_on(front.trail.len() - first).then_some(())?;
                if front.layers.len() > 1 && !(legal & M::only(exit)).is_empty() {
                    let open = front.nodes.iter().filter(|n| !(n.legal & M::only(exit)).is_empty());
                    found.extend(open.map(|node| front.child(node, exit)));
                    break;
                }
            }
        }
        Some(self.finish(first, goal.walls))
    }

    fn finish(&mut self, first: usize, walls: u64) -> Cluster {
        let front = &mut self.front;
        let mut start = first;
        self.distances.clear();
        for &end in front.layers.iter().chain([&front.trail.len()]) {
            self.distances.push((end - start) as u64);
            start = end;
        }
        let states = (start - first) as u64;
        let (tables, moves) = (front.tables, front.layers.len() as u32);
        // The least key as the board stands, and upside down.
        let mut least = [((u64::MAX, 0), 0); 2];
        for (at, node) in front.nodes.iter().enumerate() {
            let (across, down) = tables.bitboards(&node.codes);
            least[0] = least[0].min(((across, down), at));
            least[1] = least[1].min(((across.swap_bytes(), down.swap_bytes()), at));
        }
        let mut ends = least.map(|(_, at)| front.nodes[at]);
        let mut clusters = ends.map(|end| Cluster {
            states,
            moves,
            hardest: tables.position(&end.codes, walls),
            swept: 0,
        });
        let count = 1 + usize::from(self.mirrored && least[0].1 != least[1].1);
        front.retrace(&mut ends[..count], |end, _, cells| clusters[end].swept |= cells);
        self.twin = (count == 2).then_some(clusters[1]);
        clusters[0]
    }
}
