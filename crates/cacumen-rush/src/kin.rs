//! Tells whether a board is one of some others, or one of them in disguise.

use cacumen_core::Control;
use hashbrown::HashSet;

use crate::kernel::{Layouts, Position};
use crate::search::{Cluster, any_position};
use crate::{Board, Memory, Side};

/// Smaller boards have too few clusters to spare disguises.
const LEAST_DISGUISED: u8 = 6;
/// A larger cluster is not walked, and is taken to hold any board that has its cars.
const MOST_STATES: usize = 1 << 20;

/// A position, with the side of its board.
type State = (u8, Position);

/// Boards to be left out. From 6×6 up, that takes in every state of their clusters, either way up.
/// A board that no generator could make is ignored.
#[derive(Clone, Debug, Default)]
pub struct Kin {
    states: HashSet<State>,
    families: HashSet<State>,
}

/// What a cluster's states have in common: the walls, and the cars of each lane in their order.
fn family((size, position): State) -> State {
    let first = |id: u8| Layouts::of(size.into()).group_of(id).start;
    let rows = position.rows.map(first);
    (size, Position { rows, columns: position.columns.map(first), ..position })
}

fn sized(board: &Board) -> Option<State> {
    Some((board.width(), any_position(board)?))
}

fn upside_down(board: &Board) -> Option<Board> {
    let flipped = |row: u8| board.height() + 1 - row;
    let mut cars = board.cars().to_vec();
    for car in &mut cars {
        car.row = flipped(car.cells().last()?.0);
    }
    let walls = board.walls().iter().map(|&(row, col)| (flipped(row), col)).collect();
    Board::new(board.width(), board.height(), board.exit(), cars, walls).ok()
}

impl Kin {
    /// Leaves out one more board.
    pub fn add(&mut self, board: &Board) {
        if board.width() < LEAST_DISGUISED || board.exit() != Side::Right {
            return self.states.extend(sized(board));
        }
        let mirror = upside_down(board);
        for state in [board].into_iter().chain(&mirror).filter_map(sized) {
            self.families.insert(family(state));
            self.states.insert(state);
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.states.is_empty()
    }

    /// Whether a board is left out.
    pub fn has(&self, board: &Board) -> bool {
        sized(board).is_some_and(|state| self.has_position(state, || board.clone()))
    }

    /// The same for a position, of which `board` is called only if its cluster must be walked. Few
    /// have the very cars of a board that is left out.
    pub(crate) fn has_position(&self, state: State, board: impl FnOnce() -> Board) -> bool {
        if self.states.contains(&state) {
            return true;
        }
        if !self.families.contains(&family(state)) {
            return false;
        }
        let board = board();
        let memory = Memory::ANY.alone();
        let Ok(cluster) = Cluster::within(&board, MOST_STATES, &memory, &Control::new()) else {
            return true;
        };
        let states = (0..cluster.states.len() as u32).map(|state| cluster.board(&board, state));
        states.filter_map(|state| sized(&state)).any(|state| self.states.contains(&state))
    }
}
