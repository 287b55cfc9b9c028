//! `cacumen book`.

mod supply;

use crate::common::{Answer, Context, Source, Status, choice, files, seed_or_fresh};
use crate::{bulls, rush, sudoku};
use cacumen_core::{Error, Result, bad_input, no_answer, say};
use cacumen_print::{Answers, Book, BookOptions, Entry, Paper};
use std::io::Read;
use std::path::{Path, PathBuf};
use supply::Supply;

/// The puzzles of a book that does not say how many.
const USUAL_COUNT: u32 = 24;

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

/// The puzzles of a list, or of a PDF that this command made.
fn entries_in(path: &Path, supply: &impl Supply, most: usize) -> Result<Vec<Entry>> {
    let source = if path == Path::new("-") { Source::Stdin } else { Source::File(path.to_owned()) };
    let (mut bytes, mut head) = (source.open()?, Vec::new());
    let unreadable = |cause| Error::io(&cause);
    bytes.by_ref().take(5).read_to_end(&mut head).map_err(unreadable)?;
    if head == b"%PDF-" {
        bytes.read_to_end(&mut head).map_err(unreadable)?;
        head = Book::ids_in(&head).join("\n").into_bytes();
    }
    let entries = supply.read(Box::new(std::io::Cursor::new(head).chain(bytes)), most)?;
    if entries.is_empty() {
        return Err(bad_input!(NoPuzzle, "there is no puzzle in it", "no contiene ningún puzle"));
    }
    Ok(entries)
}

impl BookArgs {
    fn empty_book(&self, seed: Option<&str>, context: &Context) -> Result<Book> {
        let mut options = BookOptions::new()
            .paper(self.paper)
            .large_print(self.large_print)
            .worksheet(self.worksheet)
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
            _ if answers == self.output => {
                return Err(bad_input!(
                    Conflict,
                    "‹answers› names the book's own file",
                    "‹answers› nombra el archivo del libro"
                ));
            }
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

    /// Adds new puzzles of each level, drawing more in the place of repeats.
    fn fill(
        &self,
        book: &mut Book,
        supply: &impl Supply,
        seed: &str,
        excluded: u64,
        context: &Context,
    ) -> Result<()> {
        let total = u64::from(match self.n {
            None if self.worksheet => {
                let mut sample = book.clone();
                supply.make(0, seed, 0..1)?.into_iter().for_each(|entry| _ = sample.add(entry));
                sample.per_page()
            }
            n => n.unwrap_or(USUAL_COUNT),
        });
        let (levels, bar) = (supply.levels() as u64, context.progress(total));
        for level in 0..levels {
            let share = (total + levels - 1 - level) / levels;
            let (mut missing, mut drawn) = (share, 0);
            while missing > 0 {
                if drawn > 4 * (share + excluded) + 100 {
                    let found = share - missing;
                    return Err(no_answer!(
                        TooRare,
                        "only {found} different puzzles came of these options, and {share} are needed",
                        "con estas opciones solo salen {found} puzles distintos, y hacen falta {share}"
                    ));
                }
                let entries = supply.make(level as usize, seed, drawn..drawn + missing)?;
                drawn += missing;
                missing -= entries.into_iter().map(|entry| u64::from(book.add(entry))).sum::<u64>();
                bar.set_position(book.entries().len() as u64);
            }
        }
        Ok(())
    }

    fn run(&self, supply: &impl Supply, context: &Context) -> Result<Status> {
        let outputs = self.files()?;
        let seed = self
            .from
            .is_none()
            .then(|| seed_or_fresh(self.seed.as_deref(), context))
            .transpose()?;
        let (mut book, mut excluded) = (self.empty_book(seed.as_deref(), context)?, 0);
        for path in &self.exclude {
            for entry in
                entries_in(path, supply, usize::MAX).map_err(|error| error.about(path.display()))?
            {
                book.exclude(&entry);
                excluded += 1;
            }
        }
        if let Some(seed) = &seed {
            self.fill(&mut book, supply, seed, excluded, context)?;
        } else if let Some(path) = &self.from {
            let entries = entries_in(path, supply, self.n.map_or(usize::MAX, |n| n as usize))
                .map_err(|error| error.about(path.display()))?;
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
            let (count, path) = (book.entries().len(), self.output.display());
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
        Verb::Sudoku { book, kind } => book.run(&kind.each_level(), context),
        Verb::Rush { book, kind } => book.run(&kind.each_level(), context),
        Verb::Bulls { book, kind } => {
            let riddles = supply::Riddles {
                levels: kind.each_level(context)?,
                rules: kind.rules.options()?,
                lang: context.lang,
            };
            book.run(&riddles, context)
        }
    }
}
