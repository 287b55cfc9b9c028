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

use cacumen_core::{Control, Date, Result, Seed, bad_input};
use std::sync::Arc;

use super::generated::Generated;
use super::generator::{Batch, Generator, Wanted};
use super::options::GenerateOptions;
use crate::Kin;
pub(super) use climb::Climb;
use draws::Draws;
pub(super) use points::points;
pub(super) use request::Request;

/// A request that generator 1 has taken, with the boards that its batch must not have.
struct Accepted {
    request: Request,
    excluded: Arc<Kin>,
}

/// Takes the request, or says why generator 1 cannot serve it.
pub(super) fn accept(wanted: &Wanted) -> Result<Box<dyn Generator>> {
    // Every option is named, so that a new one does not compile until it is refused here.
    let Wanted { options, rising, excluded } = wanted;
    let GenerateOptions { level: _, moves: _, walls: _, size: _, boxed, retreats, generator: _ } =
        *options;
    let newer = [("boxed", boxed), ("retreats", retreats.is_some()), ("order", *rising)];
    if let Some((option, _)) = newer.into_iter().find(|&(_, is_set)| is_set) {
        let error = bad_input!(
            Conflict,
            "generator 1 does not take this option‖: leave out ‹generator›",
            "el generador 1 no admite esta opción‖: omite ‹generator›"
        );
        return Err(error.about_option(option));
    }
    let request = Request::checked(options)?.within_reach()?;
    Ok(Box::new(Accepted { request, excluded: Arc::clone(excluded) }))
}

impl Generator for Accepted {
    fn batch(self: Box<Self>, seed: &str, n: u64, control: &Control) -> Result<Batch> {
        Ok(Box::new(Draws::new(self.request, self.excluded, Seed::from_text(seed), n, control)?))
    }

    fn daily(self: Box<Self>, series: &str, date: Date, control: &Control) -> Result<Generated> {
        let request = self.request;
        if !request.is_in_catalogue() {
            return request.search(&Seed::from_day(series, date), 0, control);
        }
        let cards = catalogue::deal(&request.moves, &Seed::from_series(series));
        let card = cards[date.day_number() as usize % cards.len()];
        Ok(request.puzzle(&card.position(), card.moves()))
    }
}
