//! Small sets as bits: places in a `u16`, and cells in [`Cells`].

use crate::model::index::{CellId, Numbered, UnitId};
use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, BitOrAssign, ControlFlow, Sub};

/// The indices of the set bits of `mask`, from the lowest.
#[inline]
pub(crate) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut mask = mask.into();
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        index
    })
}

/// The index of the lowest set bit.
#[inline]
pub(crate) fn lowest(mask: u16) -> usize {
    mask.trailing_zeros() as usize
}

/// How many bits are set. Baseline x86-64 has no instruction for it, so a table is faster.
#[inline(always)]
pub(crate) fn count(mask: u16) -> usize {
    if cfg!(target_arch = "wasm32") {
        return mask.count_ones() as usize;
    }
    static IN_BYTE: [u8; 256] = {
        let mut table = [0; 256];
        let mut byte = 0;
        while byte < 256 {
            table[byte] = byte.count_ones() as u8;
            byte += 1;
        }
        table
    };
    mask.to_le_bytes().iter().map(|&byte| usize::from(IN_BYTE[usize::from(byte)])).sum()
}

/// Calls `visit(chosen, union)` for each choice of `size` of the `masks` named in `among` whose
/// union has at most `widest` bits.
pub(crate) fn narrow_unions(
    masks: &[u16; 16],
    among: u16,
    size: usize,
    widest: usize,
    visit: &mut dyn FnMut(u16, u16) -> ControlFlow<()>,
) -> ControlFlow<()> {
    fn extend(
        masks: &[u16; 16],
        among: u16,
        (missing, widest): (usize, u16),
        (chosen, union): (u16, u16),
        visit: &mut dyn FnMut(u16, u16) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let fits = |mask: u16| (mask != 0) & ((mask | union).count_ones() as u16 <= widest);
        let mut among = among & those(|index| fits(masks[index]));
        while count(among) >= missing {
            let next = lowest(among);
            among &= among - 1;
            let grown = (chosen | 1 << next, union | masks[next]);
            match missing {
                1 => visit(grown.0, grown.1)?,
                _ => extend(masks, among, (missing - 1, widest), grown, visit)?,
            }
        }
        ControlFlow::Continue(())
    }
    extend(masks, among, (size, widest as u16), (0, 0), visit)
}

/// The indices below 16 that pass a test. If the test takes no branch, the compiler can make all
/// sixteen at once.
#[inline(always)]
pub(crate) fn those(passes: impl Fn(usize) -> bool) -> u16 {
    let mut passed = 0;
    for index in 0..16 {
        passed |= u16::from(passes(index)) << index;
    }
    passed
}

/// A set of things that are numbered below `64 * WORDS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct BitSet<const WORDS: usize, T = usize>([u64; WORDS], PhantomData<T>);

/// A set of cells of a grid of any size.
pub(crate) type Cells = BitSet<4, CellId>;
pub(crate) type Units = BitSet<1, UnitId>;

impl<const WORDS: usize, T: Numbered> BitSet<WORDS, T> {
    pub const NONE: Self = Self([0; WORDS], PhantomData);

    /// [`Cells`] are spelled out, since a build for size would loop over copies in memory.
    #[inline(always)]
    fn zip(mut self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        if let ([a, b, c, d], &[e, f, g, h]) = (self.0.as_mut_slice(), other.0.as_slice()) {
            *a = join(*a, e);
            *b = join(*b, f);
            *c = join(*c, g);
            *d = join(*d, h);
            return self;
        }
        Self(std::array::from_fn(|index| join(self.0[index], other.0[index])), PhantomData)
    }

    #[inline]
    pub fn only(member: T) -> Self {
        let mut set = Self::NONE;
        set.insert(member);
        set
    }

    /// The first `count` of all.
    #[inline]
    pub fn below(count: usize) -> Self {
        let word = |index: usize| !u64::MAX.unbounded_shl(count.saturating_sub(64 * index) as u32);
        Self(std::array::from_fn(word), PhantomData)
    }

    #[inline]
    pub fn insert(&mut self, member: T) {
        self.0[member.index() / 64] |= 1 << (member.index() % 64);
    }

    /// It takes no branch.
    #[inline]
    pub fn insert_if(&mut self, member: T, condition: bool) {
        self.0[member.index() / 64] |= u64::from(condition) << (member.index() % 64);
    }

    #[inline]
    pub fn remove(&mut self, member: T) {
        self.0[member.index() / 64] &= !(1 << (member.index() % 64));
    }

    #[inline]
    pub fn has(&self, member: T) -> bool {
        self.0[member.index() / 64] >> (member.index() % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        match self.0.as_slice() {
            [a, b, c, d] => a | b | c | d == 0,
            words => words.iter().fold(0, |any, word| any | word) == 0,
        }
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !self.zip(other, |own, other| own & other).is_empty()
    }

    #[inline]
    pub fn within(self, other: Self) -> bool {
        self.zip(other, |own, other| own & !other).is_empty()
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn first(self) -> Option<T> {
        self.iter().next()
    }

    /// The same set in fewer words, which must hold it.
    #[inline]
    pub fn narrow<const FEWER: usize>(self) -> BitSet<FEWER, T> {
        debug_assert!(self.0[FEWER..].iter().all(|&word| word == 0));
        BitSet(std::array::from_fn(|index| self.0[index]), PhantomData)
    }

    pub fn to_vec(self) -> Vec<T> {
        let mut members = Vec::with_capacity(self.len());
        members.extend(self.iter());
        members
    }

    /// The first member from `start` on.
    #[inline]
    pub fn first_from(&self, start: usize) -> Option<T> {
        let mut index = start / 64;
        let mut word = self.0.get(index)? & u64::MAX << (start % 64);
        while word == 0 {
            index += 1;
            word = *self.0.get(index)?;
        }
        Some(T::new(index * 64 + word.trailing_zeros() as usize))
    }

    #[inline]
    pub fn has_several(&self) -> bool {
        let repeated = self.0.iter().fold(0, |any, word| any | word & word.wrapping_sub(1));
        let used = self.0.iter().filter(|&&word| word != 0).count();
        (repeated != 0) | (used > 1)
    }

    /// The only member, if there is exactly one.
    #[inline]
    pub fn sole(self) -> Option<T> {
        if self.has_several() { None } else { self.first() }
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = T> + Clone {
        let mut index = 0;
        let mut word = self.0[0];
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let member = index * 64 + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(T::new(member))
        })
    }
}

impl<const WORDS: usize, T: Numbered> Default for BitSet<WORDS, T> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<const WORDS: usize, T: Numbered> FromIterator<T> for BitSet<WORDS, T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        let mut set = Self::NONE;
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}

impl<const WORDS: usize, T: Numbered> BitAnd for BitSet<WORDS, T> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |own, other| own & other)
    }
}

impl<const WORDS: usize, T: Numbered> BitOr for BitSet<WORDS, T> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |own, other| own | other)
    }
}

impl<const WORDS: usize, T: Numbered> BitOrAssign for BitSet<WORDS, T> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const WORDS: usize, T: Numbered> Sub for BitSet<WORDS, T> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |own, other| own & !other)
    }
}
