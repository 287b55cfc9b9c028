//! The verbs that take boards.

use super::set;
use crate::common::{
    Answer, Context, Drawing, InputArgs, PictureArgs, Source, Status, batch, choice,
};
use cacumen_core::{Control, Result, bad_input};
use cacumen_print::Picture;
use cacumen_rush::{
    AnalyzeOptions, Board, Format, Memory, Metric, Move, ReadOptions, Reveal, Side, Size,
    SolveOptions,
};

#[derive(clap::Args)]
pub struct BoardArgs {
    #[command(flatten)]
    pub input: InputArgs,
    /// The label of the red car [default: X, else A]
    #[arg(long, value_name = "LABEL")]
    red: Option<String>,
    /// The side of the exit [default: right]
    #[arg(long, value_name = "SIDE", value_parser = choice::<Side>())]
    exit: Option<Side>,
    /// The size of a car list's board: 9, or 7x5 for columns by rows
    #[arg(long)]
    size: Option<Size>,
    /// The format of the input
    #[arg(long, value_name = "FORMAT", default_value = "auto", value_parser = choice::<Format>())]
    from_format: Format,
    /// Refuse any line that would be passed over, such as a title or a comment
    #[arg(long)]
    strict: bool,
    /// The most memory for one board
    #[arg(long, value_name = "SIZE", default_value = "2G")]
    pub max_memory: Memory,
}

impl BoardArgs {
    fn options(&self, source: &Source) -> ReadOptions {
        let options =
            ReadOptions::new().from_format(self.from_format).strict(self.strict).with_notes();
        let options = set(options, self.red.as_deref(), ReadOptions::red);
        let options = set(options, self.exit, ReadOptions::exit);
        let options = set(options, self.size, ReadOptions::size);
        match source {
            Source::File(path) => {
                options.file_name(&path.file_name().unwrap_or_default().to_string_lossy())
            }
            _ => options,
        }
    }

    fn each<A: Answer>(
        &self,
        context: &Context,
        answer: impl Fn(&Board) -> Result<A> + Sync,
    ) -> Result<Status> {
        let read = |source: &Source, bytes| cacumen_rush::read(bytes, &self.options(source));
        batch::each(context, &self.input, read, answer)
    }

    pub fn only(&self, source: &Source, context: &Context) -> Result<Board> {
        let boards = cacumen_rush::read(source.open()?, &self.options(source));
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

#[derive(clap::Args)]
pub struct SolveArgs {
    /// What to minimise: moves (any distance) or steps (one cell)
    #[arg(long, default_value = "moves", value_parser = choice::<Metric>())]
    metric: Metric,
    /// Settle for a short solution where proving the shortest would take long
    #[arg(long)]
    fast: bool,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    boards: BoardArgs,
}

impl SolveArgs {
    fn options(&self) -> SolveOptions {
        SolveOptions::new().metric(self.metric).fast(self.fast).max_memory(self.boards.max_memory)
    }
}

pub fn solve(args: &SolveArgs, context: &Context) -> Result<Status> {
    args.picture.open(context)?;
    let (options, control) = (args.options(), Control::new());
    args.boards.each(context, |board| {
        let answer = cacumen_rush::solve(board, &options, &control)?;
        // A piped line has no room to say that a solution is unproven, or why there is none.
        let needs_note = !answer.optimal && answer.status != cacumen_rush::Status::Unsolvable;
        if needs_note && !context.terminal && !context.json {
            context.note(super::draw::verdict(&answer, context.lang));
        }
        Ok(answer)
    })
}

pub fn steps(args: &SolveArgs, context: &Context) -> Result<Status> {
    args.picture.open(context)?;
    let options = cacumen_rush::StepsOptions::new().search(args.options()).lang(context.lang);
    let control = Control::new();
    args.boards.each(context, |board| cacumen_rush::steps(board, &options, &control))
}

#[derive(clap::Args)]
pub struct HintArgs {
    /// How much to give away
    #[arg(long, default_value_t, value_parser = choice::<Reveal>())]
    reveal: Reveal,
    /// The moves played so far, such as "B+2 A-1"
    #[arg(long, value_name = "MOVES")]
    after: Option<String>,
    #[command(flatten)]
    solve: SolveArgs,
}

pub fn hint(args: &HintArgs, context: &Context) -> Result<Status> {
    args.solve.picture.open(context)?;
    let options = cacumen_rush::HintOptions::new()
        .search(args.solve.options())
        .lang(context.lang)
        .reveal(args.reveal);
    let control = Control::new();
    let played = args
        .after
        .iter()
        .flat_map(|moves| moves.split([' ', ',', '\n', '\t']))
        .filter(|word| !word.is_empty());
    let played: Vec<Move> =
        played.map(str::parse).collect::<Result<_>>().map_err(|error| error.about("--after"))?;
    args.solve.boards.each(context, |board| {
        let board = played.iter().try_fold(board.clone(), |board, slide| board.play(slide));
        cacumen_rush::hint(&board.map_err(|error| error.about("--after"))?, &options, &control)
    })
}

#[derive(clap::Args)]
pub struct DrawArgs {
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    boards: BoardArgs,
}

pub fn draw(args: &DrawArgs, context: &Context) -> Result<Status> {
    args.picture.require(context)?;
    args.boards
        .each(context, |board| Ok(Drawing { id: board.id(), picture: Picture::rush(board, &[]) }))
}

#[derive(clap::Args)]
pub struct AnalyzeArgs {
    #[command(flatten)]
    boards: BoardArgs,
}

pub fn analyze(args: &AnalyzeArgs, context: &Context) -> Result<Status> {
    let (options, control) =
        (AnalyzeOptions::new().max_memory(args.boards.max_memory), Control::new());
    args.boards.each(context, |board| cacumen_rush::analyze(board, &options, &control))
}

pub fn show(id: &str, context: &Context) -> Result<Status> {
    let shown = cacumen_rush::show(id, &context.control(&context.progress(0)))?;
    context.print(&shown)
}
