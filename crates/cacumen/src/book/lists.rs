//! The puzzles of `--from` and `--exclude`.

use crate::common::{Context, Source};
use cacumen_bulls::{Riddle, RulesOptions};
use cacumen_core::{Control, Error, Lang, Record, Result, bad_input};
use cacumen_print::{Book, Entry};
use rayon::prelude::*;
use std::io::Read;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Which puzzle a list holds.
pub enum Listing {
    Sudoku,
    Rush,
    Riddles(RulesOptions, Lang),
}

/// Prepares the records on all threads. If any fails, the error is that of the first.
fn prepare<T: Send + Sync>(
    records: impl Iterator<Item = Result<Record<T>>>,
    context: &Context,
    entry: impl Fn(&T) -> Result<Entry> + Send + Sync,
) -> Result<Vec<Entry>> {
    let records = records.collect::<Result<Vec<_>>>()?;
    let bar = context.progress(records.len() as u64);
    let first_failure = AtomicU64::new(u64::MAX);
    let placed = |record: &Record<T>| {
        let made = (record.line <= first_failure.load(Relaxed)).then(|| entry(&record.value))?;
        bar.inc(1);
        Some(made.map_err(|error| {
            first_failure.fetch_min(record.line, Relaxed);
            error.at_line(record.line)
        }))
    };
    records.par_iter().filter_map(placed).collect::<Vec<_>>().into_iter().collect()
}

/// A grid with no blanks, such as the solution that qqwing prints under a puzzle, as a note.
fn without_solved(
    record: Record<cacumen_sudoku::Puzzle>,
) -> Result<Record<cacumen_sudoku::Puzzle>> {
    if record.value.clues().digits().contains(&0) {
        return Ok(record);
    }
    let note = bad_input!(
        PassedOver,
        "this grid is solved already, so it is left out",
        "esta cuadrícula ya está resuelta, así que se omite"
    );
    Err(note.at_line(record.line).into_note())
}

impl Listing {
    /// The first puzzles of a list, or of a PDF that this command made.
    pub fn entries_in(&self, path: &Path, most: usize, context: &Context) -> Result<Vec<Entry>> {
        let name = Source::File(path.to_owned()).name(context.lang);
        let entries = open(path).and_then(|bytes| self.read(bytes, name, most, context));
        let checked = entries.and_then(|entries| match entries.is_empty() {
            true => {
                Err(bad_input!(NoPuzzle, "there is no puzzle in it", "no contiene ningún puzle"))
            }
            false => Ok(entries),
        });
        checked.map_err(|error| error.about(path.display()))
    }

    fn read(
        &self,
        bytes: impl Read + Send,
        name: String,
        most: usize,
        context: &Context,
    ) -> Result<Vec<Entry>> {
        let control = &Control::new();
        match self {
            Self::Sudoku => {
                let records =
                    cacumen_sudoku::read(bytes, &cacumen_sudoku::ReadOptions::new().with_notes());
                let records =
                    context.without_notes(name, records.map(|record| without_solved(record?)));
                prepare(records.take(most), context, |puzzle| Entry::sudoku(puzzle, control))
            }
            Self::Rush => {
                let records =
                    cacumen_rush::read(bytes, &cacumen_rush::ReadOptions::new().with_notes());
                let records = context.without_notes(name, records);
                prepare(records.take(most), context, |board| Entry::rush(board, control))
            }
            Self::Riddles(rules, lang) => {
                let options = cacumen_bulls::SolveOptions::new().rules(rules.clone()).with_notes();
                let records = context.without_notes(name, cacumen_bulls::read(bytes, &options));
                prepare(records.take(most), context, |puzzle| {
                    Entry::riddle(&Riddle::from_puzzle(puzzle, *lang)?)
                })
            }
        }
    }
}

/// The text of a list. That of a PDF is its IDs.
fn open(path: &Path) -> Result<impl Read + Send> {
    let source = if path == Path::new("-") { Source::Stdin } else { Source::File(path.to_owned()) };
    let mut bytes = source.open()?;
    let mut head = Vec::new();
    let unreadable = |cause| Error::io(&cause);
    bytes.by_ref().take(5).read_to_end(&mut head).map_err(unreadable)?;
    if head == b"%PDF-" {
        bytes.read_to_end(&mut head).map_err(unreadable)?;
        head = Book::ids_in(&head).join("\n").into_bytes();
    }
    Ok(std::io::Cursor::new(head).chain(bytes))
}
