//! Cars, and the directions of a board.

use cacumen_core::{Lang, named_enum};

named_enum! {
    /// The way a car lies, and so the way it slides.
    pub enum Orientation: "orientation" {
        /// Along a row.
        Horizontal = "horizontal",
        /// Along a column.
        Vertical = "vertical",
    }
}

named_enum! {
    /// An edge of the board.
    #[derive(Default)]
    pub enum Side: "side" {
        /// Past the last column.
        #[default]
        Right = "right",
        /// Before the first column.
        Left = "left",
        /// Above the first row.
        Top = "top",
        /// Below the last row.
        Bottom = "bottom",
    }
}

impl Side {
    /// The side as a word of a sentence.
    pub(crate) fn title(self, lang: Lang) -> &'static str {
        lang.pick(self.name(), ["derecha", "izquierda", "arriba", "abajo"][self as usize])
    }

    /// How a car must lie to leave by this side.
    pub(crate) fn orientation(self) -> Orientation {
        match self {
            Self::Right | Self::Left => Orientation::Horizontal,
            Self::Top | Self::Bottom => Orientation::Vertical,
        }
    }
}

/// A car or truck. It is checked when it joins a [`Board`](crate::Board).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Car {
    /// Its name in boards and moves: up to three letters, digits, `*` or `@`.
    pub label: String,
    /// The row of its top or left cell, from 1.
    pub row: u8,
    /// The column of that cell, from 1.
    pub col: u8,
    /// How many cells it covers: at least 2.
    pub length: u8,
    /// The way it lies.
    pub orientation: Orientation,
}

impl Car {
    /// A car whose top or left cell is at `row` and `col`.
    pub fn new(label: &str, row: u8, col: u8, length: u8, orientation: Orientation) -> Self {
        Self { label: label.to_owned(), row, col, length, orientation }
    }

    /// The row and column of each of its cells.
    pub fn cells(&self) -> impl Iterator<Item = (u8, u8)> + use<> {
        let row = self.row;
        let col = self.col;
        let down = self.is_vertical();
        (0..self.length).map(move |i| {
            if down { (row.saturating_add(i), col) } else { (row, col.saturating_add(i)) }
        })
    }

    pub(crate) fn is_vertical(&self) -> bool {
        self.orientation == Orientation::Vertical
    }

    /// Which row or column it slides in, from 0.
    pub(crate) fn lane(&self) -> u8 {
        if self.is_vertical() { self.col - 1 } else { self.row - 1 }
    }

    /// How far along its lane it is, from 0.
    pub(crate) fn place(&self) -> u8 {
        if self.is_vertical() { self.row - 1 } else { self.col - 1 }
    }

    pub(crate) fn set_place(&mut self, place: u8) {
        *(if self.is_vertical() { &mut self.row } else { &mut self.col }) = place + 1;
    }
}

pub(crate) const MAX_LABEL: usize = 3;

pub(crate) fn is_label_char(c: char) -> bool {
    c.is_alphanumeric() || c == '*' || c == '@'
}

/// Labels for cars that came without: `A`, `B`, …, `AA`, `AB`, …. `X` would claim to be red.
pub(crate) fn labels() -> impl Iterator<Item = String> {
    let pairs = ('A'..='Z').flat_map(|a| ('A'..='Z').map(move |b| String::from_iter([a, b])));
    ('A'..='Z').filter(|&c| c != 'X').map(String::from).chain(pairs)
}
