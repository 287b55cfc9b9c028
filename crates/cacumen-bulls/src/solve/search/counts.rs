//! One byte for each clue, so that a step of the search tests all clues at once.

use std::array::from_fn;

use crate::clue::Clue;

/// The clues that prune. Any others are tested on whole codes.
pub(super) const WIDTH: usize = 32;

/// A number for each clue.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Counts(pub [u8; WIDTH]);

impl Counts {
    pub fn of(clues: &[Clue], spare: u8, count: impl Fn(usize, &Clue) -> u8) -> Self {
        Self(from_fn(|index| clues.get(index).map_or(spare, |clue| count(index, clue))))
    }

    #[inline]
    pub fn plus(self, other: Self) -> Self {
        Self(from_fn(|index| self.0[index].wrapping_add(other.0[index])))
    }

    #[inline]
    pub fn at_most(self, cap: u8) -> Self {
        Self(self.0.map(|count| count.min(cap)))
    }

    #[inline]
    pub fn exceeds(self, other: Self) -> bool {
        (0..WIDTH).fold(0, |over, index| over | self.0[index].saturating_sub(other.0[index])) != 0
    }
}

/// The least and the most that each clue allows.
#[derive(Clone, Copy, Default)]
pub(super) struct Window {
    pub least: Counts,
    pub most: Counts,
}

impl Window {
    /// `wanted` is each clue's range for its whole guess, which its wildcards may help to reach.
    pub fn new(clues: &[Clue], wanted: impl Fn(usize, &Clue) -> (u8, u8)) -> Self {
        let least =
            |index, clue: &Clue| wanted(index, clue).0.saturating_sub(clue.guess.wildcards() as u8);
        Self {
            least: Counts::of(clues, 0, least),
            most: Counts::of(clues, 0, |index, clue| wanted(index, clue).1),
        }
    }
}
