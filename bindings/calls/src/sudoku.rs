//! The Sudoku verbs.

use crate::inputs::GivenId;
use crate::schema::Described;
use crate::verb::{Speech, Verb};
use cacumen_core::arguments::Options;
use cacumen_core::{BatchOptions, Control, Lang, Result, options};
use cacumen_sudoku::given::{Input, Progress};
use cacumen_sudoku::{
    self as engine, CheckOptions, HintOptions, Level, Puzzle, ReadOptions, Size, SketchOptions,
    Solution, SolveOptions,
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
        Verb::in_groups("solve", solve_group)
            .doc("Solve a puzzle, and prove whether its solution is unique.")
            .many("puzzles"),
        on_puzzle("count", engine::count)
            .doc("Count a puzzle's solutions, up to a limit.")
            .many("puzzles"),
        on_puzzle("rate", engine::rate)
            .doc("Rate a puzzle by the techniques that it needs and by the time that it takes.")
            .many("puzzles"),
        on_position("steps", engine::steps)
            .doc("Explain a whole solution, always with the easiest technique that makes progress.")
            .many("puzzles"),
        on_position("hint", |puzzle, (progress, options): &(Progress, HintOptions), control| {
            let (puzzle, options) = progress.add_to(puzzle, options)?;
            engine::hint(&puzzle, &options, control)
        })
        .doc("Point out a player's mistakes, or else the easiest next step."),
        Verb::each("check", |given: &Answered, (options, reading): &(CheckOptions, ReadOptions), control| {
            engine::check(&given.puzzle.read(reading)?, &given.answer.0, options, control)
        })
        .doc("Mark an answer, which may be any text: a verdict, a score and the first fault.")
        .many("pairs"),
        on_puzzle("analyze", engine::analyze)
            .doc("Tell a setter what a draft needs: its true candidates, and the clues to add, drop or doubt.")
            .many("puzzles"),
        on_position("layout", |puzzle, (progress, speech): &(Progress, Speech), _| {
            let (puzzle, options) = progress.add_to(puzzle, &HintOptions::new())?;
            Ok(Told::new(engine::layout(&options.applied_to(&puzzle)?), speech.lang))
        })
        .doc(
            "Give what an app needs to draw a position: its shape, its digits and its candidates.",
        ),
        Verb::each("sketch", |(): &(), options: &Sketching, _| sketch(options))
        .doc("Lay out an empty grid with the rules that an editor holds, finished or not."),
        on_puzzle("canon", |puzzle, (): &(), _| engine::canon(puzzle.position()))
            .doc("Give the form that a puzzle shares with all its disguises.")
            .many("puzzles"),
        on_position("convert", |puzzle, options, _| engine::convert(puzzle, options))
            .doc("Write a puzzle in another format."),
        Verb::seeded(
            "generate",
            |(options, batch): &(_, BatchOptions), seed, n, control| {
                engine::generate_batch(options, batch, seed, n, control)
            },
            |(options, batch)| batch.is_plain() && !options.drops_repeats(),
        )
        .doc("Make puzzles. A seed and its options give the same ones everywhere, for good."),
        Verb::seeded("practice", engine::practice, |_| true)
            .doc("Give positions in which a technique is the easiest way on."),
        Verb::daily(engine::daily).doc("Make the puzzle of a day."),
        Verb::each("levels", |(): &(), wanted: &OfSize, _| Ok(Level::for_size(wanted.size)))
            .doc("List the levels that puzzles of a size can have."),
        Verb::each("show", |given: &GivenId, (): &(), control| engine::show(&given.id, control))
            .doc("Open an ID."),
        #[cfg(feature = "files")]
        crate::files::read_sudoku(),
        #[cfg(all(feature = "files", feature = "scan"))]
        crate::scan::scan(),
    ]
}

inputs!(
    pub(crate) struct GivenPuzzle {
        puzzle: Input,
    }
);

answered!(Answered { puzzle: Input });

options! {
    /// The options of `levels`.
    struct OfSize {
        /// The number of cells in a row.
        size: Size = Size::CLASSIC,
    }
}

/// A position as numbers, for an app to draw. Its lists have an entry for each cell, row by row.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Layout"))]
struct Told {
    #[serde(flatten)]
    layout: engine::Layout,
    /// The rules, in the words that a player needs to begin.
    task: String,
    /// What each figure shows, in words.
    captions: Vec<String>,
}

impl Told {
    fn new(layout: engine::Layout, lang: Lang) -> Self {
        let captions = layout.figures.iter().map(|figure| figure.caption(lang)).collect();
        Self { task: layout.task(None, lang), captions, layout }
    }
}

options! {
    /// What a sketch takes from elsewhere.
    struct Borrowed {
        /// A puzzle whose figures it has too. They count only if their rule is in `variant`.
        over: Option<Input> = None,
    }
}

type Sketching = (SketchOptions, (Borrowed, Speech));

fn sketch((options, (borrowed, speech)): &Sketching) -> Result<Told> {
    let layout = match &borrowed.over {
        Some(puzzle) => options.over(puzzle.read_option("over")?.clues())?,
        None => engine::sketch(options)?,
    };
    Ok(Told::new(layout, speech.lang))
}

type Answer<O, R> = fn(&Puzzle, &O, &Control) -> Result<R>;

/// A verb that reads one puzzle.
fn on_puzzle<O, R>(name: &'static str, answer: Answer<O, R>) -> Verb
where
    O: Options + Described + Send + Sync + 'static,
    R: Serialize + Described + 'static,
{
    reading_with(Puzzle::parse, name, answer)
}

/// A verb that also takes the player's digits of a scan.
pub(crate) fn on_position<O, R>(name: &'static str, answer: Answer<O, R>) -> Verb
where
    O: Options + Described + Send + Sync + 'static,
    R: Serialize + Described + 'static,
{
    reading_with(Puzzle::parse_played, name, answer)
}

fn reading_with<O, R>(
    parse: fn(&str, &ReadOptions) -> Result<Puzzle>,
    name: &'static str,
    answer: Answer<O, R>,
) -> Verb
where
    O: Options + Described + Send + Sync + 'static,
    R: Serialize + Described + 'static,
{
    Verb::each(name, move |given: &GivenPuzzle, (options, reading): &(O, ReadOptions), control| {
        answer(&parse(given.puzzle.text(), reading)?, options, control)
    })
}

/// Solves at once all the puzzles of a group that can be read.
fn solve_group(
    group: Vec<Result<GivenPuzzle>>,
    (options, reading): &(SolveOptions, ReadOptions),
    control: &Control,
) -> Vec<Result<Solution>> {
    let read: Vec<Result<Puzzle>> =
        group.into_iter().map(|given| given?.puzzle.read(reading)).collect();
    let puzzles: Vec<&Puzzle> = read.iter().flatten().collect();
    let mut solutions = match engine::solve_many(&puzzles, options, control) {
        Ok(solutions) => solutions.into_iter(),
        Err(error) => return vec![Err(error); read.len()],
    };
    let mut next = |_| solutions.next().expect("one solution for each puzzle");
    read.into_iter().map(|puzzle| puzzle.map(&mut next)).collect()
}
