//! Reads the lists of `from` and `exclude`.

use crate::Book;
use crate::book::Found;
use cacumen_bulls::{Riddle, RulesOptions};
use cacumen_core::text::Lines;
use cacumen_core::{Error, Lang, Record, Result, bad_input, id};
use cacumen_rush::Board;
use cacumen_sudoku::{Puzzle, Variant};
use std::io::{Cursor, Read};

/// The text of some puzzles, or a PDF of ours.
pub struct List {
    /// What messages call it.
    pub name: String,
    pub bytes: Box<dyn Read + Send>,
}

/// Which puzzle a list holds.
pub enum Listing {
    /// With these rules added to each.
    Sudoku(Vec<Variant>),
    Rush,
    Riddles(RulesOptions),
    /// Any, by their IDs.
    Ids,
    /// Whichever of these reads its first record.
    Any,
}

/// Puzzles, errors and notes, in the order of a list.
pub(super) type Records = Box<dyn Iterator<Item = Result<Record<Found>>>>;

pub(super) fn no_puzzle() -> Error {
    bad_input!(NoPuzzle, "there is no puzzle in it", "no contiene ningún puzle")
}

/// The IDs on a line, which may have other words, as JSON does.
fn ids_on(text: &str, line: u64) -> Vec<Result<Record<String>>> {
    if text.trim().is_empty() || text.trim_start().starts_with('#') {
        return Vec::new();
    }
    let words = text.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '-');
    let ids = words.filter(|word| id::kind_of(word).is_some());
    let mut found: Vec<_> = ids.map(|id| Ok(Record::new(line, "", id.to_owned()))).collect();
    if found.is_empty() {
        let error = bad_input!(
            BadId,
            "a mixed book takes a list of IDs, as the JSON of a batch and a book's own list have them, and this line has none",
            "un libro mixto necesita una lista de ID, como los del JSON de un lote o los de la lista de un libro, y esta línea no tiene ninguno"
        );
        found.push(Err(error.at_line(line)));
    }
    found
}

fn ids<'a>(bytes: impl Read + Send + 'a) -> impl Iterator<Item = Result<Record<String>>> {
    let mut lines = Lines::new(bytes);
    let next = move || {
        Some(
            lines
                .next_line()?
                .map_or_else(|error| vec![Err(error)], |it| ids_on(it.text, it.number)),
        )
    };
    std::iter::from_fn(next).flatten()
}

fn of_id(text: &str, lang: Lang) -> Result<Found> {
    Ok(match id::kind_of(text) {
        Some(id::Kind::Rush) => Found::Rush(Board::from_id(text)?),
        Some(id::Kind::Bulls) => Found::Riddle(Box::new(Riddle::from_id(text, lang)?)),
        _ => Found::Sudoku(Puzzle::from_id(text)?.clues().clone()),
    })
}

/// A grid with no blanks, such as the solution that qqwing prints under a puzzle, is only a note.
fn unsolved(puzzle: Puzzle) -> Result<Found> {
    if puzzle.clues().digits().contains(&0) {
        return Ok(Found::Sudoku(puzzle.clues().clone()));
    }
    let note = bad_input!(
        PassedOver,
        "this grid is solved already, so it is left out",
        "esta cuadrícula ya está resuelta, así que se omite"
    );
    Err(note.into_note())
}

fn found<T>(
    records: impl Iterator<Item = Result<Record<T>>> + 'static,
    puzzle: impl Fn(T) -> Result<Found> + 'static,
) -> Records {
    Box::new(records.map(move |record| {
        let Record { line, value, .. } = record?;
        puzzle(value).map(|it| Record::new(line, "", it)).map_err(|error| error.at_line(line))
    }))
}

/// The text of a list. That of a PDF is the IDs that it names.
fn text_of(mut bytes: Box<dyn Read + Send>) -> Result<Box<dyn Read + Send>> {
    let mut head = Vec::new();
    bytes.by_ref().take(5).read_to_end(&mut head).map_err(|cause| Error::io(&cause))?;
    if head == b"%PDF-" {
        bytes.read_to_end(&mut head).map_err(|cause| Error::io(&cause))?;
        head = Book::ids_in(&head).join("\n").into_bytes();
        if head.is_empty() {
            return Err(bad_input!(
                NoPuzzle,
                "this PDF does not list its puzzles: give the list of IDs that was written with the book",
                "este PDF no enumera sus puzles: indica la lista de ID que se escribió con el libro"
            ));
        }
    }
    Ok(Box::new(Cursor::new(head).chain(bytes)))
}

fn read_any(mut bytes: Box<dyn Read + Send>, lang: Lang) -> Result<Records> {
    let mut text = Vec::new();
    bytes.read_to_end(&mut text).map_err(|cause| Error::io(&cause))?;
    let read = |listing: &Listing| listing.read(Box::new(Cursor::new(text.clone())), lang);
    let fits = |listing: &&Listing| {
        let is_note = |record: &Result<_>| record.as_ref().is_err_and(Error::is_note);
        read(listing).is_ok_and(|mut all| all.find(|it| !is_note(it)).is_some_and(|it| it.is_ok()))
    };
    let all = [
        Listing::Ids,
        Listing::Sudoku(Vec::new()),
        Listing::Rush,
        Listing::Riddles(RulesOptions::new()),
    ];
    read(all.iter().find(fits).unwrap_or(&all[1]))
}

impl Listing {
    /// The puzzles of a list, lazily.
    pub(super) fn read(&self, bytes: Box<dyn Read + Send>, lang: Lang) -> Result<Records> {
        let text = text_of(bytes)?;
        Ok(match self {
            Self::Sudoku(variant) => {
                let options = cacumen_sudoku::ReadOptions::new().variant(variant.clone());
                found(cacumen_sudoku::read(text, &options.with_notes()), unsolved)
            }
            Self::Rush => {
                let options = cacumen_rush::ReadOptions::new().with_notes();
                found(cacumen_rush::read(text, &options), |board| Ok(Found::Rush(board)))
            }
            Self::Riddles(rules) => {
                let options = cacumen_bulls::SolveOptions::new().rules(rules.clone()).with_notes();
                found(cacumen_bulls::read(text, &options), move |game| {
                    Ok(Found::Riddle(Box::new(Riddle::from_puzzle(&game, lang)?)))
                })
            }
            Self::Ids => found(ids(text), move |id| of_id(&id, lang)),
            Self::Any => read_any(text, lang)?,
        })
    }

    /// Hands each puzzle of an earlier book to `keep`, and gives the notes of reading them. A list
    /// of IDs may be that of a mixed book.
    pub fn each_earlier(
        &self,
        list: List,
        lang: Lang,
        mut keep: impl FnMut(Found),
    ) -> Result<Vec<Error>> {
        let placed = |error: Error| error.about(&list.name);
        let mut text = Vec::new();
        let read = text_of(list.bytes).map_err(placed)?.read_to_end(&mut text);
        read.map_err(|cause| placed(Error::io(&cause)))?;
        let listing = if ids(&text[..]).all(|id| id.is_ok()) { &Self::Ids } else { self };
        let mut notes = Vec::new();
        let mut is_empty = true;
        for record in listing.read(Box::new(Cursor::new(text)), lang).map_err(placed)? {
            match record.map_err(placed) {
                Ok(record) => {
                    is_empty = false;
                    keep(record.value);
                }
                Err(note) if note.is_note() => notes.push(note),
                Err(error) => return Err(error),
            }
        }
        if is_empty { Err(placed(no_puzzle())) } else { Ok(notes) }
    }
}
