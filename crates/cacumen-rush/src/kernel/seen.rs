//! The states of one family that a walk has met, by their indexes.

use hashbrown::HashSet;

/// Families up to this size get one bit for each board. Larger ones, which on 6×6 are crowded
/// and so have small clusters, are hashed.
const MAX_BITS: u64 = 1 << 27;
/// An empty hash set keeps room for this many states.
const SPARE_ROOM: usize = 1 << 13;
const WORD_BITS: u64 = u32::BITS as u64;
/// The most states that [`Seen::insert_all`] takes: one for each bit of its answer.
pub(super) const AT_ONCE: usize = u64::BITS as usize;

#[derive(Default)]
pub(super) struct Seen {
    dense: bool,
    bits: Vec<u32>,
    hashed: HashSet<u64>,
}

/// Sets the bit of a state, and says whether it was clear.
#[inline]
fn set_bit(bits: &mut [u32], index: u64) -> bool {
    let word = &mut bits[(index / WORD_BITS) as usize];
    let before = *word;
    *word |= 1 << (index % WORD_BITS);
    before != *word
}

impl Seen {
    /// Makes room for a family of `boards`. The set must be empty.
    pub fn reserve(&mut self, boards: u64) {
        debug_assert!(self.hashed.is_empty());
        self.dense = boards <= MAX_BITS;
        let words = boards.div_ceil(WORD_BITS).next_power_of_two();
        if self.dense && (self.bits.len() as u64) < words {
            self.bits = vec![0; words as usize];
        }
    }

    pub fn insert(&mut self, index: u64) -> bool {
        if self.dense { set_bit(&mut self.bits, index) } else { self.hashed.insert(index) }
    }

    /// Adds up to [`AT_ONCE`] states, and returns a bit for each that was new.
    #[inline(never)]
    pub fn insert_all(&mut self, indexes: &[u64]) -> u64 {
        debug_assert!(indexes.len() <= AT_ONCE);
        if !self.dense {
            return indexes.iter().rfold(0, |new, &i| 2 * new + u64::from(self.hashed.insert(i)));
        }
        let bits = &mut self.bits[..];
        let mut add = |new: u64, &index: &u64| 2 * new + u64::from(set_bit(bits, index));
        // Unrolled by four, from the end, so that the first state gets the lowest bit.
        let (fours, rest) = indexes.as_chunks::<4>();
        let new = rest.iter().rfold(0, &mut add);
        fours.iter().rfold(new, |new, &four| four.iter().rfold(new, &mut add))
    }

    pub fn contains(&self, index: u64) -> bool {
        match self.dense {
            true => self.bits[(index / WORD_BITS) as usize] >> (index % WORD_BITS) & 1 != 0,
            false => self.hashed.contains(&index),
        }
    }

    pub fn remove(&mut self, indexes: &[u64]) {
        if self.dense {
            for index in indexes {
                self.bits[(index / WORD_BITS) as usize] &= !(1 << (index % WORD_BITS));
            }
        } else if indexes.len() == self.hashed.len() {
            // Clearing takes as long as the table is large, so one that has outgrown its use goes.
            self.hashed.clear();
            self.hashed.shrink_to(SPARE_ROOM.max(4 * indexes.len()));
        } else {
            for index in indexes {
                self.hashed.remove(index);
            }
        }
    }
}
