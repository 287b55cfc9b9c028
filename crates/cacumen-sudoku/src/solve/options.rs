//! The options of a search.

use cacumen_core::{named_enum, options};

named_enum! {
    /// The search that solves a puzzle. Both give the same answers. Variants have one of their own.
    #[derive(Default)]
    pub enum Engine: "engine" {
        /// The vector solver for 9×9, and Dancing Links for the other sizes.
        #[default]
        Auto = "auto",
        /// Dancing Links.
        Dlx = "dlx",
    }
}

options! {
    /// The options of [`solve`](crate::solve).
    pub struct SolveOptions {
        /// The search to use: `dlx` is Dancing Links.
        engine: Engine = Engine::Auto,
    }
}

options! {
    /// The options of [`count`](crate::count).
    pub struct CountOptions {
        /// The count at which to stop.
        limit: u64 = 1_000_000,
        /// The search to use: `dlx` is Dancing Links.
        engine: Engine = Engine::Auto,
    }
}
