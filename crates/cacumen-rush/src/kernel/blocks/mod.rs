//! The walk of a cluster, several states at a time. The census uses it on boards up to 6×6.
//!
//! Most states of a large cluster differ only in cars that are in no one's way, and lie at the
//! same distance from a goal. So three parallel lanes with much room are set apart as *inner*
//! lanes. One layout of all the *outer* lanes is a *block*, and any set of a block's states fits
//! 256 bits:
//!
//! ```text
//! bit of a byte                  rank of the first inner lane
//! byte, modulo 6                 rank of the second
//! byte, divided by 6             rank of the third
//! ```
//!
//! A layer of the search is then a list of *visits*, each a block with some of its states:
//!
//! ```text
//! for each visit of the layer:
//!     reach(its block, its states after one move of an inner car)       shuffles of bytes
//!     for each move that the outer cars leave free:
//!         reach(the block that it leads to, its states & gate)          one AND
//! for each block that gained states:
//!     visit it in the next layer, with those states
//! ```
//!
//! A move's *gate* holds the states in which no inner car stands on the cells that it sweeps.
//!
//! | File | Job |
//! |---|---|
//! | `states` | A set of one block's states, and the tables that move inner cars |
//! | `split` | Choose the inner lanes of a family, and build its gates |
//! | `spread` | Search breadth first, and keep each state's distance |
//! | `walk` | Survey a cluster from its goals |

mod split;
mod spread;
mod states;
mod walk;

pub(crate) use walk::BlockWalker;

/// The most rows, and columns, of a board that is walked in blocks.
const SIDE: usize = <u64 as super::Moves>::SIDE;
/// The sets of cells of one lane.
const CELL_SETS: usize = 1 << SIDE;
