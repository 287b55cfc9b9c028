//! Frozen: takes clues out of a full grid, one orbit at a time, in random order.
//!
//! Whether an orbit may go is a fact about the puzzle, so the ways of finding that out can be
//! tuned freely. What is asked of each orbit, and in which order, is part of generator 1.

use super::fill::fill;
use super::request::Request;
use crate::generate::symmetry::Orbit;
use crate::model::geometry::MAX_UNITS;
use crate::model::position::Position;
use crate::model::sets::bits;
use crate::solve::{Clues, any_solution, solvable_in_lanes};
use crate::technique::ladder;
use crate::{Grid, Level, Puzzle, Size};
use cacumen_core::{Control, Result, Stream};

/// One attempt at a puzzle.
pub(super) struct Carving {
    pub solution: Grid,
    pub grid: Grid,
    pub clues: u32,
    /// The digits among each unit's clues.
    used: [u16; MAX_UNITS],
    /// Each unit's blank places.
    blanks: [u16; MAX_UNITS],
    /// The orbits still to try, last first, and those that had to stay.
    untried: Vec<Orbit>,
    kept: Vec<Orbit>,
    target: u32,
    floor: u32,
    /// Set once it is clear that the attempt has failed.
    pub spoilt: bool,
}

impl Carving {
    pub fn new(request: &Request, stream: &mut Stream) -> Self {
        let solution = fill(request.size, stream);
        let mut untried = request.orbits.clone();
        stream.shuffle(&mut untried);
        let (low, high) = request.targets.clone().into_inner();
        Self {
            grid: solution.clone(),
            solution,
            clues: request.size.cells() as u32,
            used: [request.size.all(); MAX_UNITS],
            blanks: [0; MAX_UNITS],
            untried,
            kept: Vec::new(),
            target: low + stream.below(high - low + 1),
            floor: low,
            spoilt: false,
        }
    }

    /// Takes an orbit's clues out, or puts them back.
    fn toggle(&mut self, orbit: Orbit) {
        let geometry = crate::model::geometry::Geometry::of(self.grid.size());
        for cell in orbit.cells() {
            let digit = self.solution.digits()[cell];
            self.grid.digits_mut()[cell] ^= digit;
            for (unit, place) in geometry.homes(cell) {
                self.used[unit] ^= 1 << (digit - 1);
                self.blanks[unit] ^= 1 << place;
            }
        }
    }

    /// The next orbit to try, unless the carving is finished.
    fn next_orbit(&mut self) -> Option<Orbit> {
        while self.clues > self.target {
            let orbit = self.untried.pop()?;
            if self.clues >= self.floor + orbit.len as u32 {
                return Some(orbit);
            }
        }
        None
    }

    /// Takes out the next orbit on trial.
    fn lift(&mut self) -> Option<Orbit> {
        self.next_orbit().inspect(|&orbit| self.toggle(orbit))
    }

    /// Ends the trial of a lifted orbit.
    fn settle(&mut self, orbit: Orbit, can_go: bool) {
        if can_go {
            self.clues -= orbit.len as u32;
        } else {
            self.toggle(orbit);
            self.kept.push(orbit);
        }
    }

    /// The other digits that a lifted cell might take: none if a single brings its own back.
    fn alternatives(&self, cell: usize) -> u16 {
        let geometry = self.grid.geometry();
        let own = 1 << (self.solution.digits()[cell] - 1);
        let all = geometry.size.all();
        let allowed = |cell: usize| {
            geometry.units_of(cell).iter().fold(all, |set, &unit| set & !self.used[unit])
        };
        let others = allowed(cell) & !own;
        let is_only_place = |(unit, place): (usize, usize)| {
            let rivals =
                bits(self.blanks[unit] & !(1 << place)).map(|place| geometry.cell(unit, place));
            rivals.fold(0, |set, rival| set | allowed(rival)) & own == 0
        };
        if others == 0 || geometry.homes(cell).into_iter().rev().any(is_only_place) {
            0
        } else {
            others
        }
    }

