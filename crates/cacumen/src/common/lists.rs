//! The puzzles of `--from` and `--exclude`.

use super::{Context, Flags, Source, files};
use cacumen_bulls::{Riddle, RulesOptions};
use cacumen_core::text::Lines;
use cacumen_core::{BatchOptions, Control, Error, Record, Result, bad_input, id};
use cacumen_print::{Book, Entry};
use rayon::prelude::*;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The flags with which `generate` chooses among a seed's puzzles.
#[derive(clap::Args)]
pub struct ChoosingArgs {
    #[command(flatten)]
    batch: Flags<BatchOptions>,
    /// Keep out the puzzles of an earlier book, given as its PDF or as a list; it may be repeated
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,
}

impl ChoosingArgs {
    pub fn options(&self, listing: &Listing, context: &Context) -> Result<BatchOptions> {
        let entries = listing.earlier(&self.exclude, context)?;
        let ids = entries.iter().map(|entry| entry.id().to_owned());
        let of_kind: Vec<String> = ids.filter(|id| id::kind_of(id) == listing.kind()).collect();
        Ok(self.batch.options(context)?.exclude(of_kind))
    }
}

/// Which puzzle a list holds.
pub enum Listing {
    Sudoku,
    Rush,
    Riddles(RulesOptions),
    /// Any, by their IDs.
    Ids,
}

/// The list of IDs that is written beside a book.
pub fn beside(pdf: &Path) -> PathBuf {
    pdf.with_extension("ids.txt")
}

/// The IDs on each line of a text, which may have other words, as JSON does.
fn ids<'a>(bytes: impl Read + Send + 'a) -> impl Iterator<Item = Result<Record<String>>> {
    let mut lines = Lines::new(bytes);
    let on_line = |text: &str, line: u64| {
        let words = text.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '-');
        let found = words.filter(|word| id::kind_of(word).is_some());
        let found: Vec<_> = found.map(|id| Ok(Record::new(line, "", id.to_owned()))).collect();
        match text.trim().chars().next() {
            None | Some('#') => Vec::new(),
            _ if !found.is_empty() => found,
            _ => vec![Err(bad_input!(
                BadId,
                "a mixed book takes a list of IDs, as `generate --json` and `book` print them, and this line has none",
                "un libro mixto necesita una lista de ID, como los de `generate --json` y `book`, y esta línea no tiene ninguno"
            )
            .at_line(line))],
        }
    };
    std::iter::from_fn(move || {
        Some(
            lines
                .next_line()?
                .map_or_else(|error| vec![Err(error)], |it| on_line(it.text, it.number)),
        )
    })
    .flatten()
}

/// What `read` finds in a file, which must be something.
fn from_file(
    path: &Path,
    context: &Context,
    read: impl FnOnce(Box<dyn Read + Send>, String) -> Result<Vec<Entry>>,
) -> Result<Vec<Entry>> {
    let name = Source::File(path.to_owned()).name(context.lang);
    let entries = open(path).and_then(|bytes| read(bytes, name));
    let nothing = || bad_input!(NoPuzzle, "there is no puzzle in it", "no contiene ningún puzle");
    let checked = entries.and_then(|all| if all.is_empty() { Err(nothing()) } else { Ok(all) });
    checked.map_err(|error| error.about(path.display()))
}

/// Prepares the records on all threads. If any fails, the error is that of the first.
fn prepare<T: Send + Sync>(
    records: impl Iterator<Item = Result<Record<T>>>,
    context: &Context,
    entry: impl Fn(&T) -> Result<Entry> + Send + Sync,
) -> Result<Vec<Entry>> {
    let records = records.collect::<Result<Vec<_>>>()?;
    let bar = context.progress(records.len() as u64);
    let first_failure = AtomicU64::new(u64::MAX);
    let placed = |record: &Record<T>| {
        let made = (record.line <= first_failure.load(Relaxed)).then(|| entry(&record.value))?;
        bar.inc(1);
        Some(made.map_err(|error| {
            first_failure.fetch_min(record.line, Relaxed);
            error.at_line(record.line)
        }))
    };
    records.par_iter().filter_map(placed).collect::<Vec<_>>().into_iter().collect()
}

