//! A puzzle as someone holds it: its clues, the digits placed since, and pencil marks.

use crate::model::digits::Digits;
use crate::model::rules::Rules;
use crate::model::sets::{count, lowest};
use crate::{Grid, Size};
use cacumen_core::{Result, bad_input};

/// A Sudoku's clues, and perhaps a player's progress on it. It need not have a solution.
///
/// It parses from any text that holds exactly one puzzle, in any format that
/// [`read`](crate::read) knows, an ID included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    clues: Grid,
    progress: Option<Box<Progress>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Progress {
    position: Grid,
    marks: Option<Vec<u16>>,
}

impl Puzzle {
    /// The size of the grid.
    pub fn size(&self) -> Size {
        self.clues.size()
    }

    /// The digits that the setter gave.
    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    /// The clues together with the digits that a player has placed.
    #[inline]
    pub fn position(&self) -> &Grid {
        self.progress.as_ref().map_or(&self.clues, |progress| &progress.position)
    }

    /// The puzzle with a player's digits added. `placed` may repeat the clues or leave them out.
    pub fn with_position(self, placed: &Grid) -> Result<Self> {
        self.check_size(placed.size())?;
        if placed.symbols().is_some_and(|symbols| Some(symbols) != self.clues.symbols()) {
            return Err(bad_input!(
                Conflict,
                "the position is not written in the puzzle's symbols",
                "la posición no está escrita con los símbolos del sudoku"
            ));
        }
        if !placed.is_plain() && placed.rules() != self.clues.rules() {
            return Err(bad_input!(
                Conflict,
                "the position has other rules than the puzzle",
                "la posición tiene otras reglas que el sudoku"
            ));
        }
        let mut position = self.position().clone();
        for (cell, digit) in placed.entries() {
            if ![0, digit.value()].contains(&self.clues.digits()[cell]) {
                let (row, col) = cell.row_and_col(self.size().side());
                let row = row + 1;
                let col = col + 1;
                return Err(bad_input!(
                    Conflict,
                    "the position changes the clue in r{row}c{col}: is it from another puzzle?",
                    "la posición cambia la pista de f{row}c{col}: ¿es de otro sudoku?"
                ));
            }
            position.digits_mut()[cell] = digit.value();
        }
        let marks = self.marks().map(<[u16]>::to_vec);
        Ok(Self::in_progress(self.clues, position, marks))
    }

    /// The puzzle with pencil marks: one set for each cell, row by row, where bit 0 stands for
    /// the digit 1. An empty set is a cell that the player has not marked.
    pub fn with_marks(self, marks: &[u16]) -> Result<Self> {
        let size = Size::with_cells(marks.len())
            .ok_or_else(|| crate::model::grid::wrong_count(marks.len()))?;
        self.check_size(size)?;
        if let Some(cell) = marks.iter().position(|&set| set & !size.all() != 0) {
            return Err(crate::model::grid::too_large(
                size,
                cell,
                16 - marks[cell].leading_zeros() as u8,
            ));
        }
        let marks = marks.iter().map(|&set| if set == 0 { size.all() } else { set }).collect();
        let position = self.position().clone();
        Ok(Self::in_progress(self.clues, position, Some(marks)))
    }

    /// The puzzle with the digits and pencil marks of `marked`, a pencil-mark grid.
    pub(crate) fn with_marks_of(self, marked: &Self) -> Result<Self> {
        let placed = self.with_position(marked.position())?;
        match marked.marks() {
            Some(marks) => placed.with_marks(marks),
            None => Ok(placed),
        }
    }

    /// The same puzzle under these rules alone, if they are sound.
    pub(crate) fn with_rules(self, rules: Rules) -> Result<Self> {
        let clues = self.clues.clone().with_rules(rules)?;
        let position = self.position().clone().like(&clues);
        Ok(Self::in_progress(clues, position, self.marks().map(<[u16]>::to_vec)))
    }

    fn check_size(&self, other: Size) -> Result<()> {
        let size = self.size();
        if other.side() == size.side() {
            return Ok(());
        }
        Err(bad_input!(
            Conflict,
            "the puzzle is {size}, but its position or marks are {other}",
            "el sudoku es de {size}, pero su posición o sus marcas son de {other}"
        ))
    }

    pub(crate) fn in_progress(clues: Grid, position: Grid, marks: Option<Vec<u16>>) -> Self {
        let is_fresh = marks.is_none() && position == clues;
        Self { clues, progress: (!is_fresh).then(|| Box::new(Progress { position, marks })) }
    }

    /// The puzzle that a grid of pencil marks shows. A lone mark is a clue once it has been
    /// rubbed out of the cells that it sees; until then it is a single waiting to be noticed.
    pub(crate) fn from_marks(blank: &Grid, marks: Vec<u16>) -> Self {
        let mut clues = blank.clone();
        let geometry = blank.geometry();
        for (cell, &set) in marks.iter().enumerate() {
            if count(set) == 1 && geometry.peers[cell].iter().all(|peer| marks[peer] & set == 0) {
                clues.digits_mut()[cell] = lowest(set) as u8 + 1;
            }
        }
        Self::in_progress(clues.clone(), clues, Some(marks))
    }

    #[inline]
    pub(crate) fn marks(&self) -> Option<&[u16]> {
        self.progress.as_ref()?.marks.as_deref()
    }

    /// What each cell may hold by its own digit or marks, before any rule is applied.
    pub(crate) fn allowed(&self) -> Vec<u16> {
        let size = self.size();
        let mut cells =
            self.marks().map_or_else(|| vec![size.all(); size.cells()], <[u16]>::to_vec);
        self.position()
            .entries()
            .for_each(|(cell, digit)| cells[cell] = Digits::only(digit).bits());
        cells
    }
}

impl From<Grid> for Puzzle {
    #[inline]
    fn from(clues: Grid) -> Self {
        Self { clues, progress: None }
    }
}
