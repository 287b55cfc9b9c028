//! A Sudoku and a player's progress on it, as a program gives them.

use crate::{HintOptions, Puzzle, ReadOptions};
use cacumen_core::arguments::FromJson;
use cacumen_core::{Result, bad_input, options, schema};
use serde_json::Value;

/// Text that holds one puzzle. Rows of numbers are kept as their JSON, which is such a text.
#[derive(Clone, Debug, serde::Deserialize)]
pub struct Input(String);

schema!(named Input, {
    "description": "A puzzle: text in any format that the command reads, an ID, or rows with 0 for a blank.",
    "anyOf": [
        { "type": "string" },
        { "type": "array", "items": { "type": "array", "items": { "type": "integer" } } }
    ]
});

impl FromJson for Input {
    fn from_json(value: &Value) -> Result<Self> {
        Ok(Self(if value.is_array() { value.to_string() } else { String::from_json(value)? }))
    }
}

impl Input {
    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn read(&self, options: &ReadOptions) -> Result<Puzzle> {
        Puzzle::parse(&self.0, options)
    }

    /// Reads the value of an option, which a message then names.
    pub fn read_option(&self, name: &'static str) -> Result<Puzzle> {
        self.read(&ReadOptions::new()).map_err(|error| error.about_option(name))
    }
}

#[derive(Clone, Debug, serde::Deserialize)]
pub(crate) enum Marks {
    Grid(Input),
    /// A set of digits for each cell.
    Cells(Vec<u16>),
}

schema!(Marks, {
    "anyOf": [
        { "type": "string" },
        { "type": "array", "items": { "type": "array", "items": { "type": "integer" } } }
    ]
});

impl FromJson for Marks {
    fn from_json(value: &Value) -> Result<Self> {
        if !value.is_array() {
            return Input::from_json(value).map(Self::Grid);
        }
        let cells = Vec::<Vec<u8>>::from_json(value)?;
        cells.iter().map(|digits| digit_set(digits)).collect::<Result<_>>().map(Self::Cells)
    }
}

fn digit_set(digits: &[u8]) -> Result<u16> {
    digits.iter().try_fold(0, |set, digit| match digit {
        1..=16 => Ok(set | 1 << (digit - 1)),
        _ => Err(bad_input!(UnknownSymbol, "{digit} is not a digit", "{digit} no es una cifra")),
    })
}

options! {
    /// What a player has added to a puzzle.
    pub struct Progress {
        /// The digits placed so far. It may repeat the clues or leave them out.
        #[flag(form(Form::TextOrFile), value("GRID"))]
        position: Option<Input> = None,
        /// The pencil marks: a grid of them or, in a program, each cell's digits, with `[]` for none.
        #[flag(form(Form::TextOrFile), value("GRID"))]
        marks: Option<Marks> = None,
    }
}

impl Progress {
    /// The puzzle and the options of a hint from this position.
    pub fn add_to(&self, puzzle: &Puzzle, options: &HintOptions) -> Result<(Puzzle, HintOptions)> {
        let mut options = options.clone();
        if let Some(position) = &self.position {
            options = options.position(position.read_option("position")?.position().clone());
        }
        Ok(match &self.marks {
            None => (puzzle.clone(), options),
            Some(Marks::Cells(sets)) => (puzzle.clone().with_marks(sets)?, options),
            Some(Marks::Grid(grid)) => (puzzle.clone(), options.marks(grid.read_option("marks")?)),
        })
    }
}
