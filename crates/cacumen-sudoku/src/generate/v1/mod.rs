//! Frozen: generator 1. Fill a grid, carve clues out of it, and try again until it is as asked.
//!
//! Everything in this folder decides which puzzle a seed gives. It may get faster, but any other
//! change is a new version.

mod attempts;
mod carve;
mod fill;
mod request;

use super::generated::Generated;
use super::generator::{Batch, Generator};
use super::options::GenerateOptions;
use attempts::Attempts;
use cacumen_core::{Control, Date, Result, Seed};
use request::Request;
pub(super) use request::{clue_counts, level_wanted};

/// Takes the request, or says why generator 1 cannot serve it.
pub(super) fn accept(options: &GenerateOptions) -> Result<Box<dyn Generator>> {
    Ok(Box::new(Request::new(options)?))
}

impl Generator for Request {
    fn batch(self: Box<Self>, seed: &str, n: u64, control: &Control) -> Result<Batch> {
        Ok(Box::new(Attempts::new(*self, Seed::from_text(seed), n, control)))
    }

    fn daily(self: Box<Self>, series: &str, date: Date, control: &Control) -> Result<Generated> {
        Attempts::new(*self, Seed::from_day(series, date), 1, control).finish_first()
    }
}
