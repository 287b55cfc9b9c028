//! Rush Hour: slide the cars along their lanes until the red one reaches the exit.
//!
//! ```
//! use cacumen_rush::{Board, Control, SolveOptions, solve};
//!
//! let board: Board = "
//!     . . B . . .
//!     . . B . . .
//!     A A B . . .
//!     . . . . . .
//!     . . . . . .
//!     . . C C . ."
//!     .parse()?;
//! let answer = solve(&board, &SolveOptions::new(), &Control::new())?;
//! assert_eq!(answer.moves, Some(3));
//! assert_eq!(answer.solution[1].to_string(), "B+3");
//! # Ok::<(), cacumen_rush::Error>(())
//! ```
//!
//! A *move* slides one car any distance, and a *step* one cell. A *cluster* is all the states
//! that moves can reach from a board. Rows and columns count from 1.

mod allowance;
mod analyze;
mod board;
mod car;
pub mod census;
mod check;
mod explain;
mod format;
mod generate;
mod graph;
mod id;
mod kernel;
mod kin;
mod layout;
mod level;
mod memory;
mod metric;
mod moves;
mod played;
mod query;
mod search;
mod show;
mod solve;

pub use analyze::{Analysis, AnalyzeOptions, Hardest, analyze};
pub use board::Board;
pub use cacumen_core::{
    BatchOptions, Control, Date, Error, ErrorCode, ErrorKind, Lang, Line, Order, Range, Record,
    Result,
};
pub use car::{Car, Orientation, Side};
pub use check::{CheckOptions, Verdict, check};
pub use explain::{Hint, HintOptions, Reveal, Step, Steps, StepsOptions, hint, steps};
pub use format::{Format, ReadOptions, Reader, Size, read};
pub use generate::{GenerateOptions, Generated, Puzzles, daily, generate, generate_batch};
#[doc(hidden)]
pub use generate::{hunt, stock};
#[doc(hidden)]
pub use graph::sketch;
pub use graph::{DrawOptions, Drawing, Edge, Graph, GraphFormat, graph};
#[doc(hidden)]
pub use kin::Kin;
pub use layout::{Cell, Layout, SlidingCar, layout};
pub use level::Level;
pub use memory::Memory;
pub use metric::Metric;
pub use moves::Move;
#[doc(hidden)]
pub use played::Played;
pub use query::{Entry, QueryOptions, query};
pub use show::{Shown, show};
pub use solve::{Solution, SolveOptions, Status, solve};
