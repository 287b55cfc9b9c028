//! Why a single is forced, as people draw it: rings round its causes, and lines out from them.

use super::Frame;
use crate::canvas::{Area, Canvas, Colour, Pen, WHITE, pen};
use cacumen_sudoku::{Candidate, Puzzle, Step, Technique};

const INK: Colour = [215, 110, 40];

impl Frame {
    /// Draws what goes under the ruling and the digits. `unit` has the cells of the step's first unit.
    pub(super) fn causes(
        &self,
        canvas: &mut Canvas<'_>,
        played: &Puzzle,
        step: &Step,
        unit: &[(u8, u8)],
    ) {
        let line = pen(INK, self.pitch() * 0.035);
        if step.technique == Some(Technique::HiddenSingle) {
            let side = self.size.side();
            let digits = played.position().digits();
            let is_empty = |&(row, col): &(u8, u8)| {
                digits[usize::from(row - 1) * side + usize::from(col - 1)] == 0
            };
            let empty: Vec<(u8, u8)> = unit.iter().copied().filter(is_empty).collect();
            step.causes.iter().for_each(|cause| self.rays(canvas, cause, &empty, line));
            // Until the move is revealed, the crosses would give it away.
            if let Some(placed) = step.placements.first() {
                for &(row, col) in empty.iter().filter(|&&cell| cell != (placed.row, placed.col)) {
                    canvas.cross(self.cell_at(row, col).inset(self.pitch() * 0.32), line);
                }
            }
        }
        for cause in &step.causes {
            let radius = self.pitch() * 0.41;
            let ring = Area::around(self.cell_at(cause.row, cause.col).centre(), radius);
            canvas.rect(ring, radius, Some(WHITE), Some(line));
        }
    }

    /// A line from a cause to the farthest of the `empty` cells, each way along its row and column.
    fn rays(&self, canvas: &mut Canvas<'_>, cause: &Candidate, empty: &[(u8, u8)], line: Pen) {
        let start = (cause.row, cause.col);
        let centre = |(row, col)| self.cell_at(row, col).centre();
        let in_row = empty.iter().filter(|cell| cell.0 == cause.row).copied();
        let in_column = empty.iter().filter(|cell| cell.1 == cause.col).copied();
        for mut cells in [Vec::from_iter(in_row), Vec::from_iter(in_column)] {
            cells.push(start);
            cells.sort_unstable();
            if let [first, .., last] = cells[..] {
                canvas.lines([(centre(first), centre(last))], line);
            }
        }
    }
}
