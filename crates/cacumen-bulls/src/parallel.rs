//! The two shapes of parallel work, which run in sequence without the `threads` feature.

#[cfg(feature = "threads")]
use rayon::prelude::*;

/// Maps `items`, keeping their order.
pub(crate) fn map<T: Send, U: Send>(items: Vec<T>, work: impl Fn(T) -> U + Send + Sync) -> Vec<U> {
    #[cfg(feature = "threads")]
    return items.into_par_iter().with_max_len(1).map(work).collect();
    #[cfg(not(feature = "threads"))]
    items.into_iter().map(work).collect()
}

/// Runs `work` once for each thread of the pool.
pub(crate) fn on_each_thread<U: Send>(work: impl Fn() -> U + Send + Sync) -> Vec<U> {
    #[cfg(feature = "threads")]
    let threads = rayon::current_num_threads();
    #[cfg(not(feature = "threads"))]
    let threads = 1;
    map(vec![(); threads], |()| work())
}
