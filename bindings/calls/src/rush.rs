//! The Rush Hour verbs.

use crate::inputs::GivenId;
use crate::schema::Described;
use crate::verb::Verb;
use cacumen_core::arguments::Options;
use cacumen_core::{BatchOptions, Control, Result, options};
use cacumen_rush::{
    self as engine, AnalyzeOptions, Board, CheckOptions, DrawOptions, Level, Played, ReadOptions,
};
use serde::Serialize;
use std::sync::LazyLock;

/// The table of verbs.
pub fn verbs() -> &'static [Verb] {
    static VERBS: LazyLock<Vec<Verb>> = LazyLock::new(table);
    &VERBS
}

fn table() -> Vec<Verb> {
    vec![
        on_board("solve", engine::solve).doc("Find a shortest solution.").many("boards"),
        on_board("steps", engine::steps)
            .doc("Find a shortest solution, and say what each move is for.")
            .many("boards"),
        on_board("hint", engine::hint).doc("Find the best next move, and say what it is for."),
        Verb::each(
            "check",
            |given: &Answered, (options, reading): &(CheckOptions, ReadOptions), control| {
                engine::check(
                    &Board::parse(&given.board, reading)?,
                    &given.answer.0,
                    options,
                    control,
                )
            },
        )
        .doc("Mark an answer, which may be any text: a verdict, a score and the first fault.")
        .many("pairs"),
        on_board("analyze", engine::analyze)
            .doc("Walk every state that a board can reach, and rate the board.")
            .many("boards"),
        on_board("graph", |board, (drawing, options): &(DrawOptions, AnalyzeOptions), control| {
            Ok(engine::graph(board, options, control)?.draw(drawing))
        })
        .doc("Draw every state that a board can reach, with the board and a shortest path marked."),
        on_board("edges", |board, options: &AnalyzeOptions, control| {
            Ok(engine::graph(board, options, control)?.edges().collect::<Vec<_>>())
        })
        .doc(
            "List every move between the states that a board can reach, each pair of states once.",
        ),
        on_board("layout", |board, (): &(), _| Ok(engine::layout(board)))
            .doc("Give what an app needs to draw a board: its pieces, and how far each can slide."),
        Verb::seeded(
            "generate",
            |(options, batch): &(_, BatchOptions), seed, n, control| {
                engine::generate_batch(options, batch, seed, n, control)
            },
            |_| false,
        )
        .doc("Make different puzzles. A seed and its options give the same ones for good."),
        Verb::daily(engine::daily).doc("Make the puzzle of a day.").threaded(),
        Verb::each("levels", |(): &(), wanted: &OfSize, _| Ok(Level::for_size(wanted.size)))
            .doc("List the levels that `generate` serves readily at a size."),
        Verb::each("show", |given: &GivenId, (): &(), control| engine::show(&given.id, control))
            .doc("Open an ID, and solve its board."),
        #[cfg(feature = "files")]
        crate::files::read_rush(),
        #[cfg(feature = "files")]
        crate::files::query_rush(),
    ]
}

inputs!(
    struct GivenBoard {
        board: String,
    }
);

answered!(Answered { board: String });

options! {
    /// The options of `levels`.
    struct OfSize {
        /// The side of the board.
        size: u32 = 6,
    }
}

/// A verb that reads one board.
pub(crate) fn on_board<O, R>(
    name: &'static str,
    answer: fn(&Board, &O, &Control) -> Result<R>,
) -> Verb
where
    O: Options + Described + Send + Sync + 'static,
    R: Serialize + Described + 'static,
{
    type All<O> = (O, (Played, ReadOptions));
    Verb::each(name, move |given: &GivenBoard, (options, (played, reading)): &All<O>, control| {
        let start = Board::parse(&given.board, reading)?;
        answer(&played.on(&start)?, options, control)
    })
}
