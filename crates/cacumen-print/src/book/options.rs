//! What a book looks like, and which of its options go together.

use super::{Paper, PrintShop, Trim, isbn, qr};
use crate::Bytes;
use crate::font::Fonts;
use cacumen_core::{Error, Lang, Order, Result, bad_input, named_enum, options};

/// The most characters in a text of one line, and in one of several.
pub(super) const LONGEST_LINE: usize = 150;
pub(super) const LONGEST_TEXT: usize = 1500;
const MOST_COPIES: u32 = 1000;
const TEXT_SIZES: std::ops::RangeInclusive<u32> = 9..=20;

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
        /// `a4`, `letter`, `a5`, or any trim size, such as `6x9` or `170x240mm`.
        #[flag(under("The pages"))]
        paper: Trim = Paper::A4.into() => into,
        /// 1, 2, 4 or 6 puzzles a page. Unless set, it is as many as are comfortable.
        per_page: Option<u32> = None => some(u32),
        /// Puts the easiest puzzles of each section first.
        order: Option<Order> = None => some(Order),
        /// No text under 16 pt.
        large_print: bool = false,
        /// The size of running text, from 9 to 20 pt. Unless set, it is 10 or 11, or 16 in large print.
        #[flag(value("POINTS"))]
        text_size: Option<u32> = None => some(u32),
        /// Loose pages with a line for a name, and no front matter.
        worksheet: bool = false,
        /// Makes so many different worksheets of equal difficulty, each with `n` puzzles.
        copies: Option<u32> = None => some(u32),
        /// Draws the digits of a 4×4 or 6×6 Sudoku as shapes.
        shapes: bool = false,
        /// Draws the digits of a 4×4 or 6×6 Sudoku as pictures in outline.
        pictures: bool = false,
        /// Cards to cut out for the boxed Rush Hour, in colour, with the solutions on their backs.
        cards: bool = false,
        /// After the answers, each Sudoku's key step, and the reasoning of each board and riddle.
        explain: bool = false,
        /// The address of the web app. A QR code beside each puzzle opens it there.
        #[flag(value("URL"))]
        qr: Option<String> = None => some(&str),
        /// A TrueType or OpenType font, used for every text whose characters it has.
        font: Option<Bytes> = None => some(Vec<u8>),
        /// The title. Unless set, it is the name of the puzzle.
        #[flag(under("Publishing"))]
        title: Option<String> = None => some(&str),
        /// A line under the title.
        subtitle: Option<String> = None => some(&str),
        /// The author.
        author: Option<String> = None => some(&str),
        /// The ISBN, for the copyright page. Its check digit must be right.
        isbn: Option<String> = None => some(&str),
        /// The notice of the copyright page. Unless set, it names the author.
        copyright: Option<String> = None => some(&str),
        /// Leaves the name of this program out of the PDF.
        no_colophon: bool = false,
        /// Keeps this shop's rules, or fails with the one that cannot be kept.
        #[flag(value("SHOP"))]
        print_shop: Option<PrintShop> = None => some(PrintShop),
        /// The language of the book's own words.
        lang: Lang = Lang::En,
        /// The seed, for the list of IDs. The PDF never holds it.
        seed: Option<String> = None => some(&str),
    } rust_only {
        chapters: bool,
    }
}

pub(super) fn lacking(missing: char) -> Error {
    let code = missing as u32;
    bad_input!(
        BadFont,
        "the font has no {missing:?} (U+{code:04X})‖: name a TrueType or OpenType font that has the whole text, with ‹font›",
        "la fuente no tiene {missing:?} (U+{code:04X})‖: indica con ‹font› una TrueType u OpenType que tenga todo el texto"
    )
}

/// The error for two options that do not go together.
pub(crate) fn conflict(one: &'static str, other: &'static str) -> Error {
    bad_input!(
        Conflict,
        "{0} cannot be used with {1}: leave one out",
        "{0} no se puede usar con {1}: quita una de las dos",
        format_args!("‹{one}›"),
        format_args!("‹{other}›")
    )
    .naming([one, other])
}

pub(super) fn check_per_page(per_page: Option<u32>) -> Result<()> {
    let Some(per_page) = per_page.filter(|count| ![1, 2, 4, 6].contains(count)) else {
        return Ok(());
    };
    let error = bad_input!(
        BadOption,
        "a page takes 1, 2, 4 or 6 puzzles, not {per_page}",
        "una página admite 1, 2, 4 o 6 puzles, no {per_page}"
    );
    Err(error.naming(["per_page"]))
}

