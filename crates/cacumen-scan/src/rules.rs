//! The rules of a scanned grid, by which digits become a Sudoku.

use crate::walls::Walls;
use cacumen_core::{Control, Result};
use cacumen_sudoku::{Grid, Size, Solution, SolveOptions, solve};

pub(crate) struct Rules<'a> {
    pub size: Size,
    pub walls: Walls,
    pub control: &'a Control,
}

impl Rules<'_> {
    pub fn grid(&self, digits: &[u8]) -> Result<Grid> {
        let grid = Grid::from_digits(digits)?;
        if self.walls == Walls::Usual {
            return Ok(grid);
        }
        let regions: String =
            self.walls.boxes(self.size).iter().map(|at| (at + 1).to_string()).collect();
        format!("{grid}+regions={regions}").parse()
    }

    pub fn solve(&self, clues: &[u8]) -> Result<Solution> {
        solve(&self.grid(clues)?.into(), &SolveOptions::new(), self.control)
    }
}
