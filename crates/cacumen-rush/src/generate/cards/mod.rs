//! Frozen: generators 2 and 3. They deal puzzles from catalogues, and make more from their clusters.
//!
//! Everything in this folder but `stocking/` decides which puzzle a seed gives. It may get faster,
//! but any other change is a new version.
//!
//! | File | Job |
//! |---|---|
//! | `catalogue/`, `puzzle` | The embedded cards, and what is known of a puzzle |
//! | `request` | What is asked for, and which cards fit |
//! | `offshoot`, `supply` | Make a new puzzle from a longer card, and give cards and then those |
//! | `draws`, `daily`, `rising` | Spread a supply over a batch or over days, or several over a range of moves |
//! | `renewal` | In a batch of generator 3, put an offshoot in the place of each card |
//! | `stocking/` | Write the catalogues |

mod catalogue;
mod daily;
mod draws;
mod offshoot;
mod puzzle;
mod renewal;
mod request;
mod rising;
mod stocking;
mod supply;

use cacumen_core::{Control, Date, Result, Seed};

use super::generated::Generated;
use super::generator::{Batch, Generator, Wanted};
use draws::Draws;
use request::Request;
pub use stocking::{hunt, stock};
use supply::Supply;

/// Takes the request, or says why that version cannot serve it.
pub(super) fn accept<const VERSION: u32>(wanted: &Wanted) -> Result<Box<dyn Generator>> {
    Ok(Box::new(Request::new(wanted, VERSION)?))
}

impl Generator for Request {
    fn batch(mut self: Box<Self>, seed: &str, n: u64, control: &Control) -> Result<Batch> {
        let seed = Seed::from_text(seed).derive(&format!("rush {}", self.version), 0);
        self.moves = self.shortest_in_batch..=*self.moves.end();
        if self.rising {
            let puzzles = rising::campaign(&self, &seed, n, control)?;
            return Ok(Box::new(puzzles.into_iter().map(Ok)));
        }
        let mut draws = Draws::new(Supply::new(*self, &seed), control);
        if let Some(count) = draws.most().filter(|&count| count < n) {
            return Err(draws.request().too_few(count, n));
        }
        let mut given = 0;
        Ok(Box::new(std::iter::from_fn(move || {
            let next = (given < n).then(|| draws.next())?;
            let next = next.and_then(|it| it.ok_or_else(|| draws.request().used_up(given)));
            given = if next.is_ok() { given + 1 } else { n };
            Some(next.map(|puzzle| draws.request().generated(&puzzle)))
        })))
    }

    fn daily(self: Box<Self>, series: &str, date: Date, control: &Control) -> Result<Generated> {
        // Both versions have the same days.
        let supply = Supply::new(*self, &Seed::from_series(series).derive("rush 2", 0));
        Ok(supply.request.generated(&daily::of_day(&supply, date.day_number(), control)?))
    }
}
