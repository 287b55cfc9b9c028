//! The canonical form of a 9×9 grid, a row at a time.
//!
//! All the disguises that share the least first rows are kept side by side, and each is tried with
//! every row that may come next. Two things keep them few:
//!
//! - Columns that are blank so far stay in no order, and so do whole stacks. Blanks sort first, so
//!   those are the first of their stack, or the first stacks. The next row simply sorts them.
//! - A digit with no name yet counts as [`NEW`]. Only where two such digits tie does a disguise
//!   split, since their order decides their names.
//!
//! A row is one vector, laid out so that rows and stacks compare as numbers. A lane has the name of
//! a digit in its high half, and in its low half the column of the grid that it came from:
//!
//! ```text
//! lane     15 ... 11   10  9  8   7   6  5  4   3   2  1  0
//! place     -      -   c1 c2 c3   -  c4 c5 c6   -  c7 c8 c9
//! ```

use crate::model::sets::bits;
use fearless_simd::{Level, dispatch, prelude::*, u8x16, u32x4};

const SIDE: usize = 9;
/// The halves of a lane.
const NAME: u8 = 0xf0;
const COLUMN: u8 = 0x0f;
/// Stands for any digit that has no name yet. It sorts after all that have.
const NEW: u8 = NAME;

/// For each lane, the lane that it takes its value from.
type Shuffle = [u8; 16];
const IN_PLACE: Shuffle = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
/// From the order of a line to that of a row, and back. Lane 15 is always blank.
const REVERSED: Shuffle = [8, 7, 6, 15, 5, 4, 3, 15, 2, 1, 0, 15, 15, 15, 15, 15];
const RESTORED: Shuffle = [10, 9, 8, 6, 5, 4, 2, 1, 0, 15, 15, 15, 15, 15, 15, 15];
/// Exchanges of neighbours. The first, the second and the first again can sort three things.
const COLUMN_PAIRS: [Shuffle; 2] = [
    [0, 2, 1, 3, 4, 6, 5, 7, 8, 10, 9, 11, 12, 13, 14, 15],
    [1, 0, 2, 3, 5, 4, 6, 7, 9, 8, 10, 11, 12, 13, 14, 15],
];
const STACK_PAIRS: [Shuffle; 2] = [
    [0, 1, 2, 3, 8, 9, 10, 11, 4, 5, 6, 7, 12, 13, 14, 15],
    [4, 5, 6, 7, 0, 1, 2, 3, 8, 9, 10, 11, 12, 13, 14, 15],
];

/// The rows of a grid, and then its columns as rows.
type Lines = [[u8; 16]; 2 * SIDE];

#[inline(always)]
fn stacks<S: Simd>(row: u8x16<S>) -> u32x4<S> {
    row.bitcast()
}

/// The columns and the stacks that are blank so far, as the exchanges that are open to them.
struct Ties<S: Simd> {
    /// Zero in each lane that is blank so far.
    seen: u8x16<S>,
    columns: [u8x16<S>; 2],
    stacks: [u8x16<S>; 2],
}

impl<S: Simd> Ties<S> {
    #[inline(always)]
    fn new(seen: u8x16<S>) -> Self {
        let in_place = u8x16::load_array(seen.simd, IN_PLACE);
        let mut ties = Self { seen, columns: [in_place; 2], stacks: [in_place; 2] };
        for step in 0..2 {
            let pairs = u8x16::load_array(seen.simd, COLUMN_PAIRS[step]);
            let are_tied = (seen | seen.swizzle_dyn(pairs)).simd_eq(0);
            ties.columns[step] = are_tied.select(pairs, in_place);

            let pairs = u8x16::load_array(seen.simd, STACK_PAIRS[step]);
            let are_tied = stacks(seen | seen.swizzle_dyn(pairs)).simd_eq(0);
            ties.stacks[step] = are_tied.select(stacks(pairs), stacks(in_place)).bitcast();
        }
        ties
    }

