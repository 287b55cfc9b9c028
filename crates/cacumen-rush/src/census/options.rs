//! Which census, and which part of it.

use std::fmt;
use std::str::FromStr;

use cacumen_core::text::excerpt;
use cacumen_core::{Error, Result, bad_input, options, serde_as_text};

const MAX_WALLS: u32 = 8;

/// One of several independent parts of a census, of about equal cost. It is written `I/N`,
/// with I from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub(super) index: u64,
    pub(super) count: u64,
}

impl Shard {
    /// Shard `index` of `count`.
    pub fn new(index: u64, count: u64) -> Result<Self> {
        if !(1..=count).contains(&index) {
            return Err(bad_input!(
                BadOption,
                "there is no shard {index}/{count}: shards count from 1 up to their number",
                "no existe el fragmento {index}/{count}: se cuentan desde 1 hasta su número"
            ));
        }
        Ok(Self { index, count })
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.split_once('/').map(|(i, n)| (i.trim().parse(), n.trim().parse())) {
            Some((Ok(index), Ok(count))) => Self::new(index, count),
            _ => Err(bad_input!(
                BadOption,
                "\"{0}\" is not a shard: write it like 3/8",
                "\"{0}\" no es un fragmento: escríbelo como 3/8",
                excerpt(text)
            )),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

serde_as_text!(Shard);
cacumen_core::schema!(Shard, { "type": "string" });

options! {
    /// The options of [`enumerate`](super::enumerate) and [`count`](super::count()).
    #[derive(PartialEq, Eq)]
    pub struct EnumerateOptions {
        /// The side of the board, from 4 to 7.
        size: u32 = 6,
        /// The most walls that a board may have, up to 8.
        walls: u32 = 0,
        /// Does only one part of the census, such as `3/8`.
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
