//! `generate` and `daily`.

use super::set;
use crate::common::{
    Context, DailyArgs, GeneratorArgs, PictureArgs, SeedArgs, Status, batch, choice, only_level,
};
use cacumen_core::{Control, Range, Result};
use cacumen_rush::{GenerateOptions, Level};

#[derive(clap::Args)]
pub struct KindArgs {
    /// easy (to 9 moves), medium (to 17), hard (to 25), master (to 35) or extreme; a book takes a list [default: medium]
    #[arg(long, value_delimiter = ',', value_parser = choice::<Level>())]
    level: Vec<Level>,
    /// The moves of the shortest solution: 20, 20..30 or 20..
    #[arg(long, value_name = "RANGE")]
    moves: Option<Range>,
    /// The exact number of walls, up to 4
    #[arg(long, value_name = "N", default_value_t = 0)]
    walls: u32,
    /// The side of the board, from 4 to 7
    #[arg(long, value_name = "N", default_value_t = 6)]
    size: u32,
    #[command(flatten)]
    generator: GeneratorArgs,
}

impl KindArgs {
    /// The options for each level that was named, or for the default one.
    pub fn each_level(&self) -> Vec<GenerateOptions> {
        let options = GenerateOptions::new().walls(self.walls).size(self.size);
        let options = self.generator.apply(options, GenerateOptions::generator);
        let options = set(options, self.moves, GenerateOptions::moves);
        let at =
            |index| set(options.clone(), self.level.get(index).copied(), GenerateOptions::level);
        (0..self.level.len().max(1)).map(at).collect()
    }
}

#[derive(clap::Args)]
pub struct GenerateArgs {
    #[command(flatten)]
    kind: KindArgs,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    seed: SeedArgs,
}

pub fn generate(args: &GenerateArgs, context: &Context) -> Result<Status> {
    args.picture.open(context)?;
    let (seed, bar) = (args.seed.seed(context)?, context.progress(args.seed.n));
    for puzzle in cacumen_rush::generate(
        &only_level(args.kind.each_level())?,
        &seed,
        args.seed.n,
        &Control::new(),
    )? {
        bar.suspend(|| context.print(&puzzle?))?;
        bar.inc(1);
    }
    Ok(Status::Answered)
}

#[derive(clap::Args)]
pub struct DayArgs {
    #[command(flatten)]
    kind: KindArgs,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    days: DailyArgs,
}

pub fn daily(args: &DayArgs, context: &Context) -> Result<Status> {
    args.picture.open(context)?;
    let (options, first, control) =
        (only_level(args.kind.each_level())?, args.days.first()?, Control::new());
    batch::generate(context, args.days.days.into(), |day| {
        cacumen_rush::daily(&options, &args.days.series, first.plus_days(day as u32)?, &control)
    })
}
