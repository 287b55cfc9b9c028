//! What the cacumen engines share: seeds, IDs, errors, languages and text decoding.
//!
//! Each engine re-exports the types that its callers need, so most programs do not depend on
//! this crate by name.

#[cfg(feature = "serde")]
#[doc(hidden)]
pub mod arguments;
mod code;
mod control;
mod date;
mod error;
#[doc(hidden)]
pub mod id;
mod lang;
mod named;
mod options;
mod order;
#[cfg(feature = "serde")]
#[doc(hidden)]
pub mod output;
#[doc(hidden)]
pub mod parallel;
mod range;
#[doc(hidden)]
pub mod read;
mod reasoning;
mod record;
#[doc(hidden)]
pub mod requests;
mod schema;
mod seed;
#[doc(hidden)]
pub mod sieve;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod versions;

pub use code::ErrorCode;
pub use control::Control;
pub use date::Date;
pub use error::{Error, ErrorKind, Result};
pub use lang::Lang;
#[doc(hidden)]
pub use lang::level_title;
pub use order::{BatchOptions, Order};
pub use range::Range;
pub use reasoning::Line;
#[doc(hidden)]
pub use reasoning::Reasoning;
pub use record::Record;
#[doc(hidden)]
pub use seed::{Seed, Stream};

#[cfg(feature = "serde")]
#[doc(hidden)]
pub use {named::TextOrNumber, serde as __serde, serde_json::Value as __Value};
