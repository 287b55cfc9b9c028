//! `generate` and `daily`.

use super::set;
use crate::common::{Context, DailyArgs, SeedArgs, Status, batch};
use cacumen_core::{Control, Range, Result};
use cacumen_rush::{GenerateOptions, Level};

#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// easy (to 9 moves), medium (to 17), hard (to 25), master (to 35) or extreme [default: medium]
    #[arg(long)]
    level: Option<Level>,
    /// The moves of the shortest solution: 20, 20..30 or 20..
    #[arg(long, value_name = "RANGE")]
    moves: Option<Range>,
    /// The exact number of walls, up to 4
    #[arg(long, value_name = "N", default_value_t = 0)]
    walls: u32,
    /// The side of the board, from 4 to 7
    #[arg(long, value_name = "N", default_value_t = 6)]
    size: u32,
    /// The version of the generator
    #[arg(long, value_name = "N", default_value_t = 1)]
    generator: u32,
}

impl PuzzleArgs {
    pub fn options(&self) -> GenerateOptions {
        let options =
            GenerateOptions::new().walls(self.walls).size(self.size).generator(self.generator);
        set(set(options, self.level, GenerateOptions::level), self.moves, GenerateOptions::moves)
    }
}

#[derive(clap::Args)]
pub struct GenerateArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    seed: SeedArgs,
}

pub fn generate(args: &GenerateArgs, context: &Context) -> Result<Status> {
    let (seed, bar) = (args.seed.seed(context)?, context.progress(args.seed.n));
    for puzzle in
        cacumen_rush::generate(&args.puzzle.options(), &seed, args.seed.n, &Control::new())?
    {
        bar.suspend(|| context.print(&puzzle?))?;
        bar.inc(1);
    }
    Ok(Status::Answered)
}

#[derive(clap::Args)]
pub struct DayArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    days: DailyArgs,
}

pub fn daily(args: &DayArgs, context: &Context) -> Result<Status> {
    let (options, first, control) = (args.puzzle.options(), args.days.first()?, Control::new());
    batch::generate(context, args.days.days.into(), |day| {
        cacumen_rush::daily(&options, &args.days.series, first.plus_days(day as u32)?, &control)
    })
}
