//! Aligned pair and triplet exclusion (6.2 and 7.5).
//!
//! A way to fill two or three cells is ruled out if it repeats a digit in a unit, or empties a
//! small cell that sees them all. A candidate goes if every way that uses it is ruled out.

use super::{Move, Tenths};
use crate::digits::Digits;
use crate::index::{CellId, Digit};
use crate::position::Position;
use crate::sets::Cells;

/// Marks in `possible` the digits of each way to fill `cells` that is not ruled out.
fn fill(
    position: &Position,
    cells: &[CellId],
    watchers: &[Digits],
    chosen: &mut Vec<Digit>,
    possible: &mut [Digits; 3],
) {
    let used: Digits = chosen.iter().copied().collect();
    if watchers.iter().any(|&set| set.within(used)) {
        return;
    }
    let Some(&cell) = cells.get(chosen.len()) else {
        return possible
            .iter_mut()
            .zip(chosen)
            .for_each(|(set, digit)| *set |= Digits::only(*digit));
    };
    let seen = cells
        .iter()
        .zip(chosen.iter())
        .filter(|&(&other, _)| position.geometry.peers[cell].has(other));
    for digit in seen.fold(position.candidates(cell), |set, (_, &digit)| set.without(digit)).iter()
    {
        chosen.push(digit);
        fill(position, cells, watchers, chosen, possible);
        chosen.pop();
    }
}

pub(super) fn aligned(position: &Position, size: usize, rating: Tenths) -> Option<Move> {
    let peers = &position.geometry.peers;
    let small = position.cells_with(2) | position.cells_with(size);
    let (mut sets, mut chosen) = (Vec::new(), Vec::new());
    let mut test = |cells: &[CellId], watchers: Cells| {
        sets.clear();
        let digits: Digits = cells.iter().map(|&cell| position.candidates(cell)).collect();
        sets.extend(
            watchers.iter().map(|cell| position.candidates(cell)).filter(|set| set.within(digits)),
        );
        // With one watcher alone, the pattern is a subset or a short chain, found before this.
        if sets.len() < 2 {
            return None;
        }
        let mut possible = [Digits::NONE; 3];
        fill(position, cells, &sets, &mut chosen, &mut possible);
        let lost = cells
            .iter()
            .zip(possible)
            .flat_map(|(&cell, kept)| position.marks(Cells::only(cell), !kept));
        Move::eliminating(rating, lost.collect())
    };
    let several = |watchers: &Cells| watchers.iter().nth(1).is_some();
    position.empty().iter().find_map(|b| {
        position.empty().iter().take_while(|&a| a < b).find_map(|a| {
            let watchers = Some(peers[a] & peers[b] & small).filter(several)?;
            if size == 2 {
                return test(&[a, b], watchers);
            }
            let thirds = ((peers[a] | peers[b]) & small) - Cells::from_iter([a, b]);
            thirds.iter().find_map(|c| test(&[a, b, c], Some(watchers & peers[c]).filter(several)?))
        })
    })
}
