//! A lane packed into 16 bits, which decide its legal moves.
//!
//! ```text
//! bit     15 .. 13   12 ...... 7   6 ................................ 0
//! code       0         layout      the lane's cells that anything covers
//! edge       0         layout      the number of a move
//! ```
//!
//! An *edge* is one move out of one layout. It shares the layout's bits with the code, so that
//! finding it takes no shift.

use super::layouts::{MAX_LAYOUTS, MAX_SIZE};

/// The bits below the layout.
const LOW_BITS: usize = MAX_SIZE;
const COVERED: u16 = (1 << LOW_BITS) - 1;
const LAYOUT: u16 = (MAX_LAYOUTS as u16 - 1) << LOW_BITS;

/// Every move's number is below this.
pub(super) const MOVE_NUMBERS: usize = 1 << LOW_BITS;
/// Every edge is below this.
pub(super) const EDGES: usize = MAX_LAYOUTS * MOVE_NUMBERS;
/// The lanes that there is room for: as many codes as fill a vector of 256 bits.
pub(super) const MAX_LANES: usize = 16;

/// The code of each lane: the rows from 0, and the columns from `Moves::SIDE`. The rest are 0.
pub(super) type Codes = [u16; MAX_LANES];

#[inline]
pub(super) fn pack(layout: u8, covered: u8) -> u16 {
    debug_assert!(usize::from(layout) < MAX_LAYOUTS && u16::from(covered) <= COVERED);
    u16::from(layout) << LOW_BITS | u16::from(covered)
}

#[inline]
pub(super) fn layout(code: u16) -> u8 {
    (code >> LOW_BITS) as u8
}

#[inline]
pub(super) fn covered(code: u16) -> u8 {
    (code & COVERED) as u8
}

/// The edge that move `number` takes out of a lane with this code.
#[inline]
pub(super) fn edge(code: u16, number: usize) -> usize {
    debug_assert!(number < MOVE_NUMBERS && usize::from(code) < EDGES);
    // Neither mask changes anything. They show the compiler that the edge is below `EDGES`.
    usize::from(code & LAYOUT) | (number % MOVE_NUMBERS)
}

/// The codes after a move that adds `change` to them.
#[inline]
pub(super) fn add(codes: &Codes, change: &Codes) -> Codes {
    std::array::from_fn(|lane| codes[lane].wrapping_add(change[lane]))
}
