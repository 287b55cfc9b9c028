//! `cacumen show`: opens an ID of any puzzle.

use crate::common::{Context, PictureArgs, Status};
use crate::{bulls, rush, sudoku};
use cacumen_core::Result;
use cacumen_core::id::{self, Kind};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  cacumen show s1-0g0t7r3b24 -o puzzle.svg")]
pub struct Args {
    /// A puzzle's ID, as `generate` and `daily` print it
    id: String,
    #[command(flatten)]
    picture: PictureArgs,
}

pub fn run(args: &Args, context: &Context) -> Result<Status> {
    args.picture.open(context)?;
    match id::kind_of(&args.id) {
        Some(Kind::Rush) => rush::show(&args.id, context),
        Some(Kind::Bulls) => bulls::show(&args.id, context),
        // Text that is no ID at all gets the same message from every engine.
        Some(Kind::Sudoku) | None => sudoku::show(&args.id, context),
    }
}
