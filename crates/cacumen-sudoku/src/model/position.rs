//! The candidates of a grid, as the human techniques see them.

use crate::model::digits::Digits;
use crate::model::geometry::{Geometry, MAX_CELLS, MAX_UNITS};
use crate::model::index::{CellId, Digit, Span, UnitId};
use crate::model::sets::{Cells, Units, count, lowest, those};
use crate::{Grid, Puzzle};

/// One digit in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Mark {
    pub cell: CellId,
    pub digit: Digit,
}

/// The statement that a digit is in one of some cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Group {
    pub digit: Digit,
    pub cells: Cells,
}

impl From<Mark> for Group {
    fn from(mark: Mark) -> Self {
        Self { digit: mark.digit, cells: Cells::only(mark.cell) }
    }
}

/// Something that the rules demand: a digit for a cell, or a place in a unit for a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    Cell(CellId),
    Unit { unit: UnitId, digit: Digit },
}

/// The digits that each empty cell may still hold, kept by cell, by unit and by digit.
#[derive(Clone, Debug)]
pub(crate) struct Position<'g> {
    pub geometry: &'g Geometry,
    /// The digit of each filled cell, from 1.
    placed: [u8; MAX_CELLS],
    candidates: [Digits; MAX_CELLS],
    places: [[u16; 16]; MAX_UNITS],
    holders: [Cells; 16],
    empty: Cells,
    /// Whether the solution is unique by the digits alone, without help from pencil marks.
    pub unique_by_digits: bool,
    /// The character of each digit, for explanations.
    pub alphabet: [u8; 16],
}

impl<'g> Position<'g> {
    pub fn new(puzzle: &'g Puzzle) -> Self {
        Self::of(puzzle.position(), puzzle.marks())
    }

    pub fn of(grid: &'g Grid, marks: Option<&[u16]>) -> Self {
        let geometry = grid.geometry();
        let mut used = [Digits::NONE; MAX_UNITS];
        for (cell, digit) in grid.entries() {
            geometry
                .main_units(cell)
                .into_iter()
                .for_each(|unit| used[unit] |= Digits::only(digit));
        }
        let mut position = Self {
            geometry,
            placed: [0; MAX_CELLS],
            candidates: [Digits::NONE; MAX_CELLS],
            places: [[0; 16]; MAX_UNITS],
            holders: [Cells::NONE; 16],
            empty: Cells::NONE,
            unique_by_digits: marks.is_none(),
            alphabet: grid.alphabet(),
        };
        for cell in geometry.cells().filter(|&cell| grid.digits()[cell] == 0) {
            let marks = marks.map_or(geometry.size.all(), |marks| marks[cell]);
            let marks = Digits::from_bits(marks);
            let homes = geometry.main_homes(cell);
            position.empty.insert(cell);
            position.candidates[cell] =
                homes.iter().fold(marks, |set, &(unit, _)| set - used[unit]);
            for digit in position.candidates[cell].iter() {
                position.holders[digit].insert(cell);
                homes.iter().for_each(|&(unit, place)| position.places[unit][digit] |= 1 << place);
            }
        }
        position.placed[..grid.digits().len()].copy_from_slice(grid.digits());
        if !geometry.has_only_boxes() {
            position.add_variant(grid);
        }
        position
    }

    /// Extends a position from rows, columns and boxes to every unit and every other peer.
    fn add_variant(&mut self, grid: &Grid) {
        for cell in self.empty.iter() {
            for (unit, place) in self.geometry.extra_homes(cell) {
                self.candidates[cell]
                    .iter()
                    .for_each(|digit| self.places[unit][digit] |= 1 << place);
            }
        }
        grid.entries().for_each(|(cell, digit)| self.place(Mark { cell, digit }));
    }

    /// The digit of a filled cell, or the candidates of an empty one.
    #[inline]
    pub fn options(&self, cell: CellId) -> Digits {
        Digit::of_value(self.placed[cell]).map_or(self.candidates[cell], Digits::only)
    }

    /// The cells that are filled with `digit`.
    pub fn copies(&self, digit: Digit) -> Cells {
        self.geometry.cells().filter(|&cell| self.placed[cell] == digit.value()).collect()
    }

    pub fn digits(&self) -> Span<Digit> {
        Span::new(0..self.geometry.side)
    }

    /// The candidates of a cell: none once it is filled.
    #[inline]
    pub fn candidates(&self, cell: CellId) -> Digits {
        self.candidates[cell]
    }

    /// The candidates of any of `cells`.
    #[inline]
    pub fn candidates_in(&self, cells: Cells) -> Digits {
        cells.iter().map(|cell| self.candidates[cell]).collect()
    }

    /// The candidates at each place of a unit.
    pub fn unit_candidates(&self, unit: UnitId) -> [Digits; 16] {
        let mut sets = [Digits::NONE; 16];
        for (place, set) in sets.iter_mut().enumerate().take(self.geometry.side) {
            *set = self.candidates[self.geometry.member(unit, place)];
        }
        sets
    }

