//! Pages that are set, and ready to become a file.

use super::options::lacking;
use super::{Book, BookOptions};
use crate::canvas::{Sheet, texts};
use crate::render::pdf::{self, Document, Metadata};
use crate::render::svg;
use cacumen_core::{Error, Result};

/// The pages of a book, or its cover.
#[derive(Debug)]
pub struct Printout<'a> {
    options: &'a BookOptions,
    title: String,
    pub(super) document: Document<'a>,
    pub(super) notes: Vec<Error>,
}

impl<'a> Printout<'a> {
    /// Fails if a text has a character that no font has.
    pub(super) fn new(
        book: &'a Book,
        pages: Vec<Sheet>,
        bookmarks: Vec<(String, usize)>,
    ) -> Result<Self> {
        let options = &book.options;
        let title = book.title()?;
        let mut runs = pages.iter().flat_map(|page| texts(&page.items));
        runs.find_map(|(run, _)| run.missing()).map(lacking).map_or(Ok(()), Err)?;
        drop(runs);
        let metadata = Metadata {
            title: title.clone(),
            author: options.author.clone(),
            creator: (!options.no_colophon).then_some("cacumen"),
            lang: options.lang,
            keywords: book.listed().iter().map(|it| it.entry.id().to_owned()).collect(),
            bookmarks,
        };
        let shop = options.print_shop;
        let document = Document {
            pages,
            bleed: 0.0,
            is_cmyk: shop.is_some_and(|shop| shop.is_trade_press()),
            metadata: shop.is_none_or(|shop| shop.takes_metadata()).then_some(metadata),
            own_font: options.font.as_ref().map(|font| &font.0[..]),
        };
        Ok(Self { options, title, document, notes: Vec::new() })
    }

    /// How many pages there are.
    pub fn pages(&self) -> usize {
        self.document.pages.len()
    }

    /// What the publisher should know, though nothing has failed. Each is worded as an error is.
    pub fn notes(&self) -> &[Error] {
        &self.notes
    }

    /// The PDF. The same puzzles and options give the same bytes.
    pub fn pdf(&self) -> Result<Vec<u8>> {
        pdf::render(&self.document)
    }

    /// A page, counted from 0, as an SVG that looks as it will print.
    pub fn preview(&self, page: usize) -> Option<String> {
        let fonts = self.options.fonts().ok()?;
        Some(svg::render(self.document.pages.get(page)?, &self.title, Some(&fonts)))
    }
}
