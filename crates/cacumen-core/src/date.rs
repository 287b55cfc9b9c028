//! Calendar dates for daily puzzles.

use crate::{Error, Result, bad_input};
use jiff::{SignedDuration, civil};
use std::{fmt, str::FromStr};

/// A day of the Gregorian calendar, from 0001-01-01 to 9999-12-31, written `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    civil: civil::Date,
}

/// The day whose number is 0. Daily seeds depend on it.
const FIRST: civil::Date = civil::Date::constant(1, 1, 1);
const HOURS_IN_A_DAY: i64 = 24;

fn calendar_day(year: u32, month: u32, day: u32) -> Option<civil::Date> {
    let date =
        civil::Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?);
    date.ok().filter(|&date| date >= FIRST)
}

impl Date {
    /// The date with this year, month (1–12) and day (from 1).
    pub fn new(year: u32, month: u32, day: u32) -> Result<Self> {
        match calendar_day(year, month, day) {
            Some(civil) => Ok(Self { civil }),
            None => Err(bad_input!(
                BadOption,
                "{year:04}-{month:02}-{day:02} is not a day of the calendar",
                "{year:04}-{month:02}-{day:02} no es un día del calendario"
            )),
        }
    }

    /// The date `days` later. It fails past 9999-12-31.
    pub fn plus_days(self, days: u32) -> Result<Self> {
        let later = SignedDuration::from_hours(i64::from(days) * HOURS_IN_A_DAY);
        match self.civil.checked_add(later) {
            Ok(civil) => Ok(Self { civil }),
            _ => Err(bad_input!(
                BadOption,
                "dates end at 9999-12-31",
                "las fechas terminan el 9999-12-31"
            )),
        }
    }

    /// Days since 0001-01-01. Frozen: daily puzzles are drawn by this number.
    #[doc(hidden)]
    pub fn day_number(self) -> u32 {
        (self.civil.duration_since(FIRST).as_hours() / HOURS_IN_A_DAY) as u32
    }
}

/// Reads `YYYY-MM-DD` and none of the other forms of ISO 8601.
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
        write!(f, "{:04}-{:02}-{:02}", self.civil.year(), self.civil.month(), self.civil.day())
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
        assert_eq!(after("0001-01-01", 0).unwrap().day_number(), 0);
        assert_eq!(after("0001-01-01", 3_652_058).unwrap().to_string(), "9999-12-31");
        assert_eq!(after("9999-12-31", 0).unwrap().day_number(), 3_652_058);
        assert!(after("9999-12-31", 1).is_err());
        assert!(after("2027-01-01", u32::MAX).is_err());
        assert!(Date::new(10_000, 1, 1).is_err());
        assert!(Date::new(2027, 257, 1).is_err());
        for text in ["2027-02-29", "2027-1-1", "01/02/2027", "0000-01-01", "2027-13-01"] {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }
}
