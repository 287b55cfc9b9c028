//! Cells with a known total, and every way to fill them.

use super::board::Board;
use super::sentence::Unit;
use crate::set::Set;

/// The digits of `added`, less those of `taken`, make `total`.
#[derive(Clone, Copy, Default)]
pub struct Sum {
    pub added: Set,
    pub taken: Set,
    pub total: i32,
}

/// The digit of each of a sum's cells, in the order of the cells.
pub type Filling = Vec<(usize, usize)>;

impl Sum {
    /// The cage that has this cell, if its sum is `total`.
    pub fn of_cage(board: &Board, cell: usize, total: usize) -> Option<Self> {
        let &(added, sum) = board.cages.iter().find(|cage| cage.0.has(cell))?;
        let total = sum.filter(|&sum| sum == total as i32)?;
        Some(Self { added, taken: Set::default(), total })
    }

    /// What the rule of 45 on some units says of these cells, and the total of the cages that it uses.
    pub fn of_units(board: &Board, units: &[Unit], added: Set, taken: Set) -> Option<(Self, i32)> {
        let area = board.area(units);
        let innies = (added | taken) & area;
        let outies = (added | taken) - area;
        let covered = (area - innies) | outies;
        let mut caged = Set::default();
        let mut cages = 0;
        for &(cells, sum) in board.cages.iter().filter(|cage| cage.0.within(covered)) {
            caged = caged | cells;
            cages += sum?;
        }
        let left = 45 * units.len() as i32 - cages;
        let total = if added == innies { left } else { -left };
        let is_sound = caged == covered
            && area.len() == 9 * units.len()
            && [[innies, outies], [outies, innies]].contains(&[added, taken]);
        is_sound.then_some((Self { added, taken, total }, cages))
    }

    pub fn cells(&self) -> Set {
        self.added | self.taken
    }

    /// Every way to make the total from each cell's `options`, with no two digits that clash.
    pub fn fillings(&self, board: &Board, options: impl Fn(usize) -> Set) -> Vec<Filling> {
        let cells: Vec<(usize, Set)> =
            self.cells().iter().map(|cell| (cell, options(cell))).collect();
        let mut found = Vec::new();
        self.fill(board, &cells, self.total, &mut Vec::new(), &mut found);
        found
    }

    fn term(&self, cell: usize, digit: usize) -> i32 {
        if self.added.has(cell) { digit as i32 } else { -(digit as i32) }
    }

    fn fill(
        &self,
        board: &Board,
        cells: &[(usize, Set)],
        left: i32,
        so_far: &mut Filling,
        found: &mut Vec<Filling>,
    ) {
        let Some((&(cell, options), rest)) = cells.split_first() else {
            return found.extend((left == 0).then(|| so_far.clone()));
        };
        for digit in options.iter() {
            if so_far.iter().all(|&mark| !board.clash(mark, (cell, digit))) {
                so_far.push((cell, digit));
                self.fill(board, rest, left - self.term(cell, digit), so_far, found);
                so_far.pop();
            }
        }
    }
}
