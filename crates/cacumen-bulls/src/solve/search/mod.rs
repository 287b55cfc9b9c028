//! Constraint search for the codes that fit some clues, without listing the game.
//!
//! Bulls plus cows, the *matches*, depends only on which symbols a code holds, and bulls only on
//! where they stand. So the search first chooses a *stock*, the number of copies of each symbol,
//! and then arranges it. Symbols that some total of matches depends on are *tracked*. The others
//! form a *pool*, of which the stock fixes only the size.
//!
//! Each clue's running count is one byte of a vector, so a step tests all the clues at once:
//!
//! ```text
//! byte         0        1       ...   31
//! so far     clue 1   clue 2    ...   0 if there is no such clue
//! dead if    so far > most,  or  so far + all that can still come < least,  in any byte
//! ```
//!
//! # A worked example
//!
//! The code is three different symbols of `0-4`, and the clues are `012 1 1` and `103 0 2`.
//! Neither guess holds a 4, which is the pool. The second clue has no bull, so it bars 1 from the
//! first position, 0 from the second and 3 from the third. Both clues want two matches:
//!
//! ```text
//! tracked symbol    0     1     2     3
//! its matches      1 1   1 1   1 0   0 1      in the first clue, and in the second
//! ```
//!
//! Three stocks add up to `2 2`. Each is arranged in the ways that are not barred, and the first
//! clue then wants one bull:
//!
//! ```text
//! stock              arrangements, with their bulls in the first clue
//! 0, 1, the pool     014 (2)   041 (1)   410 (1)
//! 0, 2, 3            032 (2)   230 (0)   320 (0)
//! 1, 2, 3            231 (0)   312 (2)   321 (0)
//! ```
//!
//! So the codes are `041` and `410`. `tests.rs` checks these numbers.
//!
//! Where the clues give only bulls there is no stock to choose, and `weights.rs` takes over.

mod counts;
mod problem;
mod run;
#[cfg(test)]
mod tests;
mod weights;

pub(super) use problem::{Domains, Problem};
pub(super) use run::Halt;
