//! The clues that are left of a solved 9×9, and whether one more can go.
//!
//! Most answers need no search. A clue can go if a single brings it back. It must stay if some
//! blanks around it could then swap their digits, which would give a second solution.

use super::bands::{Bands, locate};
use super::sweep::{BANDS, DIGITS, WORDS};
use crate::Grid;
use crate::model::sets::bits;

const ALL: u16 = (1 << DIGITS) - 1;
const ROWS: usize = 0;
const COLUMNS: usize = 1;
const BOXES: usize = 2;

/// A cell's row, column and box.
#[inline(always)]
fn units_of(cell: usize) -> [usize; 3] {
    let (row, col) = (cell / 9, cell % 9);
    [row, col, row / 3 * 3 + col / 3]
}

/// For each of three bits, a run of three.
#[inline(always)]
fn triple(bits: u16) -> u16 {
    (bits & 1 | (bits & 2) << 2 | (bits & 4) << 4) * 0b111
}

/// The first, fourth and seventh bits, side by side.
#[inline(always)]
fn every_third(bits: u16) -> u16 {
    bits & 1 | bits >> 2 & 2 | bits >> 4 & 4
}

/// Arrays by kind of unit are for rows, columns and boxes. Digits count from 0.
pub(crate) struct Clues {
    digits: [u8; 81],
    solved: Bands,
    /// By kind, unit and digit: the cell.
    homes: [[[u8; DIGITS]; 9]; 3],
    /// By kind and unit: the digits among its clues.
    used: [[u16; 9]; 3],
    /// By kind and digit: the units that have it as a clue.
    having: [[u16; DIGITS]; 3],
    /// The blank places of each row, and of each column.
    blanks: [[u16; 9]; 2],
    /// The blank cells of each band.
    blank_cells: [u32; BANDS],
}

impl Clues {
    /// Every cell of a solved grid.
    pub fn new(solution: &Grid) -> Self {
        let (mut digits, mut homes) = ([0; 81], [[[0; DIGITS]; 9]; 3]);
        for (cell, (digit, value)) in digits.iter_mut().zip(solution.digits()).enumerate() {
            *digit = value - 1;
            for (homes, unit) in homes.iter_mut().zip(units_of(cell)) {
                homes[unit][usize::from(*digit)] = cell as u8;
            }
        }
        Self {
            digits,
            solved: Bands::new(solution),
            homes,
            used: [[ALL; 9]; 3],
            having: [[ALL; DIGITS]; 3],
            blanks: [[0; 9]; 2],
            blank_cells: [0; BANDS],
        }
    }

    /// Blanks the cells of the solved grid that are no longer clues.
    pub fn write(&self, grid: &mut Grid) {
        for (digits, blanks) in grid.digits_mut().chunks_exact_mut(9).zip(self.blanks[ROWS]) {
            for (col, digit) in digits.iter_mut().enumerate() {
                *digit *= u8::from(blanks >> col & 1 == 0);
            }
        }
    }

    #[inline(always)]
    fn digit(&self, cell: usize) -> usize {
        self.digits[cell].into()
    }

    /// Takes a clue out, or puts it back.
    #[inline]
    pub fn toggle(&mut self, cell: usize) {
        let (digit, units) = (self.digit(cell), units_of(cell));
        for (kind, unit) in units.into_iter().enumerate() {
            self.used[kind][unit] ^= 1 << digit;
            self.having[kind][digit] ^= 1 << unit;
        }
        self.blanks[ROWS][units[ROWS]] ^= 1 << units[COLUMNS];
        self.blanks[COLUMNS][units[COLUMNS]] ^= 1 << units[ROWS];
        let (band, bit) = locate(cell);
        self.blank_cells[band] ^= bit;
    }

    /// Takes clues out, and says whether the solution is still unique. Where that takes a search,
    /// it adds grids to `searches` instead: the solution is unique if none of them has one.
    #[inline]
    pub fn lift(
        &mut self,
        cells: impl Iterator<Item = usize> + Clone,
        searches: &mut Vec<Bands>,
    ) -> Option<bool> {
        cells.clone().for_each(|cell| self.toggle(cell));
        let (first, mut blanks) = (searches.len(), self.blank_cells);
        for cell in cells {
            let others = self.alternatives(cell);
            if others == 0 {
                continue;
            }
            if self.can_swap(cell, others) {
                searches.truncate(first);
                return Some(false);
            }
            // The next search need not look again at solutions that differ here.
            let (band, bit) = locate(cell);
            blanks[band] ^= bit;
            searches.push(self.search(blanks, cell, others));
        }
        (searches.len() == first).then_some(true)
    }

    /// The grid with every candidate in `blanks`, and `digits` in `cell`.
    #[inline(always)]
    fn search(&self, blanks: [u32; BANDS], cell: usize, digits: u16) -> Bands {
        let mut search = self.solved;
        for index in 0..WORDS {
            search.0[index] |= blanks[index % BANDS];
        }
        search.set(cell, digits);
        search
    }

