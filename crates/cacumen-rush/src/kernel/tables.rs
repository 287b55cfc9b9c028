//! The tables that make a move one look-up and one vector addition.
//!
//! ```text
//! codes   [u16; 16]   rows at 0.., columns at SIDE..
//!                     each is  layout << 7 | cells of the lane covered by anything
//! moves   u64, u128   WIDTH bits for each lane, in the same order;
//!                     bit k stands for the k-th other layout of the lane's group
//! ```

use std::ops::{BitAnd, BitOr, Not, Shl};
use std::sync::OnceLock;

use super::{Lanes, MAX_SIZE, Part, Position};

/// What is in each lane.
pub(super) type Codes = [u16; 16];

/// A set of moves. `u64` serves boards up to 6×6, and `u128` serves 7×7.
pub(crate) trait Moves:
    Copy
    + Default
    + Eq
    + From<u16>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Send
    + Sync
    + 'static
{
    /// The number of rows, and of columns, that there is room for.
    const SIDE: usize;
    /// Bits for each lane: one less than the size of the largest group.
    const WIDTH: usize;

    /// Removes the lowest move and returns its number.
    fn pop(&mut self) -> usize;

    fn tables(size: usize) -> &'static Tables<Self>;

    fn is_empty(self) -> bool {
        self == Self::default()
    }

    fn only(number: usize) -> Self {
        Self::from(1) << number
    }

    fn of_lane(lane: usize) -> Self {
        Self::from((1 << Self::WIDTH) - 1) << (lane * Self::WIDTH)
    }
}

macro_rules! moves {
    ($type:ty, $side:expr, $width:expr) => {
        impl Moves for $type {
            const SIDE: usize = $side;
            const WIDTH: usize = $width;

            #[inline]
            fn pop(&mut self) -> usize {
                let number = self.trailing_zeros() as usize;
                *self &= *self - 1;
                number
            }

            fn tables(size: usize) -> &'static Tables<Self> {
                static ALL: [OnceLock<Tables<$type>>; MAX_SIZE + 1] =
                    [const { OnceLock::new() }; MAX_SIZE + 1];
                ALL[size].get_or_init(|| Tables::new(Lanes::of(size)))
            }
        }
    };
}
moves!(u64, 6, 5);
moves!(u128, 7, 9);

/// The bits of a code that hold the layout. With a move's number below them, they name an edge.
pub(super) const LAYOUT: u16 = 63 << 7;
pub(super) const EDGES: usize = 1 << 13;

/// One move out of one layout of one lane.
#[derive(Clone, Copy, Default)]
pub(super) struct Edge<M> {
    /// What the move adds to the codes.
    pub change: Codes,
    /// The moves that commute with this one, provided that they are legal before and after it.
    pub commute: M,
    /// Those of them that come first in a fixed order. After this move they need not be tried,
    /// because the same state is reached the other way round.
    pub sleep: M,
    /// Further moves of the same car, which are never needed.
    pub same_car: M,
}

pub(crate) struct Tables<M> {
    pub(super) lanes: &'static Lanes,
    /// For a lane's code, its legal moves.
    legal: Box<[u16; 1 << 16]>,
    pub(super) edges: Box<[Edge<M>; EDGES]>,
    /// For an edge, the change in the rank of the lane's layout.
    pub(super) ranks: Box<[i8; EDGES]>,
    /// For an edge, the cells that the car covers or crosses.
    pub(super) swept: Box<[u64; EDGES]>,
    /// For a move's number, its lane.
    pub(super) lane_of: [u8; 128],
}

fn table<T: Copy + Default, const N: usize>() -> Box<[T; N]> {
    vec![T::default(); N].try_into().unwrap_or_else(|_| unreachable!("the length is N"))
}

/// The one car that differs between two layouts of a group: its index, and its cells in each.
fn slide(lanes: &Lanes, from: u8, to: u8) -> Option<(usize, u8, u8)> {
    let pairs = lanes.layout(from).cars.iter().zip(&lanes.layout(to).cars);
    let mut moved = pairs.enumerate().filter(|(_, (a, b))| a != b);
    let (car, (&before, &after)) = moved.next()?;
    moved.next().is_none().then_some((car, before, after))
}

/// The layouts that the bits of a lane's moves stand for.
fn targets(lanes: &Lanes, from: u8) -> impl Iterator<Item = (usize, u8)> {
    lanes.group_of(from).filter(move |&to| to != from).enumerate()
}

