//! What the engines cannot supply themselves: a fresh seed, and today's date.

use super::{Context, Flags};
use cacumen_core::requests::{DayOptions, Days};
use cacumen_core::{Result, bad_input};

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

impl Flags<DayOptions> {
    /// The days that are asked for, from today unless a date is given.
    pub fn days(&self, context: &Context) -> Result<Days> {
        self.options(context)?.resolve(|| jiff::ZonedDateTime::now().date().to_string().parse())
    }
}
