//! `generate` and `daily`.

use crate::common::lists::ChoosingArgs;
use crate::common::{Context, Flags, PictureArgs, Status, batch, seed_or_fresh};
use cacumen_core::requests::{DayOptions, SeedOptions};
use cacumen_core::{Control, Result};
use cacumen_print::request::Listing;
use cacumen_rush::GenerateOptions;

#[derive(clap::Args)]
pub struct GenerateArgs {
    #[command(flatten)]
    flags: Flags<(SeedOptions, GenerateOptions)>,
    #[command(flatten)]
    choosing: ChoosingArgs,
    #[command(flatten)]
    picture: PictureArgs,
}

pub fn generate(args: &GenerateArgs, context: &Context) -> Result<Status> {
    args.picture.open(context)?;
    let (seeded, options) = args.flags.options(context)?;
    let chosen = args.choosing.options(&Listing::Rush, context)?;
    let seed = seed_or_fresh(seeded.given_seed(), context)?;
    let count = seeded.count();
    let puzzles = cacumen_rush::generate_batch(&options, &chosen, &seed, count, &Control::new())?;
    batch::print_each(context, count, puzzles)
}

#[derive(clap::Args)]
pub struct DayArgs {
    #[command(flatten)]
    days: Flags<DayOptions>,
    #[command(flatten)]
    flags: Flags<GenerateOptions>,
    #[command(flatten)]
    picture: PictureArgs,
}

pub fn daily(args: &DayArgs, context: &Context) -> Result<Status> {
    args.picture.open(context)?;
    let options = args.flags.options(context)?;
    batch::daily(context, &args.days.days(context)?, |series, date| {
        cacumen_rush::daily(&options, series, date, &Control::new())
    })
}
