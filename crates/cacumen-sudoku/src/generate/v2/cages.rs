//! Frozen: draws a killer's cages over a full grid.

use super::clues::{give, options};
use super::regions::neighbours;
use super::request::Request;
use crate::model::digits::Digits;
use crate::model::index::{CellId, Digit};
use crate::model::rule::Cage;
use crate::model::sets::Cells;
use crate::solve::Constraints;
use crate::{Grid, Level};
use cacumen_core::{Control, Result, Stream};
use std::cmp::Ordering;

/// For each level, how many times in a hundred two cages are joined if that makes one of 4, 5
/// and 6 cells. Larger cages allow more combinations.
const JOINS: [[u32; 3]; 5] = [[0, 0, 0], [0, 0, 0], [6, 2, 0], [16, 10, 2], [30, 20, 5]];
/// The largest cage that a lone cell joins.
const LARGEST: usize = 5;

/// The cage of each cell, while they are being joined.
struct Caging<'a> {
    request: &'a Request,
    full: &'a Grid,
    cages: Vec<Cells>,
}

impl<'a> Caging<'a> {
    fn grown(request: &'a Request, full: &'a Grid, stream: &mut Stream) -> Self {
        let cages = full.geometry().cells().map(Cells::only).collect();
        let mut caging = Self { request, full, cages };
        caging.grow(stream);
        caging
    }

    fn cages(&self) -> Vec<Cage> {
        let cells = self.full.geometry().cells().zip(&self.cages);
        let firsts = cells.filter(|&(cell, cage)| cage.first() == Some(cell));
        let cage = |(_, &cells): (CellId, &Cells)| Cage {
            cells,
            sum: Some(cells.iter().map(|cell| u32::from(self.full.digits()[cell])).sum()),
        };
        firsts.map(cage).collect()
    }

    /// Joins the cages of two neighbours and those of their images, unless one would then repeat a
    /// digit or have more than `most` cells.
    fn join(&mut self, (mut a, mut b): (CellId, CellId), most: usize) {
        let side = self.request.size.side();
        let symmetry = self.request.symmetry;
        // The cages that have been joined, to be parted again if an image fails.
        let mut parts = [Cells::NONE; 8];
        // Every symmetry comes back to its start in four steps.
        for step in 0..4 {
            let cage = self.cages[a] | self.cages[b];
            if self.cages[a] != self.cages[b] {
                if cage.len() > most || self.digits_in(cage).len() < cage.len() {
                    return parts[..2 * step].iter().rev().for_each(|&part| self.set(part));
                }
                parts[2 * step] = self.cages[a];
                parts[2 * step + 1] = self.cages[b];
                self.set(cage);
            }
            [a, b] = [a, b].map(|cell| symmetry.image(side, cell));
        }
    }

    fn set(&mut self, cage: Cells) {
        cage.iter().for_each(|cell| self.cages[cell] = cage);
    }

    fn digits_in(&self, cells: Cells) -> Digits {
        cells.iter().filter_map(|cell| Digit::of_value(self.full.digits()[cell])).collect()
    }

    /// Whether two digits can trade places in some cages that have both, which is the commonest
    /// cause of a second solution.
    fn allows_a_swap(&self) -> bool {
        let geometry = self.full.geometry();
        // The cells with each digit, and the cells of the cages with it.
        let [mut holders, mut caged] = [[Cells::NONE; 16]; 2];
        for (cell, digit) in self.full.entries() {
            holders[digit].insert(cell);
            caged[digit] |= self.cages[cell];
        }
        let can_swap = |(a, b): (Digit, Digit)| {
            let both = holders[a] | holders[b];
            let mut moved = both & caged[a] & caged[b];
            let rivals = |cell: CellId| (geometry.peers[cell] | self.cages[cell]) & both;
            while let Some(stuck) = moved.iter().find(|&cell| !rivals(cell).within(moved)) {
                moved.remove(stuck);
            }
            !moved.is_empty()
        };
        let digits = geometry.all_digits().iter();
        let pairs = |b| digits.clone().take_while(move |&a| a < b).map(move |a| (a, b));
        digits.clone().flat_map(pairs).any(can_swap)
    }

