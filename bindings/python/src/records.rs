//! A file of Sudoku on a cluster: the driver reads its records, and workers answer them.

use crate::files;
use crate::here;
use crate::printer::{Printed, Printer};
use crate::request::Request;
use crate::rows::{Rows, source};
use cacumen_calls::to_json;
use cacumen_core::output::MOST_NOTES;
use cacumen_core::{Control, Error, Record, Result, bad_input};
use cacumen_sudoku::{self as engine, Puzzle, ReadOptions};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// What the reader found at one place, as it travels to a worker.
#[derive(Serialize, Deserialize)]
enum Item {
    Puzzle(Packed),
    /// An error, a note, or the answer to a puzzle that could not be packed.
    Printed(Printed),
}

/// A record in parts, since no one format keeps the progress on every kind of puzzle.
#[derive(Serialize, Deserialize)]
struct Packed {
    line: u64,
    extra: String,
    clues: String,
    position: Option<String>,
    marks: Option<Vec<u16>>,
}

impl Packed {
    /// `None` if unpacking would give another puzzle, as when a cell has had every mark removed.
    fn of(record: &Record<Puzzle>) -> Option<Self> {
        let puzzle = &record.value;
        let has_progress = *puzzle != Puzzle::from(puzzle.clues().clone());
        let set = |digits: &Vec<u8>| digits.iter().map(|digit| 1 << (digit - 1)).sum::<u16>();
        let marks = has_progress.then(|| engine::layout(puzzle).marks).flatten();
        let packed = Self {
            line: record.line,
            extra: record.extra.clone(),
            clues: puzzle.clues().to_string(),
            position: has_progress.then(|| puzzle.position().to_string()),
            marks: marks.map(|cells| cells.iter().map(set).collect()),
        };
        packed.unpack().is_ok_and(|again| again == *record).then_some(packed)
    }

    fn unpack(&self) -> Result<Record<Puzzle>> {
        let mut puzzle: Puzzle = self.clues.parse()?;
        if let Some(position) = &self.position {
            puzzle = puzzle.with_position(&position.parse()?)?;
        }
        if let Some(marks) = &self.marks {
            puzzle = puzzle.with_marks(marks)?;
        }
        Ok(Record::new(self.line, &*self.extra, puzzle))
    }
}

fn is_note<T>(record: &Result<T>) -> bool {
    record.as_ref().is_err_and(Error::is_note)
}

fn options(verb: &str, mut request: Request, control: &Control) -> Result<(Printer, ReadOptions)> {
    let printer = Printer::new(verb, &mut request.arguments, control)?;
    Ok((printer, request.options()?))
}

/// The items of a file for `sudoku_answers`, after the first `skip` of its records.
#[pyfunction]
pub fn sudoku_records(
    py: Python<'_>,
    verb: String,
    request: Request,
    path: PathBuf,
    skip: usize,
) -> PyResult<Rows> {
    let file = files::open(py, &path, request.lang)?;
    Rows::open(py, request, move |request, control| {
        let (printer, reading) = options(&verb, request, control)?;
        let mut notes = 0;
        let mut records = 0;
        let is_wanted = move |record: &Result<_>| {
            if is_note(record) {
                notes += 1;
                return records >= skip && notes <= MOST_NOTES;
            }
            records += 1;
            records > skip
        };
        let bytes = files::Stoppable { file, control: control.clone() };
        let mut found = engine::read(bytes, &reading.with_notes()).filter(is_wanted).peekable();
        let first_notes: Vec<_> = std::iter::from_fn(|| found.next_if(is_note)).collect();
        if skip == 0 && found.peek().is_none() {
            let error =
                bad_input!(NoPuzzle, "there is no puzzle in it", "no contiene ningún puzle");
            return Err(error.about(path.display()));
        }
        let item = move |record: Result<_>| match record.as_ref().ok().and_then(Packed::of) {
            Some(packed) => Item::Puzzle(packed),
            None => Item::Printed(printer.print(record)),
        };
        Ok(source(first_notes.into_iter().chain(found).map(move |it| Ok(to_json(&item(it))))))
    })
}

/// A line for each record, and a label and a message for each error and note.
type Answers = (Vec<u8>, Vec<(String, String)>);

/// What `cacumen sudoku solve` or `rate` prints for a JSON list of items.
#[pyfunction]
pub fn sudoku_answers(
    py: Python<'_>,
    verb: String,
    request: Request,
    items: String,
) -> PyResult<Answers> {
    here::run(py, request.lang, move |control| {
        let (printer, _) = options(&verb, request, control)?;
        let items: Vec<Item> = serde_json::from_str(&items).map_err(|cause| {
            bad_input!(Mismatch, "a job is damaged: {cause}", "una tarea está dañada: {cause}")
        })?;
        let (mut lines, mut remarks) = Answers::default();
        for item in items {
            control.check()?;
            let printed = match item {
                Item::Puzzle(packed) => printer.print(packed.unpack()),
                Item::Printed(printed) => printed,
            };
            lines.extend(printed.line.bytes());
            remarks.extend(printed.remark);
        }
        Ok((lines, remarks))
    })
}
