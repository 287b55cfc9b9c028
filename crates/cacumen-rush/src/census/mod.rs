//! The census: every cluster of a board size whose hardest state is a minimal puzzle.
//!
//! [`enumerate`] runs a whole census, or one shard, in memory. For longer work a [`Plan`] cuts a
//! shard into numbered units that can run anywhere and come back as bytes, and [`merge`] checks
//! and joins them. With the `folder` feature, `Folder` keeps those bytes on disk.
//!
//! ```
//! use cacumen_rush::Control;
//! use cacumen_rush::census::{EnumerateOptions, enumerate};
//!
//! let database = enumerate(&EnumerateOptions::new().size(4), &Control::new())?;
//! assert_eq!(database.lines().next(), Some("07 BBBFEAAFEoCCEDDD 8"));
//! # Ok::<(), cacumen_rush::Error>(())
//! ```

mod count;
mod database;
#[cfg(feature = "folder")]
mod folder;
mod merge;
mod options;
mod plan;
mod seal;
mod shard;
mod suspects;
mod task;

pub use count::{Count, count};
pub use database::{Database, Totals};
#[cfg(feature = "folder")]
pub use folder::Folder;
pub use merge::merge;
pub use options::EnumerateOptions;
pub use plan::{Plan, enumerate};
pub use shard::Shard;
