//! Fills a book from a publisher's own lists.

use super::lists::{List, Listing, no_puzzle};
use crate::Book;
use crate::book::Found;
use cacumen_core::{Control, Error, Record, Result, bad_input, parallel};

/// The most puzzles that are solved and rated at once.
const ROUND: usize = 256;

/// What happened to the puzzles of the lists that the book did not take.
pub(super) struct Chooser<'a> {
    book: &'a mut Book,
    /// How many puzzles the book had before.
    before: usize,
    /// How many more it is to have, if that was said.
    wanted: Option<usize>,
    control: &'a Control,
    left_out: usize,
    passed_over: Vec<Error>,
}

impl<'a> Chooser<'a> {
    pub fn new(book: &'a mut Book, wanted: Option<usize>, control: &'a Control) -> Self {
        Self {
            before: book.entries().len(),
            book,
            wanted,
            control,
            left_out: 0,
            passed_over: Vec::new(),
        }
    }

    fn added(&self) -> usize {
        self.book.entries().len() - self.before
    }

    fn room(&self) -> usize {
        self.wanted.map_or(usize::MAX, |wanted| wanted - self.added())
    }

    fn add_round(&mut self, round: &[Record<Found>]) -> Result<()> {
        let quiet = self.control.without_progress();
        let prepare =
            |it: &Record<Found>| it.value.entry(&quiet).map_err(|error| error.at_line(it.line));
        for entry in parallel::map_small(round, prepare) {
            self.left_out += usize::from(!self.book.add(entry?));
        }
        self.control.report(self.added() as u64, self.wanted.unwrap_or(0) as u64)
    }

    /// Adds the puzzles of a list that are new, until the book is full. The rest is not read.
    pub fn take(&mut self, list: List, listing: &Listing) -> Result<()> {
        let placed = |error: Error| error.about(&list.name);
        let mut records = listing.read(list.bytes, self.book.lang()).map_err(placed)?;
        let mut round = Vec::new();
        let mut is_empty = self.room() > 0;
        while self.room() > 0 {
            let Some(record) = records.next() else { break };
            is_empty = false;
            match record {
                Ok(record) if self.book.earlier.has_found(&record.value) => self.left_out += 1,
                Ok(record) => round.push(record),
                Err(note) if note.is_note() => self.passed_over.push(placed(note)),
                // A fault on an earlier line comes first.
                Err(error) => return self.add_round(&round).and(Err(error)).map_err(placed),
            }
            if round.len() == self.room().min(ROUND) {
                self.add_round(&std::mem::take(&mut round)).map_err(placed)?;
            }
        }
        self.add_round(&round).map_err(placed)?;
        if is_empty { Err(placed(no_puzzle())) } else { Ok(()) }
    }

    /// What the publisher should know of the lists.
    pub fn notes(self) -> Vec<Error> {
        let Self { left_out, wanted, .. } = self;
        let count = self.added();
        let mut notes = Vec::new();
        if let Some(wanted) = wanted.filter(|&wanted| count < wanted) {
            notes.push(bad_input!(
                PassedOver,
                "{wanted} puzzles were asked for, and ‹from› has only {count} that can be used",
                "se han pedido {wanted} puzles, y ‹from› solo tiene {count} que se puedan usar"
            ));
        }
        if left_out > 0 {
            notes.push(bad_input!(
                PassedOver,
                "left out as repeats or excluded: {left_out}",
                "omitidos por repetidos o excluidos: {left_out}"
            ));
        }
        notes.into_iter().map(Error::into_note).chain(self.passed_over).collect()
    }
}
