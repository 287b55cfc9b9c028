//! Hands boards of the usual kind to the census's kernel, which is several times faster on them.

use std::cell::RefCell;

use super::{Outcome, Slide};
use crate::kernel::{Layouts, MAX_SIZE, Position, Walker};
use crate::{Board, Memory, Side};

/// More than the kernel needs for any cluster up to 6×6.
const ENOUGH: Memory = Memory(64 << 20);

thread_local! {
    /// Setting a walker up costs more than solving a board.
    static WALKER: RefCell<Option<Walker<u64>>> = const { RefCell::new(None) };
}

/// The kernel's form of `board`, if it has one and is at most 6×6.
pub(crate) fn position(board: &Board) -> Option<Position> {
    any_position(board).filter(|_| board.width() <= 6)
}

/// The kernel's form of `board`, if it has one.
pub(crate) fn any_position(board: &Board) -> Option<Position> {
    let size = board.width();
    let red = &board.cars()[0];
    if !(4..=MAX_SIZE).contains(&size.into())
        || board.height() != size
        || board.exit() != Side::Right
    {
        return None;
    }
    let layouts = Layouts::of(size.into());
    let mut position = Position::default();
    for lane in board.cars().chunk_by(|a, b| (a.orientation, a.lane()) == (b.orientation, b.lane()))
    {
        let ids = if lane[0].is_vertical() { &mut position.columns } else { &mut position.rows };
        let layout = &mut ids[usize::from(lane[0].lane())];
        if *layout != 0 {
            return None;
        }
        *layout = layouts.find(lane.iter().map(|car| ((1 << car.length) - 1) << car.place()))?;
    }
    position.walls = board.walls().iter().map(|&(row, col)| 1 << (8 * (row - 1) + col - 1)).sum();
    let row = layouts.red_row();
    (usize::from(red.lane()) == row && position.rows[row] == red.place() + 1).then_some(position)
}

/// A solution with the fewest moves, if one has fewer than `below`. `None` if the kernel cannot
/// take this board.
pub(crate) fn shortest_if_small(board: &Board, below: u32, memory: Memory) -> Option<Outcome> {
    if memory < ENOUGH || board.is_solved() {
        return None;
    }
    let start = position(board)?;
    let size = usize::from(board.width());
    let path = WALKER.with_borrow_mut(|walker| {
        walker.take_if(|walker| walker.layouts.size != size);
        walker.get_or_insert_with(|| Walker::new(size)).solve(&start, below)
    });
    let Some(path) = path else { return Some(Outcome::None) };
    let slides = path.windows(2).map(|pair| slide(board, &pair[0], &pair[1]));
    Some(Outcome::Found(slides.chain([(0, board.goal())]).collect()))
}

fn slide(board: &Board, from: &Position, to: &Position) -> Slide {
    let layouts = Layouts::of(board.width().into());
    let vertical = from.rows == to.rows;
    let (from, to) = if vertical { (from.columns, to.columns) } else { (from.rows, to.rows) };
    let found = (0..layouts.size).find(|&lane| from[lane] != to[lane]).and_then(|lane| {
        let before = &layouts.get(from[lane]).cars;
        let after = &layouts.get(to[lane]).cars;
        let nth = before.iter().zip(after).position(|(a, b)| a != b)?;
        let in_lane =
            |car: &crate::Car| car.is_vertical() == vertical && usize::from(car.lane()) == lane;
        Some((board.cars().iter().position(in_lane)? + nth, after[nth].trailing_zeros() as u8))
    });
    found.expect("neighbours differ by one car")
}
