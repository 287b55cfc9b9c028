//! A breadth-first search within one family, a layer at a time.
//!
//! ```text
//! trail    | earlier walks | layer 0 | layer 1 | layer 2 |     the index of each state in `seen`
//! layers                             ^         ^
//! nodes                                        | layer 2 |     with their codes and moves
//! ```

use super::code::{self, Codes, EDGES, MAX_LANES, MOVE_NUMBERS};
use super::position::Position;
use super::seen::{AT_ONCE, Seen};
use super::tables::{Moves, Tables};

/// A state at the edge of the search.
#[derive(Clone, Copy)]
pub(super) struct Node<M> {
    pub codes: Codes,
    pub index: u64,
    pub legal: M,
    /// Legal moves that are known not to lead to the next layer. Such a move stays so after any
    /// move that commutes with it, which spares most of the moves of cars that are in no one's way.
    pub flat: M,
    /// The legal moves that may lead to a state which no other node leads to.
    pub todo: M,
}

/// Nodes are expanded this many at a time, so that their children fit a fixed buffer.
const BATCH: usize = 32;
const CHILDREN: usize = BATCH * MOVE_NUMBERS;

/// For each lane, what one rank adds to the index.
type Strides = [i64; MAX_LANES];

pub(super) struct Front<M: 'static> {
    pub tables: &'static Tables<M>,
    pub seen: Seen,
    /// The newest layer.
    pub nodes: Vec<Node<M>>,
    /// The index of every state met, in order.
    pub trail: Vec<u64>,
    /// Where in the trail each layer after the first begins.
    pub layers: Vec<usize>,
    strides: Strides,
    next: Vec<Node<M>>,
    children: Box<Children>,
}

/// The states that a batch leads to, new or not.
struct Children {
    indexes: [u64; CHILDREN],
    origins: [Origin; CHILDREN],
}

/// Where a child comes from: its parent's place in the batch, above the edge. One word is one store.
#[derive(Clone, Copy)]
struct Origin(u32);

impl Origin {
    const EDGE_BITS: u32 = 16;

    #[inline]
    fn new(parent: usize, edge: usize) -> Self {
        const { assert!(EDGES.is_power_of_two() && EDGES <= 1 << Self::EDGE_BITS) };
        debug_assert!(parent < BATCH && edge < EDGES);
        Self((parent << Self::EDGE_BITS | edge) as u32)
    }

    #[inline]
    fn parent(self) -> usize {
        self.0 as usize >> Self::EDGE_BITS
    }

    #[inline]
    fn edge(self) -> usize {
        self.0 as usize % EDGES
    }
}

/// The edge that move `number` takes out of `node`, and the index that it leads to.
#[inline]
fn follow<M>(tables: &Tables<M>, strides: &Strides, node: &Node<M>, number: usize) -> (usize, u64) {
    // The remainders change nothing, and spare the bounds checks.
    let lane = usize::from(tables.lane_of[number % MOVE_NUMBERS]) % MAX_LANES;
    let edge = code::edge(node.codes[lane], number);
    let ranks = i64::from(tables.ranks[edge]);
    debug_assert!(ranks != 0, "move {number} does not exist in this layout");
    (edge, node.index.wrapping_add_signed(ranks * strides[lane]))
}

/// Lists the children of a batch, and returns how many there are.
#[inline(never)]
fn list<M: Moves>(
    tables: &Tables<M>,
    strides: &Strides,
    batch: &[Node<M>],
    children: &mut Children,
) -> usize {
    let mut count = 0;
    for (parent, node) in batch.iter().enumerate() {
        let mut todo = node.todo;
        while !todo.is_empty() {
            let (edge, index) = follow(tables, strides, node, todo.pop());
            debug_assert!(count < CHILDREN, "the remainders only spare the bounds checks");
            children.indexes[count % CHILDREN] = index;
            children.origins[count % CHILDREN] = Origin::new(parent, edge);
            count += 1;
        }
    }
    count
}

impl<M: Moves> Front<M> {
    pub fn new(size: usize) -> Self {
        Self {
            tables: M::tables(size),
            seen: Seen::default(),
            nodes: Vec::new(),
            trail: Vec::new(),
            layers: Vec::new(),
            strides: [0; MAX_LANES],
            next: Vec::new(),
            children: Box::new(Children { indexes: [0; CHILDREN], origins: [Origin(0); CHILDREN] }),
        }
    }

    /// The lanes with their layouts, from the lowest digit of the index to the highest.
    fn digits(position: &Position) -> impl Iterator<Item = (usize, u8)> {
        let lanes = position.rows[..M::SIDE].iter().chain(&position.columns[..M::SIDE]);
        lanes.copied().enumerate()
    }

