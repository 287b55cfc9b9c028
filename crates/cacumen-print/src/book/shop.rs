//! What each print shop asks of a black-and-white paperback on white paper.

use super::trim::{INCH, Trim};
use cacumen_core::{Error, Result, bad_input, named_enum};

/// The margin that every shop accepts, with room for the width of a line.
pub(super) const MARGIN: f32 = 0.5 * INCH + 2.0;

named_enum! {
    /// A print-on-demand shop, whose rules a book keeps.
    pub enum PrintShop: "print shop" {
        /// Amazon's Kindle Direct Publishing.
        Kdp = "kdp",
        /// Lulu.
        Lulu = "lulu",
        /// IngramSpark.
        Ingram = "ingram",
    }
}

/// The margin at the spine. A thicker book hides more of each page there.
pub(super) fn gutter(shop: Option<PrintShop>, pages: usize) -> f32 {
    match (shop, pages) {
        (_, ..=150) => 46.0,
        (Some(PrintShop::Lulu), 151..=400) => INCH + 2.0,
        (Some(PrintShop::Lulu), 401..=600) => 1.125 * INCH + 2.0,
        (Some(PrintShop::Lulu), _) => 1.25 * INCH + 2.0,
        (_, 151..=500) => 56.0,
        _ => 65.0,
    }
}

/// The trim sizes of the shops that take no others, in inches.
const LULU_TRIMS: &str = "4.25x6.875 5x8 5.5x8.5 a5 6x9 6.14x9.21 6.63x10.25 7x10 7.44x9.68 7.5x7.5 \
                          8.5x8.5 a4 8.5x11 9x7 11x8.5 11.69x8.27";
const INGRAM_TRIMS: &str = "4x6 4x7 4.25x7 4.37x7 4.72x7.48 5x7 5x8 5.06x7.81 5.25x8 5.5x8.25 \
                            5.5x8.5 a5 6x9 6.14x9.21 6.5x6.5 6.625x10.25 6.69x9.61 7x10 7.44x9.69 \
                            7.5x9.25 8x8 8x10 8x10.88 8.25x10.75 8.25x11 a4 8.5x8.5 8.5x9 8.5x11";
/// How far a side may be from a listed one, in points, as when it is given in whole millimetres.
const ROUNDING: f32 = 1.5;

impl PrintShop {
    pub(super) fn title(self) -> &'static str {
        ["KDP", "Lulu", "Ingram"][self as usize]
    }

    /// Whether a file may have bookmarks and metadata.
    pub(super) fn takes_metadata(self) -> bool {
        self != Self::Kdp
    }

    /// Whether the shop prints its own code on the last page, and wants colours in CMYK and PDF/X.
    pub(super) fn is_trade_press(self) -> bool {
        self == Self::Ingram
    }

    /// The width of the spine, in points.
    pub(super) fn spine(self, pages: usize) -> f32 {
        INCH * match self {
            Self::Kdp | Self::Ingram => pages as f32 * 0.002252,
            Self::Lulu => pages as f32 / 444.0 + 0.06,
        }
    }

    /// Whether the spine may carry text.
    pub(super) fn letters_spine(self, pages: usize) -> bool {
        pages > [79, 80, 47][self as usize]
    }

    pub(super) fn check_trim(self, paper: &Trim) -> Result<()> {
        let listed = match self {
            Self::Kdp => return Self::check_range(paper),
            Self::Lulu => LULU_TRIMS,
            Self::Ingram => INGRAM_TRIMS,
        };
        let is_same = |trim: Trim| {
            (trim.width - paper.width).abs().max((trim.height - paper.height).abs()) <= ROUNDING
        };
        if listed.split(' ').flat_map(str::parse).any(is_same) {
            return Ok(());
        }
        let shop = self.title();
        let listed = listed.replace(' ', ", ");
        Err(bad_input!(
            DoesNotFit,
            "{shop} does not print pages of {paper}‖: change ‹paper› to one of {listed}",
            "{shop} no imprime páginas de {paper}‖: cambia ‹paper› a uno de estos: {listed}"
        ))
    }

    /// KDP takes any size within some bounds.
    fn check_range(paper: &Trim) -> Result<()> {
        let is_within =
            |side: f32, least: f32, most: f32| (least..most + 0.01).contains(&(side / INCH));
        if is_within(paper.width, 4.0, 8.5) && is_within(paper.height, 6.0, 11.69) {
            return Ok(());
        }
        Err(bad_input!(
            DoesNotFit,
            "KDP prints pages from 4 to 8.5 in wide and from 6 to 11.69 in high, and not {paper}‖: change ‹paper›",
            "KDP imprime páginas de 4 a 8,5 pulgadas de ancho y de 6 a 11,69 de alto, y no {paper}‖: cambia ‹paper›"
        ))
    }

    pub(super) fn check_pages(self, pages: usize, paper: &Trim) -> Result<()> {
        let (least, most) = match self {
            Self::Kdp if paper.width > 8.4 * INCH => (24, 590),
            Self::Kdp if paper.width > 8.2 * INCH => (24, 780),
            Self::Kdp => (24, 828),
            Self::Lulu => (32, 800),
            Self::Ingram => (18, 1200),
        };
        let shop = self.title();
        if pages < least {
            return Err(bad_input!(
                DoesNotFit,
                "{shop} needs at least {least} pages, and this book has {pages}‖: raise ‹n›, or lower ‹per_page›",
                "{shop} pide al menos {least} páginas, y este libro tiene {pages}‖: sube ‹n› o baja ‹per_page›"
            ));
        }
        if pages > most {
            return Err(bad_input!(
                DoesNotFit,
                "{shop} binds at most {most} pages of this size, and this book has {pages}‖: lower ‹n›, or raise ‹per_page›",
                "{shop} encuaderna como mucho {most} páginas de este tamaño, y este libro tiene {pages}‖: baja ‹n› o sube ‹per_page›"
            ));
        }
        Ok(())
    }

    /// The rule of this shop that no book of ours keeps.
    pub(super) fn broken_rule(self) -> Option<Error> {
        self.is_trade_press().then(|| {
            bad_input!(
                Unsupported,
                "Ingram asks for PDF/X, and this is plain PDF 1.7, not PDF/X; it has embedded fonts, a trim box and no RGB drawing, so convert it only if the upload is refused",
                "Ingram pide PDF/X, y esto es PDF 1.7 normal, no PDF/X; lleva las fuentes incrustadas, caja de corte y ningún dibujo en RGB, así que conviértelo solo si lo rechaza"
            )
            .into_note()
        })
    }
}
