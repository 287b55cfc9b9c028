//! Frozen: generator 2. It deals puzzles from catalogues, and makes more from their clusters.
//!
//! Everything in this folder but `stocking/` decides which puzzle a seed gives. It may get faster,
//! but any other change is a new version.
//!
//! | File | Job |
//! |---|---|
//! | `catalogue/`, `puzzle` | The embedded cards, and what is known of a puzzle |
//! | `request` | What is asked for, and which cards fit |
//! | `offshoot`, `supply` | Make a new puzzle from a longer card, and give cards and then those |
//! | `daily`, `rising` | Spread a supply over days, or several over a range of moves |
//! | `stocking/` | Write the catalogues |

mod catalogue;
mod daily;
mod offshoot;
mod puzzle;
mod request;
mod rising;
mod stocking;
mod supply;

use cacumen_core::{Control, Date, Result, Seed};

use super::generated::Generated;
use super::generator::{Batch, Generator, Wanted};
use request::Request;
pub use stocking::{hunt, stock};
use supply::Supply;

/// Takes the request, or says why generator 2 cannot serve it.
pub(super) fn accept(wanted: &Wanted) -> Result<Box<dyn Generator>> {
    Ok(Box::new(Request::new(wanted)?))
}

impl Generator for Request {
    fn batch(self: Box<Self>, seed: &str, n: u64, control: &Control) -> Result<Batch> {
        let seed = Seed::from_text(seed).derive("rush 2", 0);
        if self.rising {
            let puzzles = rising::campaign(&self, &seed, n, control)?;
            return Ok(Box::new(puzzles.into_iter().map(Ok)));
        }
        let mut draws = Supply::new(*self, &seed).draws(control);
        if let Some(count) = draws.most().filter(|&count| count < n) {
            return Err(draws.request().too_few(count, n));
        }
        let mut given = 0;
        Ok(Box::new(std::iter::from_fn(move || {
            let next = (given < n).then(|| draws.next())?;
            let size = draws.request().size;
            let next = next.and_then(|it| it.ok_or_else(|| draws.request().used_up(given)));
            given = if next.is_ok() { given + 1 } else { n };
            Some(next.map(|puzzle| puzzle.generated(size)))
        })))
    }

    fn daily(self: Box<Self>, series: &str, date: Date, control: &Control) -> Result<Generated> {
        let size = self.size;
        let supply = Supply::new(*self, &Seed::from_series(series).derive("rush 2", 0));
        Ok(daily::of_day(&supply, date.day_number(), control)?.generated(size))
    }
}
