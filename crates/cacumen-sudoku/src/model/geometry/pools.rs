//! Totals that are added together, so that their cells compete for the digits of each box.
//!
//! Two diagonals that each want low digits cannot both have the 1 of a box that they share. Their
//! *pool* has the cells of each box as a clique, and those that are in both once more as another.
//! So it has less slack than its parts have between them.

use crate::model::geometry::Geometry;
use crate::model::rule::{Item, Kernel};
use crate::model::sets::Cells;
use crate::model::variants::killer;

/// With more totals than this, looking for pools costs more than it saves.
const MOST_TOTALS: usize = 24;

#[derive(Clone, Debug)]
pub(crate) struct Pool {
    /// The totals, each with its number.
    pub parts: Vec<Item>,
    /// The cells that count at least once, at least twice, and so on.
    layers: Vec<Cells>,
    pub total: i32,
    /// How far that lies above the least that the cells can make, and below the most.
    slack: [i32; 2],
}

impl Pool {
    fn new(geometry: &Geometry, layers: Vec<Cells>, total: i32) -> Self {
        let mut pool = Self { parts: Vec::new(), layers, total, slack: [0; 2] };
        let mut least = 0;
        let mut most = 0;
        for size in pool.cliques(geometry).map(|cells| cells.len() as i32) {
            least += size * (size + 1) / 2;
            most += size * (2 * geometry.side as i32 + 1 - size) / 2;
        }
        pool.slack = [total - least, most - total];
        pool
    }

    fn joined(&self, other: &Self, geometry: &Geometry) -> Self {
        let mut layers = self.layers.clone();
        for &cells in &other.layers {
            let mut carried = cells;
            for layer in &mut layers {
                let again = *layer & carried;
                *layer |= carried;
                carried = again;
            }
            layers.extend((!carried.is_empty()).then_some(carried));
        }
        Self::new(geometry, layers, self.total + other.total)
    }

    pub fn cells(&self) -> Cells {
        self.layers[0]
    }

    pub fn has_overlap(&self) -> bool {
        self.layers.len() > 1
    }

    pub fn cliques(&self, geometry: &Geometry) -> impl Iterator<Item = Cells> {
        let in_boxes =
            move |&layer: &Cells| geometry.boxes().map(move |it| layer & geometry.unit_cells[it]);
        self.layers.iter().flat_map(in_boxes).filter(|cells| !cells.is_empty())
    }

    /// Its lesser slack for a hundred terms.
    pub fn looseness(&self) -> i32 {
        let terms: usize = self.layers.iter().map(|layer| layer.len()).sum();
        100 * self.slack[0].min(self.slack[1]) / terms as i32
    }
}

/// Joins the two parts that lose the most of one slack for what they keep, if any lose some.
fn join_best(parts: &mut Vec<Pool>, end: usize, geometry: &Geometry) -> Option<Pool> {
    let pairs = (0..parts.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let joins = pairs.map(|(a, b)| {
        let pool = parts[a].joined(&parts[b], geometry);
        let lost = parts[a].slack[end] + parts[b].slack[end] - pool.slack[end];
        (100 * lost / (pool.slack[end].max(0) + 4), a, b, pool)
    });
    let (_, a, b, mut pool) = joins.filter(|join| join.0 > 0).max_by_key(|join| join.0)?;
    pool.parts = [parts[b].parts.clone(), parts.swap_remove(a).parts].concat();
    parts[b] = pool.clone();
    Some(pool)
}

/// Each pool on the way, as a puzzle's totals and cages are joined two at a time.
pub(super) fn of(geometry: &Geometry) -> Vec<Pool> {
    let totals = geometry.constraints.iter().filter_map(|it| match it.mechanism.kernel() {
        Kernel::Total(total) if total.added == total.cells => Some(it.item.clone()),
        _ => None,
    });
    let mut totals = Vec::from_iter(totals);
    if totals.is_empty() {
        return Vec::new();
    }
    totals.extend(geometry.cages.iter().copied().map(killer::item));
    let part = |item: Item| {
        let pool = Pool::new(geometry, vec![item.all()], item.number()? as i32);
        Some(Pool { parts: vec![item], ..pool })
    };
    let parts = Vec::from_iter(totals.into_iter().filter_map(part).take(MOST_TOTALS));
    let mut found = Vec::new();
    for end in 0..2 {
        let mut parts = parts.clone();
        found.extend(std::iter::from_fn(|| join_best(&mut parts, end, geometry)));
    }
    found
}
