//! The graph that chains walk.
//!
//! A node says that a digit is in one of some cells. A strong link says that at least one of two
//! nodes is true, and a weak link that at most one is.

use super::almost_locked::{self, Set};
use crate::model::digits::Digits;
use crate::model::index::{CellId, Digit, Numbered};
use crate::model::position::{Group, Mark, Position};
use crate::model::sets::Cells;
use hashbrown::HashMap;
use std::ops::Range;

/// Which links a graph has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Links {
    /// Two places for one digit in a unit.
    OneDigit,
    /// Two candidates in a cell.
    PairCells,
    /// Both of those.
    Plain,
    /// Also a unit's places for a digit that fall into two groups, each in a box and a line.
    Grouped,
    /// Also any two digits of an almost locked set.
    Sets,
}

pub(super) struct Node {
    pub group: Group,
    /// The cell, if the group has only one.
    cell: Option<CellId>,
    /// The holders of the digit that see the whole group.
    watchers: Cells,
    /// Each strongly linked node, with the almost locked set that makes the link, if one does.
    pub strong: Vec<(usize, Option<usize>)>,
    /// Where the weakly linked nodes are, in the graph's list.
    weak: Range<usize>,
}

pub(super) struct Graph<'a> {
    pub position: &'a Position<'a>,
    pub links: Links,
    pub nodes: Vec<Node>,
    pub sets: Vec<Set>,
    weak: Vec<usize>,
    /// The node of each candidate that has one, by cell and digit, and of each larger group.
    of_mark: Vec<[Option<u32>; 16]>,
    of_group: HashMap<Group, u32>,
}

impl<'a> Graph<'a> {
    pub fn new(position: &'a Position<'a>, links: Links) -> Self {
        let cells = position.geometry.size.cells();
        let mut graph = Self {
            position,
            links,
            nodes: Vec::with_capacity(2 * cells),
            sets: Vec::new(),
            weak: Vec::with_capacity(8 * cells),
            of_mark: vec![[None; 16]; cells],
            of_group: HashMap::new(),
        };
        if links != Links::OneDigit {
            for cell in position.cells_with(2).iter() {
                let digits = position.candidates(cell);
                let a = digits.lowest();
                let b = digits.without(digits.lowest()).lowest();
                graph.link(Mark { cell, digit: a }.into(), Mark { cell, digit: b }.into(), None);
            }
        }
        if links != Links::PairCells {
            position.digits().for_each(|digit| graph.link_units(digit));
        }
        if links == Links::Sets {
            let sets = almost_locked::sets(position);
            for (index, set) in sets.iter().enumerate() {
                let mut earlier = Vec::new();
                for digit in set.digits.iter() {
                    let node = graph.node(set.group(position, digit));
                    earlier.iter().for_each(|&other| graph.link_nodes(other, node, Some(index)));
                    earlier.push(node);
                }
            }
            graph.sets = sets;
        }
        graph.link_weakly();
        graph
    }

    /// Only nodes of one digit, or of one cell, can exclude each other.
    fn link_weakly(&mut self) {
        let mut of_digit: [Vec<usize>; 16] = Default::default();
        self.nodes.iter().enumerate().for_each(|(at, node)| of_digit[node.group.digit].push(at));
        for at in 0..self.nodes.len() {
            let node = &self.nodes[at];
            let first = self.weak.len();
            let is_watching =
                |&&other: &&usize| self.nodes[other].group.cells.within(node.watchers);
            self.weak.extend(of_digit[node.group.digit].iter().filter(is_watching));
            if let Some(cell) = node.cell.filter(|_| self.links >= Links::Plain) {
                let others = self.position.candidates(cell).without(node.group.digit).iter();
                let nodes = others.filter_map(|digit| self.of_mark[cell.index()][digit]);
                self.weak.extend(nodes.map(|other| other as usize));
                self.weak[first..].sort_unstable();
            }
            self.nodes[at].weak = first..self.weak.len();
        }
    }

