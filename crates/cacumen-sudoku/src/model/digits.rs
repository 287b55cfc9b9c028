//! A set of digits, such as a cell's candidates.

use crate::model::index::{Digit, Numbered};
use crate::model::sets::{bits, count, lowest, narrow_unions};
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, ControlFlow, Not, Sub, SubAssign};

/// One bit for each digit, from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Digits(u16);

impl Digits {
    pub const NONE: Self = Self(0);
    /// Those of every size of grid.
    pub const EVERY: Self = Self(u16::MAX);

    #[inline(always)]
    pub fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    #[inline(always)]
    pub fn bits(self) -> u16 {
        self.0
    }

    #[inline(always)]
    pub fn only(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    #[inline(always)]
    pub fn pair(a: Digit, b: Digit) -> Self {
        Self::only(a) | Self::only(b)
    }

    /// Those whose values are from `least` to `most`.
    #[inline]
    pub fn between(least: i32, most: i32) -> Self {
        let up_to = |value: i32| Self(((1u32 << value.clamp(0, 16)) - 1) as u16);
        up_to(most) - up_to(least - 1)
    }

    #[inline(always)]
    pub fn without(self, digit: Digit) -> Self {
        self - Self::only(digit)
    }

    #[inline(always)]
    pub fn has(self, digit: Digit) -> bool {
        self.meets(Self::only(digit))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline(always)]
    pub fn within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        count(self.0)
    }

    /// The set must not be empty.
    #[inline(always)]
    pub fn lowest(self) -> Digit {
        Digit::new(lowest(self.0))
    }

    /// The value of the lowest, or 17 if there is none.
    #[inline(always)]
    pub fn least(self) -> i32 {
        self.0.trailing_zeros() as i32 + 1
    }

    /// The value of the highest, or 0 if there is none.
    #[inline(always)]
    pub fn most(self) -> i32 {
        16 - self.0.leading_zeros() as i32
    }

    /// The only member, if there is exactly one.
    #[inline(always)]
    pub fn sole(self) -> Option<Digit> {
        self.0.is_power_of_two().then(|| self.lowest())
    }

    /// The set itself if it has one member at most, and else none. It takes no branch.
    #[inline(always)]
    pub fn if_settled(self) -> Self {
        Self(self.0 * u16::from(self.0 & self.0.wrapping_sub(1) == 0))
    }

    /// What they add up to.
    pub fn total(self) -> i32 {
        self.iter().map(|digit| i32::from(digit.value())).sum()
    }

    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        bits(self.0).map(Digit::new)
    }
}

impl FromIterator<Digit> for Digits {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().map(Self::only).collect()
    }
}

/// The union of the sets.
impl FromIterator<Self> for Digits {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, Self::bitor)
    }
}

impl Not for Digits {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

macro_rules! operators {
    ($($binary:ident::$give:ident, $assigning:ident::$assign:ident = $on_bits:expr;)*) => {$(
        impl $binary for Digits {
            type Output = Self;

            #[inline(always)]
            fn $give(self, other: Self) -> Self {
                Self($on_bits(self.0, other.0))
            }
        }

        impl $assigning for Digits {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$give(other);
            }
        }
    )*};
}

operators! {
    BitAnd::bitand, BitAndAssign::bitand_assign = u16::bitand;
    BitOr::bitor, BitOrAssign::bitor_assign = u16::bitor;
    Sub::sub, SubAssign::sub_assign = |own: u16, other: u16| own & !other;
}

/// Given the options of a unit's cells: the digits with one place that are not alone in it.
/// `None` if there are fewer digits than cells.
#[inline]
pub(crate) fn hidden_singles(cells: impl ExactSizeIterator<Item = Digits>) -> Option<Digits> {
    let all = Digits(u16::MAX >> (16 - cells.len()));
    let [mut once, mut twice, mut placed] = [Digits::NONE; 3];
    for digits in cells {
        twice |= once & digits;
        once |= digits;
        placed |= digits.if_settled();
    }
    (once == all).then_some(once - twice - placed)
}

/// Calls `visit(places, digits)` for each choice of `size` of the places in `among` that has at
/// most `widest` candidates in all.
#[inline]
pub(crate) fn naked_sets(
    candidates: &[Digits; 16],
    among: u16,
    size: usize,
    widest: usize,
    mut visit: impl FnMut(u16, Digits) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut visit = |places, digits| visit(places, Digits::from_bits(digits));
    narrow_unions(
        &std::array::from_fn(|place| candidates[place].bits()),
        among,
        size,
        widest,
        &mut visit,
    )
}

/// Calls `visit(digits, places)` for each choice of `size` of the digits in `among` that has at
/// most `widest` places in all.
#[inline]
pub(crate) fn hidden_sets(
    places: &[u16; 16],
    among: Digits,
    size: usize,
    widest: usize,
    mut visit: impl FnMut(Digits, u16) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut visit = |digits, places| visit(Digits::from_bits(digits), places);
    narrow_unions(places, among.bits(), size, widest, &mut visit)
}
