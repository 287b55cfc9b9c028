//! The options of a rating.

use cacumen_core::options;

options! {
    /// The options of [`rate`](crate::rate).
    pub struct RateOptions {
        /// Also give the Sudoku Explainer rating. It is for 9×9 only, and can take minutes on
        /// the hardest puzzles known.
        se: bool = false,
        /// Give the effort, as is the default. Leaving it out saves time in a large batch.
        #[flag(form(Form::Absent))]
        effort: bool = true,
    }
}
