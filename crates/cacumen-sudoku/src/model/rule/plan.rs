//! The cells whose digits the rules keep apart.

use super::{Item, Rule};
use crate::model::index::{CellId, Offset, Span};
use crate::model::sets::Cells;
use crate::model::unit::MAX_UNITS;
use crate::{Size, UnitKind};

/// Cells whose digits differ, and may have a known sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cage {
    pub cells: Cells,
    pub sum: Option<u32>,
}

/// Cells that all see each other, and the rule by which they do.
#[derive(Debug)]
pub(crate) struct Sight {
    pub rule: &'static Rule,
    pub cells: Cells,
}

pub(crate) struct Plan {
    pub size: Size,
    /// The boxes, or whatever replaces them.
    pub blocks: Vec<Cells>,
    pub block: UnitKind,
    pub extras: Vec<(UnitKind, Cells)>,
    pub cages: Vec<Cage>,
    pub sights: Vec<Sight>,
}

impl Plan {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            blocks: groups(&boxes(size)),
            block: UnitKind::Box,
            extras: Vec::new(),
            cages: Vec::new(),
            sights: Vec::new(),
        }
    }

    /// Adds a unit. A 16×16 has room for few, and the cells of any others just see each other,
    /// which allows the same solutions.
    pub fn unit(&mut self, item: &Item, kind: UnitKind, cells: Cells) {
        if 3 * self.size.side() + self.extras.len() < MAX_UNITS {
            self.extras.push((kind, cells));
        }
        self.differ(item, cells);
    }

    pub fn differ(&mut self, item: &Item, cells: Cells) {
        self.sights.push(Sight { rule: item.rule, cells });
    }

    /// Makes each cell see those that one of these moves reaches, and so each of those see it.
    pub fn differ_by(&mut self, item: &Item, moves: &[Offset]) {
        let side = self.size.side();
        for cell in Span::<CellId>::new(0..self.size.cells()) {
            for other in moves.iter().filter_map(|&offset| cell.moved(offset, side)) {
                self.differ(item, Cells::from_iter([cell, other]));
            }
        }
    }
}

/// The box of each cell, from 0.
pub(crate) fn boxes(size: Size) -> Vec<u8> {
    let side = size.side();
    let height = size.box_height();
    let width = size.box_width();
    (0..size.cells())
        .map(|cell| (cell / side / height * height + cell % side / width) as u8)
        .collect()
}

/// The cells with each label, in the order in which the labels first appear.
pub(crate) fn groups<T: PartialEq>(labels: &[T]) -> Vec<Cells> {
    let mut seen: Vec<&T> = Vec::new();
    let mut groups = Vec::new();
    for (cell, label) in Span::<CellId>::new(0..labels.len()).zip(labels) {
        let known = seen.iter().position(|&other| other == label);
        if known.is_none() {
            seen.push(label);
            groups.push(Cells::NONE);
        }
        groups[known.unwrap_or(seen.len() - 1)].insert(cell);
    }
    groups
}
