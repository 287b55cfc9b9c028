//! Narrows a total by its *slack*: how far it lies from the least and the most that its cells can make.
//!
//! At its least, a clique of cells that see each other takes some *values*, as in `model/rule/total.rs`.
//! For cells whose lowest candidates are 1, 1, 2 and 6:
//!
//! ```text
//! value   1 2 3 4 5 6 7
//! taken   x x x . . x .     two runs
//! ```
//!
//! A cell can rise to the top of its run for nothing, and past that at the cost of the slack. Going
//! without the 1 costs 3, since some cell must then take the 4. So with a slack of 2 the clique
//! needs a 1, and no cell that sees all of the clique can have it. The most is the same, upside down.

use super::agenda::{Agenda, Candidates};
use super::pooled::{MOST_CLIQUES, Pool};
use crate::model::digits::Digits;
use crate::model::geometry::Geometry;
use crate::model::index::CellId;
use crate::model::rule::Total;
use crate::model::sets::{Cells, bits};
use crate::model::ways;

/// With no more open cells than this, their digits are tried.
const MOST_TRIED: usize = 3;
/// So much slack reaches every digit of a 9×9.
const AMPLE: i32 = 8;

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

/// The values that a clique takes at one extreme. They count from 0: up from 1, or down from 16.
#[derive(Clone, Copy, Default)]
struct Values(u32);

impl Values {
    /// The first that is free from a value on, which is just past the run that it lies in.
    #[inline(always)]
    fn past_run(self, value: i32) -> i32 {
        value + (self.0 >> value).trailing_ones() as i32
    }

    #[inline(always)]
    fn take(&mut self, from: i32) -> i32 {
        let value = self.past_run(from);
        self.0 |= 1 << value;
        value
    }

    /// The values that cannot be spared: those with `slack` more of their run above them.
    #[inline(always)]
    fn needed(self, slack: i32) -> u16 {
        let mut needed = self.0;
        for _ in 0..slack {
            needed &= needed >> 1;
            if needed == 0 {
                break;
            }
        }
        needed as u16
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
                least += low.take(digits.least() - 1) + 1;
                most += 16 - high.take(16 - digits.most());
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
                    let most = low.past_run(digits.least() - 1) + rise;
                    let least = 17 - high.past_run(16 - digits.most()) - fall;
                    agenda.keep(cells, cell, Digits::between(least, most))?;
                }
            }
            let needed = low.needed(rise) | high.needed(fall).reverse_bits();
            if needed != 0 && clique.cells.len() > 1 {
                agenda.take(cells, &clique.watchers, Digits::from_bits(needed)).ok()?;
            }
        }
        Some(())
    }
}
