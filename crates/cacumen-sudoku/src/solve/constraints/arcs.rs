//! Narrows pairs of cells by tables.
//!
//! All that the rules say of two cells is merged into one relation. Its table gives the partners of
//! any set of digits in two look-ups, one for each byte of the set.

use super::agenda::{Agenda, Candidates};
use crate::model::digits::Digits;
use crate::model::geometry::Geometry;
use crate::model::index::{CellId, Digit, Span};
use crate::model::rule::{Kernel, Relation};
use crate::model::sets::Cells;

type Table = [[Digits; 256]; 2];

fn table(relation: &Relation) -> Table {
    let mut table = [[Digits::NONE; 256]; 2];
    for (half, partners) in table.iter_mut().zip(relation.0.chunks(8)) {
        for set in 1..256_usize {
            half[set] = half[set & (set - 1)] | partners[set.trailing_zeros() as usize];
        }
    }
    table
}

#[derive(Default)]
pub(super) struct Arcs {
    /// The cells that narrow others.
    pub hubs: Cells,
    /// For each cell, those that it narrows, each with the index of its table.
    from: Vec<Vec<(CellId, usize)>>,
    tables: Vec<Table>,
}

/// For each cell, those that it is related to.
fn merged(geometry: &Geometry) -> Vec<Vec<(CellId, Relation)>> {
    let mut related: Vec<Vec<(CellId, Relation)>> = vec![Vec::new(); geometry.cells().len()];
    for constraint in &geometry.constraints {
        let Kernel::Pairs(relation) = constraint.mechanism.kernel() else { continue };
        let hub = constraint.cells()[0];
        for &other in &constraint.cells()[1..] {
            let known = related[hub].iter().position(|arc| arc.0 == other);
            let at = known.unwrap_or(related[hub].len());
            related[hub].extend(known.is_none().then_some((other, *relation)));
            for digit in Span::<Digit>::new(0..geometry.side) {
                let partners = &mut related[hub][at].1.0[digit];
                *partners &= relation.0[digit];
                if geometry.peers[hub].has(other) {
                    *partners = partners.without(digit);
                }
            }
        }
    }
    related
}

impl Arcs {
    pub fn new(geometry: &Geometry) -> Self {
        let mut arcs = Self::default();
        if geometry.constraints.is_empty() {
            return arcs;
        }
        let mut relations: Vec<Relation> = Vec::new();
        for (hub, related) in geometry.cells().zip(merged(geometry)) {
            let mut index = |relation: Relation| {
                relations.iter().position(|&known| known == relation).unwrap_or_else(|| {
                    relations.push(relation);
                    relations.len() - 1
                })
            };
            arcs.hubs.insert_if(hub, !related.is_empty());
            arcs.from.push(related.into_iter().map(|(other, by)| (other, index(by))).collect());
        }
        arcs.tables = relations.iter().map(table).collect();
        arcs
    }

    /// How many cells a cell narrows.
    pub fn degree(&self, cell: CellId) -> usize {
        if self.hubs.has(cell) { self.from[cell].len() } else { 0 }
    }

    /// Narrows the cells that `hub` is related to, and names any that is left with nothing.
    #[inline]
    pub fn run(
        &self,
        hub: CellId,
        cells: &mut Candidates,
        agenda: &mut Agenda,
    ) -> Result<(), CellId> {
        let [low, high] = cells[hub].bits().to_le_bytes().map(usize::from);
        for &(other, table) in &self.from[hub] {
            let table = &self.tables[table];
            agenda.keep(cells, other, table[0][low] | table[1][high]).ok_or(other)?;
        }
        Ok(())
    }
}
