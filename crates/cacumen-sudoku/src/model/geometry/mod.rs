//! Which cells share a unit, see each other, or add up to a known sum.
//!
//! The diagonals and the windows are the *extra* units. A *place* is a cell's index in a unit.

pub(crate) mod sums;

use crate::model::digits::Digits;
use crate::model::index::{CellId, Numbered, Span, UnitId};
use crate::model::rules::{Rules, boxes, groups};
use crate::model::sets::{Cells, Units, bits};
use crate::{Size, Unit, UnitKind};
use std::sync::OnceLock;
use sums::Sum;

pub(crate) const MAX_CELLS: usize = 256;
/// A 16×16 with its diagonals has the most.
pub(crate) const MAX_UNITS: usize = 50;

/// Where two units cross, of which at most the second is a row or a column.
#[derive(Debug)]
pub(crate) struct Crossing {
    pub block: UnitId,
    pub line: UnitId,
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
    pub fn of(self, unit: UnitId) -> Unit {
        let unit = unit.index();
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
    homes: [[(UnitId, u8); 3]; MAX_CELLS],
    /// Each cell's extra units, one bit each.
    extras: [u8; MAX_CELLS],
    /// All the units of each cell.
    pub units_at: [Units; MAX_CELLS],
    members: [[CellId; 16]; MAX_UNITS],
    pub unit_cells: [Cells; MAX_UNITS],
    /// The other cells that share a unit or a cage with each cell: those that it *sees*.
    pub peers: [Cells; MAX_CELLS],
    pub crossings: Vec<Crossing>,
    sums: OnceLock<Vec<Sum>>,
}

/// The cells of the diagonals and of the windows, where the rules have them.
fn extra_units(side: usize, rules: &Rules) -> Vec<Cells> {
    let falling = (0..side).map(|row| CellId::at(row, row, side)).collect();
    let rising = (0..side).map(|row| CellId::at(row, side - 1 - row, side)).collect();
    let window = |(top, left): (usize, usize)| {
        (0..9).map(|place| CellId::at(top + place / 3, left + place % 3, side)).collect()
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
        let rows = (0..side).map(|row| (0..side).map(|col| CellId::at(row, col, side)).collect());
        let columns =
            (0..side).map(|col| (0..side).map(|row| CellId::at(row, col, side)).collect());
        let blocks =
            if rules.regions.is_empty() { groups(&boxes(size)) } else { groups(&rules.regions) };
        let units: Vec<Cells> =
            rows.chain(columns).chain(blocks).chain(extra_units(side, &rules)).collect();
        let mut geometry = Self {
            size,
            side,
            rules,
            unit_count: units.len(),
            homes: [[(UnitId::new(0), 0); 3]; MAX_CELLS],
            extras: [0; MAX_CELLS],
            units_at: [Units::NONE; MAX_CELLS],
            members: [[CellId::new(0); 16]; MAX_UNITS],
            unit_cells: [Cells::NONE; MAX_UNITS],
            peers: [Cells::NONE; MAX_CELLS],
            crossings: Vec::new(),
            sums: OnceLock::new(),
        };
        for (unit, &cells) in units.iter().enumerate() {
            geometry.unit_cells[unit] = cells;
            for (place, cell) in cells.iter().enumerate() {
                geometry.members[unit][place] = cell;
                geometry.units_at[cell].insert(UnitId::new(unit));
                match unit.checked_sub(3 * side) {
                    None => geometry.homes[cell][unit / side] = (UnitId::new(unit), place as u8),
                    Some(extra) => geometry.extras[cell] |= 1 << extra,
                }
            }
        }
        for cells in units.iter().copied().chain(geometry.rules.cages.iter().map(|cage| cage.cells))
        {
            cells.iter().for_each(|cell| geometry.peers[cell] |= cells - Cells::only(cell));
        }
        for block in geometry.blocks() {
            for line in geometry.units().take(block.index()) {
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

    /// Whether rows, columns and boxes, upright or not, are all its rules.
    pub fn has_only_boxes(&self) -> bool {
        self.unit_count == 3 * self.side && self.rules.regions.is_empty() && !self.has_cages()
    }

    pub fn has_cages(&self) -> bool {
        !self.rules.cages.is_empty()
    }

    /// The cages that have a sum, and then the sums that follow from those and the units.
    pub fn sums(&self) -> &[Sum] {
        self.sums.get_or_init(|| sums::of(self))
    }

    /// The first of those: the cages.
    pub fn cage_sums(&self) -> &[Sum] {
        let sums = if self.has_cages() { self.sums() } else { &[] };
        &sums[..sums.partition_point(Sum::is_cage)]
    }

    pub fn names(&self) -> UnitNames {
        let has_regions = !self.rules.regions.is_empty();
        UnitNames { side: self.side, has_regions, diagonals: 2 * usize::from(self.rules.diagonal) }
    }

    pub fn cells(&self) -> Span<CellId> {
        Span::new(0..self.side * self.side)
    }

    pub fn all_digits(&self) -> Digits {
        Digits::from_bits(self.size.all())
    }

    pub fn units(&self) -> Span<UnitId> {
        Span::new(0..self.unit_count)
    }

    pub fn rows(&self) -> Span<UnitId> {
        Span::new(0..self.side)
    }

    pub fn columns(&self) -> Span<UnitId> {
        Span::new(self.side..2 * self.side)
    }

    pub fn lines(&self) -> Span<UnitId> {
        Span::new(0..2 * self.side)
    }

    /// The boxes, or the regions that replace them.
    pub fn boxes(&self) -> Span<UnitId> {
        Span::new(2 * self.side..3 * self.side)
    }

    fn extra_units(&self) -> Span<UnitId> {
        Span::new(3 * self.side..self.unit_count)
    }

    /// Every unit that is no row or column.
    pub fn blocks(&self) -> Span<UnitId> {
        Span::new(2 * self.side..self.unit_count)
    }

    /// Every unit, in the order in which people look at them.
    pub fn boxes_then_lines(&self) -> impl Iterator<Item = UnitId> + Clone {
        self.boxes().chain(self.lines()).chain(self.extra_units())
    }

    /// Whether two of the rows, columns and boxes are of one kind.
    pub fn are_alike(&self, a: UnitId, b: UnitId) -> bool {
        a.index() / self.side == b.index() / self.side
    }

    /// The row, column and box of `cell`.
    #[inline]
    pub fn main_units(&self, cell: CellId) -> [UnitId; 3] {
        self.homes[cell].map(|(unit, _)| unit)
    }

    /// The same, each with the cell's place in it.
    #[inline]
    pub fn main_homes(&self, cell: CellId) -> [(UnitId, usize); 3] {
        self.homes[cell].map(|(unit, place)| (unit, place.into()))
    }

    /// The same for every unit of `cell`.
    #[inline]
    pub fn all_homes(&self, cell: CellId) -> impl Iterator<Item = (UnitId, usize)> {
        self.main_homes(cell).into_iter().chain(self.extra_homes(cell))
    }

    /// The same for its extra units alone.
    #[inline]
    pub fn extra_homes(&self, cell: CellId) -> impl Iterator<Item = (UnitId, usize)> {
        let with_place = move |extra: usize| {
            let unit = self.extra_units().at(extra);
            (unit, self.members(unit).partition_point(|&other| other < cell))
        };
        bits(self.extras[cell]).map(with_place)
    }

    /// The cells of a unit, by their places.
    #[inline]
    pub fn members(&self, unit: UnitId) -> &[CellId] {
        &self.members[unit][..self.side]
    }

    #[inline]
    pub fn member(&self, unit: UnitId, place: usize) -> CellId {
        self.members[unit][place]
    }

    #[inline]
    pub fn cells_at(&self, unit: UnitId, places: u16) -> Cells {
        bits(places).map(|place| self.member(unit, place)).collect()
    }

    pub fn places_in(&self, unit: UnitId, cells: Cells) -> u16 {
        (0..self.side)
            .fold(0, |set, place| set | u16::from(cells.has(self.member(unit, place))) << place)
    }

    /// The cells of any of some units.
    pub fn cells_of(&self, units: impl IntoIterator<Item = UnitId>) -> Cells {
        units.into_iter().fold(Cells::NONE, |all, unit| all | self.unit_cells[unit])
    }

    /// The cells that see every one of `cells`, which must not be empty.
    #[inline]
    pub fn seeing_all(&self, cells: Cells) -> Cells {
        cells.iter().map(|cell| self.peers[cell]).reduce(|a, b| a & b).unwrap_or_default()
    }

    /// The units that hold all of `cells`.
    pub fn units_holding(&self, cells: Cells) -> impl Iterator<Item = UnitId> {
        let homes = cells.first().into_iter().flat_map(|cell| self.all_homes(cell));
        homes.map(|(unit, _)| unit).filter(move |&unit| cells.within(self.unit_cells[unit]))
    }

    /// Each run of neighbouring rows, and of columns, short of the whole grid. The shortest first.
    pub fn runs(&self) -> impl Iterator<Item = Span<UnitId>> {
        let side = self.side;
        let of_length = move |length: usize| {
            [0, side].into_iter().flat_map(move |kind| {
                (kind..=kind + side - length).map(move |first| Span::new(first..first + length))
            })
        };
        (1..side).flat_map(of_length)
    }
}

/// In bare numbers, for generator 1, whose code is frozen, and for Dancing Links.
impl Geometry {
    #[inline]
    pub fn homes(&self, cell: usize) -> [(usize, usize); 3] {
        self.homes[cell].map(|(unit, place)| (unit.index(), place.into()))
    }

    #[inline]
    pub fn units_of(&self, cell: usize) -> [usize; 3] {
        self.homes[cell].map(|(unit, _)| unit.index())
    }

    #[inline]
    pub fn cell(&self, unit: usize, place: usize) -> usize {
        self.members[unit][place].index()
    }
}
