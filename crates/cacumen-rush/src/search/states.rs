//! A set of states that numbers them as they come.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::lot::{Lot, State};

pub(crate) struct States {
    /// How many words of a state are in use.
    width: usize,
    words: Vec<u64>,
    table: HashTable<u32>,
}

fn hash(words: &[u64]) -> u64 {
    words.iter().fold(0, |hash, &word| {
        let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    })
}

impl States {
    pub(super) fn new(lot: &Lot) -> Self {
        Self { width: lot.cars().div_ceil(16), words: Vec::new(), table: HashTable::new() }
    }

    /// The most memory that one state takes, counting the room that growing needs.
    pub(super) fn bytes_each(&self) -> u64 {
        16 * self.width as u64 + 18
    }

    pub fn len(&self) -> usize {
        self.table.len()
    }

    pub fn get(&self, number: u32) -> State {
        let mut state = State::default();
        let stored = &self.words[number as usize * self.width..][..self.width];
        state.0.iter_mut().zip(stored).for_each(|(word, &stored)| *word = stored);
        state
    }

    /// The number of `state`, which is added if it is new.
    #[inline]
    pub(super) fn add(&mut self, state: &State) -> u32 {
        let key = &state.0[..self.width];
        let next = self.table.len() as u32;
        let stored = |&number: &u32| &self.words[number as usize * self.width..][..self.width];
        let same = |number: &u32| stored(number).iter().zip(key).all(|(a, b)| a == b);
        match self.table.entry(hash(key), same, |number| hash(stored(number))) {
            Entry::Occupied(entry) => *entry.get(),
            Entry::Vacant(entry) => {
                entry.insert(next);
                self.words.extend_from_slice(key);
                next
            }
        }
    }
}
