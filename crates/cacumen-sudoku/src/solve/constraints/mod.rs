//! Solves a variant: a search over candidates, with a propagator for each unit, sum and constraint.
//!
//! The search splits on the cell or the line with the fewest ways for its weight, and the cells of a
//! propagator gain weight each time it fails. After each choice `board.rs` runs them until none has
//! more to say.

mod agenda;
mod arcs;
mod band;
mod board;
mod combinations;
mod implied;
mod propagator;
mod slack;
mod split;

use super::Outcome;
use crate::Grid;
use crate::model::digits::Digits;
use crate::model::geometry::Geometry;
use crate::model::geometry::sums;
use crate::model::index::CellId;
use agenda::Candidates;
use board::{Board, Failure};
use cacumen_core::{Control, Result};
use implied::Leftovers;
use split::{Split, Splitter};

/// A killer is first tried with the sums of this many cells, until it has failed this often.
const TRIAL_CELLS: usize = 3;
const TRIAL_FAILURES: u64 = 100;

/// After a try of so many failures there is likely no solution, and the next goes on to the end.
const LAST_RESTART: u64 = 300_000;
/// The weight that a failure shares among the cells of its propagator, and gives to the chosen cell.
const BLAME: usize = 36;
const BLAME_OF_CHOICE: u32 = 12;

pub(crate) struct Constraints<'g> {
    geometry: &'g Geometry,
    board: Board<'g>,
    splitter: Splitter<'g>,
    weights: Vec<u32>,
    outcome: Outcome,
    /// The failures that are left before the search starts again.
    patience: u64,
    /// Whether it gives up at the end of its patience even when it has found a solution.
    is_trial: bool,
}

impl<'g> Constraints<'g> {
    pub fn new(geometry: &'g Geometry) -> Self {
        Self::with_board(geometry, Board::new(geometry, geometry.sums(), Vec::new()))
    }

    /// A solver for rules that may be mistyped. `None` if it is plain that no grid meets them.
    pub fn wary(geometry: &'g Geometry) -> Option<Self> {
        let board = || Board::new(geometry, geometry.sums(), Leftovers::all(geometry));
        implied::cages_add_up(geometry).then(|| Self::with_board(geometry, board()))
    }

    fn with_board(geometry: &'g Geometry, board: Board<'g>) -> Self {
        let mut weights =
            Vec::from_iter(geometry.cells().map(|cell| 1 + board.degree(cell) as u32));
        let constrained = geometry.constraints.iter().flat_map(|constraint| constraint.cells());
        constrained.for_each(|&cell| weights[cell] += 2);
        Self {
            geometry,
            board,
            splitter: Splitter::new(geometry),
            weights,
            outcome: Outcome::default(),
            patience: 0,
            is_trial: false,
        }
    }

    /// Counts as [`Self::search`] does, but first with a [trial](Self::trial).
    pub fn count(
        geometry: &Geometry,
        cells: &[u16],
        limit: u64,
        control: &Control,
    ) -> Result<Outcome> {
        if geometry.has_cages()
            && let Some(outcome) = Self::trial(geometry, cells, limit, control)?
        {
            return Ok(outcome);
        }
        match Constraints::wary(geometry) {
            Some(mut solver) => solver.search(cells, limit, control),
            None => Ok(Outcome::default()),
        }
    }

    /// Whether there is a solution, or `None` if that is not known after so many `failures`, from
    /// which those of the search are taken.
    pub fn is_solvable(
        &mut self,
        cells: &[u16],
        failures: &mut u64,
        control: &Control,
    ) -> Result<Option<bool>> {
        let outcome = self.search_within(cells, 1, *failures, control)?;
        *failures = self.patience;
        Ok(outcome.map(|outcome| outcome.count > 0))
    }

    /// Counts, if that is quick. Most killers need only their smallest sums, and are solved in less
    /// time than it takes to list the others.
    pub fn trial(
        geometry: &Geometry,
        cells: &[u16],
        limit: u64,
        control: &Control,
    ) -> Result<Option<Outcome>> {
        let board = Board::new(geometry, &sums::within(geometry, 1, TRIAL_CELLS), Vec::new());
        Constraints::with_board(geometry, board).search_within(
            cells,
            limit,
            TRIAL_FAILURES,
            control,
        )
    }

    /// Counts, unless that takes so many failures.
    pub fn search_within(
        &mut self,
        cells: &[u16],
        limit: u64,
        failures: u64,
        control: &Control,
    ) -> Result<Option<Outcome>> {
        self.patience = failures;
        let Some(start) = self.board.start(cells) else { return Ok(Some(Outcome::default())) };
        if failures == 0 {
            return Ok(None);
        }
        self.is_trial = true;
        self.descend(&mut { start }, limit, control)?;
        let outcome = std::mem::take(&mut self.outcome);
        Ok((self.patience > 0).then_some(outcome))
    }

    /// Counts the solutions up to `limit`, given each cell's candidates, and keeps the first.
    pub fn search(&mut self, cells: &[u16], limit: u64, control: &Control) -> Result<Outcome> {
        let Some(mut start) = self.board.start(cells) else { return Ok(Outcome::default()) };
        // Until a solution is known, starting again loses little: it keeps the weights, and what
        // has been ruled out at the top.
        let mut patience = 300;
        loop {
            self.patience = patience;
            self.descend(&mut start, limit, control)?;
            if self.patience > 0 {
                return Ok(std::mem::take(&mut self.outcome));
            }
            patience = if patience < LAST_RESTART { 4 * patience } else { u64::MAX };
        }
    }

    /// Leaves a cell only some digits, and says whether the rules can still be met.
    fn choose(&mut self, cells: &mut Candidates, cell: CellId, digits: Digits) -> bool {
        let Err(failure) = self.board.choose(cells, cell, digits) else { return true };
        let blamed = match &failure {
            Failure::Cell(cell) => std::slice::from_ref(cell),
            Failure::Propagator(index) => self.board.cells_of(*index),
        };
        let share = (BLAME / blamed.len()).max(1) as u32;
        blamed
            .iter()
            .for_each(|&cell| self.weights[cell] = self.weights[cell].saturating_add(share));
        self.weights[cell] = self.weights[cell].saturating_add(BLAME_OF_CHOICE);
        self.patience -= 1;
        false
    }

    /// The same for each of some cells.
    fn choose_all(&mut self, cells: &mut Candidates, chosen: &[CellId], digits: Digits) -> bool {
        chosen.iter().all(|&cell| self.choose(cells, cell, digits))
    }

    /// Tries one half of the tightest split, then goes on with the other, until the candidates run out.
    fn descend(&mut self, cells: &mut Candidates, limit: u64, control: &Control) -> Result<()> {
        while let Some(Split { cells: chosen, halves }) =
            self.splitter.tightest(cells, &self.weights)
        {
            let mut trial = *cells;
            if self.choose_all(&mut trial, chosen, halves[0]) {
                self.descend(&mut trial, limit, control)?;
            }
            if self.outcome.count >= limit || self.patience == 0 {
                return Ok(());
            }
            if !self.choose_all(cells, chosen, halves[1]) {
                // These candidates are done with, so the search must not start again from them.
                self.patience = self.patience.max(1);
                return control.check();
            }
        }
        self.outcome.solution.get_or_insert_with(|| {
            let mut grid = Grid::blank(self.geometry.size).bare();
            for (value, digits) in grid.digits_mut().iter_mut().zip(*cells) {
                *value = digits.lowest().value();
            }
            grid
        });
        self.outcome.count += 1;
        if !self.is_trial {
            self.patience = u64::MAX;
        }
        control.check()
    }
}
