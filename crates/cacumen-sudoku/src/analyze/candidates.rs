//! The true candidates of a draft with several solutions.

use super::Clue;
use crate::model::digits::Digits;
use crate::model::position::Position;
use crate::solve::Probe;
use crate::{Grid, Puzzle};
use cacumen_core::Result;

pub(super) struct Survey {
    /// Each cell's digits, less those that are proven false.
    pub cells: Vec<u16>,
    /// Each cell's digits that were seen in a solution.
    once: Vec<u16>,
    /// Those that were seen in two, and so cannot make the draft unique alone.
    pub twice: Vec<u16>,
    /// How many solutions were seen.
    pub solutions: u64,
    pub unproven: Vec<Clue>,
}

impl Survey {
    /// Looks for a solution with each candidate that no solution so far has had.
    pub fn of(draft: &Puzzle, probe: &mut Probe) -> Result<Self> {
        let position = Position::new(draft);
        let cells = draft.clues().geometry().cells();
        let mut survey = Self {
            cells: cells.clone().map(|cell| position.options(cell).bits()).collect(),
            once: vec![0; cells.len()],
            twice: vec![0; cells.len()],
            solutions: 0,
            unproven: Vec::new(),
        };
        for cell in cells {
            for digit in position.options(cell).iter() {
                let bit = Digits::only(digit).bits();
                if survey.once[cell] & bit != 0 {
                    continue;
                }
                let others = std::mem::replace(&mut survey.cells[cell], bit);
                let outcome = probe.search(&survey.cells, 1)?;
                survey.cells[cell] = others;
                match outcome.map(|it| it.solution.filter(|_| it.count > 0)) {
                    Some(Some(solution)) => survey.add(&solution),
                    Some(None) => survey.cells[cell] &= !bit,
                    None => survey.unproven.push((cell, digit)),
                }
            }
        }
        survey.unproven.retain(|&(cell, digit)| !Digits::from_bits(survey.once[cell]).has(digit));
        Ok(survey)
    }

    /// Takes a solution that differs from all before it.
    fn add(&mut self, solution: &Grid) {
        self.solutions += 1;
        for (cell, digit) in solution.entries() {
            let bit = Digits::only(digit).bits();
            self.twice[cell] |= self.once[cell] & bit;
            self.once[cell] |= bit;
        }
    }
}
