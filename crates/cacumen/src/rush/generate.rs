//! `generate` and `daily`.

use super::set;
use crate::book::{ChoosingArgs, Listing};
use crate::common::{
    Context, DailyArgs, GeneratorArgs, PictureArgs, SeedArgs, Status, batch, choice, only_level,
};
use cacumen_core::{Control, Range, Result};
use cacumen_rush::{GenerateOptions, Level};

#[derive(clap::Args)]
struct KindArgs {
    /// easy (to 9 moves), medium (to 17), hard (to 25), master (to 35) or extreme [default: medium]
    #[arg(long, value_delimiter = ',', value_parser = choice::<Level>())]
    level: Vec<Level>,
    #[command(flatten)]
    shape: ShapeArgs,
}

/// The same, but for the level, of which a book takes several.
#[derive(clap::Args)]
pub struct ShapeArgs {
    /// The moves of the shortest solution: 20, 20..30 or 20..
    #[arg(long, value_name = "RANGE")]
    moves: Option<Range>,
    /// The exact number of walls, up to 4
    #[arg(long, value_name = "N", default_value_t = 0)]
    walls: u32,
    /// The side of the board, from 4 to 7
    #[arg(long, value_name = "N", default_value_t = 6)]
    size: u32,
    /// Make only what the boxed game's 12 cars and 4 trucks can build
    #[arg(long)]
    boxed: bool,
    /// How often a shortest solution must back the red car away: 1.. gives unobvious puzzles
    #[arg(long, value_name = "RANGE")]
    retreats: Option<Range>,
    #[command(flatten)]
    generator: GeneratorArgs,
}

impl ShapeArgs {
    pub fn options(&self) -> GenerateOptions {
        let options = GenerateOptions::new().walls(self.walls).size(self.size).boxed(self.boxed);
        let options = set(options, self.retreats, GenerateOptions::retreats);
        let options = self.generator.apply(options, GenerateOptions::generator);
        set(options, self.moves, GenerateOptions::moves)
    }
}

impl KindArgs {
    fn options(&self) -> Result<GenerateOptions> {
        let level = (!self.level.is_empty()).then(|| only_level(self.level.clone()));
        Ok(set(self.shape.options(), level.transpose()?, GenerateOptions::level))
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
    #[command(flatten)]
    choosing: ChoosingArgs,
}

pub fn generate(args: &GenerateArgs, context: &Context) -> Result<Status> {
    args.picture.open(context)?;
    let options = args.kind.options()?;
    let chosen = args.choosing.options(&Listing::Rush, context)?;
    let seed = args.seed.seed(context)?;
    let bar = context.progress(args.seed.n);
    for puzzle in
        cacumen_rush::generate_batch(&options, &chosen, &seed, args.seed.n, &Control::new())?
    {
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
    let (options, first, control) = (args.kind.options()?, args.days.first()?, Control::new());
    batch::generate(context, args.days.days.into(), |day| {
        cacumen_rush::daily(&options, &args.days.series, first.plus_days(day as u32)?, &control)
    })
}
