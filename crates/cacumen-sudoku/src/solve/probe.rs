//! Many searches on one grid, each within a bound on its work.

use super::bands::Bands;
use super::{Constraints, Outcome, lanes};
use crate::{Grid, Size};
use cacumen_core::{Control, Result};

/// The dead ends that one search may meet.
const FAILURES: u64 = 3000;
/// After so many searches have given up, the others get few.
const MOST_GIVEN_UP: u32 = 20;
const FEW_FAILURES: u64 = 30;

enum Solver<'a> {
    /// For a plain 9×9, on which no search is long.
    Lanes,
    Rules(Box<Constraints<'a>>),
    /// No grid meets the rules.
    Hopeless,
}

pub(crate) struct Probe<'a> {
    solver: Solver<'a>,
    control: &'a Control,
    given_up: u32,
}

impl<'a> Probe<'a> {
    pub fn new(grid: &'a Grid, control: &'a Control) -> Self {
        let solver = if grid.is_plain() && grid.size() == Size::CLASSIC {
            Solver::Lanes
        } else {
            Constraints::wary(grid.geometry())
                .map_or(Solver::Hopeless, |it| Solver::Rules(it.into()))
        };
        Self { solver, control, given_up: 0 }
    }

    /// Whether every search so far has come to its end.
    pub fn is_thorough(&self) -> bool {
        self.given_up == 0
    }

    /// Counts up to `limit` with these candidates in the cells, or gives up. Which solution it
    /// keeps may depend on the machine.
    pub fn search(&mut self, cells: &[u16], limit: u64) -> Result<Option<Outcome>> {
        let failures = if self.given_up < MOST_GIVEN_UP { FAILURES } else { FEW_FAILURES };
        let outcome = self.search_within(cells, limit, failures)?;
        self.given_up += u32::from(outcome.is_none());
        Ok(outcome)
    }

    /// The same, with a bound of its own.
    pub fn search_within(
        &mut self,
        cells: &[u16],
        limit: u64,
        failures: u64,
    ) -> Result<Option<Outcome>> {
        match &mut self.solver {
            Solver::Rules(solver) => {
                return solver.search_within(cells, limit, failures, self.control);
            }
            Solver::Hopeless => return Ok(Some(Outcome::default())),
            Solver::Lanes => self.control.check()?,
        }
        let mut bands = Bands::new(&Grid::blank(Size::CLASSIC));
        cells.iter().enumerate().for_each(|(cell, &set)| bands.set(cell, set));
        lanes::search_one(fearless_simd::Level::new(), &bands, limit, self.control).map(Some)
    }
}
