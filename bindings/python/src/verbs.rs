//! Calls a verb on one input, or on many.

use crate::error::about;
use crate::options::{Options, from_json, to_json};
use crate::rows::{Answers, Page, page};
use crate::work::{ONE_THREAD, run, task_size};
use cacumen_calls::Arguments;
use cacumen_core::{Control, Result, bad_input};
use cacumen_sudoku::{Puzzle, ReadOptions, SolveOptions};
use pyo3::prelude::*;
use rayon::prelude::*;
use serde_json::Value;

fn answer(game: &str, verb: &str, arguments: Arguments, control: &Control) -> Result<String> {
    control.check()?;
    match game {
        "sudoku" => cacumen_calls::sudoku(verb, arguments, control),
        "rush" => cacumen_calls::rush(verb, arguments, control),
        _ => cacumen_calls::bulls(verb, arguments, control),
    }
}

/// The JSON of one verb.
#[pyfunction]
pub fn call(py: Python<'_>, game: String, verb: String, options: Options) -> PyResult<String> {
    let is_parallel = game == "bulls" && verb != "score" || game == "rush" && verb == "daily";
    let threads = if is_parallel { options.threads } else { ONE_THREAD };
    run(py, threads, options.lang, move |control| match (&*game, &*verb) {
        ("bulls", "review") => review(options, control),
        _ => answer(&game, &verb, options.arguments(None)?, control),
    })
}

fn review(mut options: Options, control: &Control) -> Result<String> {
    let clues: String = options.take("clues")?.unwrap_or_default();
    let options = options.rest::<cacumen_bulls::SolveOptions>()?.lang(options.lang);
    let games = cacumen_bulls::read(clues.as_bytes(), &options).collect::<Result<Vec<_>>>()?;
    match &games[..] {
        [] => Ok("[]".into()),
        [game] => Ok(to_json(&game.value.review(&options, control)?)),
        [_, second, ..] => Err(bad_input!(
            SeveralPuzzles,
            "a second game starts here",
            "aquí empieza una segunda partida"
        )
        .at_line(second.line)),
    }
}

/// A verb's answers to the JSON of some inputs, which are items `first` and on of a batch.
/// With no inputs it only checks the options.
#[pyfunction]
pub fn call_many(
    py: Python<'_>,
    game: String,
    verb: String,
    options: Options,
    inputs: Vec<String>,
    first: usize,
) -> PyResult<Page> {
    let lang = options.lang;
    let answers = run(py, options.threads, lang, move |control| {
        let name = match &*game {
            "sudoku" => "puzzle",
            "rush" => "board",
            _ => "clues",
        };
        let alone = |input: &String| {
            answer(&game, &verb, options.arguments(Some((name, &from_json(input)?)))?, control)
        };
        if inputs.is_empty() {
            check_options(&game, &verb, options.clone())?;
        }
        let answers: Answers = if (&*game, &*verb) == ("sudoku", "solve") {
            solve_in_groups(&inputs, options.clone(), control, alone)?
        } else {
            inputs.par_iter().with_max_len(1).map(alone).collect()
        };
        let placed = |(answer, index): (Result<String>, usize)| {
            answer.map_err(|error| about(&format!("item {index}"), &error))
        };
        Ok(answers.into_iter().zip(first..).map(placed).collect())
    })?;
    Ok(page(py, &answers, lang))
}

/// Refuses bad options once, before they would fail every item of a batch.
fn check_options(game: &str, verb: &str, mut options: Options) -> Result<()> {
    use {cacumen_bulls as bulls, cacumen_rush as rush, cacumen_sudoku as sudoku};
    match game {
        "sudoku" => options.split(&["from_format"]).check::<sudoku::ReadOptions>()?,
        "rush" => {
            options.split(&["from_format", "red", "exit", "size"]).check::<rush::ReadOptions>()?
        }
        _ => return options.check::<bulls::SolveOptions>(),
    }
    match (game, verb) {
        ("sudoku", "solve") => options.check::<sudoku::SolveOptions>(),
        ("sudoku", "count") => options.check::<sudoku::CountOptions>(),
        ("sudoku", "rate") => options.check::<sudoku::RateOptions>(),
        ("rush", "solve") => options.check::<rush::SolveOptions>(),
        ("rush", "analyze") => options.check::<rush::AnalyzeOptions>(),
        _ => Ok(()),
    }
}

/// The one Sudoku in some text or rows. The verbs say what is wrong where there is none.
pub fn only_sudoku(input: &Value, options: &ReadOptions) -> Option<Puzzle> {
    let text = input.as_str().map_or_else(|| to_json(input), str::to_owned);
    let mut records = cacumen_sudoku::read(text.as_bytes(), options);
    let only = records.next()?.ok()?.value;
    records.next().is_none().then_some(only)
}

/// Solves many Sudoku at once on each thread, and leaves those that it cannot read to `alone`.
fn solve_in_groups(
    inputs: &[String],
    mut options: Options,
    control: &Control,
    alone: impl Fn(&String) -> Result<String> + Sync,
) -> Result<Answers> {
    let format: Option<cacumen_sudoku::Format> = options.take("from_format")?;
    let (reading, solving) =
        (ReadOptions::new().from_format(format), options.rest::<SolveOptions>()?);
    let solve = |group: &[String]| {
        let read: Vec<_> =
            group.iter().map(|input| only_sudoku(&from_json(input).ok()?, &reading)).collect();
        let puzzles: Vec<&Puzzle> = read.iter().flatten().collect();
        let mut solutions = cacumen_sudoku::solve_many(&puzzles, &solving, control)?.into_iter();
        let answer = |(input, puzzle): (&String, &Option<Puzzle>)| match puzzle {
            Some(_) => Ok(to_json(&solutions.next())),
            None => alone(input),
        };
        Ok(group.iter().zip(&read).map(answer).collect())
    };
    let groups = inputs.par_chunks(task_size(inputs.len())).with_max_len(1).map(solve);
    Ok(groups.collect::<Result<Vec<Answers>>>()?.into_iter().flatten().collect())
}
