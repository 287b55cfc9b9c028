//! Inclusive ranges, as users write them.

use crate::{Error, Result, bad_input};
use std::ops::{RangeFrom, RangeInclusive};
use std::{fmt, str::FromStr};

/// An inclusive range of whole numbers, written `20..30`, `20..`, `..30` or `20`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Range {
    min: u32,
    max: u32,
}

impl Range {
    /// The smallest number in the range.
    pub fn min(self) -> u32 {
        self.min
    }

    /// The largest number in the range: `u32::MAX` if it is open.
    pub fn max(self) -> u32 {
        self.max
    }

    /// Whether `value` lies in the range.
    pub fn contains(self, value: u32) -> bool {
        (self.min..=self.max).contains(&value)
    }
}

impl From<u32> for Range {
    fn from(value: u32) -> Self {
        Self { min: value, max: value }
    }
}

impl From<RangeInclusive<u32>> for Range {
    fn from(range: RangeInclusive<u32>) -> Self {
        Self { min: *range.start(), max: *range.end() }
    }
}

impl From<RangeFrom<u32>> for Range {
    fn from(range: RangeFrom<u32>) -> Self {
        Self { min: range.start, max: u32::MAX }
    }
}

impl FromStr for Range {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let malformed = || {
            bad_input!(
                BadOption,
                "{text:?} is not a range: write 20..30, 20.. or 20",
                "{text:?} no es un intervalo: escribe 20..30, 20.. o 20"
            )
        };
        let bound = |part: &str, open: u32| match part.trim() {
            "" => Ok(open),
            number => number.parse::<u32>().map_err(|_| malformed()),
        };
        if !text.bytes().any(|byte| byte.is_ascii_digit()) {
            return Err(malformed());
        }
        let (low, high) = text.split_once("..").unwrap_or((text, text));
        let (min, max) = (bound(low, 0)?, bound(high, u32::MAX)?);
        if min > max {
            return Err(bad_input!(
                BadOption,
                "the range {text} is empty: put the smaller number first",
                "el intervalo {text} está vacío: pon primero el número menor"
            ));
        }
        Ok(Self { min, max })
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.min, self.max) {
            (min, max) if min == max => write!(f, "{min}"),
            (min, u32::MAX) => write!(f, "{min}.."),
            (min, max) => write!(f, "{min}..{max}"),
        }
    }
}

crate::serde_as_text!(Range, "RANGE", &[]);
crate::schema!(named Range, {
    "description": "An inclusive range: `\"20..30\"`, `\"20..\"`, `\"..30\"` or `20`.",
    "type": ["integer", "string"]
});

#[cfg(test)]
mod tests {
    use super::Range;

    #[test]
    fn reads_and_writes_each_form() {
        for (text, min, max) in [("20..30", 20, 30), ("20..", 20, u32::MAX), ("20", 20, 20)] {
            let range: Range = text.parse().unwrap();
            assert_eq!((range.min(), range.max(), range.to_string()), (min, max, text.into()));
        }
        for text in ["", "..", "30..20", "a..b", "-1", "1...2"] {
            assert!(text.parse::<Range>().is_err(), "{text}");
        }
    }
}
