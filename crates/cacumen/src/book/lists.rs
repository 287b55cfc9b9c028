//! The puzzles of `--from` and `--exclude`.

use crate::common::Source;
use cacumen_bulls::{Riddle, RulesOptions};
use cacumen_core::{Control, Error, Lang, Record, Result, bad_input};
use cacumen_print::{Book, Entry};
use rayon::prelude::*;
use std::io::Read;
use std::path::Path;

/// Which puzzle a list holds.
pub enum Listing {
    Sudoku,
    Rush,
    Riddles(RulesOptions, Lang),
}

/// Prepares the records on all threads. If any fails, the error is that of the first.
fn prepare<T: Send + Sync>(
    records: impl Iterator<Item = Result<Record<T>>>,
    entry: impl Fn(&T) -> Result<Entry> + Send + Sync,
) -> Result<Vec<Entry>> {
    let records = records.collect::<Result<Vec<_>>>()?;
    let placed = |record: &Record<T>| entry(&record.value).map_err(|e| e.at_line(record.line));
    records.par_iter().map(placed).collect::<Vec<_>>().into_iter().collect()
}

impl Listing {
    /// The first puzzles of a list, or of a PDF that this command made.
    pub fn entries_in(&self, path: &Path, most: usize) -> Result<Vec<Entry>> {
        let entries = open(path).and_then(|bytes| self.read(bytes, most));
        let checked = entries.and_then(|entries| match entries.is_empty() {
            true => {
                Err(bad_input!(NoPuzzle, "there is no puzzle in it", "no contiene ningún puzle"))
            }
            false => Ok(entries),
        });
        checked.map_err(|error| error.about(path.display()))
    }

    fn read(&self, bytes: impl Read + Send, most: usize) -> Result<Vec<Entry>> {
        let control = &Control::new();
        match self {
            Self::Sudoku => {
                let records = cacumen_sudoku::read(bytes, &cacumen_sudoku::ReadOptions::new());
                prepare(records.take(most), |puzzle| Entry::sudoku(puzzle, control))
            }
            Self::Rush => {
                let records = cacumen_rush::read(bytes, &cacumen_rush::ReadOptions::new());
                prepare(records.take(most), |board| Entry::rush(board, control))
            }
            Self::Riddles(rules, lang) => {
                let options = cacumen_bulls::SolveOptions::new().rules(rules.clone());
                prepare(cacumen_bulls::read(bytes, &options).take(most), |puzzle| {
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
