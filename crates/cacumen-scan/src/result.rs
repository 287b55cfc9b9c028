//! What a scan gives.

use cacumen_core::{Lang, say};
use cacumen_sudoku::{Grid, Puzzle, Status};

/// A cell. Rows and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Doubt {
    /// The row, from the top.
    pub row: u8,
    /// The column, from the left.
    pub col: u8,
    /// The digit that it was read as, if any.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub digit: Option<u8>,
}

/// A place in a picture, in pixels from its top left, once its rotation tag is applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Point {
    /// How far to the right.
    pub x: i32,
    /// How far down.
    pub y: i32,
}

/// The Sudoku in a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Scan {
    /// The clues.
    pub puzzle: Grid,
    /// All the digits seen, the player's too, right or wrong. Pencil marks are not digits.
    pub position: Grid,
    /// The cells that a person should look at.
    pub doubtful: Vec<Doubt>,
    /// Where the grid is in the picture: its corners, clockwise from that of its first cell.
    pub corners: Vec<Point>,
    /// How many solutions the clues have.
    pub status: Status,
    /// How many grids the picture shows. The most prominent is the one that was read.
    pub grids: u32,
    /// What was read, and what to check, in sentences.
    pub text: String,
}

impl Scan {
    /// The clues and the player's digits, as the Sudoku engine takes them.
    pub fn to_puzzle(&self) -> Puzzle {
        let puzzle = Puzzle::from(self.puzzle.clone());
        puzzle.with_position(&self.position).expect("the position holds the clues")
    }

    /// The doubtful cells by name: "r1c2, r5c5".
    pub fn doubtful_names(&self, lang: Lang) -> String {
        let name = |Doubt { row, col, .. }: &Doubt| say!(lang, "r{row}c{col}", "f{row}c{col}");
        self.doubtful.iter().map(name).collect::<Vec<_>>().join(", ")
    }

    pub(crate) fn told(mut self, lang: Lang) -> Self {
        let size = self.puzzle.size();
        let clues = self.puzzle.filled();
        let placed = self.position.filled() - clues;
        let clues = match clues {
            1 => say!(lang, "1 clue", "1 pista"),
            _ => say!(lang, "{clues} clues", "{clues} pistas"),
        };
        let placed = match placed {
            0 => String::new(),
            1 => say!(lang, " and 1 digit of yours", " y 1 cifra tuya"),
            _ => say!(lang, " and {placed} digits of yours", " y {placed} cifras tuyas"),
        };
        let mut sentences = vec![say!(
            lang,
            "Read a {size} with {clues}{placed}.",
            "Se ha leído un {size} con {clues}{placed}."
        )];
        if let grids @ 2.. = self.grids {
            sentences.push(say!(
                lang,
                "The picture has {grids} grids, and this is the most prominent.",
                "La imagen tiene {grids} cuadrículas, y esta es la más destacada."
            ));
        }
        match self.status {
            Status::Unique => {}
            Status::None => sentences.push(say!(
                lang,
                "These clues have no solution: one is misread or is yours, or the puzzle has other rules.",
                "Estas pistas no tienen solución: alguna está mal leída o es tuya, o el sudoku tiene otras reglas."
            )),
            _ => sentences.push(say!(
                lang,
                "These clues have several solutions: one was missed, or the puzzle has further rules, which are not read.",
                "Estas pistas tienen varias soluciones: falta alguna, o el sudoku tiene más reglas, que no se leen."
            )),
        }
        if !self.doubtful.is_empty() {
            let cells = self.doubtful_names(lang);
            sentences.push(say!(lang, "Check {cells}.", "Comprueba {cells}."));
        }
        self.text = sentences.join(" ");
        self
    }
}