    /// The other digits that a blank might take: none if a single brings its own back.
    #[inline(always)]
    fn alternatives(&self, cell: usize) -> u16 {
        let (digit, [row, col, block]) = (self.digit(cell), units_of(cell));
        let used = self.used[ROWS][row] | self.used[COLUMNS][col] | self.used[BOXES][block];
        let free = |kind: usize| !self.having[kind][digit];
        let (band, stack) = (row / 3 * 3, col / 3 * 3);
        let in_row = self.blanks[ROWS][row] & free(COLUMNS) & triple(free(BOXES) >> band);
        let in_column =
            self.blanks[COLUMNS][col] & free(ROWS) & triple(every_third(free(BOXES) >> (col / 3)));
        let in_box = (0..3).fold(0, |places, line| {
            let open = (self.blanks[ROWS][band + line] & free(COLUMNS)) >> stack & 0b111;
            places << 3 | (open * (free(ROWS) >> (band + line) & 1))
        });
        // Each of the three holds the cell itself.
        let is_alone = |places: u16| places & (places - 1) == 0;
        let is_single = is_alone(in_row) | is_alone(in_column) | is_alone(in_box);
        if is_single { 0 } else { ALL & !used & !(1 << digit) }
    }

    /// Whether a swap among blanks gives `cell` one of the digits in `others`.
    #[inline(always)]
    fn can_swap(&self, cell: usize, others: u16) -> bool {
        let across = |kind: usize| {
            let line = units_of(cell)[kind];
            let neighbour = |step: usize| line / 3 * 3 + (line + step) % 3;
            (1..3).any(|step| self.lines_can_swap(cell, kind, [line, neighbour(step)]))
        };
        bits(others).any(|other| self.digits_can_swap(cell, other))
            || across(ROWS)
            || across(COLUMNS)
    }

    /// Whether `cell`'s digit and `other` can change places in some rows, its own among them.
    #[inline(always)]
    fn digits_can_swap(&self, cell: usize, other: usize) -> bool {
        let digit = self.digit(cell);
        let fixed = self.having[ROWS][digit] | self.having[ROWS][other];
        let (mut reached, mut done) = (1u16 << (cell / 9), 0);
        while let Some(row) = bits(reached & !done).next() {
            // Where `other` arrives, it must leave its old row of that column and of that box.
            let units = units_of(self.homes[ROWS][row][digit].into());
            for kind in [COLUMNS, BOXES] {
                reached |= 1 << (self.homes[kind][units[kind]][other] / 9);
            }
            if reached & fixed != 0 {
                return false;
            }
            done |= 1 << row;
        }
        true
    }

    /// Whether two lines through the same boxes can trade some digits, `cell`'s among them.
    #[inline(always)]
    fn lines_can_swap(&self, cell: usize, kind: usize, [line, other]: [usize; 2]) -> bool {
        let free = self.blanks[kind][line] & self.blanks[kind][other];
        let mut at = cell;
        loop {
            let place = units_of(at)[1 - kind];
            if free >> place & 1 == 0 {
                return false;
            }
            // The digit that arrives must leave its old place in the line.
            let facing = if kind == ROWS { other * 9 + place } else { place * 9 + other };
            at = self.homes[kind][line][self.digit(facing)].into();
            if at == cell {
                return true;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{dlx, solvable_in_lanes};
    use super::*;
    use crate::{Puzzle, Size};
    use cacumen_core::{Control, Seed};

    const SOLVED: &str =
        "134256789257189346689347125312465897468791253795823461521634978876912534943578612";

    #[test]
    fn every_answer_agrees_with_a_count_of_solutions() {
        let (solution, control): (Grid, _) = (SOLVED.parse().unwrap(), Control::new());
        let (mut stream, mut kinds) = (Seed::from_text("clues").stream(), Vec::new());
        for at_once in [1, 1, 1, 1, 2, 2, 4] {
            let (mut clues, mut cells) = (Clues::new(&solution), Vec::from_iter(0..81));
            stream.shuffle(&mut cells);
            for cells in cells.chunks(at_once) {
                let (mut searches, mut grid) = (Vec::new(), solution.clone());
                let at_sight = clues.lift(cells.iter().copied(), &mut searches);
                let solvable = solvable_in_lanes(&searches, &control).unwrap();
                let is_unique = at_sight.unwrap_or(!solvable.contains(&true));
                clues.write(&mut grid);
                let allowed = Puzzle::from(grid).allowed();
                let count = dlx::search(Size::CLASSIC, &allowed, 2, &control).unwrap().count;
                assert_eq!(is_unique, count == 1);
                if !is_unique {
                    cells.iter().for_each(|&cell| clues.toggle(cell));
                }
                kinds.push((at_sight.is_some(), is_unique));
            }
        }
        kinds.sort_unstable();
        kinds.dedup();
        assert_eq!(kinds.len(), 4, "both answers came both with a search and without");
    }
}
