//! Solve, generate, rate and explain Sudoku, from 4×4 to 16×16.
//!
//! ```
//! use cacumen_sudoku::{Control, GenerateOptions, HintOptions, Level, daily, hint};
//!
//! let control = Control::new();
//! let options = GenerateOptions::new().level(Level::Hard);
//! let today = daily(&options, "my app", "2027-01-01".parse()?, &control)?;
//! assert_eq!(today.level(), Level::Hard);
//!
//! let help = hint(today.puzzle(), &HintOptions::new(), &control)?;
//! assert_eq!(help.steps[0].placements.len(), 1);
//! # Ok::<(), cacumen_sudoku::Error>(())
//! ```
//!
//! Every function works on the calling thread, and touches no file, clock or entropy source.
//! With the `serde` feature, a result serialises to the JSON that the `cacumen` command prints.

mod canon;
mod diagnose;
mod digits;
mod effort;
mod explain;
mod format;
mod generate;
mod geometry;
mod grid;
mod hint;
mod id;
mod index;
mod ladder;
mod layout;
mod notation;
mod path;
mod position;
mod practice;
mod puzzle;
mod rate;
mod rules;
mod se;
mod sets;
mod show;
mod size;
mod solve;
mod step;
mod sums;
mod technique;
mod words;

pub use cacumen_core::{
    BatchOptions, Control, Date, Error, ErrorKind, Lang, Line, Order, Range, Record, Result,
};
pub use canon::{Canonical, canon};
pub use explain::{Steps, StepsOptions, steps};
#[doc(hidden)]
pub use format::{ConvertOptions, Converted};
pub use format::{Format, ReadOptions, Reader, convert, read};
pub use generate::{
    GenerateOptions, Generated, LevelChoice, Puzzles, Symmetry, daily, generate, generate_batch,
};
pub use grid::Grid;
pub use hint::{Hint, HintOptions, hint};
pub use layout::{Area, Cage, Layout, layout};
pub use practice::{Practice, PracticeOptions, Practices, practice};
pub use puzzle::Puzzle;
pub use rate::{RateOptions, Rating, rate};
pub use rules::Variant;
pub use show::{Shown, show};
pub use size::Size;
pub use solve::{
    Count, CountOptions, Engine, Solution, SolveOptions, Status, count, solve, solve_many,
};
pub use step::{Candidate, Cell, Link, Reveal, Step, Unit, UnitKind};
pub use technique::{Level, Technique};
