//! What never changes in a cluster: the lanes of the cars, the walls and the exit.

use std::ops::RangeInclusive;

use crate::Board;

/// The most cars that a board has room for.
pub(super) const MAX_CARS: usize = 72;

/// The place of every car, four bits each.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct State(pub(super) [u64; MAX_CARS.div_ceil(16)]);

impl State {
    pub fn place(&self, car: usize) -> u8 {
        (self.0[car / 16] >> (car % 16 * 4)) as u8 & 15
    }

    pub fn with(mut self, car: usize, place: u8) -> Self {
        self.0[car / 16] ^= u64::from(self.place(car) ^ place) << (car % 16 * 4);
        self
    }
}

/// Who is on each cell, at `16 * (row + 1) + column + 1`. The board is ringed with walls.
pub(super) type Grid = [u8; 256];
pub(super) const EMPTY: u8 = 254;
pub(super) const WALL: u8 = 255;

#[derive(Clone, Copy)]
pub(super) struct Track {
    /// The first cell of the car's lane.
    origin: u8,
    /// 1 along a row, 16 along a column.
    pub stride: u8,
    pub length: u8,
}

impl Track {
    /// The cell at `place` along the lane. Place -1 is the wall before it.
    pub fn cell(self, place: i8) -> u8 {
        self.origin.wrapping_add((place as u8).wrapping_mul(self.stride))
    }

    /// The place along the lane of one of its cells.
    pub fn place(self, cell: u8) -> i8 {
        (if self.stride == 1 { cell - self.origin } else { (cell - self.origin) / 16 }) as i8
    }
}

pub(crate) struct Lot {
    pub(super) tracks: Vec<Track>,
    walls: Grid,
    pub(super) goal: u8,
    pub start: State,
}

impl Lot {
    pub fn new(board: &Board) -> Self {
        let mut walls = [WALL; 256];
        for row in 1..=usize::from(board.height()) {
            walls[16 * row + 1..][..board.width().into()].fill(EMPTY);
        }
        for &(row, col) in board.walls() {
            walls[usize::from(16 * row + col)] = WALL;
        }
        let tracks = board.cars().iter().map(|car| {
            if car.is_vertical() {
                Track { origin: 16 + car.col, stride: 16, length: car.length }
            } else {
                Track { origin: 16 * car.row + 1, stride: 1, length: car.length }
            }
        });
        let places = board.cars().iter().enumerate();
        let start = places.fold(State::default(), |state, (i, car)| state.with(i, car.place()));
        Self { tracks: tracks.collect(), walls, goal: board.goal(), start }
    }

    pub fn cars(&self) -> usize {
        self.tracks.len()
    }

    pub fn is_goal(&self, state: &State) -> bool {
        state.place(0) == self.goal
    }

    pub(super) fn grid(&self, state: &State) -> Grid {
        let mut grid = self.walls;
        for car in 0..self.cars() {
            self.paint(&mut grid, car, state.place(car), car as u8);
        }
        grid
    }

    pub(super) fn paint(&self, grid: &mut Grid, car: usize, place: u8, owner: u8) {
        let track = self.tracks[car];
        for along in place..place + track.length {
            grid[usize::from(track.cell(along as i8))] = owner;
        }
    }

    /// The places that a car can slide to, its own among them.
    pub(super) fn reach(&self, grid: &Grid, car: usize, place: u8) -> RangeInclusive<u8> {
        let track = self.tracks[car];
        let free = |along: i8| grid[usize::from(track.cell(along))] == EMPTY;
        let mut first = place as i8;
        let mut last = place as i8;
        while free(first - 1) {
            first -= 1;
        }
        while free(last + track.length as i8) {
            last += 1;
        }
        first as u8..=last as u8
    }

    /// Calls `visit(car, place)` for every legal move.
    pub(super) fn each_move(&self, state: &State, grid: &Grid, mut visit: impl FnMut(usize, u8)) {
        for car in 0..self.cars() {
            let from = state.place(car);
            self.reach(grid, car, from).filter(|&to| to != from).for_each(|to| visit(car, to));
        }
    }

    /// The one move between two neighbouring states.
    pub fn slide(&self, from: &State, to: &State) -> super::Slide {
        let car = (0..self.cars()).find(|&car| from.place(car) != to.place(car));
        let car = car.expect("neighbours differ");
        (car, to.place(car))
    }
}
