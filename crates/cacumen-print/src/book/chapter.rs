//! One part of a book, as its plan has it.

use super::BookOptions;
use super::options::{LONGEST_LINE, check_per_page, conflict};
use super::topic::Topic;
use crate::figure::shapes::Symbols;
use cacumen_core::{Error, Order, Result};

/// The most characters in a chapter's text.
const LONGEST_TEXT: usize = 20_000;

/// A book that has no plan is one chapter with no title, whose sections are named by their puzzles.
#[derive(Clone, Debug)]
pub(crate) struct Chapter {
    pub title: Option<String>,
    /// The publisher's own words, before any puzzles.
    pub text: Option<String>,
    pub lesson: Option<Topic>,
    /// Whether each kind of puzzle has sections of its own.
    pub by_kind: bool,
    /// Whether the puzzles stay as they were added, and are not sorted by kind and level.
    pub keeps_order: bool,
    pub order: Option<Order>,
    pub per_page: Option<u32>,
    pub shapes: bool,
    pub pictures: bool,
    pub explain: bool,
    /// Where it starts in its plan.
    pub line: Option<u64>,
}

impl Chapter {
    /// A chapter that looks as the rest of its book does.
    pub fn of(book: &BookOptions) -> Self {
        Self {
            title: None,
            text: None,
            lesson: None,
            by_kind: book.chapters,
            keeps_order: false,
            order: book.order,
            per_page: book.per_page,
            shapes: book.shapes,
            pictures: book.pictures,
            explain: book.explain,
            line: None,
        }
    }

    pub fn symbols(&self) -> Option<Symbols> {
        self.shapes.then_some(Symbols::Shapes).or(self.pictures.then_some(Symbols::Pictures))
    }

    /// The option that asks for its symbols.
    pub fn symbols_option(&self) -> &'static str {
        if self.shapes { "shapes" } else { "pictures" }
    }

    /// An error about it, with its place in the plan.
    pub fn placed(&self, error: Error) -> Error {
        self.line.into_iter().fold(error, Error::at_line)
    }

    /// Refuses what is wrong whatever its puzzles are.
    pub fn check(&self, book: &BookOptions) -> Result<()> {
        check_per_page(self.per_page)?;
        book.check_text("title", self.title.as_deref().unwrap_or_default(), LONGEST_LINE)?;
        book.check_text("text", self.text.as_deref().unwrap_or_default(), LONGEST_TEXT)?;
        if self.shapes && self.pictures {
            return Err(conflict("shapes", "pictures"));
        }
        if self.symbols().is_some() && self.explain {
            return Err(conflict(self.symbols_option(), "explain"));
        }
        if book.cards && self.text.is_some() {
            return Err(conflict("cards", "text"));
        }
        Ok(())
    }
}
