//! What every version of the generator does.

use cacumen_core::{Control, Date, Result};

use crate::riddle::Riddle;

/// The riddles of a seed, in order. An error ends them.
pub(super) type Batch = Box<dyn Iterator<Item = Result<Riddle>> + Send + Sync>;

/// One version of the generator, with a request that it has accepted.
pub(super) trait Generator {
    /// The first `n` riddles of `seed`, which are the first `n` of any longer batch.
    fn batch(self: Box<Self>, seed: &str, n: u64, control: &Control) -> Result<Batch>;

    /// The riddle of one day of a series. The caller fills in its date.
    fn daily(self: Box<Self>, series: &str, date: Date, control: &Control) -> Result<Riddle>;
}
