//! Frozen: a puzzle as these generators handle it, and the traits that it is chosen by.

use cacumen_core::Control;

use crate::Memory;
use crate::analyze::Routes;
use crate::generate::generated::board_of;
use crate::generate::v1::points;
use crate::kernel::Position;
use crate::search::Cluster;

/// A cluster with more states takes too long to measure, or to take offshoots from.
pub(super) const MAX_STATES: usize = 60_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Traits {
    /// How unobvious the puzzle is for its length.
    pub points: u8,
    /// The fewest times that a shortest solution backs the red car away from the exit.
    pub retreats: u8,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Puzzle {
    pub position: Position,
    pub moves: u32,
    /// A card always has them. Other puzzles are measured only where it matters.
    pub traits: Option<Traits>,
}

impl Puzzle {
    pub fn new(position: Position, moves: u32) -> Self {
        Self { position, moves, traits: None }
    }

    /// This puzzle with its traits, unless its cluster is too large.
    pub fn measured(self, size: u32) -> Self {
        self.measured_within(size, MAX_STATES)
    }

    pub fn measured_in_full(self, size: u32) -> Self {
        self.measured_within(size, usize::MAX)
    }

    fn measured_within(self, size: u32, most: usize) -> Self {
        let measure = || {
            let board = board_of(&self.position, size);
            let cluster =
                Cluster::within(&board, most, &Memory::ANY.alone(), &Control::new()).ok()?;
            let routes = Routes::of(&cluster, &board);
            let byte = |number: u32| number.min(u8::MAX.into()) as u8;
            Some(Traits {
                points: byte(points(&routes, self.moves)),
                retreats: byte(routes.retreats),
            })
        };
        Self { traits: self.traits.or_else(measure), ..self }
    }

    /// Its points, or none if it is not measured.
    pub fn points(&self) -> u8 {
        self.traits.unwrap_or_default().points
    }
}