    /// The nodes that are weakly linked to one, in order.
    #[inline]
    pub fn weak(&self, node: usize) -> &[usize] {
        &self.weak[self.nodes[node].weak.clone()]
    }

    fn link_units(&mut self, digit: Digit) {
        let position = self.position;
        let geometry = self.position.geometry;
        let units = position.strong_units(digit).iter();
        for [a, b] in units.filter_map(|unit| position.strong_link(unit, digit)) {
            self.link(Mark { cell: a, digit }.into(), Mark { cell: b, digit }.into(), None);
        }
        if self.links < Links::Grouped {
            return;
        }
        for crossing in &geometry.crossings {
            let [block, line] = [crossing.block, crossing.line]
                .map(|unit| geometry.unit_cells[unit] & position.holders(digit));
            let cells = block & line;
            for rest in [block - cells, line - cells].into_iter().filter(|_| !cells.is_empty()) {
                if geometry.units_holding(rest).count() >= 2 {
                    self.link(Group { digit, cells }, Group { digit, cells: rest }, None);
                }
            }
        }
    }

    fn node(&mut self, group: Group) -> usize {
        let cell = group.cells.sole();
        let next = self.nodes.len();
        let node = *match cell {
            Some(cell) => self.of_mark[cell.index()][group.digit].get_or_insert(next as u32),
            None => self.of_group.entry(group).or_insert(next as u32),
        } as usize;
        if node == next {
            let watchers =
                self.position.geometry.seeing_all(group.cells) & self.position.holders(group.digit);
            self.nodes.push(Node { group, cell, watchers, strong: Vec::new(), weak: 0..0 });
        }
        node
    }

    fn link(&mut self, a: Group, b: Group, set: Option<usize>) {
        let a = self.node(a);
        let b = self.node(b);
        self.link_nodes(a, b, set);
    }

    fn link_nodes(&mut self, a: usize, b: usize, set: Option<usize>) {
        if self.nodes[a].strong.iter().all(|link| link.0 != b) {
            self.nodes[a].strong.push((b, set));
            self.nodes[b].strong.push((a, set));
        }
    }

    #[inline]
    pub fn exclude_each_other(&self, a: usize, b: usize) -> bool {
        let a = &self.nodes[a];
        let b = &self.nodes[b];
        if a.group.digit == b.group.digit {
            return b.group.cells.within(a.watchers);
        }
        self.links >= Links::Plain && a.cell.is_some() && a.cell == b.cell
    }

    /// A quick test that most pairs of nodes fail: whether they may exclude anything together.
    #[inline]
    pub fn are_near(&self, a: usize, b: usize) -> bool {
        let a = &self.nodes[a];
        let b = &self.nodes[b];
        if self.links < Links::Plain {
            return (a.group.digit == b.group.digit) & a.watchers.meets(b.watchers);
        }
        let watches = |lone: &Node, other: &Node| other.watchers.meets(lone.group.cells);
        (a.group.digit == b.group.digit) | (a.cell == b.cell) | watches(a, b) | watches(b, a)
    }

    /// Adds the candidates that fall if at least one of two nodes is true.
    #[inline]
    pub fn victims(&self, a: usize, b: usize, marks: &mut Vec<Mark>) {
        let a = &self.nodes[a];
        let b = &self.nodes[b];
        if a.group.digit == b.group.digit {
            marks.extend(
                (a.watchers & b.watchers).iter().map(|cell| Mark { cell, digit: a.group.digit }),
            );
        }
        if self.links < Links::Plain {
            return;
        }
        if let Some(cell) = a.cell.filter(|_| a.cell == b.cell) {
            let others =
                self.position.candidates(cell) & !Digits::pair(a.group.digit, b.group.digit);
            marks.extend(others.iter().map(|digit| Mark { cell, digit }));
        }
        for (lone, other) in [(a, b), (b, a)].into_iter().filter(|_| a.group.digit != b.group.digit)
        {
            let cell = lone.cell.filter(|&cell| other.watchers.has(cell));
            marks.extend(cell.map(|cell| Mark { cell, digit: other.group.digit }));
        }
    }
}
