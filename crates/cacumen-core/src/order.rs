//! The order of a batch of puzzles, and those that it must leave out.

use crate::{Result, named_enum, no_answer, options};
use std::collections::BTreeSet;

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
        /// Puzzles to leave out, as IDs or as text.
        #[flag(form(Form::Absent))]
        exclude: Vec<String> = Vec::new() => into,
    }
}

type Batch<T> = Box<dyn Iterator<Item = Result<T>> + Send + Sync>;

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
    pub fn excluded<T>(&self, read: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
        let named = |error: crate::Error| error.about_option("exclude");
        self.exclude.iter().map(|text| read(text).map_err(named)).collect()
    }

    /// The first `n` puzzles of `draw` that are not excluded. Two puzzles count as one if they
    /// have the same `identity`, which `read` gives for the text of one.
    pub fn first_new<T: 'static>(
        &self,
        n: u64,
        draw: impl FnOnce(u64) -> Result<Batch<T>>,
        read: impl Fn(&str) -> Result<String>,
        identity: fn(&T) -> String,
    ) -> Result<Batch<T>> {
        if self.exclude.is_empty() {
            return draw(n);
        }
        let mut known = BTreeSet::new();
        for text in &self.exclude {
            known.insert(read(text).map_err(|error| error.about_option("exclude"))?);
        }
        let drawn = draw(n.saturating_add(known.len() as u64 + 25).saturating_mul(4))?;
        let mut fresh =
            drawn.filter(move |made| !made.as_ref().is_ok_and(|it| known.contains(&identity(it))));
        let mut left = n;
        Ok(Box::new(std::iter::from_fn(move || {
            left = left.checked_sub(1)?;
            let next = fresh.next().unwrap_or_else(|| {
                Err(no_answer!(
                    TooRare,
                    "these options give too few puzzles that ‹exclude› does not have",
                    "con estas opciones salen muy pocos puzles que no estén en ‹exclude›"
                ))
            });
            if next.is_err() {
                left = 0;
            }
            Some(next)
        })))
    }

    /// The puzzles in the order that is asked for. Those of equal weight keep their own.
    pub fn ordered<T: Send + Sync + 'static>(
        &self,
        puzzles: Batch<T>,
        weight: impl Fn(&T) -> Result<(u8, u32)>,
    ) -> Result<Batch<T>> {
        if self.order.is_none() {
            return Ok(puzzles);
        }
        let mut all: Vec<Option<T>> = Vec::new();
        // Only the keys are sorted, so that the code is not made again for each kind of puzzle.
        let mut keys = BTreeSet::new();
        for made in puzzles {
            let made = made?;
            keys.insert((weight(&made)?, all.len()));
            all.push(Some(made));
        }
        Ok(Box::new(keys.into_iter().filter_map(move |(_, index)| all[index].take().map(Ok))))
    }
}
