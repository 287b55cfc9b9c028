//! The cover of a paperback, as one sheet: the back, the spine and the front, with bleed.
//!
//! One colour runs across all three, so that a fold which is a little off does not show.

mod art;
mod colour;
mod fronts;
mod panels;

pub use colour::CoverColour;

use super::options::{LONGEST_TEXT, conflict};
use super::trim::INCH;
use super::{Book, Length, PrintShop, Printout};
use crate::Bytes;
use crate::canvas::{Area, Canvas, Medium};
use cacumen_core::{Error, Result, named_enum, options};
use colour::Palette;

/// How far the colour runs past the trimmed edge.
const BLEED: f32 = 0.125 * INCH;

named_enum! {
    /// The look of a cover, and the tone of its own words.
    pub enum CoverDesign: "design" {
        /// A hand of the book's puzzles, on tiles.
        Cards = "cards",
        /// A band with the title, over one large puzzle.
        Classic = "classic",
        /// Bright tiles and small pictures, for children.
        Playful = "playful",
    }
}

options! {
    /// The options of [`Book::cover`].
    pub struct CoverOptions {
        /// The text of the back cover. Unless set, it tells what the book holds.
        #[flag(under("The cover"), needs("cover"))]
        blurb: Option<String> = None => some(&str),
        /// The look of the cover.
        #[flag(value("DESIGN"), needs("cover"))]
        cover_design: CoverDesign = CoverDesign::Cards,
        /// The colour of the cover: a name such as `green` or `teal`, or a code such as `#1e90ff`.
        #[flag(value("COLOUR"), needs("cover"))]
        cover_colour: CoverColour = CoverColour::default(),
        /// A JPEG or PNG file for the front, in place of the book's puzzles.
        #[flag(needs("cover"))]
        cover_image: Option<Bytes> = None => some(Vec<u8>),
        /// The width of the spine, such as `0.5in` or `12mm`, in place of that for white paper.
        #[flag(value("WIDTH"), needs("cover"))]
        spine: Option<Length> = None => some(Length),
    }
}

/// A cover as it is being drawn.
struct Cover<'a> {
    book: &'a Book,
    options: &'a CoverOptions,
    title: String,
    palette: Palette,
    canvas: Canvas<'a>,
    notes: Vec<Error>,
}

impl Book {
    /// The cover for an interior of so many pages, as [`Printout::pages`] counts them.
    ///
    /// It fails if a text has no room on it, such as a title that is too long for the spine.
    pub fn cover(&self, options: &CoverOptions, pages: usize) -> Result<Printout<'_>> {
        if let Some(loose) = self.options.loose().or(self.lesson().map(|_| "lesson")) {
            return Err(conflict("cover", loose));
        }
        let blurb = options.blurb.as_deref().unwrap_or_default();
        self.options.check_text("blurb", blurb, LONGEST_TEXT)?;
        let shop = self.options.print_shop.unwrap_or(PrintShop::Kdp);
        let paper = &self.options.paper;
        let fonts = self.options.fonts()?;
        let thickness = options.spine.map_or(shop.spine(pages), |spine| spine.0);
        let back = Area::new(BLEED, BLEED, paper.width, paper.height);
        let spine = Area { x: back.x + back.width, width: thickness, ..back };
        let front = Area { x: spine.x + spine.width, ..back };
        let whole = Area::new(0.0, 0.0, front.x + front.width + BLEED, back.height + 2.0 * BLEED);

        let mut cover = Cover {
            book: self,
            options,
            title: self.title()?,
            palette: options.cover_colour.palette(),
            canvas: Canvas::new(&fonts, Medium::Colour),
            notes: Vec::new(),
        };
        cover.canvas.rect(whole, 0.0, Some(cover.palette.ground), None);
        match options.cover_design {
            CoverDesign::Cards => cover.mosaic(whole, front),
            CoverDesign::Classic => {}
            CoverDesign::Playful => cover.confetti(whole, front),
        }
        cover.back(back)?;
        cover.spine(spine, shop.letters_spine(pages))?;
        cover.front(front)?;
        let sheet = cover.canvas.finish(whole.width, whole.height);
        let mut printout = Printout::new(self, vec![sheet], Vec::new())?;
        printout.document.bleed = BLEED;
        printout.notes = cover.notes.into_iter().map(Error::into_note).collect();
        Ok(printout)
    }
}
