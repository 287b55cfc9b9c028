//! The canonical form of any plain grid, by trying every order of its columns.

use crate::Grid;
use std::cmp::Ordering;
use std::sync::OnceLock;

pub(super) fn canonical(grid: &Grid) -> Grid {
    let size = grid.size();
    let side = grid.size().side();
    let mut best = grid.clone();
    let mut names = Names::default();
    best.digits_mut().iter_mut().for_each(|digit| *digit = names.of(*digit));
    if side > 9 {
        return best;
    }
    static ORDERS: [OnceLock<Vec<Vec<u8>>>; 10] = [const { OnceLock::new() }; 10];
    let orders = ORDERS[side].get_or_init(|| line_orders(side, size.box_width()));
    let mut views = vec![grid.digits().to_vec()];
    if size.box_width() == size.box_height() {
        views.push(
            (0..size.cells()).map(|cell| grid.digits()[cell % side * side + cell / side]).collect(),
        );
    }
    for digits in &views {
        for columns in orders {
            let mut search =
                Search { digits, columns, band: size.box_height(), best: best.digits_mut() };
            search.choose_row(0, 0, Names::default());
        }
    }
    best
}

/// New names for digits, given out in the order in which they are met.
#[derive(Clone, Copy, Default)]
struct Names {
    new: [u8; 17],
    given: u8,
}

impl Names {
    fn of(&mut self, digit: u8) -> u8 {
        let name = &mut self.new[usize::from(digit)];
        if digit != 0 && *name == 0 {
            self.given += 1;
            *name = self.given;
        }
        *name
    }
}

/// The lines that may come next, when `used` have been placed and each `group` stay together.
fn next_lines(side: usize, group: usize, used: u16) -> impl Iterator<Item = usize> {
    let started = (0..side).step_by(group).find(|&first| {
        let whole = (1 << group) - 1;
        (1..whole).contains(&(used >> first & whole))
    });
    started.map_or(0..side, |first| first..first + group).filter(move |line| used >> line & 1 == 0)
}

/// Every order of the lines that keeps each group together.
fn line_orders(side: usize, group: usize) -> Vec<Vec<u8>> {
    (0..side).fold(vec![Vec::new()], |orders: Vec<Vec<u8>>, _| {
        let extend = |order: Vec<u8>| {
            let used = order.iter().fold(0, |used, line| used | 1 << line);
            next_lines(side, group, used).map(move |line| [&order[..], &[line as u8]].concat())
        };
        orders.into_iter().flat_map(extend).collect()
    })
}

/// Tries the orders of the rows under one order of the columns.
struct Search<'a> {
    digits: &'a [u8],
    columns: &'a [u8],
    band: usize,
    best: &'a mut [u8],
}

impl Search<'_> {
    fn choose_row(&mut self, start: usize, used: u16, names: Names) {
        let side = self.columns.len();
        'rows: for row in next_lines(side, self.band, used) {
            let mut names = names;
            for (col, &source) in self.columns.iter().enumerate() {
                let name = names.of(self.digits[row * side + usize::from(source)]);
                match name.cmp(&self.best[start + col]) {
                    Ordering::Greater => continue 'rows,
                    Ordering::Equal => {}
                    Ordering::Less => {
                        // Whatever follows a smaller start beats the old best.
                        self.best[start + col..].fill(u8::MAX);
                        self.best[start + col] = name;
                    }
                }
            }
            self.choose_row(start + side, used | 1 << row, names);
        }
    }
}
