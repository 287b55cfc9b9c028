//! Solves a variant: a search over candidates, with a rule for each unit and each sum.
//!
//! A cell with one candidate takes it from its peers. A unit then looks for digits with one place
//! or none, and a sum keeps only the digits that can still make its total. A rule runs again
//! whenever one of its cells changes, the cheap ones first. The search branches on the cell with
//! the fewest candidates for its weight, and the cells of a rule gain weight each time it fails.

use super::Outcome;
use crate::Grid;
use crate::geometry::{Geometry, MAX_CELLS};
use crate::index::{CellId, Numbered};
use crate::sets::{BitSet, Cells, bits, count, lowest};
use crate::sums::{self, Sum};
use cacumen_core::{Control, Result};

/// Room for every unit of a 16×16 and a cage in each of its cells. Other sums get what is left.
type Rules = BitSet<5>;
const MOST_RULES: usize = 320;
/// The most cells of a sum that is worth its cost, if its digits may repeat.
const LOOSE_CELLS: usize = 5;
/// A killer is first tried with the sums of this many cells, until it has failed this often.
const TRIAL_CELLS: usize = 3;
const TRIAL_FAILURES: u64 = 100;

type Candidates = [u16; MAX_CELLS];

/// The rule that could not be met. A clash of two peers is charged to a cell instead.
enum Failure {
    Rule(usize),
    Cell(usize),
}

pub(crate) struct Constraints<'g> {
    geometry: &'g Geometry,
    /// The rules after the units, each with the cells that see all of its own.
    sums: Vec<(&'g Sum, Vec<u8>)>,
    peers: Vec<Vec<u8>>,
    /// The rules that read each cell.
    readers: Vec<Rules>,
    weights: Vec<u32>,
    /// The rules to run, and the cells whose one candidate their peers may still have.
    stale: Rules,
    settled: Vec<u8>,
    outcome: Outcome,
    /// The failures that are left before the search starts again.
    patience: u64,
    /// Whether it gives up at the end of its patience even when it has found a solution.
    is_trial: bool,
}

impl<'g> Constraints<'g> {
    pub fn new(geometry: &'g Geometry) -> Self {
        Self::with_sums(geometry, geometry.sums())
    }

    /// Counts as [`Self::search`] does. Most killers need only their smallest sums, and are solved
    /// in less time than it takes to list the others.
    pub fn count(
        geometry: &Geometry,
        cells: &[u16],
        limit: u64,
        control: &Control,
    ) -> Result<Outcome> {
        if geometry.has_cages() {
            let smallest = sums::within(geometry, 1, TRIAL_CELLS);
            let mut solver = Constraints::with_sums(geometry, &smallest);
            let Some(start) = solver.start(cells) else { return Ok(Outcome::default()) };
            (solver.patience, solver.is_trial) = (TRIAL_FAILURES, true);
            solver.descend(start, limit, control)?;
            if solver.patience > 0 {
                return Ok(solver.outcome);
            }
        }
        Constraints::new(geometry).search(cells, limit, control)
    }

    fn with_sums(geometry: &'g Geometry, sums: &'g [Sum]) -> Self {
        let listed =
            |cells: Cells| cells.iter().map(|cell| cell.index() as u8).collect::<Vec<u8>>();
        // The totals of a loose sum must fit the bits of a `u64`.
        let loose_cells = LOOSE_CELLS.min(63 / (geometry.side - 1));
        let is_worth = |sum: &&Sum| sum.combinations.is_some() || sum.cells.len() <= loose_cells;
        let mut sums: Vec<&Sum> = sums.iter().filter(is_worth).collect();
        sums.sort_by_key(|sum| (!sum.is_cage(), sum.cells.len()));
        sums.truncate(MOST_RULES - geometry.units().len());
        let mut readers = vec![Rules::NONE; geometry.cells().len()];
        let areas = geometry
            .units()
            .map(|unit| geometry.unit_cells[unit])
            .chain(sums.iter().map(|sum| sum.all()));
        for (rule, cells) in areas.enumerate() {
            cells.iter().for_each(|cell| readers[cell].insert(rule));
        }
        Self {
            geometry,
            sums: sums
                .into_iter()
                .map(|sum| (sum, listed(geometry.seeing_all(sum.added))))
                .collect(),
            peers: geometry.cells().map(|cell| listed(geometry.peers[cell])).collect(),
            weights: vec![1; readers.len()],
            readers,
            stale: Rules::NONE,
            settled: Vec::new(),
            outcome: Outcome::default(),
            patience: 0,
            is_trial: false,
        }
    }

