//! The verbs `generate` and `daily`, which hand a request to one version of the generator.

mod generated;
mod generator;
mod options;
mod v1;
mod v2;

use cacumen_core::versions::{Version, choose};
use cacumen_core::{BatchOptions, Control, Date, Result};

pub use generated::Generated;
use generator::{Batch, Generator, Wanted};
pub use options::GenerateOptions;
pub use v2::{hunt, stock};

use crate::Board;

/// The versions of the generator, from 1. A new one is a module beside `v1`, and an entry here.
const VERSIONS: &[Version<Wanted, Box<dyn Generator>>] = &[v1::accept, v2::accept];

/// The first `n` puzzles of `seed`, all different. They are made as they are asked for, and
/// they are the first `n` of any longer batch.
pub fn generate(
    options: &GenerateOptions,
    seed: &str,
    n: u64,
    control: &Control,
) -> Result<Puzzles> {
    generate_batch(options, &BatchOptions::new(), seed, n, control)
}

/// Like [`generate`], leaving some puzzles out or making a campaign. A rising batch is spread over
/// the range of moves as evenly as there are puzzles for, with the more obvious first at each length.
pub fn generate_batch(
    options: &GenerateOptions,
    batch: &BatchOptions,
    seed: &str,
    n: u64,
    control: &Control,
) -> Result<Puzzles> {
    let excluded = batch.excluded(str::parse::<Board>)?;
    let wanted = Wanted { options: options.clone(), rising: batch.is_rising(), excluded };
    choose(VERSIONS, options.generator, &wanted)?.batch(seed, n, control).map(Puzzles)
}

/// The puzzle of one day of a series. With generator 2, or from generator 1's catalogue, a board
/// does not come again until all that fit the options have had their day, or for three years.
pub fn daily(
    options: &GenerateOptions,
    series: &str,
    date: Date,
    control: &Control,
) -> Result<Generated> {
    let wanted = Wanted { options: options.clone(), rising: false, excluded: Vec::new() };
    let generator = choose(VERSIONS, options.generator, &wanted)?;
    Ok(Generated { date: Some(date), ..generator.daily(series, date, control)? })
}

/// The puzzles of a seed, from [`generate`]. An error ends them.
pub struct Puzzles(Batch);

impl Iterator for Puzzles {
    type Item = Result<Generated>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }

    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        self.0.nth(skipped)
    }
}
