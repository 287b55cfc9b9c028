//! Bulls and Cows, and Mastermind: solve clues, prove strategies, and make lock riddles.
//!
//! A *secret* is a row of symbols. A *guess* earns a *bull* for each right symbol in the right
//! place and a *cow* for each right symbol elsewhere. A *clue* is a guess with its reply, the
//! *candidates* are the codes that fit every clue, and a guess splits them into *classes*, one
//! for each reply. Codes cross this API as text, in the game's own symbols.
//!
//! ```
//! use cacumen_bulls::{Control, SolveOptions, solve};
//!
//! let lock = "682 1 0\n614 0 1\n206 0 2\n738 0 0\n780 0 1";
//! let solution = solve(lock, &SolveOptions::new(), &Control::new())?;
//! assert_eq!(solution.candidates, ["042"]);
//! # Ok::<(), cacumen_bulls::Error>(())
//! ```

mod alphabet;
mod check;
mod clue;
mod code;
mod colours;
mod deduce;
mod draw;
mod explain;
mod format;
mod generate;
mod id;
mod identify;
mod kernel;
mod letters;
mod level;
mod options;
mod pattern;
mod play;
mod puzzle;
mod review;
mod riddle;
mod rules;
mod score;
mod secret;
mod solve;
mod strategy;
mod text;
mod words;

pub use cacumen_core::{
    BatchOptions, Control, Date, Error, ErrorCode, ErrorKind, Lang, Line, Order, Record, Result,
};
pub use check::{CheckOptions, Verdict, check};
pub use code::Scoring;
pub use explain::{Hint, HintOptions, Reveal, Step, Steps, StepsOptions, hint, steps};
#[doc(hidden)]
pub use format::WordFile;
pub use format::{Format, read_words};
#[doc(hidden)]
pub use generate::draw;
pub use generate::{GenerateOptions, Puzzles, daily, generate, generate_batch};
pub use identify::{Identification, identify};
pub use level::Level;
pub use options::{Preset, RulesOptions};
pub use puzzle::Puzzle;
pub use review::Turn;
pub use riddle::{Riddle, Row, show};
pub use rules::Rules;
pub use score::{Score, score};
pub use secret::{RateOptions, Rating, SecretOptions, rate, secret};
pub use solve::{Alternative, Change, Correction, Diagnosis, Solution, SolveOptions, read, solve};
pub use strategy::{Method, Strategy, StrategyOptions, Tree, strategy};
