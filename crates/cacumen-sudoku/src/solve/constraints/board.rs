//! Runs the rules of a variant until none has more to say.
//!
//! A cell with one candidate takes it from its peers, before anything else. A rule is *stale* once
//! one of its cells has changed. The stale rules run in turn, round and round, so that each finds
//! several changes waiting for it.

use super::agenda::{Agenda, Candidates, MOST_RULES, RuleSet};
use super::implied::Leftovers;
use super::rule::Rule;
use crate::model::digits::Digits;
use crate::model::geometry::sums::Sum;
use crate::model::geometry::{Geometry, MAX_CELLS};
use crate::model::index::{CellId, Span};
use fearless_simd::Level;

/// The rule that could not be met. A clash of two peers is charged to a cell instead.
pub(super) enum Failure {
    Rule(usize),
    Cell(CellId),
}

pub(super) struct Board {
    rules: Vec<Rule>,
    peers: Vec<Vec<CellId>>,
    /// What the sums of one cell leave it.
    fixed: Vec<(CellId, Digits)>,
    agenda: Agenda,
    level: Level,
}

impl Board {
    pub fn new(geometry: &Geometry, sums: &[Sum], leftovers: Vec<Leftovers>) -> Self {
        let (lone, sums): (Vec<&Sum>, Vec<&Sum>) =
            sums.iter().partition(|sum| sum.cells.len() == 1);
        let fixed =
            |sum: &Sum| (sum.cells[0], sum.combinations.iter().flatten().copied().collect());
        // The cages come first among the sums, so none of them is left out.
        let room = MOST_RULES - geometry.units().len();
        let sums = sums.into_iter().filter_map(|sum| Rule::of_sum(geometry, sum));
        let leftovers = leftovers.into_iter().map(Rule::of_leftovers);
        let mut rules: Vec<Rule> = sums.chain(leftovers).take(room).collect();
        rules.extend(geometry.units().map(|unit| Rule::of_unit(geometry, unit)));
        let mut readers = vec![RuleSet::NONE; geometry.cells().len()];
        for (index, rule) in rules.iter().enumerate() {
            rule.cells.iter().for_each(|&cell| readers[cell].insert(index));
        }
        Self {
            rules,
            peers: geometry.cells().map(|cell| geometry.peers[cell].to_vec()).collect(),
            fixed: lone.into_iter().map(fixed).collect(),
            agenda: Agenda { readers, stale: RuleSet::NONE, settled: Vec::new() },
            level: Level::new(),
        }
    }

    pub fn cells_of(&self, rule: usize) -> &[CellId] {
        &self.rules[rule].cells
    }

    /// The candidates that the rules leave of these, unless they cannot be met.
    pub fn start(&mut self, given: &[u16]) -> Option<Candidates> {
        let mut cells = [Digits::EVERY; MAX_CELLS];
        self.agenda.settled.clear();
        self.agenda.stale = (0..self.rules.len()).collect();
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
        self.agenda.stale = RuleSet::NONE;
        self.agenda.keep(cells, cell, digits).ok_or(Failure::Cell(cell))?;
        self.propagate(cells)
    }

    fn propagate(&mut self, cells: &mut Candidates) -> Result<(), Failure> {
        let agenda = &mut self.agenda;
        let mut rule = 0;
        loop {
            while let Some(cell) = agenda.settled.pop() {
                agenda.take(cells, &self.peers[cell], cells[cell]).map_err(Failure::Cell)?;
            }
            match agenda.stale.first_from(rule).or_else(|| agenda.stale.first()) {
                Some(next) => rule = next,
                None => return Ok(()),
            }
            self.rules[rule].run(self.level, cells, agenda).ok_or(Failure::Rule(rule))?;
            // It would seldom learn more from its own changes, and cannot be broken by them.
            agenda.stale.remove(rule);
        }
    }
}
