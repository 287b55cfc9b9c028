//! Sudoku of any size as exact cover, by Dancing Links.
//!
//! A column is a constraint: a cell needs a digit, or a unit needs some digit. A row is a
//! candidate, and covers four columns. The search branches on the column with the fewest rows
//! for its weight, and a column gains weight each time it runs out of rows. That steers the
//! search to the tight part of a sparse grid, where counting rows alone can wander for hours.

use super::Outcome;
use crate::model::geometry::Geometry;
use crate::model::sets::{bits, count, lowest};
use crate::{Grid, Size};
use cacumen_core::{Control, Result};

/// Counts the solutions up to `limit`, given each cell's candidates, and keeps the first.
pub(crate) fn search(size: Size, cells: &[u16], limit: u64, control: &Control) -> Result<Outcome> {
    let Some(mut links) = Links::new(Geometry::of(size), cells) else {
        return Ok(Outcome::default());
    };
    // Until a solution is known, starting again loses nothing and keeps the weights.
    let mut patience = 500;
    loop {
        links.patience = patience;
        links.descend(limit, control)?;
        if links.patience > 0 {
            return Ok(links.outcome);
        }
        patience += patience / 2;
    }
}

#[derive(Clone, Copy)]
struct Node {
    up: u16,
    down: u16,
    column: u16,
}

/// The first nodes head the columns. After them, each aligned group of four is one row.
struct Links {
    nodes: Vec<Node>,
    /// The cell and digit of each group of four nodes.
    choices: Vec<(u8, u8)>,
    lengths: Vec<u32>,
    weights: Vec<u32>,
    /// The uncovered columns come first in `order`; `rank` is each column's index there.
    order: Vec<u16>,
    rank: Vec<u16>,
    uncovered: usize,
    grid: Grid,
    outcome: Outcome,
    patience: u64,
}

/// The other three nodes of a node's row.
fn siblings(node: usize) -> [usize; 3] {
    [node ^ 1, node ^ 2, node ^ 3]
}

impl Links {
    /// The cover that is left once the cells with one candidate are placed, unless they clash.
    fn new(geometry: &Geometry, cells: &[u16]) -> Option<Self> {
        let columns = 4 * cells.len();
        let covered_by = |cell: usize, digit: usize| {
            let [a, b, c] =
                geometry.units_of(cell).map(|u| cells.len() + u * geometry.side + digit);
            [cell, a, b, c]
        };
        let mut grid = Grid::blank(geometry.size);
        let mut met = vec![false; columns];
        for (cell, &digits) in cells.iter().enumerate().filter(|&(_, &digits)| count(digits) == 1) {
            grid.digits_mut()[cell] = lowest(digits) as u8 + 1;
            for column in covered_by(cell, lowest(digits)) {
                if std::mem::replace(&mut met[column], true) {
                    return None;
                }
            }
        }
        let heads = (0..columns as u16).map(|column| Node { up: column, down: column, column });
        let order: Vec<u16> = (0..columns as u16).filter(|&c| !met[usize::from(c)]).collect();
        let mut links = Self {
            nodes: heads.collect(),
            choices: vec![(0, 0); cells.len()],
            lengths: vec![0; columns],
            weights: vec![1; columns],
            rank: vec![0; columns],
            uncovered: order.len(),
            order,
            grid,
            outcome: Outcome::default(),
            patience: 0,
        };
        for (rank, &column) in links.order.iter().enumerate() {
            links.rank[usize::from(column)] = rank as u16;
        }
        for (cell, &digits) in cells.iter().enumerate() {
            for digit in bits(digits) {
                let row = covered_by(cell, digit);
                if row.iter().all(|&column| !met[column]) {
                    links.choices.push((cell as u8, digit as u8 + 1));
                    row.into_iter().for_each(|column| links.append(column));
                }
            }
        }
        Some(links)
    }

    fn append(&mut self, column: usize) {
        let up = self.nodes[column].up;
        self.nodes.push(Node { up, down: column as u16, column: column as u16 });
        self.relink(self.nodes.len() - 1);
    }

    fn relink(&mut self, node: usize) {
        let Node { up, down, column } = self.nodes[node];
        self.nodes[usize::from(up)].down = node as u16;
        self.nodes[usize::from(down)].up = node as u16;
        self.lengths[usize::from(column)] += 1;
    }

    fn cover(&mut self, column: usize) {
        self.uncovered -= 1;
        let (rank, last) = (self.rank[column], self.order[self.uncovered]);
        self.order.swap(rank.into(), self.uncovered);
        (self.rank[usize::from(last)], self.rank[column]) = (rank, self.uncovered as u16);
        let mut row = usize::from(self.nodes[column].down);
        while row != column {
            for node in siblings(row) {
                let Node { up, down, column } = self.nodes[node];
                self.nodes[usize::from(up)].down = down;
                self.nodes[usize::from(down)].up = up;
                self.lengths[usize::from(column)] -= 1;
            }
            row = self.nodes[row].down.into();
        }
    }

    fn uncover(&mut self, column: usize) {
        let mut row = usize::from(self.nodes[column].up);
        while row != column {
            siblings(row).into_iter().for_each(|node| self.relink(node));
            row = self.nodes[row].up.into();
        }
        self.uncovered += 1;
    }

    fn tightest_column(&self) -> usize {
        let (mut best, mut length, mut weight) = (0, 1, 0);
        for column in self.order[..self.uncovered].iter().map(|&column| usize::from(column)) {
            let (rows, heft) = (u64::from(self.lengths[column]), u64::from(self.weights[column]));
            if rows < 2 {
                return column;
            }
            if rows * rows * weight < length * heft {
                (best, length, weight) = (column, rows * rows, heft);
            }
        }
        best
    }

    fn descend(&mut self, limit: u64, control: &Control) -> Result<()> {
        if self.uncovered == 0 {
            self.outcome.solution.get_or_insert_with(|| self.grid.clone());
            self.outcome.count += 1;
            self.patience = u64::MAX;
            return control.check();
        }
        let column = self.tightest_column();
        if self.lengths[column] == 0 {
            self.weights[column] = self.weights[column].saturating_add(1);
            self.patience -= 1;
            return control.check();
        }
        self.cover(column);
        let mut row = usize::from(self.nodes[column].down);
        while row != column && self.outcome.count < limit && self.patience > 0 {
            let (cell, digit) = self.choices[row / 4];
            self.grid.digits_mut()[usize::from(cell)] = digit;
            let others = siblings(row).map(|node| usize::from(self.nodes[node].column));
            others.into_iter().for_each(|other| self.cover(other));
            self.descend(limit, control)?;
            others.into_iter().rev().for_each(|other| self.uncover(other));
            row = self.nodes[row].down.into();
        }
        self.uncover(column);
        Ok(())
    }
}
