//! Which cells share a unit, for each size.
//!
//! Inside the engine, cells count from 0 row by row and digits count from 0. Units count from
//! 0 too: the rows, then the columns, then the boxes. A *place* is a cell's index in a unit.

use crate::Size;
use crate::sets::{Cells, bits};
use std::ops::Range;
use std::sync::OnceLock;

pub(crate) const MAX_CELLS: usize = 256;
pub(crate) const MAX_UNITS: usize = 48;

/// Where a box and a line cross.
#[derive(Debug)]
pub(crate) struct Crossing {
    pub block: usize,
    pub line: usize,
    /// The shared cells, as places in the box and as places in the line.
    pub in_block: u16,
    pub in_line: u16,
}

#[derive(Debug)]
pub(crate) struct Geometry {
    pub size: Size,
    pub side: usize,
    /// Each cell's row, column and box, with its place in each.
    homes: [[(u8, u8); 3]; MAX_CELLS],
    members: [[u8; 16]; MAX_UNITS],
    pub unit_cells: [Cells; MAX_UNITS],
    /// The other cells that share a unit with each cell: those that it *sees*.
    pub peers: [Cells; MAX_CELLS],
    pub crossings: Vec<Crossing>,
}

impl Geometry {
    pub fn of(size: Size) -> &'static Self {
        static ALL: [[OnceLock<Box<Geometry>>; 2]; 17] =
            [const { [const { OnceLock::new() }; 2] }; 17];
        ALL[size.side()][usize::from(size.is_upright())].get_or_init(|| Box::new(Self::new(size)))
    }

    fn new(size: Size) -> Self {
        let (side, height, width) = (size.side(), size.box_height(), size.box_width());
        let mut geometry = Self {
            size,
            side,
            homes: [[(0, 0); 3]; MAX_CELLS],
            members: [[0; 16]; MAX_UNITS],
            unit_cells: [Cells::NONE; MAX_UNITS],
            peers: [Cells::NONE; MAX_CELLS],
            crossings: Vec::new(),
        };
        for cell in 0..size.cells() {
            let (row, col) = (cell / side, cell % side);
            let block = 2 * side + row / height * height + col / width;
            let homes =
                [(row, col), (side + col, row), (block, row % height * width + col % width)];
            geometry.homes[cell] = homes.map(|(unit, place)| (unit as u8, place as u8));
            for (unit, place) in homes {
                geometry.members[unit][place] = cell as u8;
                geometry.unit_cells[unit].insert(cell);
            }
        }
        for cell in 0..size.cells() {
            let [row, col, block] = geometry.units_of(cell).map(|unit| geometry.unit_cells[unit]);
            geometry.peers[cell] = (row | col | block) - Cells::only(cell);
        }
        for block in geometry.boxes() {
            for line in geometry.lines() {
                let shared = geometry.unit_cells[block] & geometry.unit_cells[line];
                let [in_block, in_line] = [block, line].map(|u| geometry.places_in(u, shared));
                if !shared.is_empty() {
                    geometry.crossings.push(Crossing { block, line, in_block, in_line });
                }
            }
        }
        geometry
    }

    pub fn cells(&self) -> Range<usize> {
        0..self.side * self.side
    }

    pub fn units(&self) -> Range<usize> {
        0..3 * self.side
    }

    pub fn lines(&self) -> Range<usize> {
        0..2 * self.side
    }

    pub fn boxes(&self) -> Range<usize> {
        2 * self.side..3 * self.side
    }

    /// Every unit, in the order in which people look at them.
    pub fn boxes_then_lines(&self) -> impl Iterator<Item = usize> + Clone {
        self.boxes().chain(self.lines())
    }

    /// The row, column and box of `cell`, each with the cell's place in it.
    #[inline]
    pub fn homes(&self, cell: usize) -> [(usize, usize); 3] {
        self.homes[cell].map(|(unit, place)| (unit.into(), place.into()))
    }

    /// The row, column and box of `cell`.
    #[inline]
    pub fn units_of(&self, cell: usize) -> [usize; 3] {
        self.homes[cell].map(|(unit, _)| unit.into())
    }

    #[inline]
    pub fn cell(&self, unit: usize, place: usize) -> usize {
        self.members[unit][place].into()
    }

    #[inline]
    pub fn cells_at(&self, unit: usize, places: u16) -> Cells {
        bits(places).map(|place| self.cell(unit, place)).collect()
    }

    pub fn places_in(&self, unit: usize, cells: Cells) -> u16 {
        (0..self.side)
            .fold(0, |set, place| set | u16::from(cells.has(self.cell(unit, place))) << place)
    }

    /// The cells that see every one of `cells`, which must not be empty.
    #[inline]
    pub fn seeing_all(&self, cells: Cells) -> Cells {
        cells.iter().map(|cell| self.peers[cell]).reduce(|a, b| a & b).unwrap_or_default()
    }

    /// The units that hold all of `cells`.
    pub fn units_holding(&self, cells: Cells) -> impl Iterator<Item = usize> {
        let units = cells.first().into_iter().flat_map(|cell| self.units_of(cell));
        units.filter(move |&unit| cells.within(self.unit_cells[unit]))
    }
}