    /// Pairs the cells, joins some pairs, and finds a cage for each cell that is left alone.
    fn grow(&mut self, stream: &mut Stream) {
        let side = self.request.size.side();
        let edges = self
            .full
            .geometry()
            .cells()
            .flat_map(|a| neighbours(side, a).filter(move |&b| a < b).map(move |b| (a, b)));
        let mut edges: Vec<(CellId, CellId)> = edges.collect();
        stream.shuffle(&mut edges);
        edges.iter().for_each(|&edge| self.join(edge, 2));
        for most in 3..=LARGEST {
            for &(a, b) in &edges {
                if self.cages[a].sole().is_some() || self.cages[b].sole().is_some() {
                    self.join((a, b), most);
                }
            }
        }
        let chances = JOINS[self.request.level.unwrap_or(Level::Hard) as usize];
        stream.shuffle(&mut edges);
        for &(a, b) in &edges {
            if self.cages[a] == self.cages[b] {
                continue;
            }
            let size = (self.cages[a] | self.cages[b]).len();
            if chances.get(size.wrapping_sub(4)).is_some_and(|&chance| stream.below(100) < chance) {
                self.join((a, b), size);
            }
        }
    }
}

/// About half of a killer's cages, which leave work for other rules.
pub(super) fn some(request: &Request, full: &Grid, stream: &mut Stream) -> Vec<Cage> {
    let mut cages = Caging::grown(request, full, stream).cages();
    cages.retain(|cage| cage.cells.len() > 1);
    stream.shuffle(&mut cages);
    cages.truncate(cages.len().div_ceil(2));
    cages
}

pub(super) fn puzzle(
    request: &Request,
    full: &Grid,
    stream: &mut Stream,
    control: &Control,
) -> Result<Option<Grid>> {
    let caging = Caging::grown(request, full, stream);
    // An easy killer has givens, which can settle a swap.
    if request.level != Some(Level::Easy) && caging.allows_a_swap() {
        return Ok(None);
    }
    let cages = caging.cages();
    // A cage of one cell is a given digit by another name.
    if cages.iter().any(|cage| cage.cells.len() == 1) {
        return Ok(None);
    }
    let grid = Grid::blank(request.size).with_rules(full.rules().with_cages(cages))?;
    if request.level == Some(Level::Easy) {
        return Ok(with_givens(request, grid, full, stream));
    }
    // Most cagings have several solutions, and a search shows that far sooner than the techniques.
    // Where it does not, any technique that fills the grid proves it to have one.
    let geometry = grid.geometry();
    let cells = options(&grid);
    let outcome = match request.rungs[1].level() {
        Level::Extreme => Some(Constraints::count(geometry, &cells, 2, control)?),
        _ => Constraints::trial(geometry, &cells, 2, control)?,
    };
    if outcome.is_some_and(|outcome| outcome.count != 1) {
        return Ok(None);
    }
    let verdict = request.compare(&grid);
    Ok((verdict == Ordering::Equal).then_some(grid))
}

/// An easy killer needs some digits to start from: it keeps those that it cannot spare.
fn with_givens(
    request: &Request,
    mut grid: Grid,
    full: &Grid,
    stream: &mut Stream,
) -> Option<Grid> {
    let mut orbits = request.symmetry.orbits(request.size);
    stream.shuffle(&mut orbits);
    grid.digits_mut().copy_from_slice(full.digits());
    for orbit in &orbits {
        orbit.cells().for_each(|cell| grid.digits_mut()[cell] = 0);
        if request.compare(&grid) == Ordering::Greater {
            give(&mut grid, full, orbit);
        }
    }
    (request.compare(&grid) == Ordering::Equal).then_some(grid)
}
