//! One slide of one car.

use std::fmt;
use std::str::FromStr;

use cacumen_core::text::excerpt;
use cacumen_core::{Error, Result, bad_input, serde_as_text};

/// A slide, written `B+2` (right or down) or `B-2` (left or up).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// The label of the car.
    pub car: String,
    /// How many cells it goes: positive to the right or down.
    pub steps: i8,
}

impl Move {
    /// The move of the car labelled `car` by `steps` cells.
    pub fn new(car: &str, steps: i8) -> Self {
        Self { car: car.to_owned(), steps }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{:+}", self.car, self.steps)
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        let (car, steps) = text.split_at(text.find(['+', '-']).unwrap_or(0));
        match steps.parse() {
            Ok(steps) if steps != 0 && !car.is_empty() => Ok(Self::new(car, steps)),
            _ => Err(bad_input!(
                Malformed,
                "\"{0}\" is not a move: write it like B+2 or B-1",
                "\"{0}\" no es un movimiento: escríbelo como B+2 o B-1",
                excerpt(text)
            )),
        }
    }
}

serde_as_text!(Move);
cacumen_core::schema!(Move, { "type": "string" });
