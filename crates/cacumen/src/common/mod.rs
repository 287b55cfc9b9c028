//! What every verb shares: flags, input, ordered batches, output and files.

mod answer;
pub mod batch;
mod context;
mod feed;
pub mod files;
mod input;
mod manual;
mod pictures;
pub mod prose;
mod seeds;
pub mod signals;
pub mod style;
mod usage;

pub use answer::{Answer, Status};
pub use context::{Context, GlobalArgs};
pub use input::{InputArgs, Source};
pub use manual::manual;
pub use pictures::{Drawing, PictureArgs};
pub use seeds::{DailyArgs, GeneratorArgs, SeedArgs, only_level, seed_or_fresh};
pub use usage::{choice, refuse, wider_than};
