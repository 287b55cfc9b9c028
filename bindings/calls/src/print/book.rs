//! The verbs `book` and `book_files`.

use super::bytes::Bytes;
use super::request::{BookKind, GivenKind, Request};
use cacumen_core::{Control, Result, options};
use cacumen_print::{Answers, Book, CoverOptions, Printout};

options! {
    /// What is made beside the book.
    pub(super) struct Extras {
        /// Also makes a wrap-round cover, with bleed, whose spine fits the pages.
        cover: bool = false,
        /// A JPEG or PNG file for the front of the cover, in place of the book's puzzles.
        cover_image: Option<Bytes> = None,
        /// Also makes a PDF of the answers alone.
        key: bool = false,
        /// How many pages to draw for a preview: the first ones, and one near the end.
        preview: u32 = 0,
    }
}

/// The answer of `book_files`.
#[derive(serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct BookFiles {
    /// The book, as `book` gives it.
    pdf: Bytes,
    /// How many pages it has.
    pages: usize,
    /// The PDF of the cover, if it was asked for.
    cover: Option<Bytes>,
    /// The PDF of the answers, if it was asked for.
    key: Option<Bytes>,
    /// The ID of each puzzle, in the book's order.
    ids: Vec<String>,
    /// What the publisher should know, though nothing has failed.
    notes: Vec<String>,
    /// Some pages as SVG, after the cover if there is one.
    preview: Vec<String>,
}

fn filled(kind: BookKind, request: &Request, control: &Control) -> Result<Book> {
    let (contents, mut book) = (&request.contents, Book::new(request.options.clone())?);
    for entry in request.entries(kind, "exclude", &contents.exclude, &control.without_progress())? {
        book.exclude(&entry);
    }
    if let Some(texts) = &contents.from {
        let most = contents.n.map_or(usize::MAX, |n| n as usize * request.copies as usize);
        for entry in request.entries(kind, "from", &texts[..most.min(texts.len())], control)? {
            book.add(entry);
        }
    } else if let Some(seed) = &contents.seed {
        book.fill(&request.recipes, contents.n, seed, control)?;
    }
    Ok(book)
}

pub(super) fn book(given: &GivenKind, request: &Request, control: &Control) -> Result<Bytes> {
    let book = filled(given.kind, request, control)?;
    book.pdf(request.contents.answers.unwrap_or(book.usual_answers())).map(Bytes)
}

/// The first pages, and one near the end. The last two of a book may be blank.
fn preview(printout: &Printout<'_>, count: usize) -> Vec<String> {
    let pages = printout.pages();
    let last = (count > 1 && pages > count).then(|| pages.saturating_sub(3).max(count - 1));
    let first = 0..count - usize::from(last.is_some());
    first.chain(last).map_while(|page| printout.preview(page)).collect()
}

pub(super) fn files(
    given: &GivenKind,
    (request, (extras, cover_options)): &(Request, (Extras, CoverOptions)),
    control: &Control,
) -> Result<BookFiles> {
    let book = filled(given.kind, request, control)?;
    let usual = if extras.key { Answers::None } else { book.usual_answers() };
    let interior = book.set(request.contents.answers.unwrap_or(usual))?;
    let images = extras.cover_image.iter().map(|image| image.0.clone());
    let cover_options = images.fold(cover_options.clone(), CoverOptions::cover_image);
    let cover = extras.cover.then(|| book.cover(&cover_options, interior.pages())).transpose()?;
    let printouts = || cover.iter().chain([&interior]);
    Ok(BookFiles {
        pdf: Bytes(interior.pdf()?),
        pages: interior.pages(),
        cover: cover.as_ref().map(|cover| cover.pdf().map(Bytes)).transpose()?,
        key: extras.key.then(|| book.pdf(Answers::Only).map(Bytes)).transpose()?,
        ids: book.listed().iter().map(|it| it.entry.id().to_owned()).collect(),
        notes: printouts()
            .flat_map(Printout::notes)
            .map(|note| note.message(request.lang))
            .collect(),
        preview: printouts().flat_map(|it| preview(it, extras.preview as usize)).collect(),
    })
}
