//! The least, or the most, that a *clique* of cells can make, where all of them see each other.
//!
//! Each cell in turn takes the first value, from its own best candidate on, that no other has. Which
//! values are taken does not depend on the order. For cells whose lowest candidates are 1, 1, 2 and 6:
//!
//! ```text
//! digit   1 2 3 4 5 6 7
//! taken   x x x . . x .     two runs
//! ```
//!
//! A cell can rise to the top of its run for nothing, and each step past that costs 1. Going without
//! the 1 costs 3, since some cell must then take the 4.

use crate::model::digits::Digits;

/// Which way a total is pushed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Least,
    Most,
}

impl End {
    pub const BOTH: [Self; 2] = [Self::Least, Self::Most];

    /// How many steps from this end the best of some digits is. The ends are 1 and 16.
    #[inline(always)]
    pub fn step(self, digits: Digits) -> i32 {
        match self {
            Self::Least => digits.least() - 1,
            Self::Most => 16 - digits.most(),
        }
    }

    /// The value that is so many steps from this end. It may be no digit.
    #[inline(always)]
    pub fn value(self, step: i32) -> i32 {
        match self {
            Self::Least => 1 + step,
            Self::Most => 16 - step,
        }
    }

    /// The digits that are at most so many steps from this end.
    #[inline(always)]
    pub fn within(self, steps: i32) -> Digits {
        match self {
            Self::Least => Digits::between(1, self.value(steps)),
            Self::Most => Digits::between(self.value(steps), 16),
        }
    }
}

/// The values that a clique has taken, with a bit for each step from one end.
#[derive(Clone, Copy, Default)]
pub(crate) struct Values(u64);

impl Values {
    /// Gives a cell with these candidates its value.
    #[inline(always)]
    pub fn take(&mut self, end: End, digits: Digits) -> i32 {
        let step = self.free_step(end, digits) + 1;
        self.0 |= 1 << step;
        end.value(step)
    }

    /// The last step that a cell with these candidates can go to for nothing.
    #[inline(always)]
    pub fn free_step(self, end: End, digits: Digits) -> i32 {
        let step = end.step(digits);
        step + (self.0 >> step).trailing_ones() as i32 - 1
    }

    /// The digits that it would cost more than `spare` to go without.
    #[inline(always)]
    pub fn needed(self, end: End, spare: i32) -> Digits {
        let mut needed = self.0;
        for _ in 0..spare {
            needed &= needed >> 1;
            if needed == 0 {
                break;
            }
        }
        let steps = needed as u16;
        Digits::from_bits(if end == End::Least { steps } else { steps.reverse_bits() })
    }
}
