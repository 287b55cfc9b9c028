//! The files of `--from` and `--exclude`.

use super::{Context, Flags, Source, files};
use cacumen_core::{BatchOptions, Error, Result, bad_input, id};
use cacumen_print::Book;
use cacumen_print::request::{List, Listing};
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

/// The flags with which `generate` chooses among a seed's puzzles.
#[derive(clap::Args)]
pub struct ChoosingArgs {
    #[command(flatten)]
    batch: Flags<BatchOptions>,
    /// Keep out the puzzles of a list or of a book's PDF, and from 6×6 up their disguises; it may be repeated
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,
}

impl ChoosingArgs {
    pub fn options(&self, listing: &Listing, context: &Context) -> Result<BatchOptions> {
        let kind = match listing {
            Listing::Rush => id::Kind::Rush,
            Listing::Riddles(_) => id::Kind::Bulls,
            _ => id::Kind::Sudoku,
        };
        let mut ids = Vec::new();
        for path in &self.exclude {
            let notes = listing.each_earlier(open(path)?, context.lang, |it| ids.push(it.id()))?;
            for note in &notes {
                context.complain(None, note);
            }
        }
        ids.retain(|id| id::kind_of(id) == Some(kind));
        Ok(self.batch.options(context)?.exclude(ids))
    }
}

/// The list of IDs that is written beside a book.
pub fn beside(pdf: &Path) -> PathBuf {
    pdf.with_extension("ids.txt")
}

/// A list. For a PDF that does not name its puzzles, it is the list beside it.
pub fn open(path: &Path) -> Result<List> {
    let bytes = contents(path).map_err(|error| error.about(path.display()))?;
    Ok(List { name: path.display().to_string(), bytes })
}

fn contents(path: &Path) -> Result<Box<dyn Read + Send>> {
    let source = if path == Path::new("-") { Source::Stdin } else { Source::File(path.to_owned()) };
    let mut bytes = source.open()?;
    if path.extension().is_none_or(|ending| !ending.eq_ignore_ascii_case("pdf")) {
        return Ok(bytes);
    }
    let mut pdf = Vec::new();
    bytes.read_to_end(&mut pdf).map_err(|cause| Error::io(&cause))?;
    if !Book::ids_in(&pdf).is_empty() {
        return Ok(Box::new(Cursor::new(pdf)));
    }
    let list = beside(path);
    files::protect(&list);
    Source::File(list.clone()).open().map_err(|_| {
        let list = list.display();
        bad_input!(
            NoPuzzle,
            "this PDF does not list its puzzles, and there is no {list} beside it: give the list of IDs that was written with the book",
            "este PDF no enumera sus puzles, y a su lado no está {list}: indica la lista de ID que se escribió con el libro"
        )
    })
}
