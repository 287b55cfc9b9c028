//! A text that holds exactly one puzzle.

use super::{ReadOptions, own_form, read};
use crate::{Grid, Puzzle};
use cacumen_core::{Error, Result, bad_input};
use std::str::FromStr;

impl Puzzle {
    /// The one puzzle that `text` holds, in any format.
    pub fn parse(text: &str, options: &ReadOptions) -> Result<Self> {
        own_form(text, options).map_or_else(|| Self::read_one(text, options), Ok)
    }

    fn read_one(text: &str, options: &ReadOptions) -> Result<Self> {
        let mut records = read(text.as_bytes(), options);
        let first = records.next().ok_or_else(|| {
            bad_input!(
                NoPuzzle,
                "there is no Sudoku in the text",
                "el texto no contiene ningún sudoku"
            )
        })??;
        match records.next().transpose()? {
            None => Ok(first.value),
            Some(second) => Err(bad_input!(
                SeveralPuzzles,
                "a second Sudoku starts here, but only one was expected",
                "aquí empieza un segundo sudoku, pero solo se esperaba uno"
            )
            .at_line(second.line)),
        }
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
