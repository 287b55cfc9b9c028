//! Searches that work on any board: any size, any exit, any cars.

mod cluster;
mod estimate;
mod fast;
mod lot;
mod shortest;
mod small;
mod states;

pub(crate) use cluster::{Cluster, FAR};
pub(crate) use fast::short;
pub(crate) use lot::Lot;
pub(crate) use shortest::shortest;
pub(crate) use small::{any_position, position, shortest_if_small};

/// A car's number in `Board::cars`, and the place along its lane that it slides to.
pub(crate) type Slide = (usize, u8);

pub(crate) enum Outcome {
    Found(Vec<Slide>),
    /// There is no solution, or none within the bound asked for.
    None,
    /// The memory ran out first.
    Limit,
}
