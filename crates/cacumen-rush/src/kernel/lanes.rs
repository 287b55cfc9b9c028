//! Every way to park cars in one lane.

use std::ops::Range;
use std::sync::OnceLock;

use super::MAX_SIZE;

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
/// The catalogue stores these numbers and the census numbers its tasks by group, so the order
/// is part of both formats.
#[derive(Debug)]
pub(crate) struct Lanes {
    pub size: usize,
    pub layouts: Vec<Layout>,
    pub groups: Vec<Range<u8>>,
}

impl Lanes {
    pub fn of(size: usize) -> &'static Self {
        static ALL: [OnceLock<Lanes>; MAX_SIZE + 1] = [const { OnceLock::new() }; MAX_SIZE + 1];
        ALL[size].get_or_init(|| Self::new(size))
    }

    fn new(size: usize) -> Self {
        let mut lanes = Self { size, layouts: Vec::new(), groups: Vec::new() };
        let mut groups: Vec<Vec<usize>> = vec![Vec::new()];
        while let Some(lengths) = groups.get(lanes.groups.len()).cloned() {
            let first = lanes.layouts.len() as u8;
            lanes.park(&lengths, 0, &mut Vec::new(), first);
            lanes.groups.push(first..lanes.layouts.len() as u8);
            for next in [2, 3] {
                if lengths.iter().sum::<usize>() + next < size {
                    groups.push([&lengths[..], &[next]].concat());
                }
            }
        }
        lanes
    }

    fn park(&mut self, lengths: &[usize], from: usize, cars: &mut Vec<u8>, first: u8) {
        let Some((&length, rest)) = lengths.split_first() else {
            return self.layouts.push(Layout {
                cars: cars.clone(),
                cells: cars.iter().sum(),
                group: self.groups.len() as u8,
                rank: self.layouts.len() as u8 - first,
            });
        };
        for start in from..=self.size - length {
            cars.push(((1 << length) - 1) << start);
            self.park(rest, start + length, cars, first);
            cars.pop();
        }
    }

    pub fn layout(&self, id: u8) -> &Layout {
        &self.layouts[usize::from(id)]
    }

    /// The layouts of the group that `id` belongs to.
    pub fn group_of(&self, id: u8) -> Range<u8> {
        self.groups[usize::from(self.layout(id).group)].clone()
    }

    /// The layout with exactly these cars, given in order.
    pub fn find(&self, cars: impl Iterator<Item = u8> + Clone) -> Option<u8> {
        let cells: u8 = cars.clone().sum();
        let same = |l: &Layout| l.cells == cells && l.cars.iter().copied().eq(cars.clone());
        self.layouts.iter().position(same).map(|id| id as u8)
    }

    pub fn red_row(&self) -> usize {
        (self.size - 1) / 2
    }

    /// The layout of the red row when the red car is at the exit.
    pub fn goal(&self) -> u8 {
        self.size as u8 - 1
    }
}
