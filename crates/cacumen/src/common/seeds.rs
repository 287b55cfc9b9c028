//! The flags that `generate` and `daily` share in every puzzle.

use super::Context;
use cacumen_core::{Date, Result, bad_input};

#[derive(clap::Args)]
pub struct SeedArgs {
    /// How many puzzles
    #[arg(short = 'n', value_name = "N", default_value_t = 1)]
    pub n: u64,
    /// Any text; the same seed and options give the same puzzles [default: a fresh one]
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<String>,
}

impl SeedArgs {
    /// The seed given, or a fresh one, which is reported on standard error.
    pub fn seed(&self, context: &Context) -> Result<String> {
        seed_or_fresh(self.seed.as_deref(), context)
    }
}

/// `seed`, or a fresh one, which is reported on standard error.
pub fn seed_or_fresh(seed: Option<&str>, context: &Context) -> Result<String> {
    if let Some(seed) = seed {
        return Ok(seed.to_owned());
    }
    let random = getrandom::u64().map_err(|_| {
        bad_input!(
            Io,
            "cannot draw a seed: give ‹seed›",
            "no se puede sortear una semilla: indica ‹seed›"
        )
    })?;
    let seed = format!("{random:016x}");
    context.note(format_args!("{}: {seed}", context.lang.pick("seed", "semilla")));
    Ok(seed)
}

#[derive(clap::Args)]
pub struct GeneratorArgs {
    /// The version of the generator [default: the lowest that accepts the request]
    #[arg(long, value_name = "N")]
    generator: Option<u32>,
}

impl GeneratorArgs {
    /// An engine's `options`, with the version set by `method` if one was given.
    pub fn apply<O>(&self, options: O, method: fn(O, u32) -> O) -> O {
        self.generator.into_iter().fold(options, method)
    }
}

#[derive(clap::Args)]
pub struct DailyArgs {
    /// The first day [default: today, local time]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
    /// A name that gives your app its own puzzles
    #[arg(long, value_name = "NAME", default_value = "", hide_default_value = true)]
    pub series: String,
    /// How many days, one puzzle each
    #[arg(long, short_alias = 'n', value_name = "N", default_value_t = 1)]
    pub days: u32,
}

impl DailyArgs {
    /// The first day, once it is known that the last one is in the calendar too.
    pub fn first(&self) -> Result<Date> {
        let first = match self.date {
            Some(date) => date,
            None => jiff::ZonedDateTime::now().date().to_string().parse()?,
        };
        first.plus_days(self.days.saturating_sub(1))?;
        Ok(first)
    }
}

/// The one level that `generate` and `daily` take, where a book takes several.
pub fn only_level<T>(levels: Vec<T>) -> Result<T> {
    let [only] = levels.try_into().map_err(|_| {
        bad_input!(
            BadOption,
            "give one level: only a book takes several",
            "indica un nivel: solo un libro admite varios"
        )
    })?;
    Ok(only)
}
