//! The puzzles that a book must not repeat.

use super::entry::{Content, Entry};
use cacumen_bulls::Riddle;
use cacumen_core::sieve::Key;
use cacumen_core::{Control, Result};
use cacumen_rush::{Board, Kin};
use cacumen_sudoku::{Grid, Puzzle};
use std::collections::HashSet;

/// A puzzle of a list, before it is solved and rated.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "the names say it")]
#[allow(clippy::large_enum_variant, reason = "a list holds one kind, most often the largest")]
pub enum Found {
    Sudoku(Grid),
    Rush(Board),
    Riddle(Box<Riddle>),
}

impl Found {
    /// The puzzle's ID.
    pub fn id(&self) -> String {
        match self {
            Self::Sudoku(clues) => Puzzle::from(clues.clone()).id(),
            Self::Rush(board) => board.id(),
            Self::Riddle(riddle) => riddle.id.clone(),
        }
    }

    /// Solves and rates it.
    pub fn entry(&self, control: &Control) -> Result<Entry> {
        match self {
            Self::Sudoku(clues) => Entry::sudoku(&clues.clone().into(), control),
            Self::Rush(board) => Entry::rush(board, control),
            Self::Riddle(riddle) => Entry::riddle(riddle),
        }
    }

    /// The same for a puzzle with other labels or in another order, and for a Sudoku in disguise.
    pub fn key(&self) -> Key {
        match self {
            Self::Sudoku(clues) => cacumen_sudoku::kin(clues),
            Self::Rush(board) => Key::of(super::entry::board_key(board)),
            Self::Riddle(riddle) => Key::of(super::entry::riddle_key(riddle)),
        }
    }
}

impl Entry {
    /// The puzzle alone. A lesson's position is none.
    fn found(&self) -> Option<Found> {
        match &self.content {
            Content::Sudoku(grids) => Some(Found::Sudoku(grids[0].clone())),
            Content::Rush(board, _) => Some(Found::Rush(board.clone())),
            Content::Riddle(riddle) => Some(Found::Riddle(riddle.clone())),
            Content::Position(_) => None,
        }
    }
}

/// The puzzles of earlier books, with their disguises.
#[derive(Clone, Debug, Default)]
pub(crate) struct Earlier {
    /// A lesson's position is known by its ID alone, since many are disguises of one.
    pub ids: HashSet<String>,
    keys: HashSet<Key>,
    boards: Kin,
}

impl Earlier {
    pub fn add_all(&mut self, puzzles: &[Found]) {
        let known = cacumen_core::parallel::map_small(puzzles, |it| (it.id(), it.key()));
        for (puzzle, (id, key)) in puzzles.iter().zip(known) {
            self.ids.insert(id);
            self.keys.insert(key);
            if let Found::Rush(board) = puzzle {
                self.boards.add(board);
            }
        }
    }

    pub fn add(&mut self, entry: &Entry) {
        self.ids.insert(entry.id().to_owned());
        self.add_all(entry.found().as_slice());
    }

    pub fn has_found(&self, puzzle: &Found) -> bool {
        let is_of_cluster = matches!(puzzle, Found::Rush(board) if self.boards.has(board));
        !self.keys.is_empty() && (is_of_cluster || self.keys.contains(&puzzle.key()))
    }

    pub fn has(&self, entry: &Entry) -> bool {
        self.ids.contains(entry.id()) || entry.found().is_some_and(|it| self.has_found(&it))
    }
}
