//! The fast walk of a cluster, shared by the census and the generator.
//!
//! It serves square boards up to 7×7 under the census's rules. A *lane* is a row or a column.
//! The cars of a lane never pass each other, so a lane has only a few *layouts* (22 on 6×6),
//! and a board is one layout for each lane, plus walls.

mod front;
mod lanes;
mod minimal;
mod position;
mod seen;
mod tables;
mod walk;

pub(crate) use lanes::Lanes;
pub(crate) use position::{Part, Position};
pub(crate) use tables::Moves;
pub(crate) use walk::{Cluster, Walker};

/// The largest board that the kernel serves.
pub(crate) const MAX_SIZE: usize = 7;
