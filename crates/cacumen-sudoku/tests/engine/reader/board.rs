//! A 9×9 position as a reader sees it on the page: its units, cages, digits and candidates.

use super::sentence::Unit;
use crate::set::Set;
use cacumen_sudoku::{Cell, Puzzle, UnitKind, layout};

/// A cell from 0 and a digit from 1.
pub type Mark = (usize, usize);

pub const DIGITS: [usize; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

pub fn marks(cells: &[usize], digits: &[usize]) -> Vec<Mark> {
    cells.iter().flat_map(|&cell| digits.iter().map(move |&digit| (cell, digit))).collect()
}

pub struct Board {
    pub units: Vec<(Unit, Set)>,
    /// Each cage, with its sum if that is known.
    pub cages: Vec<(Set, Option<i32>)>,
    /// The digit of each cell, or 0.
    pub digits: Vec<usize>,
    pub candidates: Vec<Mark>,
    peers: Vec<Set>,
}

impl Board {
    pub fn new(puzzle: &Puzzle) -> Self {
        let layout = layout(puzzle);
        let set = |cells: &[Cell]| -> Set {
            cells.iter().map(|cell| usize::from((cell.row - 1) * 9 + cell.col - 1)).collect()
        };
        let mut units = Vec::new();
        for line in 0..9 {
            units.push(((UnitKind::Row, line + 1), (0..9).map(|col| line * 9 + col).collect()));
            units.push(((UnitKind::Column, line + 1), (0..9).map(|row| row * 9 + line).collect()));
        }
        for area in &layout.areas {
            units.push(((area.kind, area.number.into()), set(&area.cells)));
        }
        let mut cages = Vec::new();
        for cage in &layout.cages {
            let sum = cage.sum.or((cage.cells.len() == 9).then_some(45));
            cages.push((set(&cage.cells), sum.map(|sum| sum as i32)));
        }
        let mut peers = vec![Set::default(); 81];
        for group in units.iter().map(|unit| unit.1).chain(cages.iter().map(|cage| cage.0)) {
            group.iter().for_each(|cell| peers[cell] = peers[cell] | (group - Set::of(cell)));
        }
        let mut candidates = marks(&Vec::from_iter(0..81), &DIGITS);
        candidates.retain(|&(cell, digit)| layout.candidates[cell].contains(&(digit as u8)));
        let digits = layout.position.iter().map(|&digit| digit.into()).collect();
        Self { units, cages, digits, candidates, peers }
    }

    /// The cells of some units, each of which the puzzle must have.
    pub fn area(&self, units: &[Unit]) -> Set {
        let cells = |unit: &Unit| self.units.iter().find(|own| own.0 == *unit).unwrap().1;
        units.iter().map(cells).fold(Set::default(), |all, cells| all | cells)
    }

    pub fn cells_of(&self, units: &[Unit]) -> Vec<usize> {
        self.area(units).iter().collect()
    }

    /// Those of some cells that are empty.
    pub fn open(&self, cells: Set) -> Set {
        cells.filter(|cell| self.digits[cell] == 0)
    }

    /// A cell's digit, or else its candidates.
    pub fn options(&self, cell: usize) -> Set {
        let holds =
            |&digit: &usize| self.digits[cell] == digit || self.candidates.contains(&(cell, digit));
        DIGITS.into_iter().filter(holds).collect()
    }

    pub fn sees(&self, a: usize, b: usize) -> bool {
        self.peers[a].has(b)
    }

    pub fn clash(&self, a: Mark, b: Mark) -> bool {
        (a.0 == b.0 && a.1 != b.1) || (a.1 == b.1 && self.sees(a.0, b.0))
    }
}
