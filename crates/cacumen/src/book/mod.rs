//! `cacumen book`.

mod make;
mod plan;

use crate::common::{Context, Flags, Omitted, Status, omitted};
use cacumen_core::Result;
use cacumen_core::arguments::Options;
use cacumen_print::request::{
    BookKind, Extras, LessonOptions, MixedOptions, Request, SkillOptions,
};
use std::path::PathBuf;

omitted!(NoCards: cards);
omitted!(NoShapes: shapes, pictures);
omitted!(NoCardsOrShapes: cards, shapes, pictures);

/// The files of a book.
#[derive(Clone, clap::Args)]
pub struct FileArgs {
    /// The PDF to write; its puzzles are listed beside it, in FILE.ids.txt
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Keep out the puzzles of an earlier book, given as its PDF or as a list; it may be repeated
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,
    /// back, none, or a second PDF to write them to [default: back; none for one worksheet]
    #[arg(long, value_name = "back|none|FILE")]
    answers: Option<PathBuf>,
    /// Also write a wrap-round cover, with bleed, whose spine fits the pages
    #[arg(long, value_name = "FILE")]
    cover: Option<PathBuf>,
}

/// The flags of a book whose puzzles have the options `O`.
#[derive(clap::Args)]
pub struct Args<O: Options, Less: Omitted> {
    #[command(flatten)]
    files: FileArgs,
    /// Take the puzzles from a file, in its order, instead of making them
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "level"])]
    from: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags<(Request, O, Extras), Less>,
}

#[derive(clap::Subcommand)]
pub enum Verb {
    /// A book of your own chapters: puzzles, lessons and text, in your order
    #[command(
        after_help = "Example:\n  cacumen book plan my-book.toml -o book.pdf --print-shop kdp --cover cover.pdf\n\nA flag takes the place of what the plan says."
    )]
    Plan(plan::Args),
    /// A book of Sudoku, or a lesson
    #[command(after_help = "Examples:
  cacumen book sudoku -o book.pdf --level easy:50,hard:150 --paper 6x9 --print-shop kdp --cover cover.pdf
  cacumen book sudoku -o class.pdf --copies 30 --size 6 --level easy,medium --lang es
  cacumen book sudoku -o lesson.pdf --lesson x-wing")]
    Sudoku(Args<(LessonOptions, cacumen_sudoku::GenerateOptions), NoCards>),
    /// A book of Rush Hour boards, or a deck of cards
    #[command(after_help = "Examples:
  cacumen book rush -o book.pdf -n 60 --level easy,medium,hard
  cacumen book rush -o lesson.pdf --lesson blockers
  cacumen book rush -o cards.pdf --cards --level easy,medium,hard,master")]
    Rush(Args<(SkillOptions, cacumen_rush::GenerateOptions), NoShapes>),
    /// A book of lock riddles
    #[command(
        after_help = "Example:\n  cacumen book bulls -o book.pdf --length 3 --level easy,medium"
    )]
    Bulls(Args<(SkillOptions, cacumen_bulls::GenerateOptions), NoCardsOrShapes>),
    /// A book of Mastermind riddles: `bulls`, with the preset mastermind as its default
    #[command(
        mut_args(crate::bulls::as_mastermind),
        after_help = "Example:\n  cacumen book mastermind -o book.pdf --symbols colours"
    )]
    Mastermind(Args<(SkillOptions, cacumen_bulls::GenerateOptions), NoCardsOrShapes>),
    /// A book with a chapter for each of several puzzles
    #[command(after_help = "Examples:
  cacumen book mixed -o book.pdf -n 90 --level easy,medium,hard --puzzles sudoku,killer,rush,bulls
  cacumen book mixed -o book.pdf --from ids.txt")]
    Mixed(Args<MixedOptions, NoCardsOrShapes>),
}

impl<O: Options, Less: Omitted> Args<O, Less> {
    fn run(&self, kind: BookKind, context: &Context) -> Result<Status> {
        let mut arguments = self.flags.arguments(context)?;
        arguments.set("kind", kind.name());
        make::make(&self.files, self.from.as_deref(), arguments, context)
    }
}

pub fn run(verb: Verb, context: &Context) -> Result<Status> {
    match verb {
        Verb::Plan(args) => plan::run(&args, context),
        Verb::Sudoku(args) => args.run(BookKind::Sudoku, context),
        Verb::Rush(args) => args.run(BookKind::Rush, context),
        Verb::Bulls(args) | Verb::Mastermind(args) => args.run(BookKind::Bulls, context),
        Verb::Mixed(args) => args.run(BookKind::Mixed, context),
    }
}
