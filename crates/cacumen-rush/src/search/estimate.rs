//! How far a state is from the goal, judged by who blocks whom.

use super::lot::{EMPTY, Grid, Lot, MAX_CARS, State, WALL};
use crate::Metric;

/// The cars in the way of a slide, each with a cell that it must leave.
#[derive(Default)]
struct Way {
    cars: u128,
    blockers: [(u8, u8); 12],
    count: usize,
}

impl Way {
    fn blockers(&self) -> &[(u8, u8)] {
        &self.blockers[..self.count]
    }
}

pub(super) struct View<'a> {
    pub lot: &'a Lot,
    pub state: &'a State,
    pub grid: &'a Grid,
}

impl View<'_> {
    /// Who stands between `car` and the place `to`. `None` if a wall or the edge does.
    fn way(&self, car: u8, to: i8) -> Option<Way> {
        let track = self.lot.tracks[usize::from(car)];
        let from = self.state.place(car.into()) as i8;
        let length = track.length as i8;
        let (first, step) = if to < from { (from - 1, -1) } else { (from + length, 1) };
        let mut way = Way::default();
        for cell in (0..(to - from).abs()).map(|i| track.cell(first + i * step)) {
            match self.grid[usize::from(cell)] {
                WALL => return None,
                EMPTY => {}
                other if way.cars >> other & 1 != 0 => {}
                other => {
                    way.cars |= 1 << other;
                    way.blockers[way.count] = (other, cell);
                    way.count += 1;
                }
            }
        }
        Some(way)
    }

    /// The nearest places, back and forward, at which `car` is off `cell`.
    fn escapes(&self, car: u8, cell: u8) -> [i8; 2] {
        let track = self.lot.tracks[usize::from(car)];
        [track.place(cell) - track.length as i8, track.place(cell) + 1]
    }

    /// The way to the exit, unless a wall or a car of the same lane closes it for good.
    fn way_out(&self) -> Option<Way> {
        let stride = |car: u8| self.lot.tracks[usize::from(car)].stride;
        let way = self.way(0, self.lot.goal as i8)?;
        way.blockers().iter().all(|&(car, _)| stride(car) != stride(0)).then_some(way)
    }

    /// A lower bound on the length of a solution, or `None` if there can be none.
    ///
    /// Every car in the red car's way must move. If such a car has one escape, so must every
    /// car in the way of that. If it has two and both are blocked, one more car must move, and
    /// these choices add up as long as they share no car.
    pub fn lower_bound(&self, metric: Metric) -> Option<u32> {
        if self.lot.is_goal(self.state) {
            return Some(0);
        }
        let out = self.way_out()?;
        let mut queue = [(0, 0); MAX_CARS];
        queue[..out.count].copy_from_slice(out.blockers());
        let mut forced = out.cars;
        let mut queued = out.count;
        let mut done = 0;
        let mut choices = [[0u128; 2]; 12];
        let mut chosen = 0;
        let mut steps = u32::from(self.state.place(0).abs_diff(self.lot.goal));
        while done < queued {
            let (car, cell) = queue[done];
            done += 1;
            let from = self.state.place(car.into()) as i8;
            let [back, forward] =
                self.escapes(car, cell).map(|to| (self.way(car, to), to.abs_diff(from)));
            let slide = match (back, forward) {
                ((None, _), (None, _)) => return None,
                ((Some(one), near), (Some(other), far)) => {
                    if chosen < choices.len() {
                        choices[chosen] = [one.cars, other.cars];
                        chosen += 1;
                    }
                    near.min(far)
                }
                ((Some(way), slide), _) | (_, (Some(way), slide)) => {
                    for &blocker in way.blockers().iter().filter(|(car, _)| forced >> car & 1 == 0)
                    {
                        queue[queued] = blocker;
                        queued += 1;
                    }
                    forced |= way.cars;
                    slide
                }
            };
            // The red car's steps to the exit are counted already.
            steps += if car == 0 { 0 } else { u32::from(slide) };
        }
        let mut counted = forced | u128::from(metric == Metric::Steps);
        let mut more = 0;
        for [one, other] in &choices[..chosen] {
            let fewest = (one & !counted).count_ones().min((other & !counted).count_ones());
            if fewest > 0 {
                counted |= one | other;
                more += fewest;
            }
        }
        Some(more + if metric == Metric::Steps { steps } else { 1 + queued as u32 })
    }
}
