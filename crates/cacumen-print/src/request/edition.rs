//! Makes the files that a request asks for.

use super::Request;
use crate::book::conflict;
use crate::{Answers, Book, CoverOptions, Entry, Printout};
use cacumen_core::arguments::missing;
use cacumen_core::{Control, Error, Result, bad_input, options};

options! {
    /// What is made beside the book.
    pub struct Extras {
        /// Also makes a wrap-round cover, with bleed, whose spine fits the pages.
        #[flag(form(Form::Absent))]
        cover: bool = false,
        /// Also makes a PDF of the answers alone.
        #[flag(form(Form::Absent))]
        key: bool = false,
        /// How many pages to draw for a preview: the first ones, and one near the end.
        #[flag(form(Form::Absent))]
        preview: u32 = 0,
    } with {
        /// The look of the cover.
        cover_options: CoverOptions,
    }
}

/// The puzzles of `from` and `exclude`, which each front end reads in its own way.
#[derive(Default)]
pub struct Lists {
    pub from: Option<Vec<Entry>>,
    pub exclude: Vec<Entry>,
}

/// A book, with the files that go with it.
pub struct Edition {
    pub book: Book,
    pub pdf: Vec<u8>,
    pub pages: usize,
    pub cover: Option<Vec<u8>>,
    pub key: Option<Vec<u8>>,
    /// What the publisher should know, though nothing has failed.
    pub notes: Vec<Error>,
    /// Some pages as SVG, after the cover if there is one.
    pub preview: Vec<String>,
}

/// The first pages, and one near the end. The last two of a book may be blank.
fn preview(printout: &Printout<'_>, count: usize) -> Vec<String> {
    let pages = printout.pages();
    let last = (count > 1 && pages > count).then(|| pages.saturating_sub(3).max(count - 1));
    let first = 0..count - usize::from(last.is_some());
    first.chain(last).map_while(|page| printout.preview(page)).collect()
}

impl Request {
    /// The book with its puzzles, and any notes on those that were left out.
    fn fill(&self, lists: Lists, control: &Control) -> Result<(Book, Vec<Error>)> {
        let mut options = self.options.clone();
        if lists.from.is_some() {
            options.seed = None;
        }
        let mut book = Book::new(options)?;
        lists.exclude.iter().for_each(|entry| book.exclude(entry));
        let Some(entries) = lists.from else {
            let seed = self.contents.seed.as_deref().ok_or_else(|| missing("seed"))?;
            book.fill(&self.recipes, self.contents.n, seed, control)?;
            return Ok((book, Vec::new()));
        };
        if self.contents.level.is_some() {
            return Err(conflict("from", "level"));
        }
        let repeats = entries.into_iter().filter(|entry| !book.add(entry.clone())).count();
        let note = bad_input!(
            PassedOver,
            "left out as repeats or excluded: {repeats}",
            "omitidos por repetidos o excluidos: {repeats}"
        );
        Ok((book, Vec::from_iter((repeats > 0).then(|| note.into_note()))))
    }

    /// Makes every file, or none.
    pub fn make(&self, lists: Lists, extras: &Extras, control: &Control) -> Result<Edition> {
        let (book, mut notes) = self.fill(lists, control)?;
        let usual = if extras.key { Answers::None } else { book.usual_answers() };
        let interior = book.set(self.contents.answers.unwrap_or(usual))?;
        let pages = interior.pages();
        let cover = extras.cover.then(|| book.cover(&extras.cover_options, pages)).transpose()?;
        let printouts = || cover.iter().chain([&interior]);
        notes.extend(printouts().flat_map(Printout::notes).cloned());
        let preview = printouts().flat_map(|it| preview(it, extras.preview as usize)).collect();
        let pdf = interior.pdf()?;
        let cover = cover.map(|cover| cover.pdf()).transpose()?;
        let key = extras.key.then(|| book.pdf(Answers::Only)).transpose()?;
        drop(interior);
        Ok(Edition { book, pdf, pages, cover, key, notes, preview })
    }
}
