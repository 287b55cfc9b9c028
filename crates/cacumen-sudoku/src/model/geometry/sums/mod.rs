//! Cells whose digits have a known total: cages, and what the rule of 45 makes of them.
//!
//! Some units that do not overlap add up to a multiple of 45. Take away the cages that roughly
//! cover them. The cells of the units that those cages miss are the *innies*, the cells of those
//! cages that stick out are the *outies*, and the innies less the outies add up to what is left.
//!
//! Frozen: which sums there are. The levels of killers, and so generator 2, depend on them.

#[cfg(test)]
mod tests;

use crate::model::digits::Digits;
use crate::model::geometry::Geometry;
use crate::model::index::{CellId, Numbered, UnitId};
use crate::model::rule::Cage;
use crate::model::sets::{Cells, Units, bits, count};
use crate::model::ways::totals::{self, Equation};
use crate::model::ways::{self, Options, Rivals, matching};
use hashbrown::HashSet;

/// The most cells in a sum that is no cage.
const MOST_CELLS: usize = 8;
/// The most boxes that are added up together, in grids up to 9×9 and in larger ones.
const MOST_BOXES: [usize; 2] = [4, 2];
/// With no more open cells than this, trying their digits is quicker than matching combinations.
const MOST_TRIED: usize = 3;

#[derive(Clone, Debug)]
pub(crate) enum Source {
    Cage,
    /// These units, less cages that add up to `cages`. The added cells are the innies, unless
    /// there are none.
    Units {
        units: Vec<UnitId>,
        cages: i32,
        has_innies: bool,
    },
}

/// The digits of `added`, less those of `taken`, make `total`.
#[derive(Clone, Debug)]
pub(crate) struct Sum {
    pub added: Cells,
    pub taken: Cells,
    pub total: i32,
    pub source: Source,
    /// The added cells, and then those taken away.
    pub cells: Vec<CellId>,
    pub rivals: Rivals,
    /// If nothing is taken away and the digits all differ: each set of them that makes the total.
    pub combinations: Option<Vec<Digits>>,
}

/// Every sum of a grid: its cages, and then the others, each from the fewest units that give it.
pub(crate) fn of(geometry: &Geometry) -> Vec<Sum> {
    within(geometry, MOST_BOXES[usize::from(geometry.side > 9)], MOST_CELLS)
}

/// The cages, and the sums of at most `most_cells` that come from lines or from `most_boxes`.
pub(crate) fn within(geometry: &Geometry, most_boxes: usize, most_cells: usize) -> Vec<Sum> {
    let unit_total = geometry.size.total();
    let with_sum = |cage: &Cage| {
        let sum = cage.sum.or((cage.cells.len() == geometry.side).then_some(unit_total))?;
        Some((cage.cells, sum as i32))
    };
    let cages: Vec<(Cells, i32)> = geometry.cages.iter().filter_map(with_sum).collect();
    let mut sums: Vec<Sum> = cages
        .iter()
        .map(|&(cells, total)| Sum::new(geometry, cells, Cells::NONE, total, Source::Cage))
        .collect();
    let mut known: HashSet<[Cells; 2]> = sums.iter().map(|sum| [Cells::NONE, sum.added]).collect();
    if cages.is_empty() {
        return sums;
    }
    let mut overlaps = Overlaps::new(geometry, &cages);
    for units in unit_groups(geometry, most_boxes) {
        if overlaps.fewest_left(units) > most_cells {
            continue;
        }
        let area = geometry.cells_of(units.iter());
        // The cages that lie wholly inside, mostly inside, partly inside, and outside.
        let mut kinds = [(Cells::NONE, 0); 4];
        for (&(cells, total), (inside, outside)) in cages.iter().zip(overlaps.of_cages()) {
            let steps = [outside > 0, outside >= inside, inside == 0];
            let kind = &mut kinds[steps.into_iter().map(usize::from).sum::<usize>()];
            *kind = (kind.0 | cells, kind.1 + total);
        }
        let mut covered = Cells::NONE;
        let mut cages = 0;
        for &(cells, total) in kinds[..3].iter().filter(|kind| !kind.0.is_empty()) {
            covered |= cells;
            cages += total;
            let innies = area - covered;
            let outies = covered - area;
            let is_small = (1..=most_cells).contains(&(innies | outies).len());
            if is_small && known.insert([innies.min(outies), innies.max(outies)]) {
                let left = (unit_total as usize * units.len()) as i32 - cages;
                let source = Source::Units {
                    units: units.iter().collect(),
                    cages,
                    has_innies: !innies.is_empty(),
                };
                sums.push(if innies.is_empty() {
                    Sum::new(geometry, outies, innies, -left, source)
                } else {
                    Sum::new(geometry, innies, outies, left, source)
                });
            }
        }
    }
    sums
}

