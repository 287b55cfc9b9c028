//! `generate`, `daily` and `practice`.

use crate::book::{ChoosingArgs, Listing};
use crate::common::{
    Context, DailyArgs, GeneratorArgs, SeedArgs, Source, Status, batch, choice, only_level,
};
use cacumen_core::{Control, Error, Range, Result};
use cacumen_sudoku::{
    self as engine, GenerateOptions, LevelChoice, PracticeOptions, Size, Symmetry, Technique,
    Variant,
};
use std::io::Read;

/// The flags that say what kind of puzzle to make.
#[derive(clap::Args)]
pub struct KindArgs {
    /// The level [default: medium]
    #[arg(long, value_delimiter = ',', value_parser = choice::<LevelChoice>())]
    level: Vec<LevelChoice>,
    #[command(flatten)]
    shape: ShapeArgs,
}

/// The same, but for the level, of which a book takes several.
#[derive(clap::Args)]
pub struct ShapeArgs {
    /// The hardest technique that each puzzle needs
    #[arg(long, value_name = "T", value_parser = choice::<Technique>())]
    requires: Option<Technique>,
    /// The symmetry of the clues
    #[arg(long, default_value = "rotate180", value_parser = choice::<Symmetry>())]
    symmetry: Symmetry,
    /// 4, 6, 8, 9, 12 or 16
    #[arg(long, default_value = "9")]
    pub size: Size,
    /// Leave no clue that could go (with a symmetry, together with its mirror images)
    #[arg(long)]
    minimal: bool,
    /// The number of clues, such as 26..30
    #[arg(long, value_name = "RANGE")]
    clues: Option<Range>,
    /// The effort, as `rate` gives it, such as 300..400
    #[arg(long, value_name = "RANGE")]
    effort: Option<Range>,
    /// The rules beyond rows, columns and boxes, such as killer,diagonal
    #[arg(long, value_delimiter = ',', value_parser = choice::<Variant>())]
    pub variant: Vec<Variant>,
    /// A grid or a file, whose cells that are not blank get the clues
    #[arg(long, value_name = "GRID", allow_hyphen_values = true)]
    pattern: Option<String>,
    #[command(flatten)]
    generator: GeneratorArgs,
}

impl KindArgs {
    fn options(&self) -> Result<GenerateOptions> {
        let level = (!self.level.is_empty()).then(|| only_level(self.level.clone()));
        Ok(self.shape.options()?.level(level.transpose()?))
    }
}

impl ShapeArgs {
    pub fn options(&self) -> Result<GenerateOptions> {
        let options = GenerateOptions::new()
            .requires(self.requires)
            .symmetry(self.symmetry)
            .size(self.size)
            .minimal(self.minimal)
            .clues(self.clues)
            .effort(self.effort)
            .variant(self.variant.clone());
        let options = match &self.pattern {
            Some(pattern) => {
                options.pattern(&text_of(pattern).map_err(|error| error.about("--pattern"))?)
            }
            None => options,
        };
        Ok(self.generator.apply(options, GenerateOptions::generator))
    }
}

/// A flag's value, or the text of the file that it names.
fn text_of(value: &str) -> Result<String> {
    const LONGEST: u64 = 1 << 16;
    let text = std::io::read_to_string(Source::new(value).open()?.take(LONGEST));
    text.map_err(|cause| Error::io(&cause))
}

pub fn generate(
    args: &SeedArgs,
    kind: &KindArgs,
    choosing: &ChoosingArgs,
    context: &Context,
) -> Result<Status> {
    let (options, control) = (kind.options()?, Control::new());
    // An impossible request is refused before a seed is drawn for it.
    engine::generate(&options, "", 0, &control)?;
    let chosen = choosing.options(&Listing::Sudoku, context)?;
    let seed = args.seed(context)?;
    if !chosen.is_plain() {
        let puzzles = engine::generate_batch(&options, &chosen, &seed, args.n, &control)?;
        return batch::print_each(context, puzzles);
    }
    batch::generate_in_groups(context, args.n, 128, |indices| {
        let puzzles = engine::generate(&options, &seed, indices.end, &control)?;
        Ok(puzzles.skip(indices.start as usize).collect())
    })
}

pub fn daily(args: &DailyArgs, kind: &KindArgs, context: &Context) -> Result<Status> {
    let (options, control, first) = (kind.options()?, Control::new(), args.first()?);
    batch::generate(context, args.days.into(), |day| {
        engine::daily(&options, &args.series, first.plus_days(day as u32)?, &control)
    })
}

pub fn practice(
    args: &SeedArgs,
    technique: Technique,
    variant: Vec<Variant>,
    context: &Context,
) -> Result<Status> {
    let options = PracticeOptions::new().technique(technique).variant(variant).lang(context.lang);
    let (seed, control) = (args.seed(context)?, Control::new());
    batch::generate_in_groups(context, args.n, 1, |indices| {
        let positions = engine::practice(&options, &seed, indices.end, &control)?;
        Ok(positions.skip(indices.start as usize).collect())
    })
}