    /// Whether the solution is still unique: a second one would differ in a lifted cell.
    fn is_unique_without(&self, orbit: Orbit, control: &Control) -> Result<bool> {
        for cell in orbit.cells().filter(|&cell| self.alternatives(cell) != 0) {
            let mut allowed = Puzzle::from(self.grid.clone()).allowed();
            allowed[cell] = self.alternatives(cell);
            if any_solution(self.grid.geometry(), &allowed, control)?.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn position(&self) -> Position<'_> {
        Position::of(&self.grid, None)
    }

    /// Carves a 12×12 or 16×16. Left to run until uniqueness ends, these come out far beyond any
    /// human, so clues go only while the techniques asked for still fill the grid. They then go
    /// by uniqueness alone, as far as the request needs.
    fn carve_large(&mut self, request: &Request, control: &Control) -> Result<()> {
        let top = Level::Master.last_plain_rung().min(*request.rungs.end());
        while let Some(orbit) = self.lift() {
            control.check()?;
            self.settle(orbit, ladder::climb(&mut self.position(), top).is_some());
        }
        let may_be_extreme = *request.rungs.end() > top;
        let below_request = |carving: &Self| {
            let lower = request.rungs.start().plain_below();
            lower.is_some_and(|lower| ladder::climb(&mut carving.position(), lower).is_some())
        };
        self.untried = std::mem::take(&mut self.kept);
        while request.minimal
            || (may_be_extreme && (self.clues > *request.clues.end() || below_request(self)))
        {
            let Some(orbit) = self.lift() else { break };
            let can_go = self.is_unique_without(orbit, control)?;
            self.settle(orbit, can_go);
            if can_go && !may_be_extreme {
                self.spoilt = true;
                break;
            }
        }
        Ok(())
    }
}

/// Carves several 9×9 grids in step, so that their searches share the lanes of the solver.
fn carve_in_lanes(carvings: &mut [Carving], control: &Control) -> Result<()> {
    let mut all: Vec<Clues> =
        carvings.iter().map(|carving| Clues::new(&carving.solution)).collect();
    let mut searches = Vec::new();
    let mut trials = Vec::new();
    loop {
        for (index, (carving, clues)) in carvings.iter_mut().zip(&mut all).enumerate() {
            while let Some(orbit) = carving.next_orbit() {
                let first = searches.len();
                match clues.lift(orbit.cells(), &mut searches) {
                    Some(true) => carving.clues -= orbit.len as u32,
                    Some(false) => orbit.cells().for_each(|cell| clues.toggle(cell)),
                    None => {
                        trials.push((index, orbit, first..searches.len()));
                        break;
                    }
                }
            }
        }
        if trials.is_empty() {
            break;
        }
        let solvable = solvable_in_lanes(&searches, control)?;
        for (index, orbit, own) in trials.drain(..) {
            if solvable[own].contains(&true) {
                orbit.cells().for_each(|cell| all[index].toggle(cell))
            } else {
                carvings[index].clues -= orbit.len as u32
            }
        }
        searches.clear();
    }
    for (carving, clues) in carvings.iter_mut().zip(all) {
        clues.write(&mut carving.grid);
    }
    Ok(())
}

/// Removes every orbit that can go, until each carving's target is reached.
pub(super) fn carve(carvings: &mut [Carving], request: &Request, control: &Control) -> Result<()> {
    if request.size == Size::CLASSIC {
        return carve_in_lanes(carvings, control);
    }
    for carving in carvings {
        if request.size > Size::CLASSIC {
            carving.carve_large(request, control)?;
            continue;
        }
        while let Some(orbit) = carving.lift() {
            let can_go = carving.is_unique_without(orbit, control)?;
            carving.settle(orbit, can_go);
        }
    }
    Ok(())
}
