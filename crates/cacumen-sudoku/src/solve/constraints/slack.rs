//! Narrows a total by its *slack*: how far it lies from the least and the most that its cells can make.
//!
//! A cell keeps the digits that the slack pays for, and a digit that a clique cannot afford to go
//! without leaves the cells that see all of it. `model/ways/values.rs` has the costs.

use super::agenda::{Agenda, Candidates};
use crate::model::digits::Digits;
use crate::model::geometry::Geometry;
use crate::model::geometry::pools::Pool;
use crate::model::index::CellId;
use crate::model::rule::Total;
use crate::model::sets::{Cells, bits};
use crate::model::ways;
use crate::model::ways::values::{End, Values};

/// With no more open cells than this, their digits are tried.
const MOST_TRIED: usize = 3;
/// So much slack reaches every digit of a 9×9.
const AMPLE: i32 = 8;
pub(super) const MOST_CLIQUES: usize = 24;

pub(super) struct Slack<'g> {
    cliques: Vec<Clique>,
    /// What they make: this, or else the digit of the circle.
    total: i32,
    circle: Option<CellId>,
    /// The constraint, unless it is a pool of several.
    exact: Option<&'g Total>,
}

struct Clique {
    cells: Vec<CellId>,
    /// The cells that see all of those.
    watchers: Vec<CellId>,
}

impl Clique {
    fn new(geometry: &Geometry, cells: Cells) -> Self {
        Self { cells: cells.to_vec(), watchers: geometry.seeing_all(cells).to_vec() }
    }
}

impl<'g> Slack<'g> {
    pub fn new(geometry: &Geometry, members: &[CellId], total: &'g Total) -> Self {
        let cells = |&places: &u16| bits(places).map(|at| members[at]).collect();
        let cliques = total.cliques.iter().map(|places| Clique::new(geometry, cells(places)));
        let circle = members.get(total.added).copied();
        Self { cliques: cliques.collect(), total: total.total, circle, exact: Some(total) }
    }

    pub fn pooled(geometry: &Geometry, pool: &Pool) -> Self {
        let cliques = pool.cliques(geometry).map(|cells| Clique::new(geometry, cells));
        Self { cliques: cliques.collect(), total: pool.total, circle: None, exact: None }
    }

    /// `None` if the total is out of reach.
    pub fn narrow(
        &self,
        members: &[CellId],
        cells: &mut Candidates,
        agenda: &mut Agenda,
    ) -> Option<()> {
        let mut extremes = [[Values::default(); 2]; MOST_CLIQUES];
        let mut least = 0;
        let mut most = 0;
        let mut open = 0;
        for (clique, [low, high]) in self.cliques.iter().zip(&mut extremes) {
            for &cell in &clique.cells {
                let digits = cells[cell];
                least += low.take(End::Least, digits);
                most += high.take(End::Most, digits);
                open += usize::from(digits.sole().is_none());
            }
        }
        let mut target = [self.total; 2];
        if let Some(circle) = self.circle {
            agenda.keep(cells, circle, Digits::between(least, most))?;
            target = [cells[circle].least(), cells[circle].most()];
            open += usize::from(target[0] < target[1]);
        }
        let rise = target[1] - least;
        let fall = most - target[0];
        if rise < 0 || fall < 0 {
            return None;
        }
        if open == 0 {
            return Some(());
        }
        let exact = self.exact.filter(|_| open <= MOST_TRIED);
        if let Some(total) = exact {
            let supported = total.exactly(&ways::options(members, |cell| cells[cell]));
            for (&cell, digits) in members.iter().zip(supported) {
                agenda.keep(cells, cell, digits)?;
            }
        }
        if rise.min(fall) >= AMPLE {
            return Some(());
        }
        for (clique, [low, high]) in self.cliques.iter().zip(extremes) {
            if exact.is_none() {
                for &cell in &clique.cells {
                    let digits = cells[cell];
                    let low_enough = End::Least.within(low.free_step(End::Least, digits) + rise);
                    let high_enough = End::Most.within(high.free_step(End::Most, digits) + fall);
                    agenda.keep(cells, cell, low_enough & high_enough)?;
                }
            }
            let needed = low.needed(End::Least, rise) | high.needed(End::Most, fall);
            if !needed.is_empty() && clique.cells.len() > 1 {
                agenda.take(cells, &clique.watchers, needed).ok()?;
            }
        }
        Some(())
    }
}
