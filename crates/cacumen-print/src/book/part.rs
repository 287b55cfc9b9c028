//! The kinds of puzzle that a mixed book can have.

use cacumen_core::{Error, Result, text};
use cacumen_sudoku::Variant;
use std::fmt;
use std::str::FromStr;

/// A kind of puzzle that a mixed book has a chapter of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Part {
    /// Sudoku.
    Sudoku,
    /// Sudoku with one more rule, whose name it has.
    Variant(Variant),
    /// Rush Hour.
    Rush,
    /// Lock riddles.
    Bulls,
}

const COUNT: usize = Variant::ALL.len() + 3;

const NAMES: [&str; COUNT] = {
    let mut names = [""; COUNT];
    let mut index = 0;
    while index < COUNT {
        names[index] = Part::at(index).name();
        index += 1;
    }
    names
};

impl Part {
    /// In the order of a mixed book.
    const fn at(index: usize) -> Self {
        match index {
            0 => Self::Sudoku,
            _ if index <= Variant::ALL.len() => Self::Variant(Variant::ALL[index - 1]),
            _ if index < COUNT - 1 => Self::Rush,
            _ => Self::Bulls,
        }
    }

    /// The word used for it in flags and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Sudoku => "sudoku",
            Self::Variant(variant) => variant.name(),
            Self::Rush => "rush",
            Self::Bulls => "bulls",
        }
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Part {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text::choose("puzzle", text, &NAMES).map(Self::at)
    }
}

cacumen_core::serde_as_text!(Part, "", &NAMES);
cacumen_core::schema!(named Part, {
    "description": "A kind of puzzle that a mixed book has a chapter of.",
    "enum": NAMES.to_vec()
});