    /// The least order of a row.
    #[inline(always)]
    fn sort(&self, mut row: u8x16<S>) -> u8x16<S> {
        let in_place = u8x16::load_array(row.simd, IN_PLACE);
        for step in [0, 1, 0] {
            let other = row.swizzle_dyn(self.columns[step]);
            let is_first = self.columns[step].simd_lt(in_place);
            row = is_first.select(row.min(other), row.max(other));
        }
        let middle_stack = stacks(self.seen)[1];
        if middle_stack != 0 {
            return row;
        }
        for step in [0, 1, 0] {
            let other = row.swizzle_dyn(self.stacks[step]);
            let is_first = stacks(self.stacks[step]).simd_lt(stacks(in_place));
            let own_names = stacks(row & NAME);
            let other_names = stacks(other & NAME);
            let wanted = is_first.select(own_names.min(other_names), own_names.max(other_names));
            row = wanted.simd_eq(own_names).select(stacks(row), stacks(other)).bitcast();
        }
        row
    }

    /// Adds the other orders that give `least`: those of its new digits that tie.
    #[inline(always)]
    fn split(&self, least: u8x16<S>, all: &mut Vec<Disguise<S>>) {
        let tied = (least.simd_eq(NEW) & self.seen.simd_eq(0)).to_bitmask();
        if tied & tied.wrapping_sub(1) == 0 {
            return;
        }
        // A thing stays, or changes places with one of its like in a lower lane.
        for lane in bits(tied & tied << 1) {
            let count = all.len();
            for lower in bits(tied).filter(|&lower| lower < lane && lower / 4 == lane / 4) {
                let mut exchange = IN_PLACE;
                exchange.swap(lower, lane);
                add_exchanged(all, count, exchange);
            }
        }
        let names = stacks(least);
        let seen = stacks(self.seen);
        for stack in (1..3).filter(|&stack| names[stack] != 0) {
            let count = all.len();
            for lower in (0..stack).filter(|&it| seen[it] == 0 && names[it] == names[stack]) {
                let mut exchange = IN_PLACE;
                exchange.as_chunks_mut::<4>().0.swap(lower, stack);
                add_exchanged(all, count, exchange);
            }
        }
    }
}

/// A disguise whose first rows are chosen.
#[derive(Clone, Copy)]
struct Disguise<S: Simd> {
    /// For each digit, its name. A blank stays 0.
    names: u8x16<S>,
    /// For each lane of a row, its column in the grid.
    columns: u8x16<S>,
    /// The line that was placed last, and those that are still to be.
    last: u32,
    left: u32,
}

impl<S: Simd> Disguise<S> {
    /// The digits of a line, in the order of this disguise.
    #[inline(always)]
    fn digits(&self, line: &[u8; 16]) -> u8x16<S> {
        u8x16::load_array_ref(self.columns.simd, line).swizzle_dyn(self.columns)
    }

    /// The lines that may come next: the rest of the band, or else any.
    #[inline(always)]
    fn next_lines(&self, starts_band: bool) -> u32 {
        if starts_band { self.left } else { self.left & 0b111 << (self.last / 3 * 3) }
    }
}

/// Adds a copy of each of the first `count` disguises, with its columns exchanged.
#[inline(always)]
fn add_exchanged<S: Simd>(all: &mut Vec<Disguise<S>>, count: usize, exchange: Shuffle) {
    for index in 0..count {
        let columns = all[index].columns.swizzle_dyn(exchange);
        all.push(Disguise { columns, ..all[index] });
    }
}

