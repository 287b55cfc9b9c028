//! What `generate` and `daily` do alike for every puzzle.

use crate::{Arguments, json};
use cacumen_core::{Date, Result, bad_input};
use serde::Serialize;

/// The most puzzles in one answer, which is held in memory whole.
const MOST: u64 = 1_000_000;

fn within_limit(name: &str, count: u64) -> Result<u64> {
    if count <= MOST {
        return Ok(count);
    }
    Err(bad_input!(
        TooLarge,
        "{name}: one call makes at most {MOST} puzzles",
        "{name}: una llamada crea como mucho {MOST} puzles"
    ))
}

/// The `seed` and `n` of `generate`.
pub(crate) fn seed_and_count(arguments: &mut Arguments) -> Result<(String, u64)> {
    Ok((arguments.required("seed")?, within_limit("n", arguments.optional("n")?.unwrap_or(1))?))
}

pub(crate) fn list<T: Serialize>(puzzles: impl Iterator<Item = Result<T>>) -> Result<String> {
    let mut text = String::from("[");
    for (index, puzzle) in puzzles.enumerate() {
        text += if index == 0 { "" } else { "," };
        text += &json(&puzzle?)?;
    }
    Ok(text + "]")
}

/// The `series`, `date` and `days` of `daily`.
pub(crate) struct Days {
    series: String,
    first: Date,
    days: Option<u32>,
}

impl Days {
    pub(crate) fn take(arguments: &mut Arguments) -> Result<Self> {
        let (first, days): (Date, Option<u32>) =
            (arguments.required("date")?, arguments.optional("days")?);
        within_limit("days", days.unwrap_or(1).into())?;
        first.plus_days(days.unwrap_or(1).saturating_sub(1))?;
        Ok(Self { series: arguments.optional("series")?.unwrap_or_default(), first, days })
    }

    pub(crate) fn each<T: Serialize>(
        &self,
        daily: impl Fn(&str, Date) -> Result<T>,
    ) -> Result<String> {
        let day = |offset| daily(&self.series, self.first.plus_days(offset)?);
        match self.days {
            Some(days) => list((0..days).map(day)),
            None => json(&day(0)?),
        }
    }
}
