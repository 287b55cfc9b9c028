//! What every verb shares: flags, input, ordered batches, output and files.

mod album;
mod answer;
pub mod batch;
mod context;
mod feed;
pub mod files;
mod flags;
mod input;
pub mod lists;
mod manual;
pub mod marking;
mod pictures;
pub mod prose;
pub mod seal;
mod seeds;
pub mod signals;
pub mod style;
mod usage;
pub mod words;

pub use answer::{Answer, Status};
pub use context::{Context, GlobalArgs};
pub(crate) use flags::omitted;
pub use flags::{Flags, Omitted};
pub use input::{InputArgs, Source};
pub use manual::manual;
pub use pictures::{Drawing, PictureArgs};
pub use seeds::seed_or_fresh;
pub use usage::refuse;
