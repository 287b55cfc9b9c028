//! What every version of the generator does.

use cacumen_core::{Control, Date, Result};

use super::generated::Generated;

/// The puzzles of a seed, in order. An error ends them.
pub(super) type Batch = cacumen_core::sieve::Batch<Generated>;

/// One version of the generator, with a request that it has accepted.
pub(super) trait Generator {
    /// The first `n` puzzles of `seed`, which are the first `n` of any longer batch.
    fn batch(self: Box<Self>, seed: &str, n: u64, control: &Control) -> Result<Batch>;

    /// The puzzle of one day of a series. The caller fills in its date.
    fn daily(self: Box<Self>, series: &str, date: Date, control: &Control) -> Result<Generated>;
}
