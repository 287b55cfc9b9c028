//! Deductions as a player is told them: the whole solution, or one hint.

mod diagnose;
mod hint;
mod options;
mod path;
mod step;
mod steps;

pub use hint::{Hint, hint};
pub use options::{HintOptions, StepsOptions};
pub use step::{Link, Reveal, Step};
pub use steps::{Steps, steps};
