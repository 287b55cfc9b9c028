//! `cacumen sudoku`.

mod answers;
mod draw;
mod draw_step;
mod explained;
mod make;

use make::KindArgs;
pub use make::ShapeArgs;

use crate::common::{
    Context, DailyArgs, Drawing, InputArgs, PictureArgs, SeedArgs, Source, Status, batch, choice,
};
use cacumen_core::{Result, bad_input};
use cacumen_print::Picture;
use cacumen_sudoku::{
    self as engine, Control, ConvertOptions, CountOptions, Engine, Format, HintOptions, Puzzle,
    RateOptions, ReadOptions, Reveal, SolveOptions, StepsOptions, Technique, Variant,
};
use explained::Helped;

#[derive(clap::Args)]
pub struct Input {
    #[command(flatten)]
    input: InputArgs,
    /// Read only this format; line takes any puzzle on one line, and grid any rows
    #[arg(long, value_name = "FORMAT", value_parser = choice::<Format>())]
    from_format: Option<Format>,
    /// Refuse any line that would be passed over, such as a title or a comment
    #[arg(long)]
    strict: bool,
    /// Add these rules to each puzzle: diagonal or windoku
    #[arg(long, value_delimiter = ',', value_parser = choice::<Variant>())]
    variant: Vec<Variant>,
    /// Give each puzzle boxes of so many rows by so many columns, such as 3x2
    #[arg(long, value_name = "RxC")]
    boxes: Option<String>,
}

#[derive(clap::Subcommand)]
pub enum Verb {
    /// Solve puzzles, and prove each solution unique
    #[command(after_help = "Example:\n  cacumen sudoku solve puzzles.txt > solutions.txt")]
    Solve {
        #[command(flatten)]
        input: Input,
        /// The search; dlx is Dancing Links
        #[arg(long, default_value = "auto", value_parser = choice::<Engine>())]
        engine: Engine,
        #[command(flatten)]
        picture: PictureArgs,
    },
    /// Count solutions
    #[command(after_help = "Example:\n  cacumen sudoku count --limit 1000 1...............")]
    Count {
        #[command(flatten)]
        input: Input,
        /// Stop at this many
        #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = clap::value_parser!(u64).range(1..))]
        limit: u64,
        /// The search; dlx is Dancing Links
        #[arg(long, default_value = "auto", value_parser = choice::<Engine>())]
        engine: Engine,
    },
    /// Give each puzzle's level, hardest technique and effort
    #[command(after_help = "Example:\n  cacumen sudoku rate --se --json puzzles.txt")]
    Rate {
        #[command(flatten)]
        input: Input,
        /// Add the rating of Sudoku Explainer 1.2.1
        #[arg(long)]
        se: bool,
    },
    /// Explain a whole solution, step by step
    #[command(after_help = "Example:\n  cacumen sudoku steps --lang es 1.....2..3.....4")]
    Steps {
        #[command(flatten)]
        input: Input,
        /// Give the position and the pencil marks before each step
        #[arg(long)]
        positions: bool,
        #[command(flatten)]
        picture: PictureArgs,
    },
    /// Point out mistakes, or else the easiest next step
    #[command(
        after_help = "Example:\n  cacumen sudoku hint puzzle.txt --position so-far.txt --reveal region"
    )]
    Hint(HintArgs),
    /// Give positions in which a technique is the easiest way on
    #[command(after_help = "Example:\n  cacumen sudoku practice --technique x-wing -n 5")]
    Practice {
        /// The technique to practise
        #[arg(long, value_name = "T", value_parser = choice::<Technique>())]
        technique: Technique,
        /// The rules beyond rows, columns and boxes
        #[arg(long, value_delimiter = ',', value_parser = choice::<Variant>())]
        variant: Vec<Variant>,
        #[command(flatten)]
        seed: SeedArgs,
        #[command(flatten)]
        picture: PictureArgs,
    },
    /// Make puzzles
    #[command(
        after_help = "Example:\n  cacumen sudoku generate -n 10 --level hard --seed \"volume 1\""
    )]
    Generate {
        #[command(flatten)]
        seed: SeedArgs,
        #[command(flatten)]
        kind: KindArgs,
        #[command(flatten)]
        choosing: crate::book::ChoosingArgs,
        #[command(flatten)]
        picture: PictureArgs,
    },
    /// Make the puzzle of a day
    #[command(after_help = "Example:\n  cacumen sudoku daily --series my-app --days 7 --json")]
    Daily {
        #[command(flatten)]
        daily: DailyArgs,
        #[command(flatten)]
        kind: KindArgs,
        #[command(flatten)]
        picture: PictureArgs,
    },
    /// Print the form that a puzzle shares with all its disguises
    #[command(after_help = "Example:\n  cacumen sudoku canon puzzles.txt | sort | uniq -d")]
    Canon(Input),
    /// Draw puzzles as pictures
    #[command(after_help = "Example:\n  cacumen sudoku draw puzzle.txt --marks -o puzzle.png")]
    Draw {
        #[command(flatten)]
        input: Input,
        /// Show the pencil marks, or every candidate if there are none
        #[arg(long)]
        marks: bool,
        #[command(flatten)]
        picture: PictureArgs,
    },
    /// Write puzzles in another format
    #[command(after_help = "Example:\n  cacumen sudoku convert --to grid puzzles.sdm")]
    Convert {
        #[command(flatten)]
        input: Input,
        /// The format to write
        #[arg(long, value_name = "FORMAT", default_value = "line", value_parser = choice::<Format>())]
        to: Format,
    },
}

