//! Every verb as one kind of call: a name and a JSON object in, the verb's JSON out.
//!
//! The language bindings are thin layers over this crate. Each puzzle is a feature and a function
//! of the same name. Arguments are named as the command's flags are, in snake_case, and a `null`
//! is an argument left out. Every verb takes `lang`.
//!
//! Nothing here reads a clock or draws a seed, so a binding must supply `seed` and `date`.
//! `generate` answers with a list. `daily` answers with one puzzle, or with a list if `days` is
//! given.
//!
//! ```
//! use cacumen_calls::{Arguments, Control};
//!
//! let arguments = Arguments::parse(r#"{"puzzle": "1.....2..3.....4"}"#)?;
//! let answer = cacumen_calls::sudoku("count", arguments, &Control::new())?;
//! assert_eq!(answer, r#"{"count":1,"exact":true}"#);
//! # Ok::<(), cacumen_calls::Error>(())
//! ```

mod arguments;
mod batch;
#[cfg(feature = "bulls")]
mod bulls;
#[cfg(feature = "rush")]
mod rush;
#[cfg(feature = "sudoku")]
mod sudoku;

pub use arguments::Arguments;
#[cfg(feature = "bulls")]
pub use bulls::bulls;
pub use cacumen_core::{Control, Error, ErrorKind, Lang, Result};
#[cfg(feature = "rush")]
pub use rush::rush;
#[cfg(feature = "sudoku")]
pub use sudoku::sudoku;

fn json(answer: &impl serde::Serialize) -> Result<String> {
    serde_json::to_string(answer).map_err(|cause| Error::io(&cause.into()))
}

fn unknown_verb(verb: &str) -> Error {
    let verb = cacumen_core::text::excerpt(verb);
    cacumen_core::bad_input!(
        UnknownOption,
        "there is no verb \"{verb}\"",
        "no existe el verbo \"{verb}\""
    )
}
