//! The states of one family that a walk has met.
//!
//! A *family* is all the boards with the same group in every lane. The ranks of a board's
//! layouts, read as digits, give it a perfect index in its family.

use hashbrown::HashSet;

/// Families up to this size get one bit for each board. Larger ones, which on 6×6 are crowded
/// and so have small clusters, are hashed.
const MAX_BITS: u64 = 1 << 27;

#[derive(Default)]
pub(super) struct Seen {
    dense: bool,
    bits: Bits,
    hashed: HashSet<u64>,
}

#[derive(Default)]
struct Bits(Vec<u32>);

impl Bits {
    /// Adds a state, and says whether it was new.
    #[inline]
    fn insert(&mut self, index: u64) -> bool {
        let word = &mut self.0[(index / 32) as usize];
        let before = *word;
        *word |= 1 << (index % 32);
        before != *word
    }
}

impl Seen {
    /// Makes room for a family of `boards`. The set must be empty.
    pub fn reserve(&mut self, boards: u64) {
        self.dense = boards <= MAX_BITS;
        let words = boards.div_ceil(32).next_power_of_two();
        if self.dense && (self.bits.0.len() as u64) < words {
            self.bits.0 = vec![0; words as usize];
        }
    }

    pub fn insert(&mut self, index: u64) -> bool {
        if self.dense { self.bits.insert(index) } else { self.hashed.insert(index) }
    }

    /// Adds up to 64 states, and returns a bit for each that was new.
    #[inline(never)]
    pub fn insert_all(&mut self, indexes: &[u64]) -> u64 {
        if !self.dense {
            return indexes.iter().rfold(0, |new, &i| 2 * new + u64::from(self.hashed.insert(i)));
        }
        let bits = &mut self.bits.0[..];
        let mut add = |new: u64, &index: &u64| {
            let word = &mut bits[(index / 32) as usize];
            let before = *word;
            *word |= 1 << (index % 32);
            2 * new + u64::from(before != *word)
        };
        let (fours, rest) = indexes.as_chunks::<4>();
        let new = rest.iter().rfold(0, &mut add);
        fours.iter().rfold(new, |new, &four| four.iter().rfold(new, &mut add))
    }

    pub fn contains(&self, index: u64) -> bool {
        match self.dense {
            true => self.bits.0[(index / 32) as usize] >> (index % 32) & 1 != 0,
            false => self.hashed.contains(&index),
        }
    }

    pub fn remove(&mut self, indexes: &[u64]) {
        if self.dense {
            for index in indexes {
                self.bits.0[(index / 32) as usize] &= !(1 << (index % 32));
            }
        } else {
            for index in indexes {
                self.hashed.remove(index);
            }
        }
    }
}
