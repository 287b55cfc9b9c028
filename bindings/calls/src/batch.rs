//! What `generate` and `daily` do alike for every puzzle.

use crate::schema::{Described, Shape};
use crate::verb::{Job, Verb, answers, check_count, to_json};
use cacumen_core::arguments::{Options, missing};
use cacumen_core::{Control, Date, Result, options};
use serde::Serialize;

options! {
    /// What every `generate` takes.
    struct Seeded {
        /// How many puzzles.
        n: u64 = 1,
        /// Any text. Without it a seed is drawn, and each puzzle reports it as `seed`.
        seed: Option<String> = None,
    }
}

options! {
    /// What every `daily` takes.
    struct Dated {
        /// The day: today, in local time, unless given.
        date: Option<Date> = None,
        /// A name that gives your app its own puzzles.
        series: String = String::new(),
        /// Makes a list, with the puzzles of so many days in a row.
        days: Option<u32> = None,
    }
}

impl Verb {
    /// A verb that makes the first `n` results of a seed. `is_divisible` says whether the engine
    /// skips some for free.
    pub(crate) fn seeded<O, R, P>(
        name: &'static str,
        generate: fn(&O, &str, u64, &Control) -> Result<P>,
        is_divisible: fn(&O) -> bool,
    ) -> Self
    where
        O: Options + Described + Send + Sync + 'static,
        R: Serialize + Described,
        P: Iterator<Item = Result<R>> + Send + 'static,
    {
        let mut verb = Self::new::<(), (Seeded, O), R>(name, move |(seeded, options)| {
            let seed = seeded.seed.ok_or_else(|| missing("seed"))?;
            Ok(Job::Batch {
                count: seeded.n,
                is_divisible: is_divisible(&options),
                make: Box::new(move |part, control| {
                    let puzzles = generate(&options, &seed, part.end, control)?;
                    Ok(answers(puzzles.skip(part.start as usize)))
                }),
            })
        });
        verb.signature.shape = Shape::Batch;
        verb.threaded()
    }

    /// The verb `daily`, which answers with one puzzle, or with a list if `days` is given.
    pub(crate) fn daily<O, R>(daily: fn(&O, &str, Date, &Control) -> Result<R>) -> Self
    where
        O: Options + Described + Send + Sync + 'static,
        R: Serialize + Described + 'static,
    {
        let mut verb = Self::new::<(), (Dated, O), R>("daily", move |(dated, options)| {
            let first = dated.date.ok_or_else(|| missing("date"))?;
            let days = dated.days.unwrap_or(1);
            check_count("days", days.into())?;
            first.plus_days(days.saturating_sub(1))?;
            Ok(Job::Each(Box::new(move |_, control| {
                let day =
                    |offset| daily(&options, &dated.series, first.plus_days(offset)?, control);
                let answer = match dated.days {
                    None => day(0).map(|puzzle| to_json(&puzzle)),
                    Some(_) => {
                        (0..days).map(day).collect::<Result<Vec<R>>>().map(|all| to_json(&all))
                    }
                };
                vec![answer]
            })))
        });
        verb.signature.shape = Shape::Daily;
        verb
    }
}
