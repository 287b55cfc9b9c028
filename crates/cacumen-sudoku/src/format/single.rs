//! A text that holds exactly one puzzle.

use super::strict::line;
use super::{ReadOptions, played, read};
use crate::{Grid, Puzzle};
use cacumen_core::read::only;
use cacumen_core::{Error, Record, Result, bad_input, id};
use std::str::FromStr;

impl Puzzle {
    /// The one puzzle that `text` holds, in any format.
    pub fn parse(text: &str, options: &ReadOptions) -> Result<Self> {
        Self::parse_then(text, options, Ok)
    }

    /// The same, with the player's digits if `text` is the JSON of a scan.
    pub fn parse_played(text: &str, options: &ReadOptions) -> Result<Self> {
        Self::parse_then(text, options, played)
    }

    fn parse_then(
        text: &str,
        options: &ReadOptions,
        finish: fn(Record<Self>) -> Result<Record<Self>>,
    ) -> Result<Self> {
        if let Some(puzzle) = own_form(text, options) {
            return Ok(puzzle);
        }
        let several = || {
            bad_input!(
                SeveralPuzzles,
                "a second Sudoku starts here, but only one was expected",
                "aquí empieza un segundo sudoku, pero solo se esperaba uno"
            )
        };
        let none = || {
            bad_input!(
                NoPuzzle,
                "there is no Sudoku in the text",
                "el texto no contiene ningún sudoku"
            )
        };
        let records = read(text.as_bytes(), options).map(|record| record.and_then(finish));
        only(records, several)?.ok_or_else(none)
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text, &ReadOptions::new())
    }
}

impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(text.parse::<Puzzle>()?.position().clone())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Puzzle {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

/// The puzzle of a sound ID, or of a line as the library writes it, where `options` change nothing.
/// Programs mostly pass these, which need no reader.
fn own_form(text: &str, options: &ReadOptions) -> Option<Puzzle> {
    if options.from_format.is_some() || !options.variant.is_empty() || options.boxes.is_some() {
        return None;
    }
    line::as_written(text).or_else(|| id::kind_of(text).and_then(|_| Puzzle::from_id(text).ok()))
}
