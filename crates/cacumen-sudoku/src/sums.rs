//! Cells whose digits have a known total: cages, and what the rule of 45 makes of them.
//!
//! Some units that do not overlap add up to a multiple of 45. Take away the cages that roughly
//! cover them. The cells of the units that those cages miss are the *innies*, the cells of those
//! cages that stick out are the *outies*, and the innies less the outies add up to what is left.
//!
//! Frozen: which sums there are. The levels of killers, and so generator 2, depend on them.

use crate::digits::Digits;
use crate::geometry::Geometry;
use crate::index::{CellId, Numbered, UnitId};
use crate::rules::Cage;
use crate::sets::{Cells, bits, count, lowest};
use hashbrown::HashSet;

/// The most cells in a sum that is no cage.
const MOST_CELLS: usize = 8;
/// The most boxes that are added up together, in grids up to 9×9 and in larger ones.
const MOST_BOXES: [usize; 2] = [4, 2];

/// A set of digits for each cell of a sum, in its order.
pub(crate) type Options = [Digits; 16];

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
    /// For each of those, the others that it sees, one bit each.
    pub rivals: [u16; 16],
    /// If nothing is taken away and the digits all differ: each set of them that makes the total.
    pub combinations: Option<Vec<Digits>>,
}

/// Adds each set of `size` digits below `bound` that makes `total`, joined to `chosen`.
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
    let cages: Vec<(Cells, i32)> = geometry.rules.cages.iter().filter_map(with_sum).collect();
    let mut sums: Vec<Sum> = cages
        .iter()
        .map(|&(cells, total)| Sum::new(geometry, cells, Cells::NONE, total, Source::Cage))
        .collect();
    let mut known: HashSet<[Cells; 2]> = sums.iter().map(|sum| [Cells::NONE, sum.added]).collect();
    for units in if cages.is_empty() { Vec::new() } else { unit_groups(geometry, most_boxes) } {
        let area = geometry.cells_of(units.iter().copied());
        // The cages that lie wholly inside, mostly inside, and inside at all.
        let mut covers = [(Cells::NONE, 0); 3];
        for &(cells, total) in cages.iter().filter(|cage| cage.0.meets(area)) {
            let first = match cells - area {
                outside if outside.is_empty() => 0,
                outside if 2 * outside.len() < cells.len() => 1,
                _ => 2,
            };
            covers[first..]
                .iter_mut()
                .for_each(|cover| *cover = (cover.0 | cells, cover.1 + total));
        }
        for (covered, cages) in covers {
            let (innies, outies) = (area - covered, covered - area);
            let is_small = (1..=most_cells).contains(&(innies | outies).len());
            if is_small
                && !covered.is_empty()
                && known.insert([innies.min(outies), innies.max(outies)])
            {
                let left = (unit_total as usize * units.len()) as i32 - cages;
                let source =
                    Source::Units { units: units.clone(), cages, has_innies: !innies.is_empty() };
                sums.push(match innies.is_empty() {
                    true => Sum::new(geometry, outies, innies, -left, source),
                    false => Sum::new(geometry, innies, outies, left, source),
                });
            }
        }
    }
    sums
}

/// Each unit, each run of rows or columns, and each set of a few boxes. The fewest units first.
fn unit_groups(geometry: &Geometry, most: usize) -> Vec<Vec<UnitId>> {
    let choices = (1..=geometry.size.all()).filter(|&choice| (2..=most).contains(&count(choice)));
    let boxes =
        choices.map(|choice| bits(choice).map(|index| geometry.boxes().at(index)).collect());
    let singles = geometry.blocks().map(|unit| vec![unit]);
    let mut groups: Vec<Vec<UnitId>> =
        singles.chain(geometry.runs().map(Vec::from_iter)).chain(boxes).collect();
    groups.sort_by_key(Vec::len);
    groups
}

