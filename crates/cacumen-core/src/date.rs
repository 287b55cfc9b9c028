//! Calendar dates for daily puzzles.
//!
//! The arithmetic is here, not in a date library, because a day's number is part of what a
//! seed promises and the WebAssembly builds have a size budget.

use crate::{Error, Result, bad_input};
use std::{fmt, str::FromStr};

/// A day of the Gregorian calendar, from 0001-01-01 to 9999-12-31, written `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    /// Days since 0001-01-01.
    day_number: u32,
}

fn days_before_year(year: u32) -> u32 {
    let past = year - 1;
    past * 365 + past / 4 - past / 100 + past / 400
}

fn month_lengths(year: u32) -> [u32; 12] {
    let february = days_before_year(year + 1) - days_before_year(year) - 337;
    [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
}

impl Date {
    /// The date with this year, month (1–12) and day (from 1).
    pub fn new(year: u32, month: u32, day: u32) -> Result<Self> {
        if (1..=9999).contains(&year) && (1..=12).contains(&month) {
            let lengths = month_lengths(year);
            if (1..=lengths[month as usize - 1]).contains(&day) {
                let before_month: u32 = lengths[..month as usize - 1].iter().sum();
                return Ok(Self { day_number: days_before_year(year) + before_month + day - 1 });
            }
        }
        Err(bad_input!(
            BadOption,
            "{year:04}-{month:02}-{day:02} is not a day of the calendar",
            "{year:04}-{month:02}-{day:02} no es un día del calendario"
        ))
    }

    /// The date `days` later. It fails past 9999-12-31.
    pub fn plus_days(self, days: u32) -> Result<Self> {
        match self.day_number.checked_add(days) {
            Some(day_number) if day_number < days_before_year(10_000) => Ok(Self { day_number }),
            _ => Err(bad_input!(
                BadOption,
                "dates end at 9999-12-31",
                "las fechas terminan el 9999-12-31"
            )),
        }
    }

    /// Days since 0001-01-01.
    #[doc(hidden)]
    pub fn day_number(self) -> u32 {
        self.day_number
    }
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number = |part: &str, width: usize| {
            (part.len() == width && part.bytes().all(|byte| byte.is_ascii_digit()))
                .then(|| part.parse().ok())?
        };
        if let [year, month, day] = text.trim().split('-').collect::<Vec<_>>()[..]
            && let (Some(year), Some(month), Some(day)) =
                (number(year, 4), number(month, 2), number(day, 2))
        {
            return Self::new(year, month, day);
        }
        Err(bad_input!(
            BadOption,
            "{text:?} is not a date: write YYYY-MM-DD",
            "{text:?} no es una fecha: escribe AAAA-MM-DD"
        ))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut year = self.day_number / 366 + 1;
        while days_before_year(year + 1) <= self.day_number {
            year += 1;
        }
        let (mut month, mut day) = (0, self.day_number - days_before_year(year));
        let lengths = month_lengths(year);
        while day >= lengths[month] {
            day -= lengths[month];
            month += 1;
        }
        write!(f, "{year:04}-{:02}-{:02}", month + 1, day + 1)
    }
}

crate::serde_as_text!(Date);
crate::schema!(Date, { "type": "string" });

#[cfg(test)]
mod tests {
    use super::Date;

    #[test]
    fn days_follow_the_calendar() {
        let after = |text: &str, days| text.parse::<Date>().unwrap().plus_days(days);
        assert_eq!(after("2024-02-28", 1).unwrap().to_string(), "2024-02-29");
        assert_eq!(after("2100-02-28", 1).unwrap().to_string(), "2100-03-01");
        assert_eq!(after("2026-12-31", 366).unwrap().to_string(), "2028-01-01");
        assert_eq!(after("1970-01-01", 0).unwrap().day_number(), 719_162);
        assert!(after("9999-12-31", 1).is_err());
        for text in ["2027-02-29", "2027-1-1", "01/02/2027", "0000-01-01", "2027-13-01"] {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }
}
