//! `cacumen sudoku`.

mod answers;
mod draw;
mod draw_step;
mod explained;
mod glyphs;
mod judge;
mod make;
mod scan;

use crate::common::lists::ChoosingArgs;
use crate::common::{Context, Drawing, Flags, InputArgs, PictureArgs, Source, Status, batch};
use cacumen_core::Result;
use cacumen_core::requests::{DayOptions, SeedOptions};
use cacumen_print::Picture;
use cacumen_sudoku::given::Progress;
use cacumen_sudoku::{
    self as engine, AnalyzeOptions, Control, ConvertOptions, CountOptions, GenerateOptions,
    HintOptions, PracticeOptions, Puzzle, RateOptions, ReadOptions, SolveOptions, StepsOptions,
};
use explained::Helped;
use scan::Taken;

#[derive(clap::Args)]
pub struct Input {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    reading: Flags<ReadOptions>,
}

#[derive(clap::Subcommand)]
pub enum Verb {
    /// Solve puzzles, and prove each solution unique
    #[command(after_help = "Example:\n  cacumen sudoku solve puzzles.txt > solutions.txt")]
    Solve {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        flags: Flags<SolveOptions>,
        #[command(flatten)]
        picture: PictureArgs,
    },
    /// Count solutions
    #[command(after_help = "Example:\n  cacumen sudoku count --limit 1000 1...............")]
    Count {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        flags: Flags<CountOptions>,
    },
    /// Give each puzzle's level, hardest technique and effort
    #[command(after_help = "Example:\n  cacumen sudoku rate --se --json puzzles.txt")]
    Rate {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        flags: Flags<RateOptions>,
    },
    /// Explain a whole solution, step by step
    #[command(after_help = "Example:\n  cacumen sudoku steps --lang es 1.....2..3.....4")]
    Steps {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        flags: Flags<StepsOptions>,
        #[command(flatten)]
        picture: PictureArgs,
    },
    /// Point out mistakes, or else the easiest next step
    #[command(
        after_help = "Example:\n  cacumen sudoku hint puzzle.txt --position so-far.txt --reveal region"
    )]
    Hint(HintArgs),
    /// Read a puzzle, and a player's digits, from a photo or a screenshot
    #[command(after_help = "Examples:
  cacumen sudoku scan photo.jpg
  cacumen sudoku scan photo.jpg | cacumen sudoku hint")]
    Scan(scan::ScanArgs),
    /// Mark answers: a verdict, a score and the first fault
    #[command(after_help = "Examples:
  cacumen sudoku check 1.....2..3.....4 --answer 1243342143122134
  cacumen sudoku check answers.jsonl --json")]
    Check(judge::CheckArgs),
    /// Tell a setter what a draft needs: its true candidates, and the clues to add, drop or doubt
    #[command(after_help = "Example:\n  cacumen sudoku analyze 1.....2..3......")]
    Analyze {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        flags: Flags<AnalyzeOptions>,
    },
    /// Give positions in which a technique is the easiest way on
    #[command(after_help = "Example:\n  cacumen sudoku practice --technique x-wing -n 5")]
    Practice {
        #[command(flatten)]
        flags: Flags<(PracticeOptions, SeedOptions)>,
        #[command(flatten)]
        picture: PictureArgs,
    },
    /// Make puzzles
    #[command(
        after_help = "Example:\n  cacumen sudoku generate -n 10 --level hard --seed \"volume 1\""
    )]
    Generate {
        #[command(flatten)]
        flags: Flags<(SeedOptions, GenerateOptions)>,
        #[command(flatten)]
        choosing: ChoosingArgs,
        #[command(flatten)]
        picture: PictureArgs,
    },
    /// Make the puzzle of a day
    #[command(after_help = "Example:\n  cacumen sudoku daily --series my-app --days 7 --json")]
    Daily {
        #[command(flatten)]
        days: Flags<DayOptions>,
        #[command(flatten)]
        flags: Flags<GenerateOptions>,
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
        #[command(flatten)]
        flags: Flags<ConvertOptions>,
    },
}

#[derive(clap::Args)]
pub struct HintArgs {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    flags: Flags<(Progress, HintOptions)>,
    #[command(flatten)]
    picture: PictureArgs,
}