    /// Forgets everything, and turns to the family of `position`.
    pub fn enter(&mut self, position: &Position) {
        self.rewind(0);
        let mut boards = 1;
        for (lane, layout) in Self::digits(position) {
            self.strides[lane] = boards;
            boards *= self.tables.layouts.group_of(layout).len() as i64;
        }
        self.seen.reserve(boards as u64);
    }

    /// Forgets all but the first `length` states of the trail.
    pub fn rewind(&mut self, length: usize) {
        self.seen.remove(&self.trail[length..]);
        self.trail.truncate(length);
        self.layers.clear();
        self.nodes.clear();
    }

    /// The index of a position of the family that was last entered.
    pub fn index(&self, position: &Position) -> u64 {
        let rank = |layout| i64::from(self.tables.layouts.get(layout).rank);
        Self::digits(position).map(|(lane, id)| rank(id) * self.strides[lane]).sum::<i64>() as u64
    }

    pub fn node(&self, position: &Position) -> Node<M> {
        let codes = self.tables.codes(position);
        let legal = self.tables.moves(&codes);
        Node { codes, index: self.index(position), legal, flat: M::default(), todo: legal }
    }

    /// Adds `node` to the newest layer, unless it has been met.
    pub fn push(&mut self, node: Node<M>) {
        if self.seen.insert(node.index) {
            self.trail.push(node.index);
            self.nodes.push(node);
        }
    }

    /// The node that move `number` leads to.
    pub fn child(&self, node: &Node<M>, number: usize) -> Node<M> {
        debug_assert!(node.legal.has(number));
        let (edge, index) = follow(self.tables, &self.strides, node, number);
        let codes = code::add(&node.codes, &self.tables.edges[edge].change);
        let legal = self.tables.moves(&codes);
        Node { codes, index, legal, flat: M::default(), todo: legal }
    }

    /// Makes the next layer the newest, with `allowed` as its moves, and returns the union of
    /// its legal moves. If there is no next layer, nothing changes.
    pub fn advance(&mut self, allowed: M) -> Option<M> {
        let Self { tables, seen, nodes, trail, layers, strides, next, children } = self;
        let tables = *tables;
        let start = trail.len();
        let mut union = M::default();
        next.clear();
        for batch in nodes.chunks(BATCH) {
            // Listing, testing and building are separate loops, so that no branch and no address
            // depends on whether a child is new: a processor can predict neither.
            let count = list(tables, strides, batch, children);
            let built = next.len();
            let chunks = children.indexes[..count].chunks(AT_ONCE);
            for (indexes, origins) in chunks.zip(children.origins.chunks(AT_ONCE)) {
                let mut new = seen.insert_all(indexes);
                while new != 0 {
                    let child = new.pop();
                    let index = indexes[child];
                    let origin = origins[child];
                    let parent = &batch[origin.parent()];
                    let edge = &tables.edges[origin.edge()];
                    let codes = code::add(&parent.codes, &edge.change);
                    let flat = (parent.flat & edge.commute) | edge.same_car;
                    let todo = allowed & !(flat | (parent.legal & edge.sleep));
                    next.push(Node { codes, index, legal: M::default(), flat, todo });
                }
            }
            // Codes read back from memory cost less than codes picked out of a vector register.
            for node in &mut next[built..] {
                node.legal = tables.moves(&node.codes);
                node.flat = node.flat & node.legal;
                node.todo = node.todo & node.legal;
                union = union | node.legal;
            }
        }
        trail.extend(next.iter().map(|node| node.index));
        if next.is_empty() {
            return None;
        }
        std::mem::swap(nodes, next);
        layers.push(start);
        Some(union)
    }

    /// Follows shortest paths from `ends`, in the newest layer, back to the first layer, which is
    /// all that is left afterwards. It calls `visit(end, node, swept)` with each state reached and
    /// the cells that the car covers or crosses on the way there.
    pub fn retrace(&mut self, ends: &mut [Node<M>], mut visit: impl FnMut(usize, &Node<M>, u64)) {
        while let Some(start) = self.layers.pop() {
            // Without this layer and the later ones, any known neighbour is one layer back.
            self.seen.remove(&self.trail[start..]);
            self.trail.truncate(start);
            for (end, node) in ends.iter_mut().enumerate() {
                let mut moves = node.legal;
                loop {
                    assert!(!moves.is_empty(), "a state has a neighbour in the layer before it");
                    let number = moves.pop();
                    let (edge, index) = follow(self.tables, &self.strides, node, number);
                    if self.seen.contains(index) {
                        *node = self.child(node, number);
                        visit(end, node, self.tables.swept[edge]);
                        break;
                    }
                }
            }
        }
    }
}
