//! `cacumen book`.

mod lists;

use crate::common::style::printable;
use crate::common::{Answer, Context, Status, choice, files, seed_or_fresh};
use crate::{bulls, rush, sudoku};
use cacumen_core::{Error, Result, bad_input, say};
use cacumen_print::{Answers, Book, BookOptions, Paper, Recipe};
use lists::Listing;
use std::path::{Path, PathBuf};

#[derive(clap::Subcommand)]
pub enum Verb {
    /// A book of Sudoku
    #[command(after_help = "Examples:
  cacumen book sudoku -o book.pdf -n 100 --level easy,medium,hard --paper 6x9
  cacumen book sudoku -o sheet.pdf --worksheet --size 6 --level easy --lang es")]
    Sudoku {
        #[command(flatten)]
        book: BookArgs,
        #[command(flatten)]
        kind: sudoku::KindArgs,
    },
    /// A book of Rush Hour boards
    #[command(
        after_help = "Example:\n  cacumen book rush -o book.pdf -n 60 --level easy,medium,hard"
    )]
    Rush {
        #[command(flatten)]
        book: BookArgs,
        #[command(flatten)]
        kind: rush::KindArgs,
    },
    /// A book of lock riddles
    #[command(
        visible_alias = "mastermind",
        after_help = "Example:\n  cacumen book bulls -o book.pdf --length 3 --level easy,medium"
    )]
    Bulls {
        #[command(flatten)]
        book: BookArgs,
        #[command(flatten)]
        kind: bulls::KindArgs,
    },
}

#[derive(clap::Args)]
pub struct BookArgs {
    /// The PDF to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// How many puzzles, shared evenly among the levels [default: 24, or one worksheet's]
    #[arg(short = 'n', value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    n: Option<u32>,
    /// 1, 2, 4 or 6 [default: as many as are comfortable]
    #[arg(long, value_name = "K")]
    per_page: Option<u32>,
    /// The size of the pages
    #[arg(long, default_value_t, value_parser = choice::<Paper>())]
    paper: Paper,
    /// The title
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// No text under 16 pt
    #[arg(long)]
    large_print: bool,
    /// A loose page with a line for a name, and no front matter
    #[arg(long)]
    worksheet: bool,
    /// After the answers, explain how each lock riddle is cracked
    #[arg(long)]
    explain: bool,
    /// back, none, or a second PDF to write them to [default: back; none for a worksheet]
    #[arg(long, value_name = "back|none|FILE")]
    answers: Option<PathBuf>,
    /// A TrueType or OpenType font, for text that the built-in one lacks
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// Keep out the puzzles of an earlier book, given as its PDF or as a list; it may be repeated
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,
    /// Take the puzzles from a file instead of making them
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "level"])]
    from: Option<PathBuf>,
    /// Any text; the same seed and options give the same book [default: a fresh one]
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<String>,
}

impl BookArgs {
    fn empty_book(&self, seed: Option<&str>, context: &Context) -> Result<Book> {
        let mut options = BookOptions::new()
            .paper(self.paper)
            .large_print(self.large_print)
            .worksheet(self.worksheet)
            .explain(self.explain)
            .lang(context.lang);
        if let Some(per_page) = self.per_page {
            options = options.per_page(per_page);
        }
        if let Some(title) = &self.title {
            options = options.title(title);
        }
        if let Some(seed) = seed {
            options = options.seed(seed);
        }
        if let Some(path) = &self.font {
            let font = std::fs::read(path).map_err(|cause| Error::io(&cause));
            options = options.font(font.map_err(|error| error.about(path.display()))?);
        }
        Book::new(options)
    }

    /// Each PDF to write, with the answers that it holds.
    fn files(&self) -> Result<Vec<(&Path, Answers)>> {
        let usual = if self.worksheet { "none" } else { "back" };
        let answers = self.answers.as_deref().unwrap_or(Path::new(usual));
        let files = match answers.to_str() {
            Some("back") => vec![(&*self.output, Answers::Back)],
            Some("none") => vec![(&*self.output, Answers::None)],
            _ => vec![(&*self.output, Answers::None), (answers, Answers::Only)],
        };
        match files.iter().find(|(path, _)| {
            path.extension().is_none_or(|ending| !ending.eq_ignore_ascii_case("pdf"))
        }) {
            Some((path, _)) => Err(bad_input!(
                BadOption,
                "{}: a book's name must end in .pdf",
                "{}: el nombre de un libro debe acabar en .pdf",
                path.display()
            )),
            None => Ok(files),
        }
    }

    fn run(
        &self,
        levels: Vec<impl Into<Recipe>>,
        listing: &Listing,
        context: &Context,
    ) -> Result<Status> {
        let outputs = self.files()?;
        self.exclude
            .iter()
            .chain(&self.from)
            .chain(&self.font)
            .for_each(|path| files::protect(path));
        files::check(&outputs.iter().map(|&(path, _)| path).collect::<Vec<_>>())?;
        let seed = self
            .from
            .is_none()
            .then(|| seed_or_fresh(self.seed.as_deref(), context))
            .transpose()?;
        let mut book = self.empty_book(seed.as_deref(), context)?;
        for path in &self.exclude {
            listing
                .entries_in(path, usize::MAX, context)?
                .iter()
                .for_each(|entry| book.exclude(entry));
        }
        if let Some(seed) = &seed {
            let recipes: Vec<Recipe> = levels.into_iter().map(Into::into).collect();
            book.fill(&recipes, self.n, seed, &context.control(&context.progress(0)))?;
        } else if let Some(path) = &self.from {
            let entries =
                listing.entries_in(path, self.n.map_or(usize::MAX, |n| n as usize), context)?;
            let repeats = entries.into_iter().filter(|entry| !book.add(entry.clone())).count();
            if repeats > 0 {
                context.note(say!(
                    context.lang,
                    "left out as repeats or excluded: {repeats}",
                    "omitidos por repetidos o excluidos: {repeats}"
                ));
            }
        }
        let pdfs =
            outputs.iter().map(|(_, answers)| book.pdf(*answers)).collect::<Result<Vec<_>>>()?;
        outputs.iter().zip(pdfs).try_for_each(|((path, _), pdf)| files::write(path, &pdf))?;
        if context.terminal && !context.json {
            let (count, path) = (book.entries().len(), printable(&self.output.to_string_lossy()));
            context.write(say!(
                context.lang,
                "Puzzles in {path}: {count}\n",
                "Puzles en {path}: {count}\n"
            ))?;
            return Ok(Status::Answered);
        }
        for (entry, number) in book.entries().iter().zip(1..) {
            context.print(&Listed { number, id: entry.id() })?;
        }
        Ok(Status::Answered)
    }
}

/// A puzzle of the book, as a pipe gets it.
#[derive(serde::Serialize)]
struct Listed<'a> {
    number: u32,
    id: &'a str,
}

impl Answer for Listed<'_> {
    fn plain(&self, out: &mut String) {
        out.push_str(self.id);
    }
}

pub fn run(verb: Verb, context: &Context) -> Result<Status> {
    match verb {
        Verb::Sudoku { book, kind } => book.run(kind.each_level()?, &Listing::Sudoku, context),
        Verb::Rush { book, kind } => book.run(kind.each_level(), &Listing::Rush, context),
        Verb::Bulls { book, kind } => {
            let listing = Listing::Riddles(kind.rules.options()?, context.lang);
            book.run(kind.each_level(context)?, &listing, context)
        }
    }
}
