//! The tables that make a move one look-up and one vector addition.
//!
//! A set of moves has `WIDTH` bits for each lane, and a move's *number* is its bit. In a `u64`:
//!
//! ```text
//! bit    59 .. 55         34 .. 30   29 .. 25         4 .. 0
//!        column 5   ...   column 0    row 5     ...   row 0
//! ```
//!
//! Bit `k` of a lane stands for going to the `k`th other layout of the lane's group. It is never
//! legal if that would take two cars.

use std::ops::{BitAnd, BitOr, Not, Shl};
use std::sync::OnceLock;

use super::code::{self, Codes, EDGES, MAX_LANES, MOVE_NUMBERS};
use super::layouts::{Layouts, MAX_SIZE};
use super::position::{Part, Position};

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

    fn has(self, number: usize) -> bool {
        !(self & Self::only(number)).is_empty()
    }

    fn all() -> Self {
        !Self::default()
    }

    /// The move that takes the red car to the exit from anywhere else.
    fn exit(layouts: &Layouts) -> usize {
        // The red car has `size - 1` places, so `size - 2` moves, and the exit is the last.
        let moves = layouts.size - 2;
        layouts.red_row() * Self::WIDTH + moves - 1
    }

    fn of_lane(lane: usize) -> Self {
        Self::from((1 << Self::WIDTH) - 1) << (lane * Self::WIDTH)
    }
}

macro_rules! moves {
    ($type:ty, side: $side:expr, width: $width:expr) => {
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
                ALL[size].get_or_init(|| Tables::new(Layouts::of(size)))
            }
        }
    };
}
moves!(u64, side: 6, width: 5);
moves!(u128, side: 7, width: 9);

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
    pub(super) layouts: &'static Layouts,
    /// For a lane's code, its legal moves. Any `u16` is in range, which spares a bounds check.
    legal: Box<[u16; 1 << u16::BITS]>,
    pub(super) edges: Box<[Edge<M>; EDGES]>,
    /// For an edge, the change in the rank of the lane's layout.
    pub(super) ranks: Box<[i8; EDGES]>,
    /// For an edge, the cells that the car covers or crosses.
    pub(super) swept: Box<[u64; EDGES]>,
    /// For a move's number, its lane.
    pub(super) lane_of: [u8; MOVE_NUMBERS],
}

fn table<T: Copy + Default, const N: usize>() -> Box<[T; N]> {
    vec![T::default(); N].try_into().unwrap_or_else(|_| unreachable!("the length is N"))
}

/// The one car that differs between two layouts of a group: its index, and its cells in each.
pub(super) fn slide(layouts: &Layouts, from: u8, to: u8) -> Option<(usize, u8, u8)> {
    let pairs = layouts.get(from).cars.iter().zip(&layouts.get(to).cars);
    let mut moved = pairs.enumerate().filter(|(_, (a, b))| a != b);
    let (car, (&before, &after)) = moved.next()?;
    moved.next().is_none().then_some((car, before, after))
}

/// The layouts that the bits of a lane's moves stand for.
fn targets(layouts: &Layouts, from: u8) -> impl Iterator<Item = (usize, u8)> {
    layouts.group_of(from).filter(move |&to| to != from).enumerate()
}

/// The cells from the first of `cells` to the last.
pub(super) fn span(cells: u8) -> u8 {
    (u8::MAX >> cells.leading_zeros()) & (u8::MAX << cells.trailing_zeros())
}

