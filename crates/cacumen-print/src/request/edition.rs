//! Makes the files that a request asks for.

use super::choosing::Chooser;
use super::wanted::Wanted;
use super::{List, Listing, Request};
use crate::book::{Chapter, conflict};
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
    /// For each chapter.
    pub from: Vec<Option<Vec<List>>>,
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
    /// Adds a chapter with its puzzles, and gives any notes on those that were left out.
    fn add(
        &self,
        book: &mut Book,
        wanted: &Wanted,
        from: Option<Vec<List>>,
        control: &Control,
    ) -> Result<Vec<Error>> {
        book.begin(Chapter { keeps_order: from.is_some(), ..wanted.chapter.clone() })?;
        let Some(own) = from else {
            if !wanted.recipes.is_empty() {
                let seed = wanted.seed.as_ref().or(self.whole.seed.as_ref());
                book.fill(
                    &wanted.recipes,
                    wanted.n,
                    seed.ok_or_else(|| missing("seed"))?,
                    control,
                )?;
            }
            return Ok(Vec::new());
        };
        if let Some(option) = wanted.for_new_puzzles {
            return Err(conflict("from", option));
        }
        let copies = self.options.copies.unwrap_or(1) as usize;
        let mut chooser = Chooser::new(book, wanted.n.map(|n| n as usize * copies), control);
        let taken = own.into_iter().try_for_each(|list| chooser.take(list, &wanted.listing));
        taken.map_err(|error| error.naming(["from"]))?;
        Ok(chooser.notes())
    }

    /// The book with its puzzles, and any notes on those that were left out.
    fn fill(&self, lists: Lists, control: &Control) -> Result<(Book, Vec<Error>)> {
        let mut options = self.options.clone();
        if lists.from.iter().all(Option::is_some) {
            options.seed = None;
        }
        let mut book = Book::new(options)?;
        let earlier = match &self.chapters[..] {
            // Those of a variant are kept out as they are written.
            [Wanted { listing: Listing::Sudoku(_), .. }] => &Listing::Sudoku(Vec::new()),
            [only] => &only.listing,
            _ => &Listing::Any,
        };
        let mut on_earlier = Vec::new();
        for list in lists.exclude {
            let mut puzzles = Vec::new();
            on_earlier.extend(earlier.each_earlier(list, book.lang(), |it| puzzles.push(it))?);
            book.earlier.add_all(&puzzles);
            control.check()?;
        }
        let mut notes = Vec::new();
        for (wanted, from) in self.chapters.iter().zip(lists.from) {
            let added =
                self.add(&mut book, wanted, from, control).map_err(|it| wanted.placed(it))?;
            notes.extend(added.into_iter().map(|note| wanted.chapter.placed(note)));
        }
        notes.extend(on_earlier);
        Ok((book, notes))
    }

    /// Makes every file, or none.
    pub fn make(&self, lists: Lists, extras: &Extras, control: &Control) -> Result<Edition> {
        let (book, on_lists) = self.fill(lists, control)?;
        let usual = if extras.key { Answers::None } else { book.usual_answers() };
        let interior = book.set(self.whole.answers.unwrap_or(usual))?;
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
