//! What a book looks like.

use cacumen_core::{Lang, named_enum};

named_enum! {
    /// The size of the pages, which is also their trim size.
    #[derive(Default)]
    pub enum Paper: "paper" {
        /// 210 × 297 mm.
        #[default]
        A4 = "a4",
        /// 8.5 × 11 in.
        Letter = "letter",
        /// 148 × 210 mm.
        A5 = "a5",
        /// 6 × 9 in, the usual trade paperback.
        Trade = "6x9",
    }
}

impl Paper {
    /// The width and height in points.
    pub(super) fn size(self) -> (f32, f32) {
        [(595.276, 841.89), (612.0, 792.0), (419.528, 595.276), (432.0, 648.0)][self as usize]
    }
}

named_enum! {
    /// Which answers a PDF holds.
    pub enum Answers: "answers" {
        /// The puzzles, then the answers.
        Back = "back",
        /// The puzzles alone.
        None = "none",
        /// The answers alone.
        Only = "only",
    }
}

/// The options of a [`Book`](super::Book).
#[derive(Clone, Debug, Default)]
pub struct BookOptions {
    pub(super) title: Option<String>,
    pub(super) paper: Paper,
    pub(super) per_page: Option<u32>,
    pub(super) large_print: bool,
    pub(super) worksheet: bool,
    pub(super) lang: Lang,
    pub(super) seed: Option<String>,
    pub(super) font: Option<Vec<u8>>,
}

impl BookOptions {
    /// An A4 book in English, named after its puzzle.
    pub fn new() -> Self {
        Self::default()
    }

    /// The title.
    #[must_use]
    pub fn title(self, title: &str) -> Self {
        Self { title: Some(title.to_owned()), ..self }
    }

    /// The size of the pages.
    #[must_use]
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// 1, 2, 4 or 6 puzzles a page. Unless set, it is as many as are comfortable.
    #[must_use]
    pub fn per_page(self, per_page: u32) -> Self {
        Self { per_page: Some(per_page), ..self }
    }

    /// No text under 16 pt.
    #[must_use]
    pub fn large_print(self, large_print: bool) -> Self {
        Self { large_print, ..self }
    }

    /// Loose pages with a line for a name, and no front matter.
    #[must_use]
    pub fn worksheet(self, worksheet: bool) -> Self {
        Self { worksheet, ..self }
    }

    /// The language of the book's own words.
    #[must_use]
    pub fn lang(self, lang: Lang) -> Self {
        Self { lang, ..self }
    }

    /// The seed to print, so that the book can be made again.
    #[must_use]
    pub fn seed(self, seed: &str) -> Self {
        Self { seed: Some(seed.to_owned()), ..self }
    }

    /// A TrueType or OpenType font, used for every text whose characters it has.
    #[must_use]
    pub fn font(self, font: Vec<u8>) -> Self {
        Self { font: Some(font), ..self }
    }

    /// The size of running text, and the smallest size of any.
    pub(super) fn text_sizes(&self) -> (f32, f32) {
        if self.large_print {
            (16.0, 16.0)
        } else {
            (if self.paper.size().0 > 500.0 { 11.0 } else { 10.0 }, 7.0)
        }
    }
}
