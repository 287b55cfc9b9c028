//! The verbs that give the records of a file.

use crate::schema::{Described, Shape};
use crate::verb::{Job, Verb, answers};
use cacumen_core::Result;
use cacumen_core::arguments::Options;
use cacumen_sudoku::{Format, Puzzle};
use serde::Serialize;
use std::io::Read;

type Bytes = Box<dyn Read + Send>;

/// A puzzle of a file.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Record"))]
struct Record<T> {
    #[serde(flatten)]
    value: T,
    /// The line where it starts, from 1.
    line: u64,
    /// The other columns or text of that line.
    #[serde(skip_serializing_if = "Option::is_none")]
    extra: Option<String>,
}

impl<T> Record<T> {
    fn new(value: T, line: u64, extra: String) -> Self {
        Self { value, line, extra: Some(extra).filter(|extra| !extra.is_empty()) }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Sudoku {
    /// The puzzle, as text that keeps any digits placed and any pencil marks.
    puzzle: String,
}

impl Sudoku {
    fn of(puzzle: &Puzzle) -> Result<Self> {
        let keeps_all = |text: &String| {
            text.parse::<Puzzle>().is_ok_and(|again| {
                (again.clues(), again.position()) == (puzzle.clues(), puzzle.position())
                    && again.candidates() == puzzle.candidates()
            })
        };
        let write = |format| {
            cacumen_sudoku::convert(puzzle, &cacumen_sudoku::ConvertOptions::new().to(format))
                .map(|converted| converted.text)
        };
        let text = if *puzzle == Puzzle::from(puzzle.clues().clone()) {
            write(Format::Line)?
        } else {
            let whole = [Format::Marks, Format::Hodoku].into_iter().flat_map(write).find(keeps_all);
            whole.map_or_else(|| write(Format::Marks), Ok)?
        };
        Ok(Self { puzzle: text })
    }
}

/// A verb whose `read` takes a file's bytes and its name.
fn reader<O, R, I>(name: &'static str, read: fn(Bytes, &str, O) -> I) -> Verb
where
    O: Options + Described + Send + Sync + 'static,
    R: Serialize + Described,
    I: Iterator<Item = Result<R>> + Send + 'static,
{
    let mut verb = Verb::new::<(), O, R>(name, move |options| {
        Ok(Job::File(Box::new(move |bytes, name| answers(read(bytes, name, options)))))
    });
    verb.signature.shape = Shape::File;
    verb
}

pub(crate) fn read_sudoku() -> Verb {
    reader("read", |bytes, _, options| {
        cacumen_sudoku::read(bytes, &options).map(|record| {
            let record = record?;
            Ok(Record::new(Sudoku::of(&record.value)?, record.line, record.extra))
        })
    })
    .doc("Read the puzzles of a file lazily. Its format and encoding are detected, and gzip too.")
}

pub(crate) fn read_rush() -> Verb {
    reader("read", |bytes, name, options: cacumen_rush::ReadOptions| {
        cacumen_rush::read(bytes, &options.file_name(name))
            .map(|record| record.map(|record| Record::new(record.value, record.line, record.extra)))
    })
    .doc("Read the boards of a file lazily. Its format and encoding are detected, and gzip too.")
}

pub(crate) fn query_rush() -> Verb {
    reader("query", |bytes, _, options| cacumen_rush::query(bytes, &options))
        .doc("Give the rows of a database, plain or gzipped, that pass every filter.")
}
