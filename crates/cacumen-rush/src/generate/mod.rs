//! The verbs `generate` and `daily`, which hand a request to one version of the generator.

mod cards;
mod generated;
mod generator;
mod options;
mod v1;

use cacumen_core::versions::{Version, choose};
use cacumen_core::{BatchOptions, Control, Date, Result};

pub use cards::{hunt, stock};
pub use generated::Generated;
use generator::{Batch, Generator, Wanted};
pub use options::GenerateOptions;

use crate::{Board, Kin};
use std::sync::Arc;

/// The versions of the generator, from 1.
const VERSIONS: &[Version<Wanted, Box<dyn Generator>>] =
    &[v1::accept, cards::accept::<2>, cards::accept::<3>];
/// The version of a request that names none.
const USUAL: u32 = 3;

fn generator(options: &GenerateOptions, rising: bool, excluded: Kin) -> Result<Box<dyn Generator>> {
    let wanted = Wanted { options: options.clone(), rising, excluded: Arc::new(excluded) };
    choose(VERSIONS, options.generator.or(Some(USUAL)), &wanted)
}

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
    let mut excluded = Kin::default();
    batch.excluded(str::parse::<Board>)?.iter().for_each(|board| excluded.add(board));
    generator(options, batch.is_rising(), excluded)?.batch(seed, n, control).map(Puzzles)
}

/// The puzzle of one day of a series. A board does not come again until all that fit the options
/// have had their day, or for three years, unless it comes from a search.
pub fn daily(
    options: &GenerateOptions,
    series: &str,
    date: Date,
    control: &Control,
) -> Result<Generated> {
    let generator = generator(options, false, Kin::default())?;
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
