//! A Sudoku grid, with its digits and its pencil marks.

use crate::canvas::{Area, BLACK, Canvas, Colour, DARK, Point, Style, pen};
use cacumen_sudoku::{Candidate, Grid, Puzzle, Size};

/// The size of a digit, as a share of its cell.
pub(crate) const DIGIT: f32 = 0.62;

/// Where a grid stands.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub size: Size,
    pub area: Area,
}

impl Frame {
    pub(super) fn pitch(self) -> f32 {
        self.area.width / self.size.side() as f32
    }

    /// Some rows and columns of cells, counted from 0.
    pub(super) fn span(self, row: usize, col: usize, rows: usize, cols: usize) -> Area {
        let [y, x, height, width] = [row, col, rows, cols].map(|cells| cells as f32 * self.pitch());
        Area::new(self.area.x + x, self.area.y + y, width, height)
    }

    fn cell(self, index: usize) -> Area {
        self.span(index / self.size.side(), index % self.size.side(), 1, 1)
    }

    pub(super) fn cell_at(self, row: u8, col: u8) -> Area {
        self.span(usize::from(row) - 1, usize::from(col) - 1, 1, 1)
    }

    /// Where a pencil mark stands in its cell, and its radius.
    pub(super) fn mark(self, cell: Area, digit: u8) -> (Point, f32) {
        let (across, down, index) =
            (self.size.box_width(), self.size.box_height(), usize::from(digit) - 1);
        let share = |place: usize, places: usize| (place as f32 + 0.5) / places as f32;
        let inner = cell.inset(cell.width * 0.04);
        (
            inner.at(share(index % across, across), share(index / across, down)),
            inner.width / across.max(3) as f32 / 2.0,
        )
    }

    pub(super) fn candidate(self, candidate: &Candidate) -> (Point, f32) {
        self.mark(self.cell_at(candidate.row, candidate.col), candidate.digit)
    }

    pub fn rules(self, canvas: &mut Canvas<'_>) {
        let (side, area) = (self.size.side(), self.area);
        let heavy = (self.pitch() * 0.055).clamp(1.0, 2.4);
        for (is_heavy, pen) in
            [(false, pen(DARK, (heavy * 0.3).max(0.4))), (true, pen(BLACK, heavy))]
        {
            let shares = |group: usize| {
                (1..side)
                    .filter(move |line| (line % group == 0) == is_heavy)
                    .map(move |line| line as f32 / side as f32)
            };
            let across = shares(self.size.box_height())
                .map(|share| (area.at(0.0, share), area.at(1.0, share)));
            let down = shares(self.size.box_width())
                .map(|share| (area.at(share, 0.0), area.at(share, 1.0)));
            canvas.lines(across.chain(down), pen);
        }
        canvas.rect(area, 0.0, None, Some(pen(BLACK, heavy)));
    }

    /// The digits of `all`: bold where they are clues, and otherwise light and in `added`.
    pub fn digits(self, canvas: &mut Canvas<'_>, clues: &Grid, all: &Grid, added: Colour) {
        let style = Style::new(self.pitch() * DIGIT).anchor(0.5);
        for (index, (&clue, &digit)) in clues.digits().iter().zip(all.digits()).enumerate() {
            if digit != 0 {
                canvas.text(
                    &all.symbol(digit).to_string(),
                    self.cell(index).centre(),
                    if clue == 0 { style.colour(added) } else { style.bold() },
                );
            }
        }
    }

    pub fn marks(self, canvas: &mut Canvas<'_>, puzzle: &Puzzle) {
        for (index, set) in puzzle.candidates().into_iter().enumerate() {
            for digit in (1..=16).filter(|digit| set >> (digit - 1) & 1 == 1) {
                let (at, radius) = self.mark(self.cell(index), digit);
                canvas.text(
                    &puzzle.clues().symbol(digit).to_string(),
                    at,
                    Style::new(radius * 1.55).anchor(0.5).colour(DARK),
                );
            }
        }
    }

    /// The numbers of the rows and columns, to which a hint's sentence refers.
    pub fn coordinates(self, canvas: &mut Canvas<'_>) {
        let style = Style::new(self.pitch() * 0.24).anchor(0.5).colour(DARK);
        for line in 0..self.size.side() {
            let (x, y) = self.span(line, line, 1, 1).centre();
            for at in [(x, self.area.y - style.size), (self.area.x - style.size, y)] {
                canvas.text(&(line + 1).to_string(), at, style);
            }
        }
    }
}
