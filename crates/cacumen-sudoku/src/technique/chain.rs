//! X-Chains, XY-Chains and alternating inference chains and loops.
//!
//! A chain alternates strong and weak links, and starts and ends with strong ones: if its first
//! node is false, its last is true. Whatever both ends exclude is false. If the ends exclude each
//! other the chain is a loop, and exactly one end of each of its links is true.

use super::chain_graph::{Graph, Links};
use super::chain_telling::{Chain, Strong, Why};
use super::deduction::{Deduction, Flow, GO_ON, Search, Want};
use crate::model::digits::Digits;
use crate::model::position::{Group, Mark, Need, Position};
use hashbrown::HashMap;

pub(super) fn x_chain(position: &Position, search: &mut Search<'_>) -> Flow {
    walk(&Graph::new(position, Links::OneDigit), search)
}

pub(super) fn xy_chain(position: &Position, search: &mut Search<'_>) -> Flow {
    walk(&Graph::new(position, Links::PairCells), search)
}

pub(super) fn aic(position: &Position, search: &mut Search<'_>) -> Flow {
    for links in [Links::Plain, Links::Grouped, Links::Sets] {
        // A longer chain of simple nodes is easier to follow than a short one of sets.
        if search.want == Want::All || !search.has_found() {
            walk(&Graph::new(position, links), search)?;
        }
    }
    GO_ON
}

/// How a node was shown true: from which false node, through which set, after which true node.
#[derive(Clone, Copy, Default)]
struct Arrival {
    from: usize,
    set: Option<usize>,
    after: Option<usize>,
}

/// The nodes that a search has reached, in order, each with how it came there.
struct Queue<T> {
    /// One longer than can be needed, since [`offer`](Self::offer) always writes.
    entries: Vec<(usize, T)>,
    is_reached: Vec<bool>,
    taken: usize,
    length: usize,
}

impl<T: Copy + Default> Queue<T> {
    fn new(nodes: usize) -> Self {
        let entries = vec![Default::default(); nodes + 1];
        Self { entries, is_reached: vec![false; nodes], taken: 0, length: 0 }
    }

    fn clear(&mut self) {
        self.is_reached.fill(false);
        self.taken = 0;
        self.length = 0;
    }

    /// Adds a node unless it has been reached. It takes no branch.
    #[inline]
    fn offer(&mut self, node: usize, how: T) {
        self.entries[self.length] = (node, how);
        self.length += usize::from(!std::mem::replace(&mut self.is_reached[node], true));
    }

    /// The entries that have come since the last call.
    #[inline]
    fn take(&mut self) -> &[(usize, T)] {
        &self.entries[std::mem::replace(&mut self.taken, self.length)..self.length]
    }
}

/// Searches breadth first from each node, so each pair of ends gets a shortest chain.
fn walk(graph: &Graph<'_>, search: &mut Search<'_>) -> Flow {
    let mut arrivals = vec![Arrival::default(); graph.nodes.len()];
    let mut refuted = Queue::new(arrivals.len());
    let mut proven = Queue::new(arrivals.len());
    let mut shortest: HashMap<Vec<Mark>, usize> = HashMap::new();
    let mut victims = Vec::new();
    for start in 0..graph.nodes.len() {
        refuted.clear();
        proven.clear();
        refuted.offer(start, None);
        let mut length = 1;
        while refuted.taken < refuted.length && search.could_use(length) {
            for &(from, after) in refuted.take() {
                for &(to, set) in &graph.nodes[from].strong {
                    proven.offer(to, Arrival { from, set, after });
                }
            }
            for &(end, arrival) in proven.take() {
                arrivals[end] = arrival;
                graph.weak(end).iter().for_each(|&next| refuted.offer(next, Some(end)));
                // The search from the other end finds the same chain.
                if (end < start) | (length == 1) | !graph.are_near(start, end) {
                    continue;
                }
                victims.clear();
                graph.victims(start, end, &mut victims);
                let is_loop = graph.links >= Links::Plain && graph.exclude_each_other(start, end);
                if is_loop {
                    loop_victims(graph, &path(&arrivals, end), &mut victims);
                }
                victims.sort_unstable();
                victims.dedup();
                if !victims.is_empty() && shortest.get(&victims).is_none_or(|&known| length < known)
                {
                    shortest.insert(victims.clone(), length);
                    let deduction = deduce(graph, &path(&arrivals, end), is_loop);
                    search.offer(deduction.eliminates(victims.clone()).of_length(length))?;
                }
            }
            length += 1;
        }
    }
    GO_ON
}

/// The strong links of the chain that ends at `end`, in order.
fn path(arrivals: &[Arrival], end: usize) -> Vec<(Arrival, usize)> {
    let arrival = |node: usize| Some((arrivals[node], node));
    let mut path: Vec<_> =
        std::iter::successors(arrival(end), |link| arrival(link.0.after?)).collect();
    path.reverse();
    path
}

fn loop_victims(graph: &Graph<'_>, path: &[(Arrival, usize)], victims: &mut Vec<Mark>) {
    for &(Arrival { from, set, after }, to) in path {
        if let Some(after) = after {
            graph.victims(after, from, victims);
        }
        if let Some(set) = set {
            let linked = Digits::pair(graph.nodes[from].group.digit, graph.nodes[to].group.digit);
            victims.extend(graph.sets[set].locks(!linked));
        }
    }
}

fn deduce(graph: &Graph<'_>, path: &[(Arrival, usize)], is_loop: bool) -> Deduction {
    let mut chain = Chain { links: Vec::new(), sets: Vec::new(), is_loop };
    for &(Arrival { from, set, .. }, to) in path {
        let [from, to] = [from, to].map(|node| graph.nodes[node].group);
        let why = match set {
            Some(set) => chain.name(graph.sets[set].cells),
            None if from.digit != to.digit => {
                Why::Need(Need::Cell(from.cells.first().unwrap_or_default()))
            }
            None => {
                let digit = from.digit;
                let cells = from.cells | to.cells;
                let unit = graph.position.unit_confining(Group { digit, cells });
                Why::Need(Need::Unit { unit: unit.expect("a link on one digit has a unit"), digit })
            }
        };
        chain.links.push(Strong { from, to, why });
    }
    let mut groups: Vec<Group> = chain.links.iter().flat_map(|link| [link.from, link.to]).collect();
    let marks =
        |&Group { digit, cells }: &Group| cells.iter().map(move |cell| Mark { cell, digit });
    let pattern = groups.iter().flat_map(marks).collect();
    if is_loop {
        groups.push(groups[0]);
    }
    let sets = chain.sets.clone();
    let needs = chain.needs();
    let deduction = Deduction::new(pattern, move |telling| chain.tell(telling));
    deduction.along(groups).with_sets(sets).resting_on_sets_and(needs)
}
