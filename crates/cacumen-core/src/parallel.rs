//! The shapes of parallel work, which run in sequence without the `threads` feature.

#[cfg(feature = "threads")]
use rayon::prelude::*;

/// Maps `items`, keeping their order.
pub fn map<T: Send, U: Send>(items: Vec<T>, work: impl Fn(T) -> U + Send + Sync) -> Vec<U> {
    #[cfg(feature = "threads")]
    return items.into_par_iter().with_max_len(1).map(work).collect();
    #[cfg(not(feature = "threads"))]
    items.into_iter().map(work).collect()
}

/// How many threads the pool has.
pub fn threads() -> usize {
    #[cfg(feature = "threads")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "threads"))]
    1
}

/// Runs `work` once for each thread of the pool.
pub fn on_each_thread<U: Send>(work: impl Fn() -> U + Send + Sync) -> Vec<U> {
    map(vec![(); threads()], |()| work())
}

/// Like [`map`], for many small pieces of work.
pub fn map_small<T: Sync, U: Send>(items: &[T], work: impl Fn(&T) -> U + Send + Sync) -> Vec<U> {
    #[cfg(feature = "threads")]
    return items.par_iter().map(work).collect();
    #[cfg(not(feature = "threads"))]
    items.iter().map(work).collect()
}
