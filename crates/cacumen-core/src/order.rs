//! The order of a batch of puzzles, and those that it must leave out.

use crate::sieve::{Batch, Drawn};
use crate::{Control, Result, named_enum, options, parallel};

named_enum! {
    /// An order for puzzles, in place of that in which their seed gives them.
    pub enum Order: "order" {
        /// The easiest first.
        Rising = "rising",
    }
}

options! {
    /// Which of a seed's puzzles make a batch, and in what order.
    pub struct BatchOptions {
        /// Puts the easiest first. The batch is then made at once, and is not the start of a longer one.
        order: Option<Order> = None => into,
        /// Puzzles to leave out, as IDs or as text. From 6×6 up, their disguises are left out too.
        #[flag(form(Form::Absent))]
        exclude: Vec<String> = Vec::new() => into,
    }
}

#[doc(hidden)]
impl BatchOptions {
    /// Whether the batch is just the seed's first puzzles, so that threads can share it.
    pub fn is_plain(&self) -> bool {
        self.order.is_none() && self.exclude.is_empty()
    }

    pub fn is_rising(&self) -> bool {
        self.order == Some(Order::Rising)
    }

    /// What `read` makes of each puzzle that is to be left out.
    pub fn excluded<T: Send>(&self, read: impl Fn(&str) -> Result<T> + Sync) -> Result<Vec<T>> {
        let all = parallel::map_small(&self.exclude, |text| read(text));
        all.into_iter().collect::<Result<_>>().map_err(|error| error.about_option("exclude"))
    }

    /// The puzzles in the order that is asked for. Those of equal weight keep their own.
    pub fn ordered<T: Drawn>(&self, puzzles: Batch<T>, control: &Control) -> Result<Batch<T>> {
        if self.order.is_none() {
            return Ok(puzzles);
        }
        let puzzles = puzzles.collect::<Result<Vec<T>>>()?;
        let weights = parallel::map_small(&puzzles, |puzzle| puzzle.weight(control)).into_iter();
        let mut weighed: Vec<_> =
            weights.collect::<Result<Vec<_>>>()?.into_iter().zip(puzzles).collect();
        weighed.sort_by_key(|(weight, _)| *weight);
        Ok(Box::new(weighed.into_iter().map(|(_, puzzle)| Ok(puzzle))))
    }
}
