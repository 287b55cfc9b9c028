//! The two ways to measure a solution.

use cacumen_core::named_enum;

named_enum! {
    /// What a shortest solution has the fewest of.
    #[derive(Default)]
    pub enum Metric: "metric" {
        /// Slides of any distance.
        #[default]
        Moves = "moves",
        /// Slides of one cell.
        Steps = "steps",
    }
}