impl Input {
    fn reader(
        &self,
        context: &Context,
        taken: Taken,
    ) -> Result<impl Fn(&Source, Box<dyn std::io::Read + Send>) -> scan::Puzzles> {
        let options = self.reading.options(context)?.with_notes();
        let lang = context.lang;
        Ok(move |_: &Source, bytes| scan::puzzles(bytes, options.clone(), taken, lang))
    }

    fn each<A: crate::common::Answer>(
        &self,
        context: &Context,
        answer: impl Fn(&Puzzle) -> Result<A> + Sync,
    ) -> Result<Status> {
        batch::each(context, &self.input, self.reader(context, Taken::Clues)?, answer)
    }

    /// Like [`each`](Self::each), with the player's digits of a scan.
    fn each_played<A: crate::common::Answer>(
        &self,
        context: &Context,
        answer: impl Fn(&Puzzle) -> Result<A> + Sync,
    ) -> Result<Status> {
        batch::each(context, &self.input, self.reader(context, Taken::Position)?, answer)
    }
}

fn hint(args: &HintArgs, context: &Context, control: &Control) -> Result<Status> {
    args.picture.open(context)?;
    let (progress, options) = args.flags.options(context)?;
    let number = args.flags.get("step");
    args.input.each_played(context, |puzzle| {
        let (puzzle, options) = progress.add_to(puzzle, &options)?;
        let played = options.applied_to(&puzzle)?;
        Ok(Helped { hint: engine::hint(&puzzle, &options, control)?, played, number })
    })
}

pub fn run(verb: Verb, context: &Context) -> Result<Status> {
    let control = &Control::new();
    match verb {
        Verb::Solve { input, flags, picture } => {
            picture.open(context)?;
            let options = flags.options(context)?;
            batch::in_groups(
                context,
                &input.input,
                input.reader(context, Taken::Clues)?,
                |puzzles| match engine::solve_many(puzzles, &options, control) {
                    Ok(solutions) => solutions.into_iter().map(Ok).collect(),
                    Err(error) => vec![Err(error); puzzles.len()],
                },
            )
        }
        Verb::Count { input, flags } => {
            let options = flags.options(context)?;
            input.each(context, |puzzle| engine::count(puzzle, &options, control))
        }
        Verb::Rate { input, flags } => {
            let options = flags.options(context)?.effort(context.json || context.terminal);
            input.each(context, |puzzle| engine::rate(puzzle, &options, control))
        }
        Verb::Steps { input, flags, picture } => {
            picture.open(context)?;
            let mut options = flags.options(context)?;
            if picture.is_wanted() {
                options = options.positions(true);
            }
            input.each_played(context, |puzzle| engine::steps(puzzle, &options, control))
        }
        Verb::Hint(args) => hint(&args, context, control),
        Verb::Scan(args) => scan::run(&args, context),
        Verb::Check(args) => judge::check(&args, context),
        Verb::Analyze { input, flags } => {
            let options = flags.options(context)?;
            input.each(context, |draft| engine::analyze(draft, &options, control))
        }
        Verb::Practice { flags, picture } => {
            picture.open(context)?;
            let (options, seeded) = flags.options(context)?;
            make::practice(&seeded, &options, context)
        }
        Verb::Generate { flags, choosing, picture } => {
            picture.open(context)?;
            let (seeded, options) = flags.options(context)?;
            make::generate(&seeded, &options, &choosing, context)
        }
        Verb::Daily { days, flags, picture } => {
            picture.open(context)?;
            let options = flags.options(context)?;
            batch::daily(context, &days.days(context)?, |series, date| {
                engine::daily(&options, series, date, control)
            })
        }
        Verb::Draw { input, marks, picture } => {
            picture.require(context)?;
            let draw = if marks { Picture::sudoku_marks } else { Picture::sudoku };
            input.each_played(context, |puzzle| {
                Ok(Drawing { id: puzzle.id(), picture: draw(puzzle, context.lang) })
            })
        }
        Verb::Canon(input) => input.each(context, |puzzle| engine::canon(puzzle.position())),
        Verb::Convert { input, flags } => {
            let options = flags.options(context)?;
            input.each_played(context, |puzzle| engine::convert(puzzle, &options))
        }
    }
}

pub fn show(id: &str, context: &Context) -> Result<Status> {
    context.print(&engine::show(id, &Control::new())?)
}
