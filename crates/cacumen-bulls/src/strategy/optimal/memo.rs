//! What the exact search has proven about sets of secrets.
//!
//! Keys are the sets themselves, so no hash collision can change a result.

use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard, PoisonError};

use hashbrown::{DefaultHashBuilder, HashTable};

const SHARDS: usize = 64;
/// Bytes in use at which a shard sheds its smaller sets. With the slack of growing tables, all
/// shards together stay under 2 GiB.
const SHARD_BYTES: usize = 12 << 20;

/// The least total of a set lies in `lower..=upper`, and `guess` reaches `upper`.
#[derive(Clone, Copy)]
pub(in crate::strategy) struct Bounds {
    pub lower: u32,
    pub upper: u32,
    pub guess: u32,
}

struct Entry {
    start: u32,
    size: u16,
    left: u8,
    bounds: Bounds,
}

impl Entry {
    fn set<'a>(&self, members: &'a [u16]) -> &'a [u16] {
        &members[self.start as usize..][..usize::from(self.size)]
    }
}

#[derive(Default)]
struct Shard {
    entries: HashTable<Entry>,
    /// The sets of all entries, end to end.
    members: Vec<u16>,
}

impl Shard {
    /// Forgets the sets below the mean size, which are the quickest to solve again.
    fn shed(&mut self) {
        let mean = self.members.len() / self.entries.len();
        let old = std::mem::take(&mut self.members);
        self.entries.retain(|entry| {
            let set = entry.set(&old);
            let keep = usize::from(entry.size) > mean;
            if keep {
                entry.start = self.members.len() as u32;
                self.members.extend_from_slice(set);
            }
            keep
        });
    }
}

/// Bounds by set and by the number of guesses left, shared between threads.
pub(in crate::strategy) struct Memo {
    shards: Vec<Mutex<Shard>>,
    hasher: DefaultHashBuilder,
}

impl Memo {
    pub fn new() -> Self {
        Self {
            shards: (0..SHARDS).map(|_| Mutex::default()).collect(),
            hasher: DefaultHashBuilder::default(),
        }
    }

    fn shard(&self, set: &[u16]) -> (u64, MutexGuard<'_, Shard>) {
        let hash = self.hasher.hash_one(set);
        let shard = &self.shards[(hash >> 40) as usize % SHARDS];
        (hash, shard.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn get(&self, set: &[u16], left: u8) -> Option<Bounds> {
        let (hash, shard) = self.shard(set);
        let entry = shard
            .entries
            .find(hash, |entry| entry.left == left && entry.set(&shard.members) == set);
        entry.map(|entry| entry.bounds)
    }

    /// The largest sets, of so many secrets in all, each with its guesses left and its bounds.
    pub fn largest(&self, members: usize) -> Vec<(Vec<u16>, u8, Bounds)> {
        let shards = self.shards.iter().map(|it| it.lock().unwrap_or_else(PoisonError::into_inner));
        let shards: Vec<_> = shards.collect();
        let mut all: Vec<_> = shards
            .iter()
            .flat_map(|it| it.entries.iter().map(|entry| (entry, &it.members)))
            .collect();
        all.sort_unstable_by_key(|(entry, _)| std::cmp::Reverse(entry.size));
        let mut room = members;
        let fitting = all.into_iter().map_while(|(entry, members)| {
            room = room.checked_sub(entry.size.into())?;
            Some((entry.set(members).to_vec(), entry.left, entry.bounds))
        });
        fitting.collect()
    }

    /// Keeps the tighter of the old and the new bounds.
    pub fn tighten(&self, set: &[u16], left: u8, bounds: Bounds) {
        let (hash, mut shard) = self.shard(set);
        let Shard { entries, members } = &mut *shard;
        if let Some(entry) =
            entries.find_mut(hash, |entry| entry.left == left && entry.set(members) == set)
        {
            let lower = entry.bounds.lower.max(bounds.lower);
            entry.bounds = Bounds {
                lower,
                ..if bounds.upper < entry.bounds.upper { bounds } else { entry.bounds }
            };
            return;
        }
        let entry = Entry { start: members.len() as u32, size: set.len() as u16, left, bounds };
        members.extend_from_slice(set);
        entries.insert_unique(hash, entry, |entry| self.hasher.hash_one(entry.set(members)));
        if entries.len() * size_of::<Entry>() + size_of_val(&members[..]) > SHARD_BYTES {
            shard.shed();
        }
    }
}
