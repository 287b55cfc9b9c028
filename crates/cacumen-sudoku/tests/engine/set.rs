//! A set of small numbers for the twin, which would take hours with the standard library's.

use std::ops::{BitAnd, BitOr, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Set(u128);

impl Set {
    pub fn of(member: usize) -> Self {
        Self(1 << member)
    }

    pub fn has(self, member: usize) -> bool {
        self.0 >> member & 1 == 1
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn within(self, other: Self) -> bool {
        self & other == self
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let first = Some(self.0.trailing_zeros() as usize).filter(|_| self.0 != 0)?;
            self = self - Self::of(first);
            Some(first)
        })
    }

    pub fn filter(self, is_kept: impl Fn(usize) -> bool) -> Self {
        self.iter().filter(|&member| is_kept(member)).collect()
    }

    /// The union of a set for each member.
    pub fn gather(self, set_of: impl Fn(usize) -> Self) -> Self {
        self.iter().map(set_of).fold(Self::default(), Self::bitor)
    }

    pub fn subsets(self, size: usize) -> Vec<Self> {
        let mut found = vec![Self::default()];
        for _ in 0..size {
            let grown = |set: Self| {
                let later = self.iter().map(Self::of).filter(move |&next| next > set);
                later.map(move |next| set | next)
            };
            found = found.into_iter().flat_map(grown).collect();
        }
        found
    }
}

impl FromIterator<usize> for Set {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        members.into_iter().map(Self::of).fold(Self::default(), Self::bitor)
    }
}

impl BitAnd for Set {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Set {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Set {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
