//! Frozen: carves a full grid's clues, and gives some back if it has become too hard.

use super::request::Request;
use crate::Grid;
use crate::generate::symmetry::Orbit;
use crate::generate::v1::clue_counts;
use crate::model::digits::Digits;
use crate::solve::Constraints;
use cacumen_core::{Control, Result, Stream};
use std::cmp::Ordering;

/// Writes an orbit's digits from `full` into `grid`.
pub(super) fn give(grid: &mut Grid, full: &Grid, orbit: &Orbit) {
    orbit.cells().for_each(|cell| grid.digits_mut()[cell] = full.digits()[cell]);
}

/// Each cell's digit, or every digit where it is blank.
pub(super) fn options(grid: &Grid) -> Vec<u16> {
    // Written as a `map` with a shift, this is vectorised wrongly for WebAssembly by Rust 1.95.
    let mut options = vec![grid.size().all(); grid.size().cells()];
    for (cell, digit) in grid.entries() {
        options[cell] = Digits::only(digit).bits();
    }
    options
}

/// The number of clues at which carving stops. Further units make a grid easier than its count
/// suggests, so the comfortable numbers of plain Sudoku are cut by an eighth.
fn target(request: &Request, stream: &mut Stream) -> usize {
    let bands = clue_counts(request.size).0;
    let most = request.size.cells() as u32 - 1;
    let (low, high) =
        match (request.clues, request.level.and_then(|level| bands.get(level as usize))) {
            _ if request.minimal => return 0,
            (Some(range), _) => {
                (range.min().min(most), range.max().min(range.min().max(*bands[1].end())).min(most))
            }
            (None, Some(band)) => (band.start() * 7 / 8, band.end() * 7 / 8),
            // A large grid carved to the end is beyond any person, and slow to prove.
            (None, None) if request.size.side() > 9 => return *bands[1].start() as usize * 3 / 4,
            (None, None) => return 0,
        };
    (low + stream.below(high - low + 1)) as usize
}

pub(super) fn carve(
    request: &Request,
    full: &Grid,
    stream: &mut Stream,
    control: &Control,
) -> Result<Option<Grid>> {
    let mut orbits = request.symmetry.orbits(request.size);
    let target = target(request, stream);
    stream.shuffle(&mut orbits);
    let mut solver = Constraints::new(full.geometry());
    let mut grid = full.clone();
    let mut removed = Vec::new();
    for orbit in orbits {
        if grid.filled() < target + orbit.len {
            continue;
        }
        orbit.cells().for_each(|cell| grid.digits_mut()[cell] = 0);
        match solver.search(&options(&grid), 2, control)?.count {
            1 => removed.push(orbit),
            _ => give(&mut grid, full, &orbit),
        }
    }
    let mut verdict = request.compare(&grid);
    while let Some(orbit) =
        removed.pop().filter(|_| verdict == Ordering::Greater && !request.minimal)
    {
        give(&mut grid, full, &orbit);
        verdict = request.compare(&grid);
        // This orbit gives too much away, so another is tried in its place.
        if verdict == Ordering::Less {
            orbit.cells().for_each(|cell| grid.digits_mut()[cell] = 0);
            verdict = Ordering::Greater;
        }
    }
    let has_clues = request.clues.is_none_or(|range| range.contains(grid.filled() as u32));
    Ok((verdict == Ordering::Equal && has_clues).then_some(grid))
}