impl<M: Moves> Tables<M> {
    fn new(lanes: &'static Lanes) -> Self {
        let mut tables = Self {
            lanes,
            legal: table(),
            edges: table(),
            ranks: table(),
            swept: table(),
            lane_of: std::array::from_fn(|number| (number / M::WIDTH) as u8),
        };
        for from in 0..lanes.layouts.len() as u8 {
            for (bit, to) in targets(lanes, from) {
                let Some((_, before, after)) = slide(lanes, from, to) else { continue };
                let ends = before | after;
                let swept = (u8::MAX >> ends.leading_zeros()) & (u8::MAX << ends.trailing_zeros());
                for covered in (0..1 << lanes.size).filter(|c| c & swept & !before == 0) {
                    tables.legal[usize::from(from) << 7 | usize::from(covered)] |= 1 << bit;
                }
                for lane in (0..lanes.size).flat_map(|i| [i, M::SIDE + i]) {
                    let edge = usize::from(from) << 7 | (lane * M::WIDTH + bit);
                    tables.edges[edge] = tables.edge(lane, from, to, swept & !ends);
                    tables.ranks[edge] = to as i8 - from as i8;
                    tables.swept[edge] = match lane.checked_sub(M::SIDE) {
                        None => Part::in_row(lane, swept).0,
                        Some(column) => Part::in_column(column, swept).0,
                    };
                }
            }
        }
        tables
    }

    fn edge(&self, lane: usize, from: u8, to: u8, crossed: u8) -> Edge<M> {
        let lanes = self.lanes;
        let (place, first_crossing) = (lane % M::SIDE, if lane < M::SIDE { M::SIDE } else { 0 });
        let mut edge = Edge::<M>::default();
        let (before, after) = (lanes.layout(from).cells, lanes.layout(to).cells);
        let code = |id: u8, cells: u8| u16::from(id) << 7 | u16::from(cells);
        edge.change[lane] = code(to, after).wrapping_sub(code(from, before));
        for i in 0..lanes.size {
            let bit = |cells: u8| u16::from(cells >> i & 1) << place;
            edge.change[first_crossing + i] = bit(after).wrapping_sub(bit(before));
        }
        // The red car comes last, so that all other moves can sleep after it.
        let order =
            |lane: usize| if lane == lanes.red_row() { usize::MAX } else { 2 * M::SIDE - lane };
        for other in (0..2 * M::SIDE).filter(|&other| other != lane) {
            // A car that jumps clear over a cell does not commute with one that parks there.
            let crosses = (other < M::SIDE) != (lane < M::SIDE);
            if !(crosses && crossed >> (other % M::SIDE) & 1 != 0) {
                edge.commute = edge.commute | M::of_lane(other);
                if order(other) < order(lane) {
                    edge.sleep = edge.sleep | M::of_lane(other);
                }
            }
        }
        let car = |from, to| slide(lanes, from, to).map(|(car, ..)| car);
        for (bit, _) in targets(lanes, to).filter(|&(_, next)| car(to, next) == car(from, to)) {
            edge.same_car = edge.same_car | M::only(lane * M::WIDTH + bit);
        }
        edge
    }

    /// The legal moves of a state.
    #[inline]
    pub(super) fn moves(&self, codes: &Codes) -> M {
        (0..2 * M::SIDE).fold(M::default(), |moves, lane| {
            moves | M::from(self.legal[usize::from(codes[lane])]) << (lane * M::WIDTH)
        })
    }

    pub(super) fn codes(&self, position: &Position) -> Codes {
        let (across, down) = position.bitboards(self.lanes);
        let covered = Part(across | down);
        let mut codes = [0; 16];
        for i in 0..self.lanes.size {
            let (row, column) = ((covered.0 >> (8 * i)) as u8, covered.cells_in_column(i));
            codes[i] = u16::from(position.rows[i]) << 7 | u16::from(row);
            codes[M::SIDE + i] = u16::from(position.columns[i]) << 7 | u16::from(column);
        }
        codes
    }

    /// The cells of the horizontal cars, and of the vertical cars with the walls. Walls are the
    /// same in every state, so within a cluster these sort as [`Position::bitboards`] do.
    pub(super) fn bitboards(&self, codes: &Codes) -> (u64, u64) {
        let (across, covered) = (0..M::SIDE).fold((0, 0), |(across, covered), row| {
            let cars = self.lanes.layout((codes[row] >> 7) as u8).cells;
            (
                across | Part::in_row(row, cars).0,
                covered | Part::in_row(row, codes[row] as u8 & 127).0,
            )
        });
        (across, covered ^ across)
    }

    pub(super) fn position(&self, codes: &Codes, walls: u64) -> Position {
        let mut position = Position { walls, ..Position::default() };
        for i in 0..M::SIDE {
            position.rows[i] = (codes[i] >> 7) as u8;
            position.columns[i] = (codes[M::SIDE + i] >> 7) as u8;
        }
        position
    }
}
