//! A riddle's ID. Each version of the payload has a file of its own.

mod v1;
mod v2;

use cacumen_core::id::{self, Kind, Reader};
use cacumen_core::{Result, bad_input};

use self::v1::Contents;
pub(crate) use self::v1::MAX_CLUES;
use crate::code::Code;
use crate::level::Level;
use crate::puzzle::Puzzle;
use crate::rules::Draft;

/// The reader of each version, from 1.
const READERS: &[Reader<Option<Contents>>] = &[v1::read, v2::read];

pub(crate) fn encode(puzzle: &Puzzle, answer: &Code, level: Level) -> String {
    if puzzle.rules.is_wordle() {
        return id::encode(Kind::Bulls, 2, &v2::write(puzzle, answer, level));
    }
    id::encode(Kind::Bulls, 1, &v1::write(puzzle, answer, level))
}

pub(crate) fn decode(text: &str) -> Result<Contents> {
    id::decode(Kind::Bulls, READERS, text)?.ok_or_else(damaged)
}

/// The puzzle that an ID holds. Only a word game takes anything from the options: its list.
pub(crate) fn puzzle(id: &str, draft: &Draft) -> Result<Puzzle> {
    let (mut puzzle, _) = decode(id)?;
    if puzzle.rules.words.is_some() {
        let Some(words) = &draft.words else {
            return Err(bad_input!(
                MissingOption,
                "this is a word riddle, and its ID does not hold the list‖; give ‹words›",
                "este es un acertijo de palabras, y su ID no contiene la lista‖; indica ‹words›"
            ));
        };
        puzzle.rules.words = None;
        puzzle.rules = puzzle.rules.with_words(words, draft.guesses.as_ref())?;
    }
    Ok(puzzle)
}

pub(crate) fn damaged() -> cacumen_core::Error {
    bad_input!(
        BadId,
        "this ID does not hold a valid riddle",
        "este ID no contiene un acertijo válido"
    )
}
