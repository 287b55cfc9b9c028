//! A whole cluster as a graph. State 0 is the board itself.

use cacumen_core::{Control, Result, no_answer};

use super::lot::Lot;
use super::states::States;
use crate::Board;
use crate::allowance::Allowance;

/// The distance of a state that no goal can be reached from.
pub(crate) const FAR: u32 = u32::MAX;

pub(crate) struct Cluster {
    pub lot: Lot,
    pub states: States,
    /// The number of moves from each state to the nearest goal.
    pub distance: Vec<u32>,
    /// Where each state's neighbours begin in `edges`.
    starts: Vec<usize>,
    edges: Vec<u32>,
}

impl Cluster {
    pub fn of(board: &Board, memory: &Allowance, control: &Control) -> Result<Self> {
        Self::within(board, 1 << 31, memory, control)
    }

    /// The cluster of `board`, unless it has more than `most` states.
    pub fn within(
        board: &Board,
        most: usize,
        memory: &Allowance,
        control: &Control,
    ) -> Result<Self> {
        let lot = Lot::new(board);
        let mut states = States::new(&lot);
        let mut starts = vec![0];
        let mut edges = Vec::new();
        let mut goals = Vec::new();
        states.add(&lot.start);
        while starts.len() <= states.len() {
            let number = starts.len() as u32 - 1;
            let state = states.get(number);
            if lot.is_goal(&state) {
                goals.push(number);
            }
            let grid = lot.grid(&state);
            lot.each_move(&state, &grid, |car, to| edges.push(states.add(&state.with(car, to))));
            starts.push(edges.len());
            let count = states.len() as u64;
            if !memory.fits(count * (states.bytes_each() + 32) + 8 * edges.len() as u64)
                || states.len() > most
            {
                return Err(no_answer!(
                    OutOfMemory,
                    "the cluster has more than {count} states and does not fit in the memory allowed‖: raise ‹max_memory›",
                    "el grupo tiene más de {count} estados y no cabe en la memoria permitida‖: aumenta ‹max_memory›"
                ));
            }
            if number % (1 << 14) == 1 << 13 {
                control.report(count, 0)?;
            }
        }
        let mut cluster = Self { lot, states, distance: Vec::new(), starts, edges };
        cluster.distance = cluster.distances_from(goals);
        Ok(cluster)
    }

    pub fn distances_from(&self, mut queue: Vec<u32>) -> Vec<u32> {
        let mut distance = vec![FAR; self.states.len()];
        queue.iter().for_each(|&source| distance[source as usize] = 0);
        let mut done = 0;
        while let Some(&state) = queue.get(done) {
            done += 1;
            for &next in self.neighbours(state) {
                if distance[next as usize] == FAR {
                    distance[next as usize] = distance[state as usize] + 1;
                    queue.push(next);
                }
            }
        }
        distance
    }

    pub fn neighbours(&self, state: u32) -> &[u32] {
        &self.edges[self.starts[state as usize]..self.starts[state as usize + 1]]
    }

    /// The neighbours that are one move nearer to a goal.
    pub fn nearer(&self, state: u32) -> impl Iterator<Item = u32> {
        let nearer =
            move |&next: &u32| self.distance[next as usize] < self.distance[state as usize];
        self.neighbours(state).iter().copied().filter(nearer)
    }

    /// `board`, the first state, with its cars as they stand in `state`.
    pub fn board(&self, board: &Board, state: u32) -> Board {
        let state = self.states.get(state);
        board.at((0..self.lot.cars()).map(|car| state.place(car)))
    }

    /// The car that moves between two neighbours, and how far.
    pub fn slide(&self, from: u32, to: u32) -> (usize, i8) {
        let from = self.states.get(from);
        let (car, place) = self.lot.slide(&from, &self.states.get(to));
        (car, place as i8 - from.place(car) as i8)
    }
}
