//! The hardest states that may be puzzles, while a task is under way.
//!
//! A board is a puzzle if it needs every piece. Without one of its vertical cars it belongs to
//! another family, which the same task walks, so the answer for that car is a look-up there and
//! not a search. A task takes its families from the most cars to the fewest, and each suspect
//! waits for the next family that can clear it.

use std::collections::BinaryHeap;

use crate::kernel::{Layouts, Part, Position, Survey};

/// The groups of a board's columns, four bits each. Taking a car off makes it less.
pub(super) fn family(layouts: &Layouts, columns: &[u8]) -> u32 {
    columns.iter().rfold(0, |all, &id| all << 4 | u32::from(layouts.get(id).group))
}

pub(super) struct Suspect {
    /// Its `swept` also covers the cars that look-ups have shown to be needed.
    pub survey: Survey,
    /// Where its cluster's states at each distance begin in the common list.
    distances: usize,
    /// Whether the puzzle would be the hardest state upside down.
    pub upside_down: bool,
    /// The cells of the cars that have had their look-up, and of the one that is waiting for it.
    asked: u64,
    car: Part,
}

pub(super) struct Suspects {
    layouts: &'static Layouts,
    /// The first column whose group varies within a task.
    first_column: usize,
    all: Vec<Suspect>,
    distances: Vec<u64>,
    /// Places in `all`, by the family that each waits for.
    waiting: BinaryHeap<(u32, u32)>,
    /// Places in `all` that no look-up is left for.
    ready: Vec<u32>,
}

impl Suspects {
    pub fn new(layouts: &'static Layouts, first_column: usize) -> Self {
        Self {
            layouts,
            first_column,
            all: Vec::new(),
            distances: Vec::new(),
            waiting: BinaryHeap::new(),
            ready: Vec::new(),
        }
    }

    pub fn add(&mut self, survey: Survey, distances: &[u64], upside_down: bool) {
        let start = self.distances.len();
        self.all.push(Suspect { survey, distances: start, upside_down, asked: 0, car: Part(0) });
        self.distances.extend(distances);
        self.queue(self.all.len() as u32 - 1);
    }

    /// Sends a suspect to the next family that has its board without an idle car.
    fn queue(&mut self, at: u32) {
        let layouts = self.layouts;
        let suspect = &mut self.all[at as usize];
        let board = &suspect.survey.hardest;
        let settled = suspect.survey.swept | suspect.asked;
        // Later columns weigh more in a family's number, so their families come later.
        for column in self.first_column..layouts.size {
            let cars = layouts.get(board.columns[column]).cars.iter();
            let idle =
                cars.map(|&car| Part::in_column(column, car)).filter(|car| car.0 & settled == 0);
            let without = |car: Part| family(layouts, &board.without(layouts, car.0).columns);
            if let Some((family, cells)) = idle.map(|car| (without(car), car.0)).max() {
                suspect.car = Part(cells);
                suspect.asked |= cells;
                return self.waiting.push((family, at));
            }
        }
        self.ready.push(at);
    }

    /// Serves those who wait for `family`, whose clusters have all been walked. `distance` says
    /// how far a position of it is from a goal, where that is known.
    pub fn serve(&mut self, family: u32, distance: impl Fn(&Position) -> Option<u32>) {
        while let Some(&(wanted, at)) = self.waiting.peek().filter(|next| next.0 >= family) {
            debug_assert_eq!(wanted, family, "fewer cars leave a board solvable");
            self.waiting.pop();
            let Suspect { survey, car, .. } = &mut self.all[at as usize];
            match distance(&survey.hardest.without(self.layouts, car.0)) {
                Some(moves) if moves == survey.moves => continue,
                Some(_) => survey.swept |= car.0,
                None => {}
            }
            self.queue(at);
        }
    }

    /// The suspects that no look-up has cleared, once every family has been served, each with
    /// its distances.
    pub fn remaining(&self) -> impl Iterator<Item = (&Suspect, &[u64])> {
        assert!(self.waiting.is_empty(), "a family was not served");
        let suspects = self.ready.iter().map(|&at| &self.all[at as usize]);
        suspects.map(|one| (one, &self.distances[one.distances..][..=one.survey.moves as usize]))
    }
}
