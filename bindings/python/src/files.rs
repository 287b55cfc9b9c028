//! Reads files of puzzles, database rows and words.

use crate::error::about;
use crate::options::Options;
use crate::rows::{Rows, Source, source};
use crate::work::{ONE_THREAD, run};
use cacumen_core::{Lang, Record, Result};
use cacumen_sudoku::{Format, Puzzle};
use pyo3::prelude::*;
use serde::Serialize;
use serde_json::{Value, json};
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

/// Opens a file, or raises the `OSError` that Python's own `open` would.
fn open(py: Python<'_>, path: &Path) -> io::Result<File> {
    py.detach(|| File::open(path))
        .map_err(|cause| io::Error::new(cause.kind(), format!("{}: {cause}", path.display())))
}

fn in_file<T: Serialize>(
    path: &Path,
    items: impl Iterator<Item = Result<T>> + Send + 'static,
) -> Source {
    let name = path.display().to_string();
    source(items.map(move |item| item.map_err(|error| about(&name, &error))))
}

fn placed<T>(record: &Record<T>, mut fields: Value) -> Value {
    fields["line"] = record.line.into();
    if !record.extra.is_empty() {
        fields["extra"] = record.extra.as_str().into();
    }
    fields
}

/// A Sudoku as text that keeps any digits placed and any pencil marks.
fn as_text(puzzle: &Puzzle) -> Result<String> {
    if *puzzle == Puzzle::from(puzzle.clues().clone()) {
        return Ok(puzzle.clues().to_string());
    }
    let keeps = |text: &String| {
        text.parse::<Puzzle>().is_ok_and(|again| {
            (again.clues(), again.position()) == (puzzle.clues(), puzzle.position())
                && again.candidates() == puzzle.candidates()
        })
    };
    let write = |format| cacumen_sudoku::convert(puzzle, format);
    let lossless = [Format::Marks, Format::Hodoku].into_iter().flat_map(write).find(keeps);
    lossless.map_or_else(|| write(Format::Marks), Ok)
}

/// The puzzles of a file.
#[pyfunction]
pub fn read(py: Python<'_>, game: String, path: PathBuf, options: Options) -> PyResult<Rows> {
    let file = open(py, &path)?;
    Rows::open(py, options, move |options, _| {
        if game == "sudoku" {
            let records = cacumen_sudoku::read(file, &options.rest()?).map(|record| {
                let record = record?;
                Ok(placed(&record, json!({ "puzzle": as_text(&record.value)? })))
            });
            return Ok(in_file(&path, records));
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let options = options.rest::<cacumen_rush::ReadOptions>()?.file_name(&name);
        let records = cacumen_rush::read(file, &options)
            .map(|record| record.map(|record| placed(&record, json!(record.value))));
        Ok(in_file(&path, records))
    })
}

/// The rows of a database that pass the filters.
#[pyfunction]
pub fn query(py: Python<'_>, path: PathBuf, options: Options) -> PyResult<Rows> {
    let file = open(py, &path)?;
    Rows::open(py, options, move |options, control| {
        let file = Stoppable { file, control: control.clone() };
        Ok(in_file(&path, cacumen_rush::query(file, &options.rest()?)))
    })
}

/// A file that ends once the work is cancelled, since a query may read far between two rows.
struct Stoppable {
    file: File,
    control: cacumen_core::Control,
}

impl io::Read for Stoppable {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.control.is_cancelled() { Ok(0) } else { self.file.read(buffer) }
    }
}

/// The words of a file.
#[pyfunction]
pub fn read_words(py: Python<'_>, path: PathBuf) -> PyResult<Vec<String>> {
    let file = open(py, &path)?;
    run(py, ONE_THREAD, Lang::En, move |_| {
        cacumen_bulls::read_words(file).map_err(|error| about(&path.display().to_string(), &error))
    })
}
