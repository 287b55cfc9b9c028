//! Runs the rules of a variant until none has more to say.
//!
//! A cell with one candidate takes it from its peers, before anything else. A rule is *stale* once
//! one of its cells has changed. The stale rules run in turn, round and round, so that each finds
//! several changes waiting for it.

use super::rule::Rule;
use crate::digits::Digits;
use crate::geometry::{Geometry, MAX_CELLS};
use crate::index::{CellId, Span};
use crate::sets::{BitSet, bits};
use crate::sums::Sum;
use fearless_simd::Level;

/// Room for every unit of a 16×16 and a cage in each pair of its cells. Other sums get what is left.
type Rules = BitSet<4>;
const MOST_RULES: usize = 256;

pub(super) type Candidates = [Digits; MAX_CELLS];

/// The rule that could not be met. A clash of two peers is charged to a cell instead.
pub(super) enum Failure {
    Rule(usize),
    Cell(CellId),
}

/// The work that changes to the candidates have left.
pub(super) struct Agenda {
    /// The rules that read each cell.
    readers: Vec<Rules>,
    stale: Rules,
    /// The cells whose one candidate their peers may still have.
    settled: Vec<CellId>,
}

impl Agenda {
    /// Leaves a cell only those of its candidates that are in `digits`. `None` if that is none.
    #[inline(always)]
    pub fn keep(&mut self, cells: &mut Candidates, cell: CellId, digits: Digits) -> Option<()> {
        if cells[cell].within(digits) { Some(()) } else { self.narrow(cells, cell, digits) }
    }

    #[inline]
    fn narrow(&mut self, cells: &mut Candidates, cell: CellId, digits: Digits) -> Option<()> {
        cells[cell] &= digits;
        self.stale |= self.readers[cell];
        if cells[cell].sole().is_some() {
            self.settled.push(cell);
        }
        (!cells[cell].is_empty()).then_some(())
    }

    /// Takes digits from some cells, and names any that is left with none.
    #[inline]
    pub fn take(
        &mut self,
        cells: &mut Candidates,
        from: &[CellId],
        digits: Digits,
    ) -> Result<(), CellId> {
        for from in from.chunks(64) {
            // Few of them have the digits, and a branch for each would often be mispredicted.
            let has = |&cell: &CellId| u64::from(cells[cell].meets(digits));
            let holders = from.iter().rev().fold(0, |holders, cell| holders << 1 | has(cell));
            for at in bits(holders) {
                self.narrow(cells, from[at], !digits).ok_or(from[at])?;
            }
        }
        Ok(())
    }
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
    pub fn new(geometry: &Geometry, sums: &[Sum]) -> Self {
        let (lone, sums): (Vec<&Sum>, Vec<&Sum>) =
            sums.iter().partition(|sum| sum.cells.len() == 1);
        let fixed =
            |sum: &Sum| (sum.cells[0], sum.combinations.iter().flatten().copied().collect());
        // The cages come first among the sums, so none of them is left out.
        let room = MOST_RULES - geometry.units().len();
        let mut rules: Vec<Rule> =
            sums.into_iter().filter_map(|sum| Rule::of_sum(geometry, sum)).take(room).collect();
        rules.extend(geometry.units().map(|unit| Rule::of_unit(geometry, unit)));
        let mut readers = vec![Rules::NONE; geometry.cells().len()];
        for (index, rule) in rules.iter().enumerate() {
            rule.cells.iter().for_each(|&cell| readers[cell].insert(index));
        }
        Self {
            rules,
            peers: geometry.cells().map(|cell| geometry.peers[cell].to_vec()).collect(),
            fixed: lone.into_iter().map(fixed).collect(),
            agenda: Agenda { readers, stale: Rules::NONE, settled: Vec::new() },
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
        self.agenda.stale = Rules::NONE;
        self.agenda.keep(cells, cell, digits).ok_or(Failure::Cell(cell))?;
        self.propagate(cells)
    }

    fn propagate(&mut self, cells: &mut Candidates) -> Result<(), Failure> {
        let (agenda, mut rule) = (&mut self.agenda, 0);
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
