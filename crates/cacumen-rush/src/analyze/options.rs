//! The options of an analysis.

use cacumen_core::options;

use crate::Memory;
use crate::allowance::Pool;

options! {
    /// The options of [`analyze`](crate::analyze) and [`graph`](crate::graph()).
    pub struct AnalyzeOptions {
        /// The most memory for the whole run, in bytes or as `512M`: 2 GiB unless set. Threads share
        /// it, and a board that needs all of it waits for its turn.
        #[flag(value("SIZE"))]
        max_memory: Memory = Memory::default() => into,
    } rust_only {
        #[cfg_attr(feature = "serde", serde(skip))]
        pool: Pool,
    }
}