impl Sum {
    fn new(geometry: &Geometry, added: Cells, taken: Cells, total: i32, source: Source) -> Self {
        let cells: Vec<CellId> = added.iter().chain(taken.iter()).collect();
        let mut rivals = [0; 16];
        for (seen, &cell) in rivals.iter_mut().zip(&cells) {
            *seen = cells
                .iter()
                .rev()
                .fold(0, |set, &other| set << 1 | u16::from(geometry.peers[cell].has(other)));
        }
        let all_differ = taken.is_empty()
            && rivals[..cells.len()].iter().all(|&seen| count(seen) + 1 == cells.len());
        let combinations = all_differ.then(|| {
            let mut found = Vec::new();
            combine(geometry.side as i32, cells.len() as i32, total, 0, &mut found);
            found.reverse();
            found
        });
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
        let mut options = [Digits::NONE; 16];
        options.iter_mut().zip(&self.cells).for_each(|(digits, &cell)| *digits = of_cell(cell));
        options
    }

    /// The combinations that can be written into cells with these options.
    pub fn fitting(&self, options: &Options) -> Vec<Digits> {
        let fits = |&digits: &Digits| {
            self.filling(options.map(|own| own & digits), &[Digits::NONE; 16]).is_some()
        };
        self.combinations.iter().flatten().copied().filter(fits).collect()
    }

    /// The options that some way to make the total uses. None are left if there is no way.
    pub fn supported(&self, options: &Options) -> Options {
        let mut supported = [Digits::NONE; 16];
        match &self.combinations {
            Some(combinations) => combinations
                .iter()
                .for_each(|&digits| self.support(options.map(|own| own & digits), &mut supported)),
            None => self.support(*options, &mut supported),
        }
        supported
    }

    /// Adds to `supported` each of the options that some filling has.
    pub fn support(&self, options: Options, supported: &mut Options) {
        let add = |filling: Options, supported: &mut Options| {
            supported.iter_mut().zip(filling).for_each(|(all, digit)| *all |= digit)
        };
        let Some(first) = self.filling(options, supported) else { return };
        add(first, supported);
        for index in 0..self.cells.len() {
            for digit in (options[index] - supported[index]).iter() {
                let mut trial = options;
                trial[index] = Digits::only(digit);
                if let Some(filling) = self.filling(trial, supported) {
                    add(filling, supported);
                }
            }
        }
    }

    /// A digit for each cell that makes the total, with none repeated where two see each other.
    /// The digits that are `spent` come last, so that one filling supports many new ones.
    fn filling(&self, mut options: Options, spent: &Options) -> Option<Options> {
        let size = self.cells.len();
        let mut settled = 0u16;
        while let Some(index) =
            (0..size).find(|&index| settled >> index & 1 == 0 && options[index].len() < 2)
        {
            settled |= 1 << index;
            let digit = Some(options[index]).filter(|digit| !digit.is_empty())?;
            bits(self.rivals[index]).for_each(|rival| options[rival] &= !digit);
        }
        let (mut least, mut most, added) = (0, 0, self.added.len());
        for (index, &digits) in options[..size].iter().enumerate() {
            let (low, high) =
                (lowest(digits.bits()) as i32 + 1, digits.bits().checked_ilog2()? as i32 + 1);
            (least, most) =
                if index < added { (least + low, most + high) } else { (least - high, most - low) };
        }
        let too_few = self.combinations.is_some() && Digits::from_iter(options).len() < size;
        if too_few || !(least..=most).contains(&self.total) {
            return None;
        }
        let open = (0..size).filter(|&index| settled >> index & 1 == 0);
        let Some(index) = open.min_by_key(|&index| options[index].len()) else {
            return Some(options);
        };
        // This cell can rise and fall only as far as the others can make up for.
        let (rise, fall) = match index < added {
            true => (self.total - least, most - self.total),
            false => (most - self.total, self.total - least),
        };
        let own = options[index];
        let usable = own.bits().ilog2() as i32 - fall..=lowest(own.bits()) as i32 + rise;
        let mut digits = (own - spent[index]).iter().chain((own & spent[index]).iter());
        digits.find_map(|digit| {
            options[index] =
                usable.contains(&(digit.index() as i32)).then_some(Digits::only(digit))?;
            self.filling(options, spent)
        })
    }
}
