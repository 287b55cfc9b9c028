//! The options of a search.

use cacumen_core::options;

use crate::allowance::Pool;
use crate::{Memory, Metric};

options! {
    /// The options of [`solve`](crate::solve).
    pub struct SolveOptions {
        /// What to minimise: `moves` of any distance, or `steps` of one cell.
        metric: Metric = Metric::Moves,
        /// Settles for a short solution where a proof would take long.
        fast: bool = false,
        /// The most memory for the whole run, in bytes or as `512M`: 2 GiB unless set. Threads share
        /// it, and a board that needs all of it waits for its turn.
        #[flag(value("SIZE"))]
        max_memory: Memory = Memory::default() => into,
    } rust_only {
        #[cfg_attr(feature = "serde", serde(skip))]
        pool: Pool,
    }
}
