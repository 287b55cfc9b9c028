//! Which rows of a database to keep.

use cacumen_core::{Range, options};

use crate::Level;

options! {
    /// The options of [`query`](crate::query). A row must pass every filter that is set.
    pub struct QueryOptions {
        /// Keeps rows by their number of moves.
        moves: Option<Range> = None => some(impl Into<Range>),
        /// Keeps the rows of one level.
        level: Option<Level> = None => some(Level),
        /// Keeps rows by their number of walls.
        walls: Option<Range> = None => some(impl Into<Range>),
        /// Keeps rows by their number of cars and trucks, the red car included.
        pieces: Option<Range> = None => some(impl Into<Range>),
        /// Keeps rows by the size of their cluster.
        states: Option<Range> = None => some(impl Into<Range>),
        /// Keeps the rows that the boxed game can build: 6×6, with no wall, at most 12 cars (the
        /// red one among them) and at most 4 trucks.
        boxed: bool = false,
        /// Keeps so many of the rows that pass, drawn evenly, in their own order.
        #[flag(short('n'))]
        sample: Option<u64> = None => by_hand,
        /// Any text: the same seed gives the same sample.
        #[flag(needs("sample"))]
        seed: String = String::new() => by_hand,
    }
}

impl QueryOptions {
    /// Keeps `count` of the rows that pass, drawn evenly by `seed`, in their own order.
    pub fn sample(self, count: u64, seed: &str) -> Self {
        Self { sample: Some(count), seed: seed.to_owned(), ..self }
    }
}