/// Each unit, each run of rows or columns, and each set of a few boxes. The fewest units first.
fn unit_groups(geometry: &Geometry, most: usize) -> Vec<Units> {
    let mut groups: Vec<Units> = geometry.blocks().map(Units::only).collect();
    let mut runs = geometry.runs().peekable();
    for size in 1..geometry.side.max(most + 1) {
        groups.extend(
            std::iter::from_fn(|| runs.next_if(|run| run.len() == size)).map(Units::from_iter),
        );
        if (2..=most).contains(&size) {
            let boxes = |choice| bits(choice).map(|at| geometry.boxes().at(at)).collect::<Units>();
            groups.extend(
                (1..=geometry.size.all()).filter(|&choice| count(choice) == size).map(boxes),
            );
        }
    }
    groups
}

/// How many cells of each cage lie in some units. Most groups of units leave too many innies and
/// outies, and these counts show that sooner than sets of cells do.
struct Overlaps {
    sizes: Vec<u8>,
    /// For each unit, the count of each cage.
    in_unit: Vec<u8>,
    /// The same for the latest group.
    in_group: Vec<u8>,
    side: usize,
}

impl Overlaps {
    fn new(geometry: &Geometry, cages: &[(Cells, i32)]) -> Self {
        let mut in_unit = vec![0; geometry.units().len() * cages.len()];
        for (at, (cells, _)) in cages.iter().enumerate() {
            for (unit, _) in cells.iter().flat_map(|cell| geometry.all_homes(cell)) {
                in_unit[unit.index() * cages.len() + at] += 1;
            }
        }
        let sizes = cages.iter().map(|cage| cage.0.len() as u8).collect();
        Self { sizes, in_unit, in_group: vec![0; cages.len()], side: geometry.side }
    }

    /// Counts for a group of units, and gives the fewest innies and outies that any cover leaves.
    fn fewest_left(&mut self, units: Units) -> usize {
        self.in_group.fill(0);
        for unit in units.iter() {
            let counts = &self.in_unit[unit.index() * self.sizes.len()..];
            self.in_group.iter_mut().zip(counts).for_each(|(all, count)| *all += count);
        }
        let spared =
            self.of_cages().map(|(inside, outside)| u16::from(inside.saturating_sub(outside)));
        units.len() * self.side - usize::from(spared.sum::<u16>())
    }

    /// The cells of each cage inside the latest group, and outside it.
    fn of_cages(&self) -> impl Iterator<Item = (u8, u8)> {
        self.in_group.iter().zip(&self.sizes).map(|(&inside, size)| (inside, size - inside))
    }
}

impl Sum {
    fn new(geometry: &Geometry, added: Cells, taken: Cells, total: i32, source: Source) -> Self {
        let cells: Vec<CellId> = added.iter().chain(taken.iter()).collect();
        let rivals = ways::rivals(&cells, &geometry.peers);
        let all_differ = taken.is_empty()
            && rivals[..cells.len()].iter().all(|&seen| count(seen) + 1 == cells.len());
        let combinations =
            all_differ.then(|| ways::combinations(geometry.side, cells.len(), total));
        Self { added, taken, total, source, cells, rivals, combinations }
    }

    pub fn is_cage(&self) -> bool {
        matches!(self.source, Source::Cage)
    }

    pub fn all(&self) -> Cells {
        self.added | self.taken
    }

    /// What `of_cell` gives for each cell.
    pub fn options(&self, of_cell: impl Fn(CellId) -> Digits) -> Options {
        ways::options(&self.cells, of_cell)
    }

    /// The combinations that can be written into cells with these options.
    pub fn fitting(&self, options: &Options) -> Vec<Digits> {
        let options = &options[..self.cells.len()];
        let fits = |&digits: &Digits| matching::fits(options, digits);
        self.combinations.iter().flatten().copied().filter(fits).collect()
    }

    /// The options that some way to make the total uses. None are left if there is no way.
    pub fn supported(&self, options: &Options) -> Options {
        let open = options[..self.cells.len()].iter().filter(|own| own.sole().is_none());
        match &self.combinations {
            Some(combinations) if open.count() > MOST_TRIED => {
                let mut supported = [Digits::NONE; 16];
                for &digits in combinations {
                    self.support(options, digits, &mut supported);
                }
                supported
            }
            _ => totals::supported(self.equation(), options),
        }
    }

    fn equation(&self) -> Equation<'_> {
        let cells = self.cells.len();
        Equation { cells, added: self.added.len(), total: self.total, rivals: &self.rivals }
    }

    /// Adds to `supported` the options that some way to write one combination uses.
    pub fn support(&self, options: &Options, digits: Digits, supported: &mut Options) {
        matching::support(&options[..self.cells.len()], digits, supported);
    }
}
