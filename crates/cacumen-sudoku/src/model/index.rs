//! Cells, digits and units as the engine counts them: each from 0, and each in a type of its own.
//!
//! A table with an entry for each is indexed by it directly. Only grids, and what callers are
//! given, count from 1.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut, Range};

/// Something that is counted from 0.
pub(crate) trait Numbered: Copy {
    fn new(index: usize) -> Self;
    fn index(self) -> usize;
}

impl Numbered for usize {
    #[inline(always)]
    fn new(index: usize) -> Self {
        index
    }

    #[inline(always)]
    fn index(self) -> usize {
        self
    }
}

macro_rules! indexes {
    ($table:ty, $name:ident) => {
        impl<T> Index<$name> for $table {
            type Output = T;

            #[inline(always)]
            fn index(&self, at: $name) -> &T {
                &self[usize::from(at.0)]
            }
        }

        impl<T> IndexMut<$name> for $table {
            #[inline(always)]
            fn index_mut(&mut self, at: $name) -> &mut T {
                &mut self[usize::from(at.0)]
            }
        }
    };
}

macro_rules! numbered {
    ($($(#[$meta:meta])* $name:ident below $bound:literal;)*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name(u8);

        impl Numbered for $name {
            #[inline(always)]
            fn new(index: usize) -> Self {
                debug_assert!(index < $bound);
                Self(index as u8)
            }

            #[inline(always)]
            fn index(self) -> usize {
                self.0.into()
            }
        }

        indexes!([T], $name);
        indexes!(Vec<T>, $name);
    )*};
}

numbered! {
    /// A cell, counted row by row.
    CellId below 256;
    /// A digit. The first is the one that is written 1.
    Digit below 16;
    /// A unit: the rows come first, then the columns, the boxes or regions, and any extra units.
    UnitId below 64;
}

/// Rows down, and columns across.
pub(crate) type Offset = [isize; 2];

/// The ways to the cells that share a side with a cell, and to those that share only a corner.
pub(crate) const SIDEWAYS: [Offset; 4] = [[-1, 0], [0, -1], [0, 1], [1, 0]];
pub(crate) const SLANTING: [Offset; 4] = [[-1, -1], [-1, 1], [1, -1], [1, 1]];

impl CellId {
    pub fn at(row: usize, col: usize, side: usize) -> Self {
        Self::new(row * side + col)
    }

    /// Its row and its column, from 0.
    pub fn row_and_col(self, side: usize) -> (usize, usize) {
        (self.index() / side, self.index() % side)
    }

    /// The cell so many rows down and columns across, if the grid has it.
    pub fn moved(self, [down, across]: Offset, side: usize) -> Option<Self> {
        let (row, col) = self.row_and_col(side);
        let row = row.checked_add_signed(down).filter(|&row| row < side)?;
        let col = col.checked_add_signed(across).filter(|&col| col < side)?;
        Some(Self::at(row, col, side))
    }

    pub fn offset_to(self, other: Self, side: usize) -> Offset {
        let (row, col) = self.row_and_col(side);
        let (other_row, other_col) = other.row_and_col(side);
        [other_row as isize - row as isize, other_col as isize - col as isize]
    }

    /// Whether two cells share a side or a corner.
    pub fn touches(self, other: Self, side: usize) -> bool {
        self != other && self.offset_to(other, side).iter().all(|steps| steps.abs() <= 1)
    }
}

impl Digit {
    /// The digit that a grid holds as `value`, unless that is 0, a blank.
    #[inline(always)]
    pub fn of_value(value: u8) -> Option<Self> {
        value.checked_sub(1).map(Self)
    }

    /// The number that it stands for, in a grid and in a sum.
    #[inline(always)]
    pub fn value(self) -> u8 {
        self.0 + 1
    }
}

/// Cells, digits or units in a row.
#[derive(Clone, Debug)]
pub(crate) struct Span<T>(Range<usize>, PhantomData<T>);

impl<T: Numbered> Span<T> {
    #[inline(always)]
    pub fn new(indices: Range<usize>) -> Self {
        Self(indices, PhantomData)
    }

    #[inline]
    pub fn contains(&self, member: T) -> bool {
        self.0.contains(&member.index())
    }

    /// Its member at `offset` from the first.
    #[inline]
    pub fn at(&self, offset: usize) -> T {
        debug_assert!(offset < self.0.len());
        T::new(self.0.start + offset)
    }
}

impl<T: Numbered> Iterator for Span<T> {
    type Item = T;

    #[inline(always)]
    fn next(&mut self) -> Option<T> {
        self.0.next().map(T::new)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<T: Numbered> ExactSizeIterator for Span<T> {}