impl<M: Moves> Tables<M> {
    fn new(layouts: &'static Layouts) -> Self {
        const { assert!(2 * M::SIDE <= MAX_LANES && 2 * M::SIDE * M::WIDTH <= MOVE_NUMBERS) };
        debug_assert!(layouts.size <= M::SIDE, "this board needs a wider set of moves");
        debug_assert!(layouts.groups.iter().all(|group| group.len() <= M::WIDTH + 1));
        let mut tables = Self {
            layouts,
            legal: table(),
            edges: table(),
            ranks: table(),
            swept: table(),
            lane_of: std::array::from_fn(|number| (number / M::WIDTH) as u8),
        };
        for from in 0..layouts.all.len() as u8 {
            for (bit, to) in targets(layouts, from) {
                let Some((_, before, after)) = slide(layouts, from, to) else { continue };
                let ends = before | after;
                let swept = span(ends);
                let must_be_free = swept & !before;
                for covered in (0..1 << layouts.size).filter(|covered| covered & must_be_free == 0)
                {
                    tables.legal[usize::from(code::pack(from, covered))] |= 1 << bit;
                }
                for lane in (0..layouts.size).flat_map(|i| [i, M::SIDE + i]) {
                    let edge = code::edge(code::pack(from, 0), lane * M::WIDTH + bit);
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

    /// The move of `lane` between two layouts, in which a car passes clear over the cells `crossed`.
    fn edge(&self, lane: usize, from: u8, to: u8, crossed: u8) -> Edge<M> {
        let layouts = self.layouts;
        // Where this lane lies along each lane that crosses it, and the first of those.
        let place = lane % M::SIDE;
        let first_crossing = if lane < M::SIDE { M::SIDE } else { 0 };
        let before = layouts.get(from).cells;
        let after = layouts.get(to).cells;
        let mut edge = Edge::<M>::default();
        edge.change[lane] = code::pack(to, after).wrapping_sub(code::pack(from, before));
        for i in 0..layouts.size {
            let bit = |cells: u8| u16::from(cells >> i & 1) << place;
            edge.change[first_crossing + i] = bit(after).wrapping_sub(bit(before));
        }
        // The red car comes last, so that all other moves can sleep after it.
        let order =
            |lane: usize| if lane == layouts.red_row() { usize::MAX } else { 2 * M::SIDE - lane };
        for other in (0..2 * M::SIDE).filter(|&other| other != lane) {
            // A car that jumps clear over a cell does not commute with one that parks there.
            let crosses = (other < M::SIDE) != (lane < M::SIDE);
            if crosses && crossed >> (other % M::SIDE) & 1 != 0 {
                continue;
            }
            edge.commute = edge.commute | M::of_lane(other);
            if order(other) < order(lane) {
                edge.sleep = edge.sleep | M::of_lane(other);
            }
        }
        let car = |from, to| slide(layouts, from, to).map(|(car, ..)| car);
        for (bit, _) in targets(layouts, to).filter(|&(_, next)| car(to, next) == car(from, to)) {
            edge.same_car = edge.same_car | M::only(lane * M::WIDTH + bit);
        }
        edge
    }

    /// The legal moves of a state.
    #[inline(always)]
    pub(super) fn moves(&self, codes: &Codes) -> M {
        (0..2 * M::SIDE).fold(M::default(), |moves, lane| {
            moves | M::from(self.legal[usize::from(codes[lane])]) << (lane * M::WIDTH)
        })
    }

    pub(super) fn codes(&self, position: &Position) -> Codes {
        let (across, down) = position.bitboards(self.layouts);
        debug_assert!(across & down == 0, "two pieces overlap");
        let covered = Part(across | down);
        let mut codes = [0; MAX_LANES];
        for i in 0..self.layouts.size {
            codes[i] = code::pack(position.rows[i], covered.cells_in_row(i));
            codes[M::SIDE + i] = code::pack(position.columns[i], covered.cells_in_column(i));
        }
        codes
    }

    /// The cells of the horizontal cars, and of the vertical cars with the walls. Walls are the
    /// same in every state, so within a cluster these sort as [`Position::bitboards`] do.
    #[inline]
    pub(super) fn bitboards(&self, codes: &Codes) -> (u64, u64) {
        let mut across = 0;
        let mut covered = 0;
        for (row, &code) in codes[..M::SIDE].iter().enumerate() {
            across |= Part::in_row(row, self.layouts.get(code::layout(code)).cells).0;
            covered |= Part::in_row(row, code::covered(code)).0;
        }
        (across, covered ^ across)
    }

    pub(super) fn position(&self, codes: &Codes, walls: u64) -> Position {
        let mut position = Position { walls, ..Position::default() };
        for i in 0..M::SIDE {
            position.rows[i] = code::layout(codes[i]);
            position.columns[i] = code::layout(codes[M::SIDE + i]);
        }
        position
    }
}
