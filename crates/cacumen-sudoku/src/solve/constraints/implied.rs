//! What follows from several units together, which a search would take far longer to find.
//!
//! It only matters where a variant is mistyped, so that no grid meets its rules.

use super::agenda::{Agenda, Candidates};
use crate::model::digits::Digits;
use crate::model::geometry::Geometry;
use crate::model::index::CellId;
use crate::model::sets::Cells;
use std::cmp::Reverse;

/// The most cells on each side of [`Leftovers`].
const MOST_LEFTOVERS: usize = 8;

/// Whether the cages inside each unit, and each run of lines, leave its other cells a possible total.
pub(super) fn cages_add_up(geometry: &Geometry) -> bool {
    let runs = geometry.runs().map(|lines| geometry.cells_of(lines));
    runs.chain(geometry.blocks().map(|unit| geometry.unit_cells[unit])).all(|area| {
        let mut open = area.len() as i64;
        let mut left = open / geometry.side as i64 * i64::from(geometry.size.total());
        for cage in geometry.cages.iter().filter(|cage| cage.cells.within(area)) {
            if let Some(sum) = cage.sum {
                open -= cage.cells.len() as i64;
                left -= i64::from(sum);
            }
        }
        (open..=open * geometry.side as i64).contains(&left)
    })
}

/// The law of leftovers: some lines hold the same digits as as many regions do. So the cells that
/// only the lines have pair off with those that only the regions have.
pub(super) struct Leftovers {
    /// Each of those cells, with the cells of the other side that may hold its digit.
    partners: Vec<(CellId, Vec<CellId>)>,
}

impl Leftovers {
    /// Those of each run of lines, where they are few.
    pub fn all(geometry: &Geometry) -> Vec<Self> {
        let mut all = Vec::new();
        for lines in geometry.runs().filter(|_| geometry.has_regions()) {
            let area = geometry.cells_of(lines);
            let mut regions = Vec::from_iter(geometry.boxes());
            regions.sort_by_key(|&region| Reverse((geometry.unit_cells[region] & area).len()));
            let covered = geometry.cells_of(regions.into_iter().take(area.len() / geometry.side));
            if (1..=MOST_LEFTOVERS).contains(&(area - covered).len()) {
                all.push(Self::new(geometry, area - covered, covered - area));
            }
        }
        all
    }

    fn new(geometry: &Geometry, one: Cells, other: Cells) -> Self {
        let facing = |own: Cells, others: Cells| {
            own.iter().map(move |cell| (cell, (others - geometry.peers[cell]).to_vec()))
        };
        Self { partners: facing(one, other).chain(facing(other, one)).collect() }
    }

    pub fn cells(&self) -> Vec<CellId> {
        self.partners.iter().map(|(cell, _)| *cell).collect()
    }

    /// `None` if a cell has no digit that a partner has.
    pub fn narrow(&self, cells: &mut Candidates, agenda: &mut Agenda) -> Option<()> {
        for (cell, partners) in &self.partners {
            let offered: Digits = partners.iter().map(|&partner| cells[partner]).collect();
            agenda.keep(cells, *cell, offered)?;
        }
        Some(())
    }
}
