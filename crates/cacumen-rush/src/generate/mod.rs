//! The verbs `generate` and `daily`, which hand a request to one version of the generator.

mod generated;
mod generator;
mod options;
mod v1;

use cacumen_core::versions::{Version, choose};
use cacumen_core::{Control, Date, Result};

pub use generated::Generated;
use generator::{Batch, Generator};
pub use options::GenerateOptions;

/// The versions of the generator, from 1. A new one is a module beside `v1`, and an entry here.
const VERSIONS: &[Version<GenerateOptions, Box<dyn Generator>>] = &[v1::accept];

/// The first `n` puzzles of `seed`, all different. They are made as they are asked for, and
/// they are the first `n` of any longer batch.
pub fn generate(
    options: &GenerateOptions,
    seed: &str,
    n: u64,
    control: &Control,
) -> Result<Puzzles> {
    let generator = choose(VERSIONS, options.generator, options)?;
    generator.batch(seed, n, control).map(Puzzles)
}

/// The puzzle of one day of a series. One from the catalogue does not come again until all
/// that fit the options have had their day.
pub fn daily(
    options: &GenerateOptions,
    series: &str,
    date: Date,
    control: &Control,
) -> Result<Generated> {
    let generator = choose(VERSIONS, options.generator, options)?;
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
