//! What `generate` and `daily` take for every puzzle.

use crate::{Date, Result, options};

options! {
    /// Which puzzles of a kind are made.
    pub struct SeedOptions {
        /// How many puzzles.
        n: u64 = 1,
        /// Any text: the same seed and options give the same puzzles. Unless set, one is drawn and
        /// reported.
        seed: Option<String> = None,
    }
}

impl SeedOptions {
    pub fn count(&self) -> u64 {
        self.n
    }

    pub fn given_seed(&self) -> Option<&str> {
        self.seed.as_deref()
    }
}

options! {
    /// Which days' puzzles are made.
    pub struct DayOptions {
        /// The first day. Unless set, it is today, in local time.
        #[flag(value("YYYY-MM-DD"))]
        date: Option<Date> = None,
        /// A name that gives your app its own puzzles.
        #[flag(value("NAME"))]
        series: String = String::new(),
        /// Gives the puzzles of so many days in a row.
        #[flag(short('n'))]
        days: Option<u32> = None,
    }
}

/// Days in a row, all of which are in the calendar.
pub struct Days {
    pub first: Date,
    /// `None` for a single day that was not asked for as a list.
    pub count: Option<u32>,
    pub series: String,
}

impl DayOptions {
    /// The days that are asked for. An engine has no clock, so `today` comes from its caller.
    pub fn resolve(self, today: impl FnOnce() -> Result<Date>) -> Result<Days> {
        let first = self.date.map_or_else(today, Ok)?;
        first.plus_days(self.days.unwrap_or(1).saturating_sub(1))?;
        Ok(Days { first, count: self.days, series: self.series })
    }
}
