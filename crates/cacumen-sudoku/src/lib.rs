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

mod analyze;
mod canon;
mod check;
mod explain;
mod format;
mod generate;
#[cfg(feature = "serde")]
#[doc(hidden)]
pub mod given;
mod id;
mod layout;
mod model;
mod piped;
mod practice;
mod rate;
mod solve;
mod technique;

pub use analyze::{Analysis, AnalyzeOptions, Spare, analyze};
pub use cacumen_core::{
    BatchOptions, Control, Date, Error, ErrorCode, ErrorKind, Lang, Line, Order, Range, Record,
    Result,
};
pub use canon::{Canonical, canon};
pub use check::{CheckOptions, Verdict, check, check_many};
pub use explain::{Hint, HintOptions, Link, Reveal, Step, Steps, StepsOptions, hint, steps};
pub use format::{ConvertOptions, Converted, Format, ReadOptions, Reader, convert, played, read};
pub use generate::{
    GenerateOptions, Generated, LevelChoice, Puzzles, Symmetry, daily, generate, generate_batch,
};
#[doc(hidden)]
pub use generate::{draw, kin};
pub use layout::{Area, Cage, Corner, Figure, Layout, SketchOptions, layout, sketch};
pub use model::candidate::Candidate;
pub use model::cell::Cell;
pub use model::grid::Grid;
pub use model::puzzle::Puzzle;
pub use model::rule::{Shape, ShapeKind, Tone};
pub use model::size::Size;
pub use model::unit::{Unit, UnitKind};
pub use model::variants::Variant;
pub use practice::{Practice, PracticeOptions, Practices, practice};
pub use rate::{RateOptions, Rating, Shown, rate, show};
pub use solve::{
    Count, CountOptions, Engine, Solution, SolveOptions, Status, count, solve, solve_many,
};
pub use technique::{Level, Technique};
