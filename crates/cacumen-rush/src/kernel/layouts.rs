//! Frozen: the order of the layouts and of their groups. Generator 1's catalogue stores their
//! numbers, and a census folder numbers its tasks by group. For another order or other cars, add
//! a second table beside this one.
//!
//! Every way to park cars in one lane.

use std::ops::Range;
use std::sync::OnceLock;

/// The largest board that the kernel serves.
pub(crate) const MAX_SIZE: usize = 7;
/// Every layout's number is below this.
pub(super) const MAX_LAYOUTS: usize = 64;
const CAR_LENGTHS: [usize; 2] = [2, 3];

/// The cars of one lane.
#[derive(Debug)]
pub(crate) struct Layout {
    /// The cells of each car, in order along the lane.
    pub cars: Vec<u8>,
    /// All the cells covered.
    pub cells: u8,
    /// Layouts with the same lengths in the same order form a group, which no move leaves.
    pub group: u8,
    /// The place of this layout in its group.
    pub rank: u8,
}

/// The layouts of a lane that leave at least one cell free, group by group.
///
/// Layout 0 is the empty lane, and layouts `1..size` hold one short car at 0, 1, and so on.
#[derive(Debug)]
pub(crate) struct Layouts {
    pub size: usize,
    pub all: Vec<Layout>,
    pub groups: Vec<Range<u8>>,
}

impl Layouts {
    pub fn of(size: usize) -> &'static Self {
        static ALL: [OnceLock<Layouts>; MAX_SIZE + 1] = [const { OnceLock::new() }; MAX_SIZE + 1];
        ALL[size].get_or_init(|| Self::new(size))
    }

    fn new(size: usize) -> Self {
        let mut layouts = Self { size, all: Vec::new(), groups: Vec::new() };
        let mut groups: Vec<Vec<usize>> = vec![Vec::new()];
        while let Some(lengths) = groups.get(layouts.groups.len()).cloned() {
            let first = layouts.all.len() as u8;
            layouts.park(&lengths, 0, &mut Vec::new(), first);
            layouts.groups.push(first..layouts.all.len() as u8);
            for next in CAR_LENGTHS {
                if lengths.iter().sum::<usize>() + next < size {
                    groups.push([&lengths[..], &[next]].concat());
                }
            }
        }
        debug_assert!(layouts.all.len() <= MAX_LAYOUTS);
        layouts
    }

    /// Adds each way to park cars of these `lengths` from cell `from` on, after `cars`. `first` is
    /// the first layout of their group.
    fn park(&mut self, lengths: &[usize], from: usize, cars: &mut Vec<u8>, first: u8) {
        let Some((&length, rest)) = lengths.split_first() else {
            return self.all.push(Layout {
                cars: cars.clone(),
                cells: cars.iter().sum(),
                group: self.groups.len() as u8,
                rank: self.all.len() as u8 - first,
            });
        };
        for start in from..=self.size - length {
            cars.push(((1 << length) - 1) << start);
            self.park(rest, start + length, cars, first);
            cars.pop();
        }
    }

    pub fn get(&self, id: u8) -> &Layout {
        &self.all[usize::from(id)]
    }

    /// The layouts of the group that `id` belongs to.
    pub fn group_of(&self, id: u8) -> Range<u8> {
        self.groups[usize::from(self.get(id).group)].clone()
    }

    /// The layout with exactly these cars, given in order.
    pub fn find(&self, cars: impl Iterator<Item = u8> + Clone) -> Option<u8> {
        let cells: u8 = cars.clone().sum();
        let same = |l: &Layout| l.cells == cells && l.cars.iter().copied().eq(cars.clone());
        self.all.iter().position(same).map(|id| id as u8)
    }

    pub fn red_row(&self) -> usize {
        (self.size - 1) / 2
    }

    /// The layout of the red row when the red car is at the exit.
    pub fn goal(&self) -> u8 {
        self.size as u8 - 1
    }
}