/// Fills `leaders` with the ways to go on that give the least next row, and returns its names.
#[inline(always)]
fn extend<S: Simd>(
    disguises: &[Disguise<S>],
    lines: &Lines,
    ties: &Ties<S>,
    starts_band: bool,
    leaders: &mut Vec<Disguise<S>>,
) -> u8x16<S> {
    let mut least = u128::MAX;
    for disguise in disguises {
        for at in bits(disguise.next_lines(starts_band)) {
            let names = disguise.names.swizzle_dyn(disguise.digits(&lines[at]));
            let row = ties.sort(names | disguise.columns);
            let key = u128::from_le_bytes((row & NAME).to_array());
            if key > least {
                continue;
            }
            if key < least {
                least = key;
                leaders.clear();
            }
            let left = disguise.left & !(1 << at);
            leaders.push(Disguise { columns: row & COLUMN, last: at as u32, left, ..*disguise });
        }
    }
    u8x16::load_array(ties.seen.simd, least.to_le_bytes())
}

#[inline(always)]
fn lines(digits: &[u8; SIDE * SIDE]) -> Lines {
    let mut lines = [[0; 16]; 2 * SIDE];
    for (row, digits) in digits.as_chunks::<SIDE>().0.iter().enumerate() {
        lines[row][..SIDE].copy_from_slice(digits);
        for (column, &digit) in digits.iter().enumerate() {
            lines[SIDE + column][row] = digit;
        }
    }
    lines
}

/// Whether two rows, or two columns, have the same digit in the same place.
#[inline(always)]
fn has_repeat<S: Simd>(simd: S, lines: &Lines) -> bool {
    let mut repeated = u8x16::splat(simd, 0);
    for parallel in lines.as_chunks::<SIDE>().0 {
        for a in 0..SIDE {
            let line = u8x16::load_array(simd, parallel[a]);
            for &other in &parallel[..a] {
                repeated = line.simd_eq(other).select(repeated | line, repeated);
            }
        }
    }
    repeated.simd_ne(0).any_true()
}

#[inline(always)]
fn search<S: Simd>(simd: S, digits: &mut [u8; SIDE * SIDE]) -> bool {
    let lines = lines(digits);
    if has_repeat(simd, &lines) {
        return false;
    }
    let every_digit = u8x16::load_array(simd, IN_PLACE);
    let blank = u8x16::splat(simd, 0);
    let names = every_digit.simd_eq(0).select(blank, u8x16::splat(simd, NEW));
    let columns = u8x16::load_array(simd, REVERSED);
    let rows = (1 << SIDE) - 1;
    let mut disguises = Vec::with_capacity(20);
    disguises.extend([rows, rows << SIDE].map(|left| Disguise { names, columns, last: 0, left }));
    let mut leaders = Vec::with_capacity(20);
    let mut seen = blank;
    let mut named = 0;
    for (index, row) in digits.as_chunks_mut::<SIDE>().0.iter_mut().enumerate() {
        let ties = Ties::new(seen);
        let least = extend(&disguises, &lines, &ties, index % 3 == 0, &mut leaders);
        ties.split(least, &mut leaders);
        std::mem::swap(&mut disguises, &mut leaders);
        seen |= least;

        for place in bits(least.swizzle_dyn(RESTORED).simd_eq(NEW).to_bitmask()) {
            named += 1;
            let name = u8x16::splat(simd, named << 4);
            let lane = u8x16::splat(simd, RESTORED[place]);
            for disguise in &mut disguises {
                let digit = disguise.digits(&lines[disguise.last as usize]).swizzle_dyn(lane);
                disguise.names = every_digit.simd_eq(digit).select(name, disguise.names);
            }
        }
        let first = &disguises[0];
        let names = first.names.swizzle_dyn(first.digits(&lines[first.last as usize]));
        row.copy_from_slice(&(names.swizzle_dyn(RESTORED) >> 4).as_slice()[..SIDE]);
    }
    true
}

/// Turns 81 digits into their canonical form, and says so. It cannot if a line has a digit twice.
pub(super) fn canonicalise(level: Level, digits: &mut [u8; SIDE * SIDE]) -> bool {
    dispatch!(level, simd => search(simd, digits))
}
