//! Clues that leave a draft with one solution.

use super::Clue;
use super::candidates::Survey;
use crate::Puzzle;
use crate::model::digits::Digits;
use crate::model::geometry::Geometry;
use crate::model::index::CellId;
use crate::solve::{Probe, any_solution};
use cacumen_core::{Control, Result};

/// Clues are compared by the solutions that they leave once the draft has fewer than this.
const FEW: u64 = 200;

fn with(cells: &[u16], clues: impl IntoIterator<Item = Clue>) -> Vec<u16> {
    let mut cells = cells.to_vec();
    clues.into_iter().for_each(|(cell, digit)| cells[cell] = Digits::only(digit).bits());
    cells
}

/// The number of solutions, up to `limit`, which is also the answer of a search that gives up.
fn count(cells: &[u16], limit: u64, probe: &mut Probe) -> Result<u64> {
    Ok(probe.search(cells, limit)?.map_or(limit, |outcome| outcome.count.min(limit)))
}

/// The first clue that is enough by itself.
fn single(geometry: &Geometry, survey: &Survey, probe: &mut Probe) -> Result<Option<Clue>> {
    for cell in geometry.cells().filter(|&cell| survey.cells[cell].count_ones() > 1) {
        for digit in Digits::from_bits(survey.cells[cell] & !survey.twice[cell]).iter() {
            if count(&with(&survey.cells, [(cell, digit)]), 2, probe)? == 1 {
                return Ok(Some((cell, digit)));
            }
        }
    }
    Ok(None)
}

/// How many digits a cell has left beside the settled cells that it sees.
fn freedom(geometry: &Geometry, cells: &[u16], cell: CellId) -> u32 {
    let settled = geometry.peers[cell].iter().map(|peer| cells[peer]);
    let taken = settled.filter(|set| set.count_ones() == 1).fold(0, |all, set| all | set);
    (cells[cell] & !taken).count_ones()
}

/// The place in `open` of the clue that leaves the fewest of `solutions`.
fn strongest(cells: &[u16], open: &[Clue], solutions: u64, probe: &mut Probe) -> Result<usize> {
    let mut best = 0;
    let mut fewest = solutions;
    for (place, &clue) in open.iter().enumerate() {
        let left = count(&with(cells, [clue]), fewest, probe)?;
        if left < fewest {
            best = place;
            fewest = left;
        }
        if fewest == 1 {
            break;
        }
    }
    Ok(best)
}

/// One clue if one will do. Otherwise it adds clues of one solution until no other is left, and
/// then takes back those that later ones have made needless.
pub(super) fn find(
    draft: &Puzzle,
    survey: &Survey,
    probe: &mut Probe,
    control: &Control,
) -> Result<Vec<Clue>> {
    let geometry = draft.clues().geometry();
    if let Some(clue) = single(geometry, survey, probe)? {
        return Ok(vec![clue]);
    }
    let target = any_solution(geometry, &survey.cells, control)?.expect("it has several");
    let is_open = |&(cell, _): &Clue| survey.cells[cell].count_ones() > 1;
    let mut open: Vec<Clue> = target.entries().filter(is_open).collect();
    let mut added = Vec::new();
    while !open.is_empty() {
        let cells = with(&survey.cells, added.iter().copied());
        open.sort_by_key(|&(cell, _)| std::cmp::Reverse(freedom(geometry, &cells, cell)));
        let place = match count(&cells, FEW, probe)? {
            1 => break,
            FEW => 0,
            solutions => strongest(&cells, &open, solutions, probe)?,
        };
        added.push(open.remove(place));
    }
    for clue in added.clone() {
        let others = added.iter().copied().filter(|&other| other != clue);
        if count(&with(&survey.cells, others), 2, probe)? == 1 {
            added.retain(|&other| other != clue);
        }
    }
    added.sort_unstable();
    Ok(added)
}
