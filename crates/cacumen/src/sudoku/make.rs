//! `generate` and `practice`.

use crate::common::lists::ChoosingArgs;
use crate::common::{Context, Status, batch, seed_or_fresh};
use cacumen_core::requests::SeedOptions;
use cacumen_core::{Control, Result};
use cacumen_print::request::Listing;
use cacumen_sudoku::{self as engine, GenerateOptions, PracticeOptions};

pub fn generate(
    seeded: &SeedOptions,
    options: &GenerateOptions,
    choosing: &ChoosingArgs,
    context: &Context,
) -> Result<Status> {
    let control = &Control::new();
    // An impossible request is refused before a seed is drawn for it.
    engine::generate(options, "", 0, control)?;
    let chosen = choosing.options(&Listing::Sudoku(Vec::new()), context)?;
    let seed = seed_or_fresh(seeded.given_seed(), context)?;
    if !chosen.is_plain() || options.drops_repeats() {
        let puzzles = engine::generate_batch(options, &chosen, &seed, seeded.count(), control)?;
        return batch::print_each(context, seeded.count(), puzzles);
    }
    batch::generate_in_groups(context, seeded.count(), 128, |indices| {
        Ok(engine::draw(options, &seed, indices, control)?.collect())
    })
}

pub fn practice(
    seeded: &SeedOptions,
    options: &PracticeOptions,
    context: &Context,
) -> Result<Status> {
    let control = &Control::new();
    engine::practice(options, "", 0, control)?;
    let seed = seed_or_fresh(seeded.given_seed(), context)?;
    batch::generate_in_groups(context, seeded.count(), 1, |indices| {
        let positions = engine::practice(options, &seed, indices.end, control)?;
        Ok(positions.skip(indices.start as usize).collect())
    })
}
