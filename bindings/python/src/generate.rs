//! Seeded batches of puzzles.

use crate::options::{Options, to_json};
use crate::rows::{Answers, Rows, Source, source};
use crate::work::{ONE_THREAD, run, task_size};
use cacumen_core::{Control, Result};
use cacumen_sudoku::GenerateOptions;
use pyo3::prelude::*;
use rayon::prelude::*;
use std::ops::Range;

/// The puzzles of a seed, made as they are asked for.
#[pyfunction]
pub fn generate(py: Python<'_>, game: String, options: Options) -> PyResult<Rows> {
    Rows::open(py, options, move |mut options, control| {
        let seed: String = options.take("seed")?.unwrap_or_default();
        let n = options.take("n")?.unwrap_or(1);
        match &*game {
            "sudoku" => {
                let (kind, control) = (options.rest::<GenerateOptions>()?, control.clone());
                in_parallel(n, move |end| cacumen_sudoku::generate(&kind, &seed, end, &control))
            }
            // Its batches never repeat a puzzle, so it shares out the work itself.
            "rush" => Ok(source(cacumen_rush::generate(&options.rest()?, &seed, n, control)?)),
            _ => {
                let kind = options.rest::<cacumen_bulls::GenerateOptions>()?.lang(options.lang);
                let control = control.clone();
                in_parallel(n, move |end| cacumen_bulls::generate(&kind, &seed, end, &control))
            }
        }
    })
}

/// Shares a batch among the threads. `first(k)` gives its first k puzzles, and skips for free.
fn in_parallel<T: serde::Serialize, I: Iterator<Item = Result<T>>>(
    n: u64,
    first: impl Fn(u64) -> Result<I> + Send + Sync + 'static,
) -> Result<Source> {
    drop(first(0)?);
    let make = move |part: Range<u64>| -> Answers {
        match first(part.end) {
            Ok(all) => all.skip(part.start as usize).map(|made| Ok(to_json(&made?))).collect(),
            Err(error) => vec![Err(error)],
        }
    };
    let mut next = 0;
    Ok(Box::new(move |count| {
        let count = (n - next).min(count as u64);
        let (end, size) = (next + count, task_size(count as usize));
        let part = |start: u64| start..end.min(start.saturating_add(size as u64));
        let parts: Vec<_> = (next..end).step_by(size).map(part).collect();
        let mut answers: Answers =
            parts.into_par_iter().with_max_len(1).flat_map_iter(&make).collect();
        next = end;
        if let Some(failed) = answers.iter().position(Result::is_err) {
            answers.truncate(failed + 1);
            next = n;
        }
        answers
    }))
}

/// What `cacumen sudoku generate` prints for the puzzles from `start` up to `end`.
#[pyfunction]
pub fn sudoku_lines(py: Python<'_>, options: Options, start: u64, end: u64) -> PyResult<Vec<u8>> {
    run(py, ONE_THREAD, options.lang, move |control| lines(options, start..end, control))
}

fn lines(mut options: Options, part: Range<u64>, control: &Control) -> Result<Vec<u8>> {
    let seed: String = options.take("seed")?.unwrap_or_default();
    let as_json = options.take("json")?.unwrap_or(false);
    let mut text = String::new();
    let puzzles = cacumen_sudoku::generate(&options.rest()?, &seed, part.end, control)?;
    for made in puzzles.skip(part.start as usize) {
        let made = made?;
        text += &if as_json { to_json(&made) } else { made.puzzle().clues().to_string() };
        text.push('\n');
    }
    Ok(text.into_bytes())
}
