//! Where the search splits: on what has the fewest ways for its weight.

use super::agenda::Candidates;
use crate::model::digits::Digits;
use crate::model::geometry::Geometry;
use crate::model::index::CellId;
use crate::model::rule::Kernel;

/// On a line of fewer cells, choosing its run does no better than choosing a digit.
const SHORTEST_RUN: usize = 4;

/// Two ways on, in which some cells keep only the one set of digits or only the other. Each solution
/// lies in just one.
pub(super) struct Split<'g> {
    pub cells: &'g [CellId],
    pub halves: [Digits; 2],
}

pub(super) struct Splitter<'g> {
    geometry: &'g Geometry,
    /// The lines that hold consecutive digits.
    lines: Vec<&'g [CellId]>,
}

/// The best so far, with its ways and its weight.
struct Best<T>(Option<T>, u64, u64);

impl<T> Best<T> {
    #[inline]
    fn offer(&mut self, choice: T, ways: u64, weight: u64) {
        if ways > 1 && ways * ways * self.2 < self.1 * weight {
            *self = Self(Some(choice), ways * ways, weight);
        }
    }
}

impl<'g> Splitter<'g> {
    pub fn new(geometry: &'g Geometry) -> Self {
        let runs = geometry
            .constraints
            .iter()
            .filter(|it| matches!(it.mechanism.kernel(), Kernel::Runs(_)));
        let lines = runs.map(|it| it.cells()).filter(|cells| cells.len() >= SHORTEST_RUN);
        Self { geometry, lines: lines.collect() }
    }

    /// `None` if every cell is settled.
    pub fn tightest(&self, cells: &Candidates, weights: &[u32]) -> Option<Split<'g>> {
        let mut best = Best(None, 1, 0);
        for (cell, &weight) in self.geometry.cells().zip(weights) {
            best.offer(cell, cells[cell].len() as u64, weight.into());
        }
        let cell = best.0?;
        let mut best = Best(None, best.1, best.2);
        for &line in &self.lines {
            let all: Digits = line.iter().map(|&cell| cells[cell]).collect();
            let runs = all.most() - all.least() + 2 - line.len() as i32;
            let weight = line.iter().map(|&cell| u64::from(weights[cell])).sum();
            best.offer((line, all.least() + runs / 2), runs as u64, weight);
        }
        let Some((line, first)) = best.0 else { return Some(self.on_cell(cell, cells[cell])) };
        // The runs that start before `first`, and the others.
        let halves =
            [Digits::between(1, first + line.len() as i32 - 2), Digits::between(first, 16)];
        Some(Split { cells: line, halves })
    }

    fn on_cell(&self, cell: CellId, candidates: Digits) -> Split<'g> {
        // Sums learn more from "low or high" than from one digit.
        let tried = if self.geometry.has_arithmetic() { candidates.len() / 2 } else { 1 };
        let digits: Digits = candidates.iter().take(tried).collect();
        let (row, col) = cell.row_and_col(self.geometry.side);
        let cells = &self.geometry.members(self.geometry.rows().at(row))[col..=col];
        Split { cells, halves: [digits, !digits] }
    }
}
