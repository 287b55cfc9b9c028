//! The fast walk of a cluster, shared by the census and the generator.
//!
//! It serves square boards up to 7×7 under the census's rules. Rows and columns count from 0.
//!
//! - A *lane* is a row or a column.
//! - The cars of a lane never pass each other, so a lane has only a few *layouts* (22 on 6×6).
//! - The layouts with the same lengths in the same order form a *group*, which no move leaves.
//!   A layout's place in its group is its *rank*.
//! - A *position* is one layout for each lane, plus walls.
//! - A *family* is all the positions with the same group in every lane, even those whose cars
//!   overlap. The ranks of a position, read as digits, are its *index* in its family.
//!
//! # A worked example
//!
//! A lane of a 4×4 board has six layouts, in three groups:
//!
//! ```text
//! layout    0      1      2      3      4      5
//! cells    ....   XX..   .XX.   ..XX   XXX.   .XXX
//! group     0      1      1      1      2      2
//! rank      0      0      1      2      0      1
//! ```
//!
//! This board has layout 1 in row 1 and in column 2, and layout 0 elsewhere:
//!
//! ```text
//! . . B .      lane             layout   covered   code   legal moves
//! A A B .       1 (row 1)         1       XXX.     135    none
//! . . . .       8 (column 2)      1       XX..     131    40 (to layout 2), 41 (to layout 3)
//! . . . .
//! ```
//!
//! Columns are lanes 6 and up, and each lane has five move numbers, so those of column 2 start
//! at 40. One look-up of a lane's [`code`] gives its legal moves.
//!
//! The family has 3 × 3 positions, and the index is the rank of row 1 plus 3 times that of
//! column 2. Move 41 slides B to the bottom. It adds 2 × 3 to the index, and one vector to the
//! codes, which changes the layout of column 2 and the covered cells of all the rows at once.
//!
//! A [`Walker`] starts at the goal and spreads outward, marking each index that it meets:
//!
//! ```text
//! distance   0    1      2
//! indexes    8    6 7    0 3
//! ```
//!
//! So the cluster has five states, and the board above, index 0, is its hardest. `tests.rs`
//! checks these numbers.
//!
//! # The files, from the bottom up
//!
//! | File | Job |
//! |---|---|
//! | `layouts`, `position` | Number the layouts, and describe a board by them |
//! | `code`, `tables` | Pack a lane into 16 bits, and tabulate its moves |
//! | `seen`, `front` | Search one family breadth first |
//! | `walk`, `minimal` | Survey a cluster from its goals, and solve a board from its start |
//! | `layer` | List a cluster's states at one distance |
//! | `blocks/` | Survey a cluster several states at a time |

mod blocks;
mod code;
mod front;
mod layer;
mod layouts;
mod minimal;
mod position;
mod seen;
mod tables;
#[cfg(test)]
mod tests;
mod walk;

pub(crate) use blocks::BlockWalker;
pub(crate) use layer::layer;
pub(crate) use layouts::{Layouts, MAX_SIZE};
pub(crate) use position::{Part, Position};
pub(crate) use tables::Moves;
pub(crate) use walk::{Report, Survey, Walker};
