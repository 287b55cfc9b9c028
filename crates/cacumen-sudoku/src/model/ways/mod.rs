//! Which candidates of a few cells some way to fill them uses.

pub(crate) mod matching;
pub(crate) mod totals;
pub(crate) mod values;

use crate::model::digits::Digits;
use crate::model::index::CellId;
use crate::model::sets::Cells;

/// The most cells that are filled together.
pub(crate) const MOST_CELLS: usize = 16;

/// Frozen: the most open cells of a constraint whose ways a player is asked to try.
pub(crate) const MOST_TRIED: usize = 5;

/// A set of digits for each of those cells, in their order.
pub(crate) type Options = [Digits; MOST_CELLS];

/// For each of those cells, the others that it sees, one bit each.
pub(crate) type Rivals = [u16; MOST_CELLS];

/// What `of_cell` gives for each cell.
#[inline]
pub(crate) fn options(cells: &[CellId], of_cell: impl Fn(CellId) -> Digits) -> Options {
    let mut options = [Digits::NONE; MOST_CELLS];
    options.iter_mut().zip(cells).for_each(|(digits, &cell)| *digits = of_cell(cell));
    options
}

pub(crate) fn rivals(cells: &[CellId], peers: &[Cells]) -> Rivals {
    let mut rivals = [0; MOST_CELLS];
    for (seen, &cell) in rivals.iter_mut().zip(cells) {
        for (at, &other) in cells.iter().enumerate() {
            *seen |= u16::from(peers[cell].has(other)) << at;
        }
    }
    rivals
}

/// Each set of `size` digits up to `largest` that makes `total`.
pub(crate) fn combinations(largest: usize, size: usize, total: i32) -> Vec<Digits> {
    let mut found = Vec::new();
    combine(largest as i32, size as i32, total, 0, &mut found);
    found.reverse();
    found
}

/// Adds each set of `size` digits up to `bound` that makes `total`, joined to `chosen`.
fn combine(bound: i32, size: i32, total: i32, chosen: u16, found: &mut Vec<Digits>) {
    if size == 0 {
        return found.extend((total == 0).then_some(Digits::from_bits(chosen)));
    }
    let slack = size * (size - 1) / 2;
    for largest in
        (size..=bound.min(total - slack)).filter(|largest| largest * size - slack >= total)
    {
        combine(largest - 1, size - 1, total - largest, chosen | 1 << (largest - 1), found);
    }
}
