//! Frozen: fills a grid at random, under any units, peers and constraints.

use crate::Grid;
use crate::model::digits::{Digits, hidden_singles};
use crate::model::geometry::{Geometry, MAX_CELLS};
use crate::model::index::{CellId, Digit};
use crate::model::rule::Constraint;
use crate::model::sets::{Cells, Units};
use cacumen_core::Stream;

/// The dead ends after which a fill is given up, since another start is likely to be quicker.
const PATIENCE: u32 = 60;

/// A full grid under the rules of `blank`, unless none was found with so many times the patience.
pub(super) fn draw(blank: &Grid, tries: u32, stream: &mut Stream) -> Option<Grid> {
    let geometry = blank.geometry();
    let mut watching = vec![Vec::new(); geometry.cells().len()];
    for constraint in &geometry.constraints {
        constraint.cells().iter().for_each(|&cell| watching[cell].push(constraint));
    }
    let start = Filling {
        geometry,
        watching: &watching,
        options: [geometry.all_digits(); MAX_CELLS],
        holders: [geometry.cells().collect(); 16],
        open: geometry.cells().collect(),
        changed: Units::NONE,
    };
    let filled = start.complete(stream, &mut (PATIENCE * geometry.side as u32 / 9 * tries))?;
    let mut grid = blank.clone();
    for cell in geometry.cells() {
        grid.digits_mut()[cell] = filled.options[cell].lowest().value();
    }
    Some(grid)
}

#[derive(Clone)]
struct Filling<'g> {
    geometry: &'g Geometry,
    /// The constraints on each cell.
    watching: &'g [Vec<&'g Constraint>],
    /// The digit of each filled cell, and the candidates of each open one.
    options: [Digits; MAX_CELLS],
    /// For each digit, the cells that may have it. Filled cells are left in.
    holders: [Cells; 16],
    open: Cells,
    /// The units that have lost a candidate since they were last looked at.
    changed: Units,
}

impl Filling<'_> {
    /// Fills a cell, and then each that this leaves with one candidate. `None` at a dead end.
    fn place(&mut self, cell: CellId, digit: Digit) -> Option<()> {
        self.options[cell] = Digits::only(digit);
        self.open.remove(cell);
        self.changed |= self.geometry.units_at[cell];
        let losing = self.geometry.peers[cell] & self.holders[digit] & self.open;
        self.holders[digit] = self.holders[digit] - losing;
        for peer in losing.iter() {
            self.options[peer] = self.options[peer].without(digit);
            self.changed |= self.geometry.units_at[peer];
        }
        for peer in (losing | self.limit_round(cell)?).iter() {
            if self.options[peer].len() < 2 && self.open.has(peer) {
                self.place(peer, self.options[peer].sole()?)?;
            }
        }
        Some(())
    }

    /// Applies the constraints on a cell, and gives the cells that they narrow. `None` at a dead end.
    fn limit_round(&mut self, cell: CellId) -> Option<Cells> {
        let mut narrowed = Cells::NONE;
        for constraint in &self.watching[cell] {
            let limited = constraint.limited(constraint.options(|cell| self.options[cell]));
            if constraint.is_unmet(&limited) {
                return None;
            }
            for (&cell, digits) in constraint.cells().iter().zip(limited) {
                if std::mem::replace(&mut self.options[cell], digits) != digits {
                    self.changed |= self.geometry.units_at[cell];
                    narrowed.insert(cell);
                }
            }
        }
        Some(narrowed)
    }

    /// Places every hidden single. `None` at a dead end, whose finding does not depend on their order.
    fn settle(&mut self) -> Option<()> {
        while let Some(unit) = self.changed.first() {
            self.changed.remove(unit);
            let members = self.geometry.members(unit);
            let hidden = hidden_singles(members.iter().map(|&cell| self.options[cell]))?;
            if let Some(digit) = hidden.iter().next() {
                let cell = members.iter().find(|&&cell| self.options[cell].has(digit))?;
                self.place(*cell, digit)?;
            }
        }
        Some(())
    }

    /// The first open cell with the fewest candidates.
    fn tightest(&self) -> Option<CellId> {
        let mut tightest = None;
        let mut fewest = usize::MAX;
        for cell in self.open.iter() {
            let ways = self.options[cell].len();
            if ways < fewest {
                tightest = Some(cell);
                fewest = ways;
            }
            if ways == 2 {
                break;
            }
        }
        tightest
    }

    fn complete(self, stream: &mut Stream, patience: &mut u32) -> Option<Self> {
        let Some(cell) = self.tightest() else { return Some(self) };
        let mut digits: Vec<Digit> = self.options[cell].iter().collect();
        stream.shuffle(&mut digits);
        for digit in digits {
            if *patience == 0 {
                break;
            }
            let mut trial = self.clone();
            if trial.place(cell, digit).and_then(|()| trial.settle()).is_none() {
                *patience -= 1;
            } else if let Some(filled) = trial.complete(stream, patience) {
                return Some(filled);
            }
        }
        None
    }
}
