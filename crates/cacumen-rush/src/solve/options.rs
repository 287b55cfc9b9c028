//! The options of a search.

use cacumen_core::options;

use crate::{Memory, Metric};

options! {
    /// The options of [`solve`](crate::solve).
    pub struct SolveOptions {
        /// What to minimise: `moves` of any distance, or `steps` of one cell.
        metric: Metric = Metric::Moves,
        /// Settles for a short solution where a proof would take long.
        fast: bool = false,
        /// The most memory that one search may take, in bytes or as `512M`: 2 GiB unless set.
        #[flag(value("SIZE"))]
        max_memory: Memory = Memory::default() => into,
    }
}