    /// The candidates that the rules leave of these, unless they cannot be met.
    fn start(&mut self, cells: &[u16]) -> Option<Candidates> {
        let mut start = [0; MAX_CELLS];
        start[..cells.len()].copy_from_slice(cells);
        self.stale = (0..self.geometry.units().len() + self.sums.len()).collect();
        self.settled = (0..cells.len())
            .filter(|&cell| count(cells[cell]) == 1)
            .map(|cell| cell as u8)
            .collect();
        (!cells.contains(&0) && self.propagate(&mut start).is_ok()).then_some(start)
    }

    /// Counts the solutions up to `limit`, given each cell's candidates, and keeps the first.
    pub fn search(&mut self, cells: &[u16], limit: u64, control: &Control) -> Result<Outcome> {
        let Some(start) = self.start(cells) else { return Ok(Outcome::default()) };
        // Until a solution is known, starting again loses little and keeps the weights.
        let mut patience = 300;
        loop {
            self.patience = patience;
            self.descend(start, limit, control)?;
            if self.patience > 0 {
                return Ok(std::mem::take(&mut self.outcome));
            }
            patience *= 4;
        }
    }

    /// Leaves a cell only those of its candidates that are in `digits`.
    #[inline]
    fn keep(&mut self, cells: &mut Candidates, cell: usize, digits: u16) -> Result<(), Failure> {
        let left = cells[cell] & digits;
        if left == cells[cell] {
            return Ok(());
        }
        cells[cell] = left;
        self.stale |= self.readers[cell];
        match left {
            0 => return Err(Failure::Cell(cell)),
            _ if left.is_power_of_two() => self.settled.push(cell as u8),
            _ => {}
        }
        Ok(())
    }

    fn propagate(&mut self, cells: &mut Candidates) -> Result<(), Failure> {
        loop {
            while let Some(cell) = self.settled.pop().map(usize::from) {
                let digit = cells[cell];
                for index in 0..self.peers[cell].len() {
                    self.keep(cells, self.peers[cell][index].into(), !digit)?;
                }
            }
            let Some(rule) = self.stale.first() else { return Ok(()) };
            self.stale.remove(rule);
            let ran = match rule.checked_sub(self.geometry.units().len()) {
                None => self.run_unit(cells, rule),
                Some(sum) if self.sums[sum].0.combinations.is_some() => {
                    self.run_combinations(cells, sum)
                }
                Some(sum) => self.run_loose_sum(cells, sum),
            };
            ran.ok_or(Failure::Rule(rule))?;
        }
    }

    /// Places the hidden singles of a unit.
    fn run_unit(&mut self, cells: &mut Candidates, unit: usize) -> Option<()> {
        let geometry = self.geometry;
        let members = (0..geometry.side).map(|place| geometry.cell(unit, place));
        let (mut once, mut twice, mut placed) = (0, 0, 0);
        for digits in members.clone().map(|cell| cells[cell]) {
            (once, twice) = (once | digits, twice | once & digits);
            placed |= if digits.is_power_of_two() { digits } else { 0 };
        }
        let hidden = once & !twice & !placed;
        for cell in members.filter(|_| hidden != 0) {
            match cells[cell] & hidden {
                0 => {}
                digit if digit.is_power_of_two() => self.keep(cells, cell, digit).ok()?,
                _ => return None,
            }
        }
        (once == geometry.size.all()).then_some(())
    }

    /// Keeps the digits of the combinations that may fit, and takes those that all of them have
    /// from the cells that see the whole sum.
    fn run_combinations(&mut self, cells: &mut Candidates, index: usize) -> Option<()> {
        let sum = self.sums[index].0;
        let (mut placed, mut once, mut twice) = (0, 0, 0);
        let (mut open, mut size) = ([(0, 0); 16], 0);
        for cell in sum.cells.iter().map(|cell| cell.index()) {
            let digits = cells[cell];
            if digits.is_power_of_two() {
                placed |= digits;
            } else {
                (once, twice) = (once | digits, twice | once & digits);
                open[size] = (cell, digits);
                size += 1;
            }
        }
        let (mut kept, mut needed, mut fits) = ([0; 16], once, false);
        for digits in sum.combinations.iter().flatten().map(|digits| digits.bits()) {
            let rest = digits & !placed;
            if digits & placed != placed || rest & !once != 0 {
                continue;
            }
            // Within one combination, a cell with one digit left takes it from the others.
            let lone =
                open[..size].iter().map(|cell| cell.1 & rest).filter(|own| own.is_power_of_two());
            let (taken, takers) =
                lone.fold((0, 0), |(taken, takers), own| (taken | own, takers + 1));
            let share = |digits: u16| match digits & rest {
                own if own.is_power_of_two() => own,
                own => own & !taken,
            };
            if count(taken) == takers && open[..size].iter().all(|cell| share(cell.1) != 0) {
                kept.iter_mut().zip(&open[..size]).for_each(|(kept, cell)| *kept |= share(cell.1));
                (needed, fits) = (needed & rest, true);
            }
        }
        for (&(cell, digits), kept) in open[..size].iter().zip(kept) {
            let hidden = digits & needed & !twice;
            self.keep(cells, cell, if hidden == 0 { kept } else { kept & hidden }).ok()?;
        }
        for at in (0..self.sums[index].1.len()).filter(|_| needed != 0) {
            self.keep(cells, self.sums[index].1[at].into(), !needed).ok()?;
        }
        fits.then_some(())
    }

