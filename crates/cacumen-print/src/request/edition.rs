//! Makes the files that a request asks for.

use super::choosing::Chooser;
use super::{List, Listing, Request};
use crate::book::conflict;
use crate::{Answers, Book, CoverOptions, Printout};
use cacumen_core::arguments::missing;
use cacumen_core::{Control, Error, Result, options};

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

/// The lists of `from` and `exclude`, which each front end opens in its own way.
pub struct Lists {
    pub from: Option<Vec<List>>,
    pub exclude: Vec<List>,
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
        let mut notes = Vec::new();
        // Those of a variant are kept out as they are written.
        let plain = Listing::Sudoku(Vec::new());
        let earlier =
            if matches!(self.listing, Listing::Sudoku(_)) { &plain } else { &self.listing };
        for list in lists.exclude {
            let mut puzzles = Vec::new();
            notes.extend(earlier.each_earlier(list, book.lang(), |it| puzzles.push(it))?);
            book.earlier.add_all(&puzzles);
            control.check()?;
        }
        let Some(own) = lists.from else {
            let seed = self.contents.seed.as_deref().ok_or_else(|| missing("seed"))?;
            book.fill(&self.recipes, self.contents.n, seed, control)?;
            return Ok((book, notes));
        };
        if let Some(option) = self.for_new_puzzles {
            return Err(conflict("from", option));
        }
        let copies = self.options.copies.unwrap_or(1) as usize;
        let wanted = self.contents.n.map(|n| n as usize * copies);
        let mut chooser = Chooser::new(&mut book, wanted, control);
        own.into_iter().try_for_each(|list| chooser.take(list, &self.listing))?;
        notes.splice(0..0, chooser.notes());
        Ok((book, notes))
    }

    /// Makes every file, or none.
    pub fn make(&self, lists: Lists, extras: &Extras, control: &Control) -> Result<Edition> {
        let (book, on_lists) = self.fill(lists, control)?;
        let usual = if extras.key { Answers::None } else { book.usual_answers() };
        let interior = book.set(self.contents.answers.unwrap_or(usual))?;
        let pages = interior.pages();
        let cover = extras.cover.then(|| book.cover(&extras.cover_options, pages)).transpose()?;
        let printouts = || cover.iter().chain([&interior]);
        let notes = printouts().flat_map(Printout::notes).cloned().chain(on_lists).collect();
        let preview = printouts().flat_map(|it| preview(it, extras.preview as usize)).collect();
        let pdf = interior.pdf()?;
        let cover = cover.map(|cover| cover.pdf()).transpose()?;
        let key = extras.key.then(|| book.pdf(Answers::Only)).transpose()?;
        drop(interior);
        Ok(Edition { book, pdf, pages, cover, key, notes, preview })
    }
}
