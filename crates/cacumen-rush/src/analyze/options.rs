//! The options of an analysis.

use cacumen_core::options;

use crate::Memory;

options! {
    /// The options of [`analyze`](crate::analyze) and [`graph`](crate::graph()).
    pub struct AnalyzeOptions {
        /// The most memory that the cluster may take, in bytes or as `512M`: 2 GiB unless set.
        #[flag(value("SIZE"))]
        max_memory: Memory = Memory::default() => into,
    }
}
