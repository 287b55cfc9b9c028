//! Which cells share a unit, see each other, or add up to a known sum.
//!
//! It is what a puzzle's rules come to, and all that the solver and the techniques know of them.
//! Units beyond rows, columns and boxes are *extra*. A *place* is a cell's index in a unit.

pub(crate) mod pools;
pub(crate) mod sums;

use crate::model::digits::Digits;
use crate::model::index::{CellId, Numbered, Span, UnitId};
use crate::model::rule::{Cage, Constraint, ConstraintList, Plan, Rule, Sight};
use crate::model::rules::Rules;
use crate::model::sets::{Cells, Units, bits};
use crate::model::unit::UnitNames;
use crate::{Size, UnitKind, Variant};
use pools::Pool;
use std::sync::OnceLock;
use sums::Sum;

pub(crate) use crate::model::unit::MAX_UNITS;

pub(crate) const MAX_CELLS: usize = 256;

/// Where two units cross, of which at most the second is a row or a column.
#[derive(Debug)]
pub(crate) struct Crossing {
    pub block: UnitId,
    pub line: UnitId,
    /// The shared cells, as places in the one and as places in the other.
    pub in_block: u16,
    pub in_line: u16,
}

#[derive(Debug)]
pub(crate) struct Geometry {
    pub size: Size,
    pub side: usize,
    pub rules: Rules,
    pub variants: Vec<Variant>,
    unit_count: usize,
    /// Each cell's row, column and box, with its place in each.
    homes: [[(UnitId, u8); 3]; MAX_CELLS],
    /// Each cell's extra units, one bit each.
    extras: [u16; MAX_CELLS],
    /// All the units of each cell.
    pub units_at: [Units; MAX_CELLS],
    members: [[CellId; 16]; MAX_UNITS],
    pub unit_cells: [Cells; MAX_UNITS],
    /// The other cells from which each cell must differ: those that it *sees*.
    pub peers: [Cells; MAX_CELLS],
    pub crossings: Vec<Crossing>,
    pub names: UnitNames,
    pub cages: Vec<Cage>,
    /// The cells that see each other by a rule that is no cage.
    pub sights: Vec<Sight>,
    /// What the rules demand beyond all that.
    pub constraints: Vec<Constraint>,
    sums: OnceLock<Vec<Sum>>,
    pools: OnceLock<Vec<Pool>>,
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
        let mut plan = Plan::new(size);
        rules.items().iter().for_each(|item| (item.rule.arrange)(item, &mut plan));
        let names = UnitNames::new(side, plan.block, plan.extras.iter().map(|extra| extra.0));
        let extras = plan.extras.iter().map(|extra| extra.1);
        let units: Vec<Cells> = rows.chain(columns).chain(plan.blocks).chain(extras).collect();
        let mut geometry = Self {
            size,
            side,
            variants: rules.variants(),
            rules,
            unit_count: units.len(),
            homes: [[(UnitId::new(0), 0); 3]; MAX_CELLS],
            extras: [0; MAX_CELLS],
            units_at: [Units::NONE; MAX_CELLS],
            members: [[CellId::new(0); 16]; MAX_UNITS],
            unit_cells: [Cells::NONE; MAX_UNITS],
            peers: [Cells::NONE; MAX_CELLS],
            crossings: Vec::new(),
            names,
            cages: plan.cages,
            sights: plan.sights,
            constraints: Vec::new(),
            sums: OnceLock::new(),
            pools: OnceLock::new(),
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
        let cages = geometry.cages.iter().map(|cage| cage.cells);
        let sights = geometry.sights.iter().map(|sight| sight.cells);
        for cells in units.iter().copied().chain(cages).chain(sights) {
            cells.iter().for_each(|cell| geometry.peers[cell] |= cells - Cells::only(cell));
        }
        geometry.constraints = ConstraintList::of(size, geometry.rules.items(), &geometry.peers);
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
        self.rules.items().is_empty()
    }

    pub fn has_regions(&self) -> bool {
        self.names.of(self.boxes().at(0)).kind == UnitKind::Region
    }

    pub fn has_cages(&self) -> bool {
        !self.cages.is_empty()
    }

    /// Whether it has a cage or a constraint: something that narrows candidates by their values.
    pub fn has_arithmetic(&self) -> bool {
        self.has_cages() || !self.constraints.is_empty()
    }

    /// The rule by which two cells see each other, unless they share a row, a column or a box.
    pub fn sight_between(&self, a: CellId, b: CellId) -> Option<&'static Rule> {
        let share_a_unit = self.main_units(a).iter().any(|&unit| self.unit_cells[unit].has(b));
        let joins = |sight: &&Sight| sight.cells.has(a) && sight.cells.has(b);
        Some(self.sights.iter().find(joins).filter(|_| !share_a_unit)?.rule)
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

    pub fn pools(&self) -> &[Pool] {
        self.pools.get_or_init(|| pools::of(self))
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
