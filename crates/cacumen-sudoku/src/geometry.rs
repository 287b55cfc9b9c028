//! Which cells share a unit, see each other, or add up to a known sum.
//!
//! Inside the engine, cells count from 0 row by row and digits count from 0. Units count from
//! 0 too: the rows, the columns, the boxes or regions, and then any diagonals and windows, which
//! are the *extra* units. A *place* is a cell's index in a unit.

use crate::rules::{Rules, boxes, groups};
use crate::sets::{Cells, bits};
use crate::sums::{self, Sum};
use crate::{Size, Unit, UnitKind};
use std::ops::Range;
use std::sync::OnceLock;

pub(crate) const MAX_CELLS: usize = 256;
/// A 16×16 with its diagonals has the most.
pub(crate) const MAX_UNITS: usize = 50;

/// Where two units cross, of which at most the second is a row or a column.
#[derive(Debug)]
pub(crate) struct Crossing {
    pub block: usize,
    pub line: usize,
    /// The shared cells, as places in the one and as places in the other.
    pub in_block: u16,
    pub in_line: u16,
}

/// What it takes to name a unit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct UnitNames {
    side: usize,
    has_regions: bool,
    diagonals: usize,
}

impl UnitNames {
    pub fn of(self, unit: usize) -> Unit {
        let (kind, index) = match (unit / self.side, unit.saturating_sub(3 * self.side)) {
            (0, _) => (UnitKind::Row, unit),
            (1, _) => (UnitKind::Column, unit % self.side),
            (2, _) if self.has_regions => (UnitKind::Region, unit % self.side),
            (2, _) => (UnitKind::Box, unit % self.side),
            (_, extra) if extra < self.diagonals => (UnitKind::Diagonal, extra),
            (_, extra) => (UnitKind::Window, extra - self.diagonals),
        };
        Unit { kind, number: index as u8 + 1 }
    }
}

#[derive(Debug)]
pub(crate) struct Geometry {
    pub size: Size,
    pub side: usize,
    pub rules: Rules,
    unit_count: usize,
    /// Each cell's row, column and box, with its place in each.
    homes: [[(u8, u8); 3]; MAX_CELLS],
    /// Each cell's extra units, one bit each.
    extras: [u8; MAX_CELLS],
    members: [[u8; 16]; MAX_UNITS],
    pub unit_cells: [Cells; MAX_UNITS],
    /// The other cells that share a unit or a cage with each cell: those that it *sees*.
    pub peers: [Cells; MAX_CELLS],
    pub crossings: Vec<Crossing>,
    sums: OnceLock<Vec<Sum>>,
}

/// The cells of the diagonals and of the windows, where the rules have them.
fn extra_units(side: usize, rules: &Rules) -> Vec<Cells> {
    let falling = (0..side).map(|row| row * side + row).collect();
    let rising = (0..side).map(|row| row * side + side - 1 - row).collect();
    let window = |(top, left): (usize, usize)| {
        (0..9).map(|place| (top + place / 3) * side + left + place % 3).collect()
    };
    let diagonals = [falling, rising].into_iter().filter(|_| rules.diagonal);
    diagonals
        .chain([(1, 1), (1, 5), (5, 1), (5, 5)].into_iter().filter(|_| rules.windoku).map(window))
        .collect()
}

