//! Frozen: a new puzzle from the cluster of a longer one.
//!
//! An *offshoot* is a state of the cluster at the distance wanted, without the cars that it does
//! not need. It depends only on distances, and never on the order in which a search meets states.

use cacumen_core::{Control, Result, Stream};

use super::puzzle::{MAX_STATES, Puzzle};
use crate::Memory;
use crate::generate::generated::board_of;
use crate::kernel::{Layouts, MAX_SIZE, Part, Position, Walker, layer};
use crate::search::Outcome;
use crate::solve::fewest_moves;

/// An offshoot of `card` with `moves` moves, unless the one drawn does not need its wall.
pub(super) fn offshoot(
    layouts: &Layouts,
    card: &Position,
    moves: u32,
    stream: &mut Stream,
    control: &Control,
) -> Result<Option<Puzzle>> {
    let mut states = layer(layouts.size, card, moves, MAX_STATES);
    if states.is_empty() {
        return Ok(None);
    }
    let nth = stream.below(states.len() as u32) as usize;
    let (_, &mut state, _) =
        states.select_nth_unstable_by_key(nth, |state| (state.rows, state.columns));
    trim(layouts, state, moves, stream, control)
}

/// `board`, which takes `moves` moves, without the cars that it does not need, if it then needs
/// every wall. One pass is enough: a piece that is needed stays so as others go.
pub(super) fn trim(
    layouts: &Layouts,
    mut board: Position,
    moves: u32,
    stream: &mut Stream,
    control: &Control,
) -> Result<Option<Puzzle>> {
    let mut solver = Solver::new(layouts.size, moves);
    let swept = solver.short_cut(&board, moves + 1, control)?.unwrap_or(0);
    let mut parts = Vec::new();
    board.others(layouts, &mut parts);
    stream.shuffle(&mut parts);
    parts.sort_by_key(|part| part.length() == 1);
    // A car that moves in a shortest solution is needed.
    for part in parts.into_iter().filter(|part| part.0 & swept == 0) {
        let lighter = board.without(layouts, part.0);
        if solver.short_cut(&lighter, moves, control)?.is_none() {
            if part.length() == 1 {
                return Ok(None);
            }
            board = lighter;
        }
    }
    Ok(Some(Puzzle::new(board, moves)))
}

/// The search that is fastest on boards of some size and length. All give the same answers.
enum Solver {
    Narrow(Box<Walker<u64>>),
    Wide(Box<Walker<u128>>),
    /// A*, for short puzzles on 7×7, which are so open that a search in breadth drowns.
    Guided,
}

impl Solver {
    fn new(size: usize, moves: u32) -> Self {
        const OPEN_BELOW: u32 = 13;
        match size {
            MAX_SIZE if moves < OPEN_BELOW => Self::Guided,
            MAX_SIZE => Self::Wide(Box::new(Walker::new(size))),
            _ => Self::Narrow(Box::new(Walker::new(size))),
        }
    }

    /// Some of the cells that a solution of fewer than `moves` moves sweeps, if there is one.
    fn short_cut(
        &mut self,
        board: &Position,
        moves: u32,
        control: &Control,
    ) -> Result<Option<u64>> {
        Ok(match self {
            Self::Narrow(walker) => walker.short_cut(board, moves),
            Self::Wide(walker) => walker.short_cut(board, moves),
            Self::Guided => {
                let board = board_of(board, MAX_SIZE as u32);
                let Outcome::Found(slides) =
                    fewest_moves(&board, moves, &Memory::ANY.alone(), control)?
                else {
                    return Ok(None);
                };
                let cells = slides.iter().flat_map(|&(car, _)| board.cars()[car].cells());
                let bit =
                    |(row, col): (u8, u8)| Part::in_row(usize::from(row - 1), 1 << (col - 1)).0;
                Some(cells.fold(0, |all, cell| all | bit(cell)))
            }
        })
    }
}

/// Whether `board` could be an offshoot of `card`: it has the same walls, and in each lane some
/// of the card's cars in their order.
pub(super) fn may_stem_from(layouts: &Layouts, board: &Position, card: &Position) -> bool {
    let is_within = |(&few, &many): (&u8, &u8)| {
        let mut lengths = layouts.get(many).cars.iter().map(|car| car.count_ones());
        layouts.get(few).cars.iter().all(|car| lengths.any(|length| length == car.count_ones()))
    };
    board.walls == card.walls
        && board.rows.iter().zip(&card.rows).all(is_within)
        && board.columns.iter().zip(&card.columns).all(is_within)
}