    /// Keeps the digits with which the others can reach the total, as if any could repeat.
    fn run_loose_sum(&mut self, cells: &mut Candidates, index: usize) -> Option<()> {
        let sum = self.sums[index].0;
        let (added, size) = (sum.added.len(), sum.cells.len());
        // A digit that is taken away counts down from the largest, so that no term is negative.
        let side = self.geometry.side;
        let flip = |at: usize, digits: u16| {
            if at < added { digits } else { digits.reverse_bits() >> (16 - side) }
        };
        let target = sum.total - added as i32 + (side * (size - added)) as i32;
        // The totals that the cells before each can reach, one bit each.
        let mut reached = [1u64; LOOSE_CELLS];
        for at in 1..size {
            reached[at] = bits(flip(at - 1, cells[sum.cells[at - 1]]))
                .fold(0, |all, term| all | reached[at - 1] << term);
        }
        let mut wanted = 1u64.checked_shl(target.try_into().ok()?)?;
        for at in (0..size).rev() {
            let terms = bits(flip(at, cells[sum.cells[at]]))
                .filter(|&term| wanted >> term & reached[at] != 0);
            let (kept, before) = terms
                .fold((0, 0), |(kept, before), term| (kept | 1 << term, before | wanted >> term));
            self.keep(cells, sum.cells[at].index(), flip(at, kept)).ok()?;
            wanted = before;
        }
        Some(())
    }

    fn blame(&mut self, failure: Failure) {
        let cells = match failure {
            Failure::Cell(cell) => Cells::only(CellId::new(cell)),
            Failure::Rule(rule) => match rule.checked_sub(self.geometry.units().len()) {
                None => self.geometry.unit_cells[rule],
                Some(sum) => self.sums[sum].0.all(),
            },
        };
        cells.iter().for_each(|cell| self.weights[cell] = self.weights[cell].saturating_add(1));
        self.stale = Rules::NONE;
        self.settled.clear();
        self.patience -= 1;
    }

    /// The open cell with the fewest candidates for its weight.
    fn tightest(&self, cells: &Candidates) -> Option<usize> {
        let mut best = (None, 1, 0);
        for (cell, (&digits, &weight)) in cells.iter().zip(&self.weights).enumerate() {
            let (ways, weight) = (count(digits) as u64, u64::from(weight));
            if ways > 1 && ways * ways * best.2 < best.1 * weight {
                best = (Some(cell), ways * ways, weight);
            }
        }
        best.0
    }

    /// Tries some digits in the tightest cell, then goes on without them, until the candidates run out.
    fn descend(&mut self, mut cells: Candidates, limit: u64, control: &Control) -> Result<()> {
        while let Some(cell) = self.tightest(&cells) {
            // Sums learn more from "low or high" than from one digit.
            let tried = if self.geometry.has_cages() { count(cells[cell]) / 2 } else { 1 };
            let digits = bits(cells[cell]).take(tried).fold(0, |set, digit| set | 1 << digit);
            let mut trial = cells;
            match self.keep(&mut trial, cell, digits).and_then(|()| self.propagate(&mut trial)) {
                Ok(()) => self.descend(trial, limit, control)?,
                Err(failure) => self.blame(failure),
            }
            if self.outcome.count >= limit || self.patience == 0 {
                return Ok(());
            }
            if let Err(failure) =
                self.keep(&mut cells, cell, !digits).and_then(|()| self.propagate(&mut cells))
            {
                self.blame(failure);
                return control.check();
            }
        }
        self.outcome.solution.get_or_insert_with(|| {
            let mut grid = Grid::blank(self.geometry.size).bare();
            grid.digits_mut()
                .iter_mut()
                .zip(cells)
                .for_each(|(digit, set)| *digit = lowest(set) as u8 + 1);
            grid
        });
        self.outcome.count += 1;
        if !self.is_trial {
            self.patience = u64::MAX;
        }
        control.check()
    }
}