#[derive(clap::Args)]
pub struct HintArgs {
    #[command(flatten)]
    input: Input,
    /// The digits placed so far, as a grid or a file
    #[arg(long, value_name = "GRID", allow_hyphen_values = true)]
    position: Option<String>,
    /// The pencil marks, as a grid or a file
    #[arg(long, value_name = "GRID", allow_hyphen_values = true)]
    marks: Option<String>,
    /// How much to give away
    #[arg(long, default_value = "move", value_parser = choice::<Reveal>())]
    reveal: Reveal,
    /// Look for this technique only
    #[arg(long, value_name = "T", value_parser = choice::<Technique>())]
    technique: Option<Technique>,
    /// List every conclusion of the technique
    #[arg(long)]
    all: bool,
    /// Give only this step of those that lead to the next digit
    #[arg(long, value_name = "N", conflicts_with_all = ["technique", "all"])]
    step: Option<u32>,
    #[command(flatten)]
    picture: PictureArgs,
}

impl Input {
    fn reader(&self) -> impl Fn(&Source, Box<dyn std::io::Read + Send>) -> engine::Reader<'static> {
        let options =
            ReadOptions::new().from_format(self.from_format).strict(self.strict).with_notes();
        let options = self
            .boxes
            .iter()
            .fold(options.variant(self.variant.clone()), |options, boxes| options.boxes(boxes));
        move |_, bytes| engine::read(bytes, &options)
    }

    fn each<A: crate::common::Answer>(
        &self,
        context: &Context,
        answer: impl Fn(&Puzzle) -> Result<A> + Sync,
    ) -> Result<Status> {
        batch::each(context, &self.input, self.reader(), answer)
    }
}

/// The one puzzle that a flag's value, or the file that it names, holds.
fn read_flag(flag: &str, value: Option<&String>) -> Result<Option<Puzzle>> {
    let read = |value: &String| {
        let mut records = engine::read(Source::new(value).open()?, &ReadOptions::new());
        match (records.next().transpose()?, records.next().transpose()?) {
            (Some(only), None) => Ok(only.value),
            _ => Err(bad_input!(
                SeveralPuzzles,
                "it must hold exactly one grid",
                "debe contener una sola cuadrícula"
            )),
        }
    };
    value.map(read).transpose().map_err(|error| error.about(flag))
}

fn hint(args: &HintArgs, context: &Context, control: &Control) -> Result<Status> {
    args.picture.open(context)?;
    let position = read_flag("--position", args.position.as_ref())?;
    let options = HintOptions::new()
        .position(position.map(|placed| placed.position().clone()))
        .marks(read_flag("--marks", args.marks.as_ref())?)
        .reveal(args.reveal)
        .technique(args.technique)
        .all(args.all)
        .step(args.step)
        .lang(context.lang);
    args.input.each(context, |puzzle| {
        let played = options.applied_to(puzzle)?;
        Ok(Helped { hint: engine::hint(puzzle, &options, control)?, played, number: args.step })
    })
}

pub fn run(verb: Verb, context: &Context) -> Result<Status> {
    let control = &Control::new();
    match verb {
        Verb::Solve { input, engine, picture } => {
            picture.open(context)?;
            let options = SolveOptions::new().engine(engine);
            batch::in_groups(context, &input.input, input.reader(), |puzzles| {
                match engine::solve_many(puzzles, &options, control) {
                    Ok(solutions) => solutions.into_iter().map(Ok).collect(),
                    Err(error) => vec![Err(error); puzzles.len()],
                }
            })
        }
        Verb::Count { input, limit, engine } => {
            let options = CountOptions::new().limit(limit).engine(engine);
            input.each(context, |puzzle| engine::count(puzzle, &options, control))
        }
        Verb::Rate { input, se } => {
            let options = RateOptions::new().se(se).effort(context.json || context.terminal);
            input.each(context, |puzzle| engine::rate(puzzle, &options, control))
        }
        Verb::Steps { input, positions, picture } => {
            picture.open(context)?;
            let options =
                StepsOptions::new().lang(context.lang).positions(positions || picture.is_wanted());
            input.each(context, |puzzle| engine::steps(puzzle, &options, control))
        }
        Verb::Hint(args) => hint(&args, context, control),
        Verb::Practice { technique, variant, seed, picture } => {
            picture.open(context).and_then(|()| make::practice(&seed, technique, variant, context))
        }
        Verb::Generate { seed, kind, choosing, picture } => {
            picture.open(context).and_then(|()| make::generate(&seed, &kind, &choosing, context))
        }
        Verb::Daily { daily, kind, picture } => {
            picture.open(context).and_then(|()| make::daily(&daily, &kind, context))
        }
        Verb::Draw { input, marks, picture } => {
            picture.require(context)?;
            let draw = if marks { Picture::sudoku_marks } else { Picture::sudoku };
            input.each(context, |puzzle| Ok(Drawing { id: puzzle.id(), picture: draw(puzzle) }))
        }
        Verb::Canon(input) => input.each(context, |puzzle| engine::canon(puzzle.position())),
        Verb::Convert { input, to } => {
            let options = ConvertOptions::new().to(to);
            input.each(context, |puzzle| engine::convert(puzzle, &options))
        }
    }
}

pub fn show(id: &str, context: &Context) -> Result<Status> {
    context.print(&engine::show(id, &Control::new())?)
}
