//! Shares one limit of memory among searches that run at once, without changing any result.
//!
//! Each search takes from a common pool as it grows. One that finds the pool empty, though it is
//! within the limit itself, gives all back and starts again once it can run alone.

use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, PoisonError, RwLock};

use crate::Memory;

/// The most that a search takes from the pool beyond its need, so that it seldom has to ask.
const STEP: u64 = 1 << 20;

/// What the searches of one options value, and of its clones, have taken.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pool(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    taken: AtomicU64,
    /// Held for reading beside other searches, and for writing by one that must be alone.
    turn: RwLock<()>,
}

/// The memory of one search.
pub(crate) struct Allowance<'a> {
    pub limit: Memory,
    taken: Option<&'a AtomicU64>,
    held: Cell<u64>,
    was_crowded: Cell<bool>,
}

impl Memory {
    /// An allowance that is shared with no other search.
    pub(crate) fn alone(self) -> Allowance<'static> {
        Allowance { limit: self, taken: None, held: self.0.into(), was_crowded: false.into() }
    }
}

impl Allowance<'_> {
    /// Whether the search may go on at this size.
    pub fn fits(&self, bytes: u64) -> bool {
        bytes <= self.held.get() || bytes <= self.limit.0 && self.grow(bytes)
    }

    #[cold]
    fn grow(&self, bytes: u64) -> bool {
        let limit = self.limit.0;
        let more = bytes.saturating_add(STEP).min(limit) - self.held.get();
        let within = |total: u64| total.checked_add(more).filter(|&total| total <= limit);
        let has_grown =
            self.taken.is_some_and(|it| it.fetch_update(Relaxed, Relaxed, within).is_ok());
        if has_grown {
            self.held.set(self.held.get() + more);
        } else {
            self.was_crowded.set(true);
        }
        has_grown
    }
}

impl Drop for Allowance<'_> {
    fn drop(&mut self) {
        self.taken.map(|taken| taken.fetch_sub(self.held.get(), Relaxed));
    }
}

impl Pool {
    /// What `search` gives within `limit`, as if no other search were running.
    pub fn run<T>(&self, limit: Memory, search: impl Fn(&Allowance) -> T) -> T {
        {
            let _beside_others = self.0.turn.read().unwrap_or_else(PoisonError::into_inner);
            let taken = Some(&self.0.taken);
            let shared = Allowance { limit, taken, held: 0.into(), was_crowded: false.into() };
            let result = search(&shared);
            if !shared.was_crowded.get() {
                return result;
            }
        }
        let _alone = self.0.turn.write().unwrap_or_else(PoisonError::into_inner);
        search(&limit.alone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::Barrier;
    use std::thread;

    #[test]
    fn searches_that_do_not_fit_together_take_turns() {
        const NEED: u64 = 60 << 20;
        let pool = Pool::default();
        let all_started = Barrier::new(4);
        let in_use = AtomicU64::new(0);
        let runs = AtomicU64::new(0);
        let search = |allowance: &Allowance| {
            let fits = allowance.fits(NEED);
            let total = fits.then(|| in_use.fetch_add(NEED, Relaxed) + NEED);
            if runs.fetch_add(1, Relaxed) < 4 {
                all_started.wait();
            }
            total.inspect(|_| _ = in_use.fetch_sub(NEED, Relaxed))
        };
        thread::scope(|scope| {
            let searches = [(); 4].map(|()| scope.spawn(|| pool.run(Memory(100 << 20), search)));
            assert_eq!(searches.map(|search| search.join().unwrap()), [Some(NEED); 4]);
        });
        assert_eq!(runs.into_inner(), 7);
        assert!(!pool.run(Memory(NEED - 1), |allowance| allowance.fits(NEED)));
    }
}