/// The first of some options that is set.
fn first_set(options: &[(&'static str, bool)]) -> Option<&'static str> {
    options.iter().find(|option| option.1).map(|option| option.0)
}

impl BookOptions {
    /// A chapter for each kind of puzzle, in place of sections in which the kinds mingle.
    #[must_use]
    pub fn chapters(self, chapters: bool) -> Self {
        Self { chapters, ..self }
    }

    /// The size of running text, and the smallest size of any.
    pub(super) fn text_sizes(&self) -> (f32, f32) {
        let usual = if self.paper.is_large() { 11.0 } else { 10.0 };
        let smallest: f32 = if self.large_print { 16.0 } else { 7.0 };
        (self.text_size.map_or(usual, |size| size as f32).max(smallest), smallest)
    }

    /// The option, if any, that asks for loose sheets in place of a bound book.
    pub(super) fn loose(&self) -> Option<&'static str> {
        first_set(&[
            ("worksheet", self.worksheet),
            ("copies", self.copies.is_some()),
            ("cards", self.cards),
        ])
    }

    pub(super) fn fonts(&self) -> Result<Fonts<'_>> {
        let Some(Bytes(file)) = &self.font else { return Ok(Fonts::built_in()) };
        Fonts::with_own(file).ok_or_else(|| {
            bad_input!(
                BadFont,
                "the font is not a TrueType or OpenType file",
                "la fuente no es un archivo TrueType ni OpenType"
            )
        })
    }

    /// Refuses a text that is too long, or that no font can show.
    pub(super) fn check_text(&self, option: &'static str, text: &str, most: usize) -> Result<()> {
        if text.chars().count() > most {
            let error = bad_input!(
                TooLarge,
                "{} has at most {most} characters: shorten it",
                "{} tiene como mucho {most} caracteres: acórtalo",
                format_args!("‹{option}›")
            );
            return Err(error.naming([option]));
        }
        let run = self.fonts()?.shape(&text.replace(['\n', '\r', '\t'], " "), true);
        run.missing().map_or(Ok(()), |sign| Err(lacking(sign).naming([option])))
    }

    fn check_numbers(&self) -> Result<()> {
        if self.text_size.is_some_and(|size| !TEXT_SIZES.contains(&size)) {
            let [least, most] = [TEXT_SIZES.start(), TEXT_SIZES.end()];
            return Err(bad_input!(
                BadOption,
                "‹text_size› is from {least} to {most}",
                "‹text_size› va de {least} a {most}"
            ));
        }
        if self.copies.is_some_and(|copies| !(1..=MOST_COPIES).contains(&copies)) {
            return Err(bad_input!(
                BadOption,
                "‹copies› is from 1 to {MOST_COPIES}",
                "‹copies› va de 1 a {MOST_COPIES}"
            ));
        }
        Ok(())
    }

    /// Refuses what is wrong whatever the puzzles are.
    pub(super) fn check(&self) -> Result<()> {
        self.check_numbers()?;
        for (option, text, most) in [
            ("title", self.title.as_deref(), LONGEST_LINE),
            ("subtitle", self.subtitle.as_deref(), LONGEST_LINE),
            ("author", self.author.as_deref(), LONGEST_LINE),
            ("copyright", self.copyright.as_deref(), LONGEST_TEXT),
        ] {
            text.map_or(Ok(()), |text| self.check_text(option, text, most))?;
        }
        self.isbn.as_deref().map_or(Ok(()), isbn::check)?;
        self.qr.as_deref().map_or(Ok(()), qr::check_address)?;
        if let Some(shop) = self.print_shop {
            self.loose().map_or(Ok(()), |loose| Err(conflict("print_shop", loose)))?;
            shop.check_trim(&self.paper)?;
        }
        let not_on_cards = first_set(&[
            ("worksheet", self.worksheet),
            ("copies", self.copies.is_some()),
            ("per_page", self.per_page.is_some()),
            ("large_print", self.large_print),
            ("explain", self.explain),
            ("qr", self.qr.is_some()),
            ("subtitle", self.subtitle.is_some()),
            ("isbn", self.isbn.is_some()),
        ]);
        match not_on_cards {
            Some(option) if self.cards => Err(conflict("cards", option)),
            _ => Ok(()),
        }
    }
}
