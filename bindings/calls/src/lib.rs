//! Every verb as one kind of call: a name and a JSON object in, the verb's JSON out.
//!
//! Each puzzle has a table of its verbs, in the module of its name. JavaScript and Python both call
//! through those tables, and their functions and types are generated from them. Arguments are named
//! as the command's flags are, in snake_case. Every verb takes `lang`.
//!
//! Nothing here reads a clock or draws a seed, so a binding must supply `seed` and `date`.
//!
//! ```
//! use cacumen_calls::{Arguments, Control, find, sudoku};
//!
//! let arguments = Arguments::parse(r#"{"puzzle": "1.....2..3.....4"}"#)?;
//! let answer = find(sudoku::verbs(), "count")?.call(arguments, &Control::new())?;
//! assert_eq!(answer, r#"{"count":1,"exact":true}"#);
//! # Ok::<(), cacumen_calls::Error>(())
//! ```

#[macro_use]
mod inputs;

mod batch;
pub mod bulls;
#[cfg(feature = "schema")]
mod constants;
#[cfg(feature = "schema")]
mod description;
#[cfg(feature = "files")]
mod files;
#[cfg(feature = "pictures")]
pub mod pictures;
#[cfg(feature = "print")]
pub mod print;
pub mod rush;
#[cfg(feature = "scan")]
pub mod scan;
mod schema;
pub mod sudoku;
mod verb;

pub use cacumen_core::arguments::{Arguments, Options};
pub use cacumen_core::{Control, Error, ErrorCode, ErrorKind, Lang, Result};
#[cfg(feature = "schema")]
pub use description::schema;
pub use verb::{Answers, Job, Speech, Verb, find, to_json};
