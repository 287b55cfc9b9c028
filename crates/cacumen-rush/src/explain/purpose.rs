//! What each move of a solution is for.
//!
//! In a solution with the fewest moves, every move but the last leaves or passes a cell that
//! another car needs before this one moves again. Otherwise it could be put off and joined to the
//! car's next move, or dropped, and the solution would be shorter.

use crate::{Board, Car, Move};
use cacumen_core::Result;

type Cells = Vec<(u8, u8)>;

/// A move, with the cells that it touches.
pub(super) struct Slide {
    /// The car before it moves.
    pub car: Car,
    pub steps: i8,
    /// The cells that it covered before and does not now.
    left: Cells,
    /// The cells that it only went through.
    passed: Cells,
    /// The cells that had to be free.
    needed: Cells,
}

/// Why a move is made, by the index of a later move of another car.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    /// That move needs a cell which this car leaves.
    Frees(usize),
    /// That move takes a cell which this car has to go through first.
    Precedes(usize),
}

impl Purpose {
    pub fn later(self) -> usize {
        let (Self::Frees(later) | Self::Precedes(later)) = self;
        later
    }
}

/// Plays the moves, which must be legal.
pub(super) fn slides(board: &Board, moves: &[Move]) -> Result<Vec<Slide>> {
    let mut board = board.clone();
    let mut slides = Vec::new();
    for next in moves {
        let index = board.find(&next.car)?;
        let car = board.cars()[index].clone();
        board = board.play(next)?;
        let before: Cells = car.cells().collect();
        let after: Cells = board.cars()[index].cells().collect();
        let first = if next.steps > 0 { &car } else { &board.cars()[index] };
        let swept = Car { length: car.length + next.steps.unsigned_abs(), ..first.clone() };
        let needed: Cells = swept.cells().filter(|cell| !before.contains(cell)).collect();
        let not_now =
            |cells: &Cells| cells.iter().copied().filter(|cell| !after.contains(cell)).collect();
        slides.push(Slide {
            car,
            steps: next.steps,
            left: not_now(&before),
            passed: not_now(&needed),
            needed,
        });
    }
    Ok(slides)
}

/// The index of the next move of the same car.
pub(super) fn next_of_car(slides: &[Slide], index: usize) -> Option<usize> {
    (index + 1..slides.len()).find(|&later| slides[later].car.label == slides[index].car.label)
}

/// The first move that this one makes room for, or else the first that would shut its way.
pub(super) fn purpose(slides: &[Slide], index: usize) -> Option<Purpose> {
    let own = &slides[index];
    let end = next_of_car(slides, index).unwrap_or(slides.len());
    let first_needing = |cells: &Cells| {
        (index + 1..end).find(|&later| slides[later].needed.iter().any(|cell| cells.contains(cell)))
    };
    first_needing(&own.left)
        .map(Purpose::Frees)
        .or_else(|| first_needing(&own.passed).map(Purpose::Precedes))
}
