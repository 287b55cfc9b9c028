//! What `generate` and `daily` do alike for every puzzle.

use crate::schema::{Described, Shape};
use crate::verb::{Job, Verb, answers, check_count, to_json};
use cacumen_core::arguments::{Options, missing};
use cacumen_core::requests::{DayOptions, SeedOptions};
use cacumen_core::{Control, Date, Result};
use serde::Serialize;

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
        let mut verb = Self::new::<(), (SeedOptions, O), R>(name, move |(seeded, options)| {
            let seed = seeded.given_seed().ok_or_else(|| missing("seed"))?.to_owned();
            Ok(Job::Batch {
                count: seeded.count(),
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
        let mut verb = Self::new::<(), (DayOptions, O), R>("daily", move |(dated, options)| {
            let days = dated.resolve(|| Err(missing("date")))?;
            check_count("days", days.count.unwrap_or(1).into())?;
            Ok(Job::Each(Box::new(move |_, control| {
                let day =
                    |offset| daily(&options, &days.series, days.first.plus_days(offset)?, control);
                let answer = match days.count {
                    None => day(0).map(|puzzle| to_json(&puzzle)),
                    Some(count) => {
                        (0..count).map(day).collect::<Result<Vec<R>>>().map(|all| to_json(&all))
                    }
                };
                vec![answer]
            })))
        });
        verb.signature.shape = Shape::Daily;
        verb
    }
}
