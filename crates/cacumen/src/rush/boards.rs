//! The verbs that take boards.

use crate::common::marking::{self, AnswerArgs};
use crate::common::{
    Answer, Context, Drawing, Flags, InputArgs, PictureArgs, Source, Status, batch,
};
use cacumen_core::arguments::Options;
use cacumen_core::{Control, Result, bad_input};
use cacumen_print::Picture;
use cacumen_rush::{
    AnalyzeOptions, Board, CheckOptions, HintOptions, Played, ReadOptions, SolveOptions,
    StepsOptions,
};

#[derive(clap::Args)]
pub struct BoardArgs {
    #[command(flatten)]
    pub input: InputArgs,
    #[command(flatten)]
    reading: Flags<ReadOptions>,
}

/// How one input is read. A file's name may give the size of its board.
fn options_for(source: &Source, options: &ReadOptions) -> ReadOptions {
    let options = options.clone().with_notes();
    match source {
        Source::File(path) => {
            options.file_name(&path.file_name().unwrap_or_default().to_string_lossy())
        }
        _ => options,
    }
}

impl BoardArgs {
    fn each<A: Answer>(
        &self,
        context: &Context,
        answer: impl Fn(&Board) -> Result<A> + Sync,
    ) -> Result<Status> {
        let options = self.reading.options(context)?;
        let read =
            |source: &Source, bytes| cacumen_rush::read(bytes, &options_for(source, &options));
        batch::each(context, &self.input, read, answer)
    }

    pub fn only(&self, source: &Source, context: &Context) -> Result<Board> {
        let options = options_for(source, &self.reading.options(context)?);
        let boards = cacumen_rush::read(source.open()?, &options);
        let mut boards = context.without_notes(source.name(context.lang), boards);
        match (boards.next().transpose()?, boards.next().transpose()?) {
            (Some(only), None) => Ok(only.value),
            (None, _) => {
                Err(bad_input!(NoPuzzle, "there is no puzzle in it", "no contiene ningún puzle"))
            }
            (_, Some(second)) => Err(one_board().at_line(second.line)),
        }
    }
}

pub fn one_board() -> cacumen_core::Error {
    bad_input!(
        SeveralPuzzles,
        "graph takes one board, and here is a second",
        "graph admite un tablero, y aquí hay otro"
    )
}

/// The flags of a verb that has the options `O`, and can draw its answers.
#[derive(clap::Args)]
pub struct Args<O: Options> {
    #[command(flatten)]
    flags: Flags<O>,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    boards: BoardArgs,
}

pub fn solve(args: &Args<SolveOptions>, context: &Context) -> Result<Status> {
    args.picture.open(context)?;
    let options = args.flags.options(context)?;
    args.boards.each(context, |board| {
        let answer = cacumen_rush::solve(board, &options, &Control::new())?;
        // A piped line has no room to say that a solution is unproven, or why there is none.
        let needs_note = !answer.optimal && answer.status != cacumen_rush::Status::Unsolvable;
        if needs_note && !context.terminal && !context.json {
            context.note(super::draw::verdict(&answer, context.lang));
        }
        Ok(answer)
    })
}

pub fn steps(args: &Args<StepsOptions>, context: &Context) -> Result<Status> {
    args.picture.open(context)?;
    let options = args.flags.options(context)?;
    args.boards.each(context, |board| cacumen_rush::steps(board, &options, &Control::new()))
}

pub fn hint(args: &Args<(HintOptions, Played)>, context: &Context) -> Result<Status> {
    args.picture.open(context)?;
    let (options, played) = args.flags.options(context)?;
    let hint = |start: &Board| cacumen_rush::hint(&played.on(start)?, &options, &Control::new());
    args.boards.each(context, hint)
}

pub fn draw(args: &Args<()>, context: &Context) -> Result<Status> {
    args.picture.require(context)?;
    args.boards
        .each(context, |board| Ok(Drawing { id: board.id(), picture: Picture::rush(board, &[]) }))
}

#[derive(clap::Args)]
pub struct AnalyzeArgs {
    #[command(flatten)]
    flags: Flags<AnalyzeOptions>,
    #[command(flatten)]
    boards: BoardArgs,
}

pub fn analyze(args: &AnalyzeArgs, context: &Context) -> Result<Status> {
    let options = args.flags.options(context)?;
    args.boards.each(context, |board| cacumen_rush::analyze(board, &options, &Control::new()))
}

#[derive(clap::Args)]
pub struct CheckArgs {
    #[command(flatten)]
    answer: AnswerArgs,
    #[command(flatten)]
    flags: Flags<CheckOptions>,
    #[command(flatten)]
    boards: BoardArgs,
}

impl marking::Verdict for cacumen_rush::Verdict {
    fn summary(&self) -> (bool, f64, &str) {
        (self.correct, self.score, &self.text)
    }
}

pub fn check(args: &CheckArgs, context: &Context) -> Result<Status> {
    let options = args.flags.options(context)?;
    let reading = args.boards.reading.options(context)?;
    let read = |source: &Source, bytes| cacumen_rush::read(bytes, &options_for(source, &reading));
    let parse = |text: &str| Board::parse(text, &reading);
    let one = |&(board, answer): &(&Board, &str)| {
        cacumen_rush::check(board, answer, &options, &Control::new())
    };
    args.answer
        .mark(context, &args.boards.input, read, parse, |pairs| pairs.iter().map(one).collect())
}

pub fn show(id: &str, context: &Context) -> Result<Status> {
    let shown = cacumen_rush::show(id, &context.control(&context.progress(0)))?;
    context.print(&shown)
}
