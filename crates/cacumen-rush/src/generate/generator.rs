//! What every version of the generator does.

use cacumen_core::{Control, Date, Result};

use super::generated::Generated;
use super::options::GenerateOptions;
use crate::Kin;
use std::sync::Arc;

/// All that a version of the generator is asked for.
pub(super) struct Wanted {
    pub options: GenerateOptions,
    /// Whether the batch is a campaign, which is not the start of a longer one.
    pub rising: bool,
    /// Boards that a batch must not have.
    pub excluded: Arc<Kin>,
}

/// The puzzles of a seed, in order. An error ends them.
pub(super) type Batch = Box<dyn Iterator<Item = Result<Generated>> + Send + Sync>;

/// One version of the generator, with a request that it has accepted.
pub(super) trait Generator {
    /// The first `n` puzzles of `seed`.
    fn batch(self: Box<Self>, seed: &str, n: u64, control: &Control) -> Result<Batch>;

    /// The puzzle of one day of a series. The caller fills in its date.
    fn daily(self: Box<Self>, series: &str, date: Date, control: &Control) -> Result<Generated>;
}
