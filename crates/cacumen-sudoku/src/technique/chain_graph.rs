//! The graph that chains walk.
//!
//! A node says that a digit is in one of some cells. A strong link says that at least one of two
//! nodes is true, and a weak link that at most one is.

use super::almost_locked::{self, Set};
use crate::digits::Digits;
use crate::index::{CellId, Digit};
use crate::position::{Group, Mark, Position};
use crate::sets::Cells;
use hashbrown::HashMap;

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
    pub weak: Vec<usize>,
}

pub(super) struct Graph<'a> {
    pub position: &'a Position<'a>,
    pub links: Links,
    pub nodes: Vec<Node>,
    pub sets: Vec<Set>,
    index: HashMap<Group, usize>,
}

impl<'a> Graph<'a> {
    pub fn new(position: &'a Position<'a>, links: Links) -> Self {
        let mut graph =
            Self { position, links, nodes: Vec::new(), sets: Vec::new(), index: HashMap::new() };
        if links != Links::OneDigit {
            for cell in position.cells_with(2).iter() {
                if let [a, b] = position.marks(Cells::only(cell), Digits::EVERY)[..] {
                    graph.link(a.into(), b.into(), None);
                }
            }
        }
        if links != Links::PairCells {
            position.digits().for_each(|digit| graph.link_units(digit));
        }
        if links == Links::Sets {
            let sets = almost_locked::sets(position);
            for (index, set) in sets.iter().enumerate() {
                for (x, y) in set.digits.iter().flat_map(|y| {
                    set.digits.iter().take_while(move |&x| x < y).map(move |x| (x, y))
                }) {
                    graph.link(set.group(position, x), set.group(position, y), Some(index));
                }
            }
            graph.sets = sets;
        }
        for b in 0..graph.nodes.len() {
            for a in 0..b {
                if graph.exclude_each_other(a, b) {
                    graph.nodes[a].weak.push(b);
                    graph.nodes[b].weak.push(a);
                }
            }
        }
        graph
    }

    fn link_units(&mut self, digit: Digit) {
        let (position, geometry) = (self.position, self.position.geometry);
        for ends in geometry.units().filter_map(|unit| position.strong_link(unit, digit)) {
            let [a, b] = ends.map(|cell| Mark { cell, digit }.into());
            self.link(a, b, None);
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
        *self.index.entry(group).or_insert_with(|| {
            let watchers =
                self.position.geometry.seeing_all(group.cells) & self.position.holders(group.digit);
            let cell = group.cells.first().filter(|_| group.cells.len() == 1);
            self.nodes.push(Node { group, cell, watchers, strong: Vec::new(), weak: Vec::new() });
            self.nodes.len() - 1
        })
    }

    fn link(&mut self, a: Group, b: Group, set: Option<usize>) {
        let (a, b) = (self.node(a), self.node(b));
        if self.nodes[a].strong.iter().all(|link| link.0 != b) {
            self.nodes[a].strong.push((b, set));
            self.nodes[b].strong.push((a, set));
        }
    }

    #[inline]
    pub fn exclude_each_other(&self, a: usize, b: usize) -> bool {
        let (a, b) = (&self.nodes[a], &self.nodes[b]);
        if a.group.digit == b.group.digit {
            return b.group.cells.within(a.watchers);
        }
        self.links >= Links::Plain && a.cell.is_some() && a.cell == b.cell
    }

    /// Adds the candidates that fall if at least one of two nodes is true.
    #[inline]
    pub fn victims(&self, a: usize, b: usize, marks: &mut Vec<Mark>) {
        let (a, b) = (&self.nodes[a], &self.nodes[b]);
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
