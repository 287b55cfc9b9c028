//! What a caller may ask of the generator.

use cacumen_core::{Range, options};

use crate::Level;

options! {
    /// The options of [`generate`](super::generate) and [`daily`](super::daily).
    pub struct GenerateOptions {
        /// The level: easy (to 9 moves), medium (to 17), hard (to 25), master (to 35) or extreme. With
        /// neither a level nor moves, it is medium (easy on 4×4).
        level: Option<Level> = None => some(Level),
        /// The number of moves of the shortest solution: `20`, `20..30` or `20..`.
        moves: Option<Range> = None => some(impl Into<Range>),
        /// The exact number of walls, up to 4 (none on 4×4). The puzzle needs every one.
        walls: u32 = 0,
        /// The side of the board, from 4 to 7.
        size: u32 = 6,
        /// Makes only what the boxed game can build: at most 12 cars and 4 trucks on 6×6.
        boxed: bool = false,
        /// How often a shortest solution must back the red car away from the exit, such as `1..`.
        retreats: Option<Range> = None => some(impl Into<Range>),
        /// The version of the generator: 3 unless set.
        generator: Option<u32> = None => some(u32),
    }
}
