//! Which census, and which part of it.

use cacumen_core::{Result, bad_input, options};

use super::Shard;

const MAX_WALLS: u32 = 8;

options! {
    /// The options of [`enumerate`](super::enumerate) and [`count`](super::count()).
    #[derive(PartialEq, Eq)]
    pub struct EnumerateOptions {
        /// The side of the board, from 4 to 7.
        size: u32 = 6,
        /// The most walls that a board may have, up to 8.
        walls: u32 = 0,
        /// Does only one part of the census, such as `3/8`.
        #[flag(value("I/N"))]
        shard: Shard = Shard { index: 1, count: 1 },
        /// Adds to each line the number of states at each distance.
        distances: bool = false,
    }
}

impl EnumerateOptions {
    pub(super) fn check(&self) -> Result<()> {
        let Self { size, walls, .. } = self;
        if !(4..=7).contains(size) {
            Err(bad_input!(
                BadOption,
                "the census takes sizes from 4 to 7, not {size}",
                "el censo admite tamaños de 4 a 7, no {size}"
            ))
        } else if *walls > MAX_WALLS {
            Err(bad_input!(
                BadOption,
                "the census takes at most {MAX_WALLS} walls, not {walls}",
                "el censo admite como mucho {MAX_WALLS} muros, no {walls}"
            ))
        } else {
            Ok(())
        }
    }
}
