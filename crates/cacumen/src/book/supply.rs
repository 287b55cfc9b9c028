//! Where a book's puzzles come from: each engine's generator, or its reader.

use cacumen_bulls::{Riddle, RulesOptions};
use cacumen_core::{Control, Lang, Record, Result};
use cacumen_print::Entry;
use rayon::prelude::*;
use std::io::Read;
use std::ops::Range;

pub trait Supply {
    /// How many levels were asked for.
    fn levels(&self) -> usize;

    /// Some of the puzzles that a seed gives at one of those levels.
    fn make(&self, level: usize, seed: &str, indices: Range<u64>) -> Result<Vec<Entry>>;

    /// The first puzzles of a text.
    fn read(&self, bytes: Box<dyn Read + Send>, most: usize) -> Result<Vec<Entry>>;
}

/// Prepares the items on all threads. If any fails, the error is that of the first.
fn prepare<T: Send + Sync>(
    items: impl Iterator<Item = Result<T>>,
    entry: impl Fn(&T) -> Result<Entry> + Send + Sync,
) -> Result<Vec<Entry>> {
    items
        .collect::<Result<Vec<T>>>()?
        .par_iter()
        .map(entry)
        .collect::<Vec<_>>()
        .into_iter()
        .collect()
}

fn prepare_records<T: Send + Sync>(
    records: impl Iterator<Item = Result<Record<T>>>,
    entry: impl Fn(&T) -> Result<Entry> + Send + Sync,
) -> Result<Vec<Entry>> {
    prepare(records, |record| entry(&record.value).map_err(|error| error.at_line(record.line)))
}

impl Supply for Vec<cacumen_sudoku::GenerateOptions> {
    fn levels(&self) -> usize {
        self.len()
    }

    fn make(&self, level: usize, seed: &str, indices: Range<u64>) -> Result<Vec<Entry>> {
        let puzzles = cacumen_sudoku::generate(&self[level], seed, indices.end, &Control::new())?;
        prepare(puzzles.skip(indices.start as usize), |made| {
            Entry::sudoku(made.puzzle(), &Control::new())
        })
    }

    fn read(&self, bytes: Box<dyn Read + Send>, most: usize) -> Result<Vec<Entry>> {
        let records = cacumen_sudoku::read(bytes, &cacumen_sudoku::ReadOptions::new());
        prepare_records(records.take(most), |puzzle| Entry::sudoku(puzzle, &Control::new()))
    }
}

impl Supply for Vec<cacumen_rush::GenerateOptions> {
    fn levels(&self) -> usize {
        self.len()
    }

    fn make(&self, level: usize, seed: &str, indices: Range<u64>) -> Result<Vec<Entry>> {
        let puzzles = cacumen_rush::generate(&self[level], seed, indices.end, &Control::new())?;
        prepare(puzzles.skip(indices.start as usize), |made| {
            Entry::rush(&made.board, &Control::new())
        })
    }

    fn read(&self, bytes: Box<dyn Read + Send>, most: usize) -> Result<Vec<Entry>> {
        let records = cacumen_rush::read(bytes, &cacumen_rush::ReadOptions::new());
        prepare_records(records.take(most), |board| Entry::rush(board, &Control::new()))
    }
}

pub struct Riddles {
    pub levels: Vec<cacumen_bulls::GenerateOptions>,
    pub rules: RulesOptions,
    pub lang: Lang,
}

impl Supply for Riddles {
    fn levels(&self) -> usize {
        self.levels.len()
    }

    fn make(&self, level: usize, seed: &str, indices: Range<u64>) -> Result<Vec<Entry>> {
        let riddles =
            cacumen_bulls::generate(&self.levels[level], seed, indices.end, &Control::new())?;
        prepare(riddles.skip(indices.start as usize), Entry::riddle)
    }

    fn read(&self, bytes: Box<dyn Read + Send>, most: usize) -> Result<Vec<Entry>> {
        let records = cacumen_bulls::read(
            bytes,
            &cacumen_bulls::SolveOptions::new().rules(self.rules.clone()),
        );
        prepare_records(records.take(most), |puzzle| {
            Entry::riddle(&Riddle::from_puzzle(puzzle, self.lang)?)
        })
    }
}
