//! Amounts of memory, as users write them.

use std::str::FromStr;

use cacumen_core::text::excerpt;
use cacumen_core::{Error, Result, bad_input};

/// A number of bytes, written `512M`, `4GiB`, `1.5G` or in full. Units are powers of 1024.
/// The default is 2 GiB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Memory(pub(crate) u64);

impl Memory {
    /// No limit.
    pub(crate) const ANY: Self = Self(u64::MAX);
}

impl Default for Memory {
    fn default() -> Self {
        Self(2 << 30)
    }
}

impl From<u64> for Memory {
    fn from(bytes: u64) -> Self {
        Self(bytes)
    }
}

impl FromStr for Memory {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let lower = text.trim().to_ascii_lowercase();
        let (number, unit) = lower.split_at(lower.find(char::is_alphabetic).unwrap_or(lower.len()));
        let unit = unit.strip_suffix("ib").or(unit.strip_suffix('b')).unwrap_or(unit);
        let bytes = || {
            let power = ["", "k", "m", "g", "t"].iter().position(|&known| known == unit)?;
            let (whole, fraction) = number.trim().split_once('.').unwrap_or((number.trim(), ""));
            let digits: u64 = [whole, fraction].concat().parse().ok()?;
            let scale = 10u128.checked_pow(fraction.len() as u32)?;
            u64::try_from((u128::from(digits) << (10 * power)) / scale).ok()
        };
        bytes().map(Self).ok_or_else(|| {
            let text = excerpt(text);
            bad_input!(
                BadOption,
                "\"{text}\" is not an amount of memory: write it like 512M or 4G",
                "\"{text}\" no es una cantidad de memoria: escríbela como 512M o 4G"
            )
        })
    }
}

cacumen_core::from_text_or_number!(Memory);
cacumen_core::schema!(Memory, { "type": ["integer", "string"] });
