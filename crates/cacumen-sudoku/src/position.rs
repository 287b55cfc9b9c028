//! The candidates of a grid, as the human techniques see them.

use crate::geometry::{Geometry, MAX_CELLS, MAX_UNITS};
use crate::sets::{Cells, bits, count, lowest};
use crate::{Grid, Puzzle};

/// One digit in one cell, both counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Mark {
    pub cell: usize,
    pub digit: usize,
}

/// The statement that a digit is in one of some cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Group {
    pub digit: usize,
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
    Cell(usize),
    Unit { unit: usize, digit: usize },
}

/// The digits that each empty cell may still hold, kept by cell, by unit and by digit.
#[derive(Clone, Debug)]
pub(crate) struct Position<'g> {
    pub geometry: &'g Geometry,
    /// The digit of each filled cell, from 1.
    placed: [u8; MAX_CELLS],
    candidates: [u16; MAX_CELLS],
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
        let mut used = [0u16; MAX_UNITS];
        for (cell, digit) in grid.entries() {
            geometry.units_of(cell).into_iter().for_each(|unit| used[unit] |= 1 << digit);
        }
        let mut position = Self {
            geometry,
            placed: [0; MAX_CELLS],
            candidates: [0; MAX_CELLS],
            places: [[0; 16]; MAX_UNITS],
            holders: [Cells::NONE; 16],
            empty: Cells::NONE,
            unique_by_digits: marks.is_none(),
            alphabet: grid.alphabet(),
        };
        for cell in geometry.cells().filter(|&cell| grid.digits()[cell] == 0) {
            let marks = marks.map_or(geometry.size.all(), |marks| marks[cell]);
            let homes = geometry.homes(cell);
            position.empty.insert(cell);
            position.candidates[cell] =
                homes.iter().fold(marks, |set, &(unit, _)| set & !used[unit]);
            for digit in bits(position.candidates[cell]) {
                position.holders[digit].insert(cell);
                homes.iter().for_each(|&(unit, place)| position.places[unit][digit] |= 1 << place);
            }
        }
        position.placed[..grid.digits().len()].copy_from_slice(grid.digits());
        if !geometry.is_plain() {
            position.add_variant(grid);
        }
        position
    }

    /// Extends a position from rows, columns and boxes to every unit and cage.
    fn add_variant(&mut self, grid: &Grid) {
        for cell in self.empty.iter() {
            for (unit, place) in self.geometry.extra_homes(cell) {
                bits(self.candidates[cell])
                    .for_each(|digit| self.places[unit][digit] |= 1 << place);
            }
        }
        grid.entries().for_each(|(cell, digit)| self.place(Mark { cell, digit }));
    }

    /// The digit of a filled cell, or the candidates of an empty one.
    #[inline]
    pub fn options(&self, cell: usize) -> u16 {
        self.placed[cell].checked_sub(1).map_or(self.candidates[cell], |digit| 1 << digit)
    }

    pub fn digits(&self) -> std::ops::Range<usize> {
        0..self.geometry.side
    }

    /// The candidates of a cell: none once it is filled.
    #[inline]
    pub fn candidates(&self, cell: usize) -> u16 {
        self.candidates[cell]
    }

    /// The candidates of any of `cells`.
    #[inline]
    pub fn candidates_in(&self, cells: Cells) -> u16 {
        cells.iter().fold(0, |set, cell| set | self.candidates[cell])
    }

    /// The candidates at each place of a unit.
    pub fn unit_candidates(&self, unit: usize) -> [u16; 16] {
        let mut sets = [0; 16];
        for (place, set) in sets.iter_mut().enumerate().take(self.geometry.side) {
            *set = self.candidates[self.geometry.cell(unit, place)];
        }
        sets
    }

    /// For each digit, the places of a unit that may hold it: none once it is placed there.
    #[inline]
    pub fn places(&self, unit: usize) -> &[u16; 16] {
        &self.places[unit]
    }

    /// The empty places of a unit.
    #[inline]
    pub fn open_places(&self, unit: usize) -> u16 {
        self.places[unit].iter().fold(0, |all, places| all | places)
    }

    /// The cells that have `digit` as a candidate.
    #[inline]
    pub fn holders(&self, digit: usize) -> Cells {
        self.holders[digit]
    }

    #[inline]
    pub fn empty(&self) -> Cells {
        self.empty
    }

    pub fn is_solved(&self) -> bool {
        self.empty.is_empty()
    }

    /// The cells with exactly `number` candidates.
    pub fn cells_with(&self, number: usize) -> Cells {
        self.empty.iter().filter(|&cell| count(self.candidates[cell]) == number).collect()
    }

    /// The two cells of a unit that may hold `digit`, if there are exactly two: a *strong link*.
    #[inline]
    pub fn strong_link(&self, unit: usize, digit: usize) -> Option<[usize; 2]> {
        let places = self.places[unit][digit];
        (count(places) == 2).then(|| {
            [places, places & (places - 1)].map(|rest| self.geometry.cell(unit, lowest(rest)))
        })
    }

    /// The ways left to meet a need: a cell's candidates, or a digit's places.
    pub fn ways(&self, need: Need) -> u16 {
        match need {
            Need::Cell(cell) => self.candidates[cell],
            Need::Unit { unit, digit } => self.places[unit][digit],
        }
    }

    /// A unit that may hold a digit only in some of the group's cells.
    pub fn unit_confining(&self, Group { digit, cells }: Group) -> Option<usize> {
        let geometry = self.geometry;
        let confines =
            |&unit: &usize| (geometry.unit_cells[unit] & self.holders[digit]).within(cells);
        geometry.units_holding(cells).find(confines)
    }

    /// The candidates of `cells` that are among `digits`.
    pub fn marks(&self, cells: Cells, digits: u16) -> Vec<Mark> {
        let of_cell =
            |cell| bits(self.candidates[cell] & digits).map(move |digit| Mark { cell, digit });
        cells.iter().flat_map(of_cell).collect()
    }

    #[inline]
    pub fn eliminate(&mut self, Mark { cell, digit }: Mark) {
        self.candidates[cell] &= !(1 << digit);
        self.holders[digit].remove(cell);
        for (unit, place) in self.geometry.homes(cell) {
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
        self.placed[cell] = digit as u8 + 1;
        for digit in bits(self.candidates[cell]) {
            self.eliminate(Mark { cell, digit });
        }
        for cell in (self.geometry.peers[cell] & self.holders[digit]).iter() {
            self.eliminate(Mark { cell, digit });
        }
    }
}
