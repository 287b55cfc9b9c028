//! A part of a census.

use std::fmt;
use std::str::FromStr;

use cacumen_core::text::excerpt;
use cacumen_core::{Error, Result, bad_input, serde_as_text};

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