impl Geometry {
    /// That of a plain Sudoku.
    pub fn of(size: Size) -> &'static Self {
        static ALL: [[OnceLock<Box<Geometry>>; 2]; 17] =
            [const { [const { OnceLock::new() }; 2] }; 17];
        ALL[size.side()][usize::from(size.is_upright())]
            .get_or_init(|| Box::new(Self::new(size, Rules::default())))
    }

    /// The rules must have been checked.
    pub fn new(size: Size, rules: Rules) -> Self {
        let side = size.side();
        let rows = (0..side).map(|row| (row * side..(row + 1) * side).collect());
        let columns = (0..side).map(|col| (col..size.cells()).step_by(side).collect());
        let blocks =
            if rules.regions.is_empty() { groups(&boxes(size)) } else { groups(&rules.regions) };
        let units: Vec<Cells> =
            rows.chain(columns).chain(blocks).chain(extra_units(side, &rules)).collect();
        let mut geometry = Self {
            size,
            side,
            rules,
            unit_count: units.len(),
            homes: [[(0, 0); 3]; MAX_CELLS],
            extras: [0; MAX_CELLS],
            members: [[0; 16]; MAX_UNITS],
            unit_cells: [Cells::NONE; MAX_UNITS],
            peers: [Cells::NONE; MAX_CELLS],
            crossings: Vec::new(),
            sums: OnceLock::new(),
        };
        for (unit, &cells) in units.iter().enumerate() {
            geometry.unit_cells[unit] = cells;
            for (place, cell) in cells.iter().enumerate() {
                geometry.members[unit][place] = cell as u8;
                match unit.checked_sub(3 * side) {
                    None => geometry.homes[cell][unit / side] = (unit as u8, place as u8),
                    Some(extra) => geometry.extras[cell] |= 1 << extra,
                }
            }
        }
        for cells in units.iter().copied().chain(geometry.rules.cages.iter().map(|cage| cage.cells))
        {
            cells.iter().for_each(|cell| geometry.peers[cell] |= cells - Cells::only(cell));
        }
        for block in geometry.blocks() {
            for line in 0..block {
                let shared = units[block] & units[line];
                if shared.len() > 1 {
                    let [in_block, in_line] =
                        [block, line].map(|unit| geometry.places_in(unit, shared));
                    geometry.crossings.push(Crossing { block, line, in_block, in_line });
                }
            }
        }
        geometry
    }

    pub fn is_plain(&self) -> bool {
        self.unit_count == 3 * self.side && self.rules.regions.is_empty() && !self.has_cages()
    }

    pub fn has_cages(&self) -> bool {
        !self.rules.cages.is_empty()
    }

    /// The cages that have a sum, and then the sums that follow from those and the units.
    pub fn sums(&self) -> &[Sum] {
        self.sums.get_or_init(|| sums::of(self))
    }

    pub fn names(&self) -> UnitNames {
        let has_regions = !self.rules.regions.is_empty();
        UnitNames { side: self.side, has_regions, diagonals: 2 * usize::from(self.rules.diagonal) }
    }

    pub fn cells(&self) -> Range<usize> {
        0..self.side * self.side
    }

    pub fn units(&self) -> Range<usize> {
        0..self.unit_count
    }

    pub fn lines(&self) -> Range<usize> {
        0..2 * self.side
    }

    /// The boxes, or the regions that replace them.
    pub fn boxes(&self) -> Range<usize> {
        2 * self.side..3 * self.side
    }

    /// Every unit that is no row or column.
    pub fn blocks(&self) -> Range<usize> {
        2 * self.side..self.unit_count
    }

    /// Every unit, in the order in which people look at them.
    pub fn boxes_then_lines(&self) -> impl Iterator<Item = usize> + Clone {
        self.boxes().chain(self.lines()).chain(3 * self.side..self.unit_count)
    }

    /// The row, column and box of `cell`, each with the cell's place in it.
    #[inline]
    pub fn homes(&self, cell: usize) -> [(usize, usize); 3] {
        self.homes[cell].map(|(unit, place)| (unit.into(), place.into()))
    }

    /// The same for every unit of `cell`.
    #[inline]
    pub fn all_homes(&self, cell: usize) -> impl Iterator<Item = (usize, usize)> {
        self.homes(cell).into_iter().chain(self.extra_homes(cell))
    }

    /// The same for its extra units alone.
    #[inline]
    pub fn extra_homes(&self, cell: usize) -> impl Iterator<Item = (usize, usize)> {
        let with_place = move |extra: usize| {
            let unit = 3 * self.side + extra;
            (
                unit,
                self.members[unit][..self.side].partition_point(|&other| usize::from(other) < cell),
            )
        };
        bits(self.extras[cell]).map(with_place)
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

    /// The cells of any of some units.
    pub fn cells_of(&self, units: impl IntoIterator<Item = usize>) -> Cells {
        units.into_iter().fold(Cells::NONE, |all, unit| all | self.unit_cells[unit])
    }

    /// The cells that see every one of `cells`, which must not be empty.
    #[inline]
    pub fn seeing_all(&self, cells: Cells) -> Cells {
        cells.iter().map(|cell| self.peers[cell]).reduce(|a, b| a & b).unwrap_or_default()
    }

    /// The units that hold all of `cells`.
    pub fn units_holding(&self, cells: Cells) -> impl Iterator<Item = usize> {
        let homes = cells.first().into_iter().flat_map(|cell| self.all_homes(cell));
        homes.map(|(unit, _)| unit).filter(move |&unit| cells.within(self.unit_cells[unit]))
    }

    /// Each run of neighbouring rows, and of columns, short of the whole grid. The shortest first.
    pub fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        let side = self.side;
        let of_length = move |length: usize| {
            [0, side].into_iter().flat_map(move |kind| {
                (kind..=kind + side - length).map(move |first| first..first + length)
            })
        };
        (1..side).flat_map(of_length)
    }
}
