//! What a book looks like.

use cacumen_core::{Lang, named_enum, options};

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

options! {
    /// The options of a [`Book`](super::Book).
    pub struct BookOptions {
        /// The title. Unless set, it is the name of the puzzle.
        title: Option<String> = None => some(&str),
        /// The size of the pages.
        paper: Paper = Paper::A4,
        /// 1, 2, 4 or 6 puzzles a page. Unless set, it is as many as are comfortable.
        per_page: Option<u32> = None => some(u32),
        /// No text under 16 pt.
        large_print: bool = false,
        /// Loose pages with a line for a name, and no front matter.
        worksheet: bool = false,
        /// After the answers, how each lock riddle is cracked. The book must hold riddles.
        explain: bool = false,
        /// The language of the book's own words.
        lang: Lang = Lang::En,
        /// The seed to print, so that the book can be made again.
        seed: Option<String> = None => some(&str),
        /// A TrueType or OpenType font, used for every text whose characters it has.
        font: Option<Vec<u8>> = None => some(Vec<u8>),
    }
}

impl BookOptions {
    /// The size of running text, and the smallest size of any.
    pub(super) fn text_sizes(&self) -> (f32, f32) {
        if self.large_print {
            (16.0, 16.0)
        } else {
            (if self.paper.size().0 > 500.0 { 11.0 } else { 10.0 }, 7.0)
        }
    }
}
