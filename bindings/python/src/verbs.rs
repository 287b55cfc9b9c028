//! Calls a verb of the tables: on one input, for a batch of puzzles, or on a file.

use crate::request::Request;
use crate::rows::{Answers, Rows, Source, source};
use crate::work::{run, task_size};
use crate::{files, here};
use cacumen_calls::Job;
use cacumen_core::Control;
use pyo3::prelude::*;
use rayon::prelude::*;
use std::ops::Range;
use std::path::PathBuf;

/// The generated functions call each verb in the way that its table says.
pub const WRONG_SHAPE: &str = "the verb is called in the wrong way";

/// The JSON of one verb.
#[pyfunction]
pub fn call(py: Python<'_>, table: &str, verb: &str, request: Request) -> PyResult<String> {
    let verb = request.verb(table, verb)?;
    let Request { arguments, lang, threads } = request;
    // Outside one of our pools, a threaded verb would start Rayon's global one.
    if verb.is_threaded {
        return run(py, threads, lang, move |control| verb.call(arguments, control));
    }
    here::run(py, lang, |control| verb.call(arguments, control))
}

/// The puzzles of a seed, made as they are asked for.
#[pyfunction]
pub fn generate(py: Python<'_>, table: &str, verb: &str, request: Request) -> PyResult<Rows> {
    let verb = request.verb(table, verb)?;
    Rows::open(py, request, move |mut request, control| {
        let Job::Batch { count, is_divisible, make } = verb.prepare(&mut request.arguments)? else {
            unreachable!("{WRONG_SHAPE}")
        };
        if !is_divisible {
            return Ok(source(make(0..count, control)?));
        }
        // A request that cannot be met is refused now, not at the first puzzle.
        drop(make(0..0, control)?);
        let control = control.clone();
        Ok(in_parallel(count, move |part| match make(part, &control) {
            Ok(puzzles) => puzzles.collect(),
            Err(error) => vec![Err(error)],
        }))
    })
}

/// Shares a batch of `total` puzzles among the threads. It ends at its first error.
fn in_parallel(total: u64, make: impl Fn(Range<u64>) -> Answers + Send + Sync + 'static) -> Source {
    let mut next = 0;
    Box::new(move |count| {
        let count = (total - next).min(count as u64);
        let end = next + count;
        let size = task_size(count as usize);
        let part = |start: u64| start..end.min(start.saturating_add(size as u64));
        let parts: Vec<_> = (next..end).step_by(size).map(part).collect();
        let mut answers: Answers =
            parts.into_par_iter().with_max_len(1).flat_map_iter(&make).collect();
        next = end;
        if let Some(failed) = answers.iter().position(Result::is_err) {
            answers.truncate(failed + 1);
            next = total;
        }
        answers
    })
}

/// The records that a verb finds in a file.
#[pyfunction]
pub fn read(
    py: Python<'_>,
    table: &str,
    verb: &str,
    path: PathBuf,
    request: Request,
) -> PyResult<Rows> {
    let verb = request.verb(table, verb)?;
    let file = files::open(py, &path, request.lang)?;
    Rows::open(py, request, move |mut request, control: &Control| {
        let Job::File(read) = verb.prepare(&mut request.arguments)? else {
            unreachable!("{WRONG_SHAPE}")
        };
        let bytes = Box::new(files::Stoppable { file, control: control.clone() });
        let records = read(bytes, &path.file_name().unwrap_or_default().to_string_lossy());
        Ok(source(records.map(move |record| record.map_err(|error| error.about(path.display())))))
    })
}