/// A grid with no blanks, such as the solution that qqwing prints under a puzzle, as a note.
fn without_solved(
    record: Record<cacumen_sudoku::Puzzle>,
) -> Result<Record<cacumen_sudoku::Puzzle>> {
    if record.value.clues().digits().contains(&0) {
        return Ok(record);
    }
    let note = bad_input!(
        PassedOver,
        "this grid is solved already, so it is left out",
        "esta cuadrícula ya está resuelta, así que se omite"
    );
    Err(note.at_line(record.line).into_note())
}

impl Listing {
    /// The puzzles of `--exclude`. A list of IDs may be that of a mixed book.
    pub fn earlier(&self, paths: &[PathBuf], context: &Context) -> Result<Vec<Entry>> {
        let mut entries = Vec::new();
        for path in paths {
            files::protect(path);
            entries.extend(from_file(path, context, |mut source, name| {
                let mut bytes = Vec::new();
                source.read_to_end(&mut bytes).map_err(|cause| Error::io(&cause))?;
                let is_ids = ids(&bytes[..]).all(|id| id.is_ok());
                let listing = if is_ids { &Listing::Ids } else { self };
                listing.read(&bytes[..], name, usize::MAX, context)
            })?);
        }
        Ok(entries)
    }

    /// The first puzzles of a list, or of a PDF that this command made.
    pub fn entries_in(&self, path: &Path, most: usize, context: &Context) -> Result<Vec<Entry>> {
        from_file(path, context, |bytes, name| self.read(bytes, name, most, context))
    }

    fn kind(&self) -> Option<id::Kind> {
        match self {
            Self::Sudoku => Some(id::Kind::Sudoku),
            Self::Rush => Some(id::Kind::Rush),
            Self::Riddles(_) => Some(id::Kind::Bulls),
            Self::Ids => None,
        }
    }

    fn read(
        &self,
        bytes: impl Read + Send,
        name: String,
        most: usize,
        context: &Context,
    ) -> Result<Vec<Entry>> {
        let control = &Control::new();
        match self {
            Self::Sudoku => {
                let records =
                    cacumen_sudoku::read(bytes, &cacumen_sudoku::ReadOptions::new().with_notes());
                let records =
                    context.without_notes(name, records.map(|record| without_solved(record?)));
                prepare(records.take(most), context, |puzzle| Entry::sudoku(puzzle, control))
            }
            Self::Rush => {
                let records =
                    cacumen_rush::read(bytes, &cacumen_rush::ReadOptions::new().with_notes());
                let records = context.without_notes(name, records);
                prepare(records.take(most), context, |board| Entry::rush(board, control))
            }
            Self::Ids => prepare(ids(bytes).take(most), context, |id| {
                Entry::from_id(id, context.lang, control)
            }),
            Self::Riddles(rules) => {
                let options = cacumen_bulls::SolveOptions::new().rules(rules.clone()).with_notes();
                let records = context.without_notes(name, cacumen_bulls::read(bytes, &options));
                prepare(records.take(most), context, |puzzle| {
                    Entry::riddle(&Riddle::from_puzzle(puzzle, context.lang)?)
                })
            }
        }
    }
}

/// The text of a list. That of a PDF is its IDs or, if it has none, the list beside it.
fn open(path: &Path) -> Result<Box<dyn Read + Send>> {
    let source = if path == Path::new("-") { Source::Stdin } else { Source::File(path.to_owned()) };
    let mut bytes = source.open()?;
    let mut head = Vec::new();
    let unreadable = |cause| Error::io(&cause);
    bytes.by_ref().take(5).read_to_end(&mut head).map_err(unreadable)?;
    if head == b"%PDF-" {
        bytes.read_to_end(&mut head).map_err(unreadable)?;
        head = Book::ids_in(&head).join("\n").into_bytes();
        if head.is_empty() {
            let list = beside(path);
            files::protect(&list);
            head = std::fs::read(&list).map_err(|_| {
                let list = list.display();
                bad_input!(
                    NoPuzzle,
                    "this PDF does not list its puzzles, and there is no {list} beside it: give the list of IDs that was written with the book",
                    "este PDF no enumera sus puzles, y a su lado no está {list}: indica la lista de ID que se escribió con el libro"
                )
            })?;
        }
    }
    Ok(Box::new(std::io::Cursor::new(head).chain(bytes)))
}