    /// For each digit, the places of a unit that may hold it: none once it is placed there.
    #[inline]
    pub fn places(&self, unit: UnitId) -> &[u16; 16] {
        &self.places[unit]
    }

    /// The empty places of a unit.
    #[inline]
    pub fn open_places(&self, unit: UnitId) -> u16 {
        self.places[unit].iter().fold(0, |all, places| all | places)
    }

    /// The cells that have `digit` as a candidate.
    #[inline]
    pub fn holders(&self, digit: Digit) -> Cells {
        self.holders[digit]
    }

    #[inline]
    pub fn empty(&self) -> Cells {
        self.empty
    }

    pub fn is_solved(&self) -> bool {
        self.empty.is_empty()
    }

    /// The cells with exactly `number` candidates, from one to three.
    pub fn cells_with(&self, number: usize) -> Cells {
        debug_assert!((1..=3).contains(&number));
        // The cells with at least one candidate, two, and so on.
        let [mut one, mut two, mut three, mut four] = [Cells::NONE; 4];
        for &holders in &self.holders[..self.geometry.side] {
            four |= three & holders;
            three |= two & holders;
            two |= one & holders;
            one |= holders;
        }
        [one - two, two - three, three - four][number - 1]
    }

    /// The two cells of a unit that may hold `digit`, if there are exactly two: a *strong link*.
    #[inline]
    pub fn strong_link(&self, unit: UnitId, digit: Digit) -> Option<[CellId; 2]> {
        let places = self.places[unit][digit];
        (count(places) == 2).then(|| {
            [places, places & (places - 1)].map(|rest| self.geometry.member(unit, lowest(rest)))
        })
    }

    /// The units in which `digit` has a strong link.
    #[inline]
    pub fn strong_units(&self, digit: Digit) -> Units {
        let mut units = Units::NONE;
        for unit in self.geometry.units() {
            units.insert_if(unit, count(self.places[unit][digit]) == 2);
        }
        units
    }

    /// The digits that one side of a crossing has only there, while the other has them elsewhere
    /// too. A side is a unit and its places in the crossing.
    #[inline]
    pub fn locked(&self, base: (UnitId, u16), cover: (UnitId, u16)) -> Digits {
        let inside = &self.places[base.0];
        let outside = &self.places[cover.0];
        Digits::from_bits(those(|digit| {
            (inside[digit] != 0) & (inside[digit] & !base.1 == 0) & (outside[digit] & !cover.1 != 0)
        }))
    }

    /// The digits that have one place left in a unit.
    #[inline]
    pub fn lone_digits(&self, unit: UnitId) -> Digits {
        let places = &self.places[unit];
        Digits::from_bits(those(|digit| places[digit].is_power_of_two()))
    }

    /// The ways left to meet a need: a cell's candidates, or a digit's places.
    pub fn ways(&self, need: Need) -> u16 {
        match need {
            Need::Cell(cell) => self.candidates[cell].bits(),
            Need::Unit { unit, digit } => self.places[unit][digit],
        }
    }

    /// A unit that may hold a digit only in some of the group's cells.
    pub fn unit_confining(&self, Group { digit, cells }: Group) -> Option<UnitId> {
        let geometry = self.geometry;
        let confines =
            |&unit: &UnitId| (geometry.unit_cells[unit] & self.holders[digit]).within(cells);
        geometry.units_holding(cells).find(confines)
    }

    /// The candidates of `cells` that are among `digits`.
    pub fn marks(&self, cells: Cells, digits: Digits) -> Vec<Mark> {
        let mut marks = Vec::new();
        for cell in (cells & self.empty).iter() {
            for digit in (self.candidates[cell] & digits).iter() {
                marks.push(Mark { cell, digit });
            }
        }
        marks
    }

    #[inline]
    pub fn eliminate(&mut self, Mark { cell, digit }: Mark) {
        self.candidates[cell] -= Digits::only(digit);
        self.holders[digit].remove(cell);
        for (unit, place) in self.geometry.main_homes(cell) {
            self.places[unit][digit] &= !(1 << place);
        }
        for (unit, place) in self.geometry.extra_homes(cell) {
            self.places[unit][digit] &= !(1 << place);
        }
    }

    /// Fills a cell, and removes the digit from the cells that see it.
    #[inline]
    pub fn place(&mut self, Mark { cell, digit }: Mark) {
        self.empty.remove(cell);
        self.placed[cell] = digit.value();
        for digit in self.candidates[cell].iter() {
            self.eliminate(Mark { cell, digit });
        }
        for cell in (self.geometry.peers[cell] & self.holders[digit]).iter() {
            self.eliminate(Mark { cell, digit });
        }
    }
}

impl Puzzle {
    /// The candidates of each cell, row by row, where bit 0 stands for the digit 1.
    ///
    /// They are the pencil marks, or every digit if there are none, less the digits that the
    /// cell sees. A filled cell has none.
    pub fn candidates(&self) -> Vec<u16> {
        let position = Position::new(self);
        position.geometry.cells().map(|cell| position.candidates(cell).bits()).collect()
    }
}
