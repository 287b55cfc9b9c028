//! One slide of one car.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use cacumen_core::text::{excerpt, plain};
use cacumen_core::{Error, Result, bad_input, serde_as_text};

use crate::Orientation::{self, Horizontal, Vertical};

/// A slide, written `B+2` (right or down) or `B-2` (left or up). It also parses from `BL2` and
/// `B←2`, with `U`, `D`, `L` and `R`, and then only a car that lies that way can make it.
#[derive(Clone, Debug, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The label of the car.
    pub car: String,
    /// How many cells it goes: positive to the right or down.
    pub steps: i8,
    /// The way that the car must lie, if the move was written with a direction.
    pub(crate) along: Option<Orientation>,
}

impl Move {
    /// The move of the car labelled `car` by `steps` cells.
    pub fn new(car: &str, steps: i8) -> Self {
        Self { car: car.to_owned(), steps, along: None }
    }

    fn read(text: &str) -> Option<Self> {
        let head = text.trim_end_matches(|sign: char| sign.is_ascii_digit());
        let cells: i8 = text[head.len()..].parse().ok().filter(|&cells| cells > 0)?;
        let (at, direction) = head.char_indices().next_back().filter(|&(at, _)| at > 0)?;
        let (steps, along) = match direction.to_ascii_uppercase() {
            '+' => (cells, None),
            '-' => (-cells, None),
            'R' | '→' => (cells, Some(Horizontal)),
            'L' | '←' => (-cells, Some(Horizontal)),
            'D' | '↓' => (cells, Some(Vertical)),
            'U' | '↑' => (-cells, Some(Vertical)),
            _ => return None,
        };
        let car = &head[..at];
        car.chars().all(crate::car::is_label_char).then(|| Self {
            car: car.to_owned(),
            steps,
            along,
        })
    }
}

/// Moves are equal however they were written.
impl PartialEq for Move {
    fn eq(&self, other: &Self) -> bool {
        self.car == other.car && self.steps == other.steps
    }
}

impl Hash for Move {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.car, self.steps).hash(state);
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
        Self::read(plain(text).trim()).ok_or_else(|| {
            bad_input!(
                Malformed,
                "\"{0}\" is not a move: write it like B+2, BL1 or B↑1",
                "\"{0}\" no es un movimiento: escríbelo como B+2, BL1 o B↑1",
                excerpt(text.trim())
            )
        })
    }
}

serde_as_text!(Move);
cacumen_core::schema!(Move, { "type": "string" });
