//! Aligned pair and triplet exclusion (6.2 and 7.5).
//!
//! A way to fill two or three cells is ruled out if it repeats a digit in a unit, or empties a
//! small cell that sees them all. A candidate goes if every way that uses it is ruled out.

use super::{Move, Tenths};
use crate::model::digits::Digits;
use crate::model::index::{CellId, Digit};
use crate::model::position::Position;
use crate::model::sets::{BitSet, Cells};

/// Some cells of a 9×9.
type Few = BitSet<2, CellId>;

/// The digits that the last cell cannot have without emptying a watcher, once the others have
/// `used`.
#[inline]
fn barred(watchers: &[Digits], used: Digits) -> Digits {
    let barred_by = |&watcher: &Digits| {
        if watcher.within(used) { Digits::EVERY } else { (watcher - used).if_settled() }
    };
    watchers.iter().map(barred_by).collect()
}

/// The candidates of each of two or three cells that no way to fill them uses.
fn unusable(position: &Position, cells: &[CellId], watchers: &[Digits]) -> [Digits; 3] {
    let mut options = [Digits::NONE; 3];
    options.iter_mut().zip(cells).for_each(|(set, &cell)| *set = position.candidates(cell));
    // What the cell at `to` loses when the one at `from` has `digit`.
    let lost = |from: usize, to: usize, digit: Digit| {
        let sees = position.geometry.peers[cells[from]].has(cells[to]);
        if sees { Digits::only(digit) } else { Digits::NONE }
    };
    let mut unused = options;
    for x in options[0].iter() {
        let mut seconds = options[1] - lost(0, 1, x) - barred(watchers, Digits::only(x));
        for y in seconds.iter().filter(|_| cells.len() == 3) {
            let thirds =
                options[2] - lost(0, 2, x) - lost(1, 2, y) - barred(watchers, Digits::pair(x, y));
            unused[2] -= thirds;
            if thirds.is_empty() {
                seconds = seconds.without(y);
            }
        }
        unused[1] -= seconds;
        if !seconds.is_empty() {
            unused[0] = unused[0].without(x);
        }
    }
    unused
}

/// Whether some pair of cells has a candidate to lose, which few positions do. It supposes each
/// candidate in turn, and looks for the other cell of the pair in all cells at once.
fn has_aligned_pair(position: &Position) -> bool {
    let peers = |cell: CellId| -> Few { position.geometry.peers[cell].narrow() };
    let holders = |digit: Digit| -> Few { position.holders(digit).narrow() };
    let pairs: Few = position.cells_with(2).narrow();
    let empty: Few = position.empty().narrow();
    let empties_a_cell = |cell: CellId, digit: Digit| {
        let watchers = peers(cell) & pairs & holders(digit);
        if !watchers.has_several() {
            return false;
        }
        // For each digit, the cells that lose it.
        let mut losing = [Few::NONE; 16];
        losing[digit] = peers(cell);
        for watcher in watchers.iter() {
            losing[position.candidates(watcher).without(digit).lowest()] |= peers(watcher);
        }
        let keep = |all: Few, digit: Digit| all | (holders(digit) - losing[digit]);
        !empty.within(position.digits().fold(Few::only(cell), keep))
    };
    position.digits().any(|digit| holders(digit).iter().any(|cell| empties_a_cell(cell, digit)))
}

pub(super) fn aligned(position: &Position, size: usize, rating: Tenths) -> Option<Move> {
    if size == 2 && !has_aligned_pair(position) {
        return None;
    }
    let peers = |cell: CellId| -> Few { position.geometry.peers[cell].narrow() };
    let small: Few = (position.cells_with(2) | position.cells_with(size)).narrow();
    let test = |cells: &[CellId], watchers: Few| {
        let digits: Digits = cells.iter().map(|&cell| position.candidates(cell)).collect();
        let mut sets = [Digits::NONE; 16];
        let mut count = 0;
        for set in watchers.iter().map(|cell| position.candidates(cell)) {
            sets[count] = set;
            count += usize::from(set.within(digits));
        }
        // With one watcher alone, the pattern is a subset or a short chain, found before this.
        if count < 2 {
            return None;
        }
        let lost = unusable(position, cells, &sets[..count]);
        if lost == [Digits::NONE; 3] {
            return None;
        }
        let marks = |(&cell, lost)| position.marks(Cells::only(cell), lost);
        Move::eliminating(rating, cells.iter().zip(lost).flat_map(marks).collect())
    };
    let empty: Few = position.empty().narrow();
    empty.iter().find_map(|b| {
        empty.iter().take_while(|&a| a < b).find_map(|a| {
            let watchers = Some(peers(a) & peers(b) & small).filter(Few::has_several)?;
            if size == 2 {
                return test(&[a, b], watchers);
            }
            // A third cell sees two of the watchers.
            let mut once = Few::NONE;
            let mut twice = Few::NONE;
            for watcher in watchers.iter() {
                twice |= once & peers(watcher);
                once |= peers(watcher);
            }
            let thirds = ((peers(a) | peers(b)) & small & twice) - Few::from_iter([a, b]);
            // These three have been tried if `b` could be the third to an earlier pair.
            let is_new = |&c: &CellId| c > b || !small.has(b) || !(peers(a) | peers(c)).has(b);
            thirds.iter().filter(is_new).find_map(|c| test(&[a, b, c], watchers & peers(c)))
        })
    })
}
