//! Runs the propagators of a variant until none has more to say.
//!
//! A cell with one candidate takes it from its peers, before anything else. Then a cell that has
//! changed narrows those that it is paired with. A propagator is *stale* once one of its cells has
//! changed. The stale ones run in turn, round and round, so that each finds several changes waiting.

use super::agenda::{Agenda, Candidates, MOST_PROPAGATORS, Propagators};
use super::arcs::Arcs;
use super::band::Band;
use super::implied::Leftovers;
use super::propagator::Propagator;
use crate::model::digits::Digits;
use crate::model::geometry::sums::Sum;
use crate::model::geometry::{Geometry, MAX_CELLS};
use crate::model::index::{CellId, Span};
use crate::model::rule::Kernel;
use crate::model::sets::Cells;
use fearless_simd::Level;

/// The propagator that could not be met. A clash of two cells is charged to one of them instead.
pub(super) enum Failure {
    Propagator(usize),
    Cell(CellId),
}

pub(super) struct Board<'g> {
    propagators: Vec<Propagator<'g>>,
    peers: Vec<Vec<CellId>>,
    arcs: Arcs,
    /// What the sums of one cell, and the rules on one, leave it.
    fixed: Vec<(CellId, Digits)>,
    agenda: Agenda,
    level: Level,
}

fn fixed(geometry: &Geometry, lone: Vec<&Sum>) -> Vec<(CellId, Digits)> {
    let of_sum = |sum: &Sum| (sum.cells[0], sum.combinations.iter().flatten().copied().collect());
    let mut fixed = Vec::from_iter(lone.into_iter().map(of_sum));
    for constraint in &geometry.constraints {
        if let Kernel::Only(digits) = constraint.mechanism.kernel() {
            fixed.extend(constraint.cells().iter().map(|&cell| (cell, digits)));
        }
    }
    fixed
}

/// The cages and the constraints must all have a place. What only follows from them gets any left.
fn propagators<'g>(
    geometry: &'g Geometry,
    sums: Vec<&Sum>,
    leftovers: Vec<Leftovers>,
    bands: Vec<Propagator<'g>>,
) -> Vec<Propagator<'g>> {
    let room = MOST_PROPAGATORS - geometry.units().len() - bands.len();
    let (cages, implied) = sums.split_at(sums.partition_point(|sum| sum.is_cage()));
    let of_sum = |sum: &&Sum| Propagator::of_sum(geometry, sum);
    let mut all = Vec::from_iter(cages.iter().filter_map(of_sum));
    all.extend(
        geometry.constraints.iter().filter_map(|it| Propagator::of_constraint(geometry, it)),
    );
    if all.len() > room {
        let rest = all.split_off(room - 1);
        all.push(Propagator::of_many(rest));
    }
    let implied = implied.iter().filter_map(of_sum);
    let leftovers = leftovers.into_iter().map(Propagator::of_leftovers);
    let pools = Propagator::of_pools(geometry);
    all.extend(implied.chain(leftovers).chain(pools).take(room - all.len()));
    all.extend(bands);
    all.extend(geometry.units().map(|unit| Propagator::of_unit(geometry, unit)));
    all
}

impl<'g> Board<'g> {
    pub fn new(geometry: &'g Geometry, sums: &[Sum], leftovers: Vec<Leftovers>) -> Self {
        let (lone, sums) = sums.iter().partition(|sum| sum.cells.len() == 1);
        let bands = Vec::from_iter(Band::all(geometry).into_iter().map(Propagator::of_band));
        let woken = if bands.is_empty() { 0 } else { 3 * geometry.side };
        let propagators = propagators(geometry, sums, leftovers, bands);
        let first_unit = propagators.len() - geometry.units().len();
        let mut readers = vec![Propagators::NONE; geometry.cells().len()];
        // The bands wake the rows, columns and boxes.
        let is_woken = |index: usize| (first_unit..first_unit + woken).contains(&index);
        for (index, propagator) in propagators.iter().enumerate().filter(|it| !is_woken(it.0)) {
            propagator.cells.iter().for_each(|&cell| readers[cell].insert(index));
        }
        let stale = Propagators::NONE;
        Self {
            propagators,
            peers: geometry.cells().map(|cell| geometry.peers[cell].to_vec()).collect(),
            arcs: Arcs::new(geometry),
            fixed: fixed(geometry, lone),
            agenda: Agenda { readers, stale, first_unit, settled: Vec::new(), moved: Cells::NONE },
            level: Level::new(),
        }
    }

    pub fn cells_of(&self, propagator: usize) -> &[CellId] {
        &self.propagators[propagator].cells
    }

    /// How many cells one is paired with.
    pub fn degree(&self, cell: CellId) -> usize {
        self.arcs.degree(cell)
    }

    /// The candidates that the rules leave of these, unless they cannot be met.
    pub fn start(&mut self, given: &[u16]) -> Option<Candidates> {
        let mut cells = [Digits::EVERY; MAX_CELLS];
        self.agenda.settled.clear();
        self.agenda.stale = Propagators::below(self.propagators.len());
        self.agenda.moved = self.arcs.hubs;
        let given = Span::new(0..given.len()).zip(given.iter().copied().map(Digits::from_bits));
        for (cell, digits) in given.chain(self.fixed.iter().copied()) {
            self.agenda.keep(&mut cells, cell, digits)?;
        }
        self.propagate(&mut cells).ok().map(|()| cells)
    }

    /// Leaves a cell only some of its candidates, and draws the consequences.
    pub fn choose(
        &mut self,
        cells: &mut Candidates,
        cell: CellId,
        digits: Digits,
    ) -> Result<(), Failure> {
        self.agenda.settled.clear();
        self.agenda.stale = Propagators::NONE;
        self.agenda.moved = Cells::NONE;
        self.agenda.keep(cells, cell, digits).ok_or(Failure::Cell(cell))?;
        self.propagate(cells)
    }

    fn propagate(&mut self, cells: &mut Candidates) -> Result<(), Failure> {
        let agenda = &mut self.agenda;
        let mut index = 0;
        loop {
            while let Some(cell) = agenda.settled.pop() {
                agenda.take(cells, &self.peers[cell], cells[cell]).map_err(Failure::Cell)?;
            }
            if agenda.moved.meets(self.arcs.hubs) {
                for hub in (std::mem::take(&mut agenda.moved) & self.arcs.hubs).iter() {
                    self.arcs.run(hub, cells, agenda).map_err(Failure::Cell)?;
                }
                continue;
            }
            match agenda.stale.first_from(index).or_else(|| agenda.stale.first()) {
                Some(next) => index = next,
                None => return Ok(()),
            }
            let propagator = &self.propagators[index];
            agenda.stale.remove(index);
            propagator.run(self.level, cells, agenda).ok_or(Failure::Propagator(index))?;
            if propagator.is_final() {
                agenda.stale.remove(index);
            }
        }
    }
}
