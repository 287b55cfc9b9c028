//! What a unit, a sum or a constraint takes from the candidates of its cells.

use super::agenda::{Agenda, Candidates};
use super::band::Band;
use super::combinations::Combinations;
use super::implied::Leftovers;
use super::slack::{MOST_CLIQUES, Slack};
use crate::model::digits::{Digits, hidden_singles};
use crate::model::geometry::Geometry;
use crate::model::geometry::pools::Pool;
use crate::model::geometry::sums::Sum;
use crate::model::index::{CellId, UnitId};
use crate::model::rule::{Constraint, Kernel};
use crate::model::sets::{Cells, bits};
use fearless_simd::Level;

/// The most cells of a sum that is worth its cost, if its digits may repeat.
const LOOSE_CELLS: usize = 5;

pub(super) struct Propagator<'g> {
    pub cells: Vec<CellId>,
    kind: Kind<'g>,
}

enum Kind<'g> {
    Unit,
    /// A sum whose digits all differ.
    Combinations(Combinations),
    Loose(LooseSum),
    Leftovers(Leftovers),
    Slack(Slack<'g>),
    Band(Band),
    /// One that narrows by its own mechanism.
    Constraint(&'g Constraint),
    /// All those for which the agenda has no room.
    Many(Vec<Propagator<'g>>),
}

impl<'g> Propagator<'g> {
    pub fn of_unit(geometry: &Geometry, unit: UnitId) -> Self {
        Self { cells: geometry.members(unit).to_vec(), kind: Kind::Unit }
    }

    pub fn of_leftovers(leftovers: Leftovers) -> Self {
        Self { cells: leftovers.cells(), kind: Kind::Leftovers(leftovers) }
    }

    /// `None` if the sum is not worth its cost.
    pub fn of_sum(geometry: &Geometry, sum: &Sum) -> Option<Self> {
        let kind = match &sum.combinations {
            Some(sets) => {
                Kind::Combinations(Combinations::new(sets, geometry.seeing_all(sum.added)))
            }
            None => Kind::Loose(LooseSum::new(sum, geometry.side)?),
        };
        Some(Self { cells: sum.cells.clone(), kind })
    }

    /// `None` if the board has another place for it.
    pub fn of_constraint(geometry: &Geometry, constraint: &'g Constraint) -> Option<Self> {
        let kind = match constraint.mechanism.kernel() {
            Kernel::Only(_) | Kernel::Pairs(_) => return None,
            Kernel::Runs(sets) => {
                let combinations = Combinations::winding(sets, geometry, constraint.cells());
                let cells = [constraint.cells(), &combinations.rest].concat();
                return Some(Self { cells, kind: Kind::Combinations(combinations) });
            }
            Kernel::Total(total) => Kind::Slack(Slack::new(geometry, constraint.cells(), total)),
            Kernel::Other => Kind::Constraint(constraint),
        };
        Some(Self { cells: constraint.cells().to_vec(), kind })
    }

    /// Those of the few pools that are tightest for their size.
    pub fn of_pools(geometry: &Geometry) -> impl Iterator<Item = Self> {
        const MOST_POOLS: usize = 3;
        const LOOSEST: i32 = 60;
        let is_useful = |pool: &&Pool| {
            pool.looseness() <= LOOSEST && pool.cliques(geometry).count() <= MOST_CLIQUES
        };
        let mut pools = Vec::from_iter(geometry.pools().iter().filter(is_useful));
        pools.sort_by_key(|pool| pool.looseness() - 2 * pool.cells().len() as i32);
        pools.into_iter().take(MOST_POOLS).map(|pool| Self {
            cells: pool.cells().to_vec(),
            kind: Kind::Slack(Slack::pooled(geometry, pool)),
        })
    }

    pub fn of_band((band, cells): (Band, Vec<CellId>)) -> Self {
        Self { cells, kind: Kind::Band(band) }
    }

    pub fn of_many(many: Vec<Self>) -> Self {
        let cells: Cells = many.iter().flat_map(|one| &one.cells).copied().collect();
        Self { cells: cells.to_vec(), kind: Kind::Many(many) }
    }

    /// Whether it cannot be broken by its own changes, and would seldom learn more from them.
    #[inline]
    pub fn is_final(&self) -> bool {
        !matches!(self.kind, Kind::Slack(_) | Kind::Band(_) | Kind::Constraint(_) | Kind::Many(_))
    }

    /// `None` if it cannot be met.
    #[inline]
    pub fn run(&self, level: Level, cells: &mut Candidates, agenda: &mut Agenda) -> Option<()> {
        match &self.kind {
            Kind::Unit => place_hidden_singles(&self.cells, cells, agenda),
            Kind::Combinations(sum) => sum.narrow(level, &self.cells, cells, agenda),
            Kind::Loose(sum) => sum.narrow(&self.cells, cells, agenda),
            Kind::Leftovers(leftovers) => leftovers.narrow(cells, agenda),
            Kind::Slack(total) => total.narrow(&self.cells, cells, agenda),
            Kind::Band(band) => band.narrow(&self.cells, cells, agenda),
            Kind::Constraint(constraint) => narrow(constraint, cells, agenda),
            Kind::Many(many) => many.iter().try_for_each(|one| one.run(level, cells, agenda)),
        }
    }
}

fn narrow(constraint: &Constraint, cells: &mut Candidates, agenda: &mut Agenda) -> Option<()> {
    let mut options = constraint.options(|cell| cells[cell]);
    constraint.mechanism.narrow(&mut options[..constraint.len()]);
    constraint
        .cells()
        .iter()
        .zip(options)
        .try_for_each(|(&cell, kept)| agenda.keep(cells, cell, kept))
}

fn place_hidden_singles(
    members: &[CellId],
    cells: &mut Candidates,
    agenda: &mut Agenda,
) -> Option<()> {
    let hidden = hidden_singles(members.iter().map(|&cell| cells[cell]))?;
    if !hidden.is_empty() {
        for &cell in members {
            let own = cells[cell] & hidden;
            if !own.is_empty() {
                agenda.keep(cells, cell, Digits::only(own.sole()?))?;
            }
        }
    }
    Some(())
}

/// A sum that is taken as if any of its digits could repeat.
///
/// Its *terms* count from 0: up from the least digit in a cell that is added, and down from the
/// largest in one that is taken away. So none is negative, and a set of totals is a `u64`.
struct LooseSum {
    /// How many cells are added. They come first.
    added: usize,
    side: usize,
    /// The total of the terms, as a set. It is empty if no terms can make it.
    target: u64,
}

impl LooseSum {
    fn new(sum: &Sum, side: usize) -> Option<Self> {
        if sum.cells.len() > LOOSE_CELLS.min(63 / (side - 1)) {
            return None;
        }
        let added = sum.added.len();
        let total = sum.total - added as i32 + (side * sum.taken.len()) as i32;
        Some(Self { added, side, target: if (0..64).contains(&total) { 1 << total } else { 0 } })
    }

    /// Turns the digits of a cell into its terms, and back.
    #[inline]
    fn flip(&self, at: usize, set: u16) -> u16 {
        if at < self.added { set } else { set.reverse_bits() >> (16 - self.side) }
    }

    /// Keeps the digits with which the others can reach the total.
    fn narrow(
        &self,
        members: &[CellId],
        cells: &mut Candidates,
        agenda: &mut Agenda,
    ) -> Option<()> {
        // The terms of each cell, and the totals that the cells before it can reach.
        let mut terms = [0; LOOSE_CELLS];
        let mut reached = [1u64; LOOSE_CELLS + 1];
        for (at, &cell) in members.iter().enumerate() {
            terms[at] = self.flip(at, cells[cell].bits());
            if at + 1 < members.len() {
                reached[at + 1] = bits(terms[at]).fold(0, |all, term| all | reached[at] << term);
            }
        }
        let mut wanted = self.target;
        for (at, &cell) in members.iter().enumerate().rev() {
            let mut kept = 0;
            let mut before = 0;
            for term in bits(terms[at]) {
                let usable = wanted >> term & reached[at];
                kept |= u16::from(usable != 0) << term;
                before |= usable;
            }
            agenda.keep(cells, cell, Digits::from_bits(self.flip(at, kept)))?;
            wanted = before;
        }
        Some(())
    }
}
