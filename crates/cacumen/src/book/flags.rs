//! The flags that every kind of book takes.

use super::ChoosingArgs;
use crate::common::{Context, choice, files, wider_than};
use cacumen_core::{Error, Result};
use cacumen_print::{BookOptions, CoverColour, CoverOptions, Length, Paper, PrintShop, Trim};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(next_help_heading = "The book")]
pub struct BookArgs {
    /// The PDF to write; its puzzles are listed beside it, in FILE.ids.txt
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// How many puzzles, shared evenly among the levels [default: 24, or one worksheet's]
    #[arg(short = 'n', value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    pub n: Option<u32>,
    /// Any text; the same seed and options give the same book [default: a fresh one]
    #[arg(long, allow_hyphen_values = true)]
    pub seed: Option<String>,
    /// Take the puzzles from a file instead of making them
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "level"])]
    pub from: Option<PathBuf>,
    #[command(flatten)]
    pub choosing: ChoosingArgs,
    /// back, none, or a second PDF to write them to [default: back; none for one worksheet]
    #[arg(long, value_name = "back|none|FILE")]
    pub answers: Option<PathBuf>,
    /// After the answers, explain each lock riddle, and show each Sudoku's key step
    #[arg(long)]
    explain: bool,
    /// The address of the web app; a QR code by each puzzle opens it there
    #[arg(long, value_name = "URL")]
    qr: Option<String>,
    /// A loose page with a line for a name, and no front matter
    #[arg(long)]
    worksheet: bool,
    /// So many different worksheets of equal difficulty, each with -n puzzles, and their keys
    #[arg(long, value_name = "N")]
    pub copies: Option<u32>,
    /// 1, 2, 4 or 6 [default: as many as are comfortable]
    #[arg(long, value_name = "K")]
    per_page: Option<u32>,
    /// a4, letter, a5, or any trim size in inches (6x9, 8.5x11) or millimetres (170x240mm)
    #[arg(long, default_value = "a4", hide_possible_values = true)]
    #[arg(value_parser = wider_than::<Trim, Paper>())]
    paper: Trim,
    /// No text under 16 pt
    #[arg(long)]
    large_print: bool,
    /// A TrueType or OpenType font, for text that the built-in one lacks
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    #[command(flatten)]
    publishing: PublishingArgs,
    #[command(flatten)]
    pub cover: CoverArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Publishing")]
struct PublishingArgs {
    /// The title
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// A line under the title
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    subtitle: Option<String>,
    /// The author
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    author: Option<String>,
    /// The ISBN, for the copyright page
    #[arg(long)]
    isbn: Option<String>,
    /// The notice of the copyright page [default: one that names the author]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    copyright: Option<String>,
    /// Leave the seed and the name of this program out of the file
    #[arg(long)]
    no_colophon: bool,
    /// Keep this shop's rules, or say which one cannot be kept
    #[arg(long, value_name = "SHOP", value_parser = choice::<PrintShop>())]
    print_shop: Option<PrintShop>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The cover")]
pub struct CoverArgs {
    /// Also write a wrap-round cover, with bleed, whose spine fits the pages
    #[arg(long, value_name = "FILE")]
    pub cover: Option<PathBuf>,
    /// A JPEG or PNG for the front, in place of the book's puzzles
    #[arg(long, value_name = "FILE", requires = "cover")]
    cover_image: Option<PathBuf>,
    /// The colour of the cover [default: blue]
    #[arg(long, value_name = "COLOUR", requires = "cover", value_parser = choice::<CoverColour>())]
    cover_colour: Option<CoverColour>,
    /// The text of the back cover
    #[arg(long, value_name = "TEXT", requires = "cover", allow_hyphen_values = true)]
    blurb: Option<String>,
    /// The spine's width, such as 0.5in or 12mm [default: the shop's, for white paper]
    #[arg(long, value_name = "WIDTH", requires = "cover")]
    spine: Option<Length>,
}

/// The bytes of an input, on which no output may then land.
fn read(path: &Path) -> Result<Vec<u8>> {
    files::protect(path);
    std::fs::read(path).map_err(|cause| Error::io(&cause).about(path.display()))
}

/// The options, with a value set by `method` if it was given.
fn set<O, T>(options: O, value: Option<T>, method: fn(O, T) -> O) -> O {
    value.into_iter().fold(options, method)
}

impl BookArgs {
    pub fn options(&self, context: &Context) -> Result<BookOptions> {
        let PublishingArgs { title, subtitle, author, isbn, copyright, no_colophon, print_shop } =
            &self.publishing;
        let mut options = BookOptions::new()
            .trim(self.paper.clone())
            .large_print(self.large_print)
            .worksheet(self.worksheet)
            .explain(self.explain)
            .no_colophon(*no_colophon)
            .lang(context.lang);
        options = set(options, title.as_deref(), BookOptions::title);
        options = set(options, subtitle.as_deref(), BookOptions::subtitle);
        options = set(options, author.as_deref(), BookOptions::author);
        options = set(options, isbn.as_deref(), BookOptions::isbn);
        options = set(options, copyright.as_deref(), BookOptions::copyright);
        options = set(options, *print_shop, BookOptions::print_shop);
        options = set(options, self.qr.as_deref(), BookOptions::qr);
        options = set(options, self.per_page, BookOptions::per_page);
        options = set(options, self.copies, BookOptions::copies);
        options = set(options, self.choosing.order, BookOptions::order);
        Ok(set(options, self.font.as_deref().map(read).transpose()?, BookOptions::font))
    }
}

impl CoverArgs {
    pub fn options(&self) -> Result<CoverOptions> {
        let image = self.cover_image.as_deref().map(read).transpose()?;
        let mut options = set(CoverOptions::new(), image, CoverOptions::cover_image);
        options = set(options, self.cover_colour, CoverOptions::cover_colour);
        options = set(options, self.blurb.as_deref(), CoverOptions::blurb);
        Ok(set(options, self.spine, CoverOptions::spine))
    }
}
