//! Frozen: generator 1. Long wall-free 6×6 puzzles are dealt from a catalogue, and all others
//! come from a search.
//!
//! Everything in this folder decides which puzzle a seed gives. It may get faster, but any other
//! change is a new version.

mod catalogue;
mod climb;
mod draws;
mod points;
mod request;
mod search;

use cacumen_core::{Control, Date, Result, Seed};

use super::generated::Generated;
use super::generator::{Batch, Generator};
use super::options::GenerateOptions;
use draws::Draws;
use request::Request;

/// Takes the request, or says why generator 1 cannot serve it.
pub(super) fn accept(options: &GenerateOptions) -> Result<Box<dyn Generator>> {
    Ok(Box::new(Request::new(options)?))
}

impl Generator for Request {
    fn batch(self: Box<Self>, seed: &str, n: u64, control: &Control) -> Result<Batch> {
        Ok(Box::new(Draws::new(*self, Seed::from_text(seed), n, control)?))
    }

    fn daily(self: Box<Self>, series: &str, date: Date, control: &Control) -> Result<Generated> {
        if !self.is_in_catalogue() {
            return self.search(&Seed::from_day(series, date), 0, control);
        }
        let cards = catalogue::deal(&self.moves, &Seed::from_series(series));
        let card = cards[date.day_number() as usize % cards.len()];
        Ok(self.puzzle(&card.position(), card.moves()))
    }
}
