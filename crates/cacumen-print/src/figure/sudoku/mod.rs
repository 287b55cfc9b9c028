//! A Sudoku grid, with its digits and its pencil marks.

mod causes;
mod figures;
mod rules;
mod step;

use super::shapes::Symbols;
use crate::canvas::{Area, Canvas, Colour, DARK, Point, Style};
use cacumen_sudoku::{Candidate, Grid, Layout, Puzzle, Size, layout};

/// The size of a digit, as a share of its cell.
pub(crate) const DIGIT: f32 = 0.62;

/// In a killer, the share of a cell's height that its marks leave free for a cage's sum.
const SUM_STRIP: f32 = 0.27;

/// A grid, and where it stands.
pub(crate) struct Frame {
    pub size: Size,
    /// The square that holds the grid and what stands outside it.
    pub whole: Area,
    /// The grid alone.
    area: Area,
    pub layout: Layout,
    /// The size that a cage's sum grows to, where its cell has the room.
    least_text: f32,
}

impl Frame {
    pub fn new(clues: &Grid, whole: Area) -> Self {
        Self::of_layout(layout(&clues.clone().into()), whole)
    }

    /// A grid with a whole side of 1 for each cell in a row, by which to measure.
    pub fn of_unit(clues: &Grid) -> Self {
        let side = clues.size().side() as f32;
        Self::new(clues, Area::new(0.0, 0.0, side, side))
    }

    fn of_layout(layout: Layout, whole: Area) -> Self {
        let size = layout.size;
        let side = size.side() as f32;
        let [top, right, bottom, left] =
            [0, 1, 2, 3].map(|edge| f32::from(layout.margins[edge]) / figures::CELL);
        let spare = (left + right).max(top + bottom);
        let pitch = whole.width / (side + spare);
        let x = whole.x + (spare + left - right) / 2.0 * pitch;
        let y = whole.y + (spare + top - bottom) / 2.0 * pitch;
        let width = whole.width - spare * pitch;
        Self { size, whole, area: Area::new(x, y, width, width), layout, least_text: 0.0 }
    }

    pub fn with_text_from(self, least_text: f32) -> Self {
        Self { least_text, ..self }
    }

    /// The grid of a book's answer, which is too small for cages and the figures on cells.
    pub fn of_answer(clues: &Grid, area: Area) -> Self {
        let mut layout = layout(&clues.clone().into());
        layout.cages.clear();
        layout.figures.retain(|figure| figure.cells.is_empty());
        layout.margins.fill(0);
        Self::of_layout(layout, area)
    }

    pub fn pitch(&self) -> f32 {
        self.area.width / self.size.side() as f32
    }

    /// Some rows and columns of cells, counted from 0.
    pub(super) fn span(&self, row: usize, col: usize, rows: usize, cols: usize) -> Area {
        let [y, x, height, width] = [row, col, rows, cols].map(|cells| cells as f32 * self.pitch());
        Area::new(self.area.x + x, self.area.y + y, width, height)
    }

    fn cell(&self, index: usize) -> Area {
        self.span(index / self.size.side(), index % self.size.side(), 1, 1)
    }

    pub fn cell_at(&self, row: u8, col: u8) -> Area {
        self.span(usize::from(row) - 1, usize::from(col) - 1, 1, 1)
    }

    /// Where a pencil mark stands in its cell, and its radius.
    pub(super) fn mark(&self, cell: Area, digit: u8) -> (Point, f32) {
        let across = self.size.box_width();
        let down = self.size.box_height();
        let index = usize::from(digit) - 1;
        let share = |place: usize, places: usize| (place as f32 + 0.5) / places as f32;
        let clearance = self.length(self.layout.clearance.unwrap_or(0));
        let inner = if self.layout.cages.is_empty() {
            cell.inset(clearance.max(cell.width * 0.04))
        } else {
            let inset = clearance.max(cell.width * 0.09);
            cell.inset(inset).below(cell.height * (SUM_STRIP + 0.03) - inset)
        };
        (
            inner.at(share(index % across, across), share(index / across, down)),
            inner.height / across.max(3) as f32 / 2.0,
        )
    }

    pub(super) fn candidate(&self, candidate: &Candidate) -> (Point, f32) {
        self.mark(self.cell_at(candidate.row, candidate.col), candidate.digit)
    }

    /// The digits of `all`: bold where they are clues, and otherwise light and in `added`.
    pub fn digits(&self, canvas: &mut Canvas<'_>, clues: &Grid, all: &Grid, added: Colour) {
        // In a killer they stand a little lower and smaller, clear of the sums.
        let (share, height) =
            if self.layout.cages.is_empty() { (DIGIT, 0.5) } else { (DIGIT * 0.88, 0.57) };
        let style = Style::new(self.pitch() * share).anchor(0.5);
        for (index, (&clue, &digit)) in clues.digits().iter().zip(all.digits()).enumerate() {
            if digit != 0 {
                canvas.text(
                    &all.symbol(digit).to_string(),
                    self.cell(index).at(0.5, height),
                    if clue == 0 { style.colour(added) } else { style.bold() },
                );
            }
        }
    }

    /// Colours the cells of the clues.
    pub fn tint_clues(&self, canvas: &mut Canvas<'_>, clues: &Grid, tint: Colour) {
        for (index, _) in clues.digits().iter().enumerate().filter(|(_, digit)| **digit != 0) {
            canvas.rect(self.cell(index), 0.0, Some(tint), None);
        }
    }

    /// The digits of `all` as shapes or pictures.
    pub fn symbols(&self, canvas: &mut Canvas<'_>, symbols: Symbols, clues: &Grid, all: &Grid) {
        for (index, (&clue, &digit)) in clues.digits().iter().zip(all.digits()).enumerate() {
            if digit != 0 {
                symbols.draw(canvas, digit, self.cell(index).inset(self.pitch() * 0.2), clue != 0);
            }
        }
    }

    /// The size of a pencil mark.
    fn mark_size(&self) -> f32 {
        self.mark(self.cell(0), 1).1 * 1.55
    }

    /// The size of the smallest text in a step: a tag among the marks, a cage's sum, a label or a digit.
    pub fn smallest_text(&self, has_marks: bool) -> f32 {
        let own = match (has_marks, self.layout.cages.is_empty()) {
            (true, _) => self.mark_size() * 0.9,
            (false, false) => self.pitch() * rules::SUM,
            (false, true) => self.pitch() * DIGIT,
        };
        self.smallest_label().map_or(own, |label| label.min(own))
    }

    /// The same with no marks, where the sums of cages grow as far as they can.
    pub fn smallest_grown_text(&self) -> f32 {
        let share = if self.layout.cages.is_empty() { DIGIT } else { rules::LARGEST_SUM };
        let own = self.pitch() * share;
        self.smallest_label().map_or(own, |label| label.min(own))
    }

    /// Whether it has cages or figures on its cells, which need a larger grid.
    pub fn is_crowded(&self) -> bool {
        let has_figures = self.layout.figures.iter().any(|figure| !figure.cells.is_empty());
        has_figures || !self.layout.cages.is_empty()
    }

    pub fn marks(&self, canvas: &mut Canvas<'_>, puzzle: &Puzzle) {
        for (index, set) in puzzle.candidates().into_iter().enumerate() {
            for digit in (1..=16).filter(|digit| set >> (digit - 1) & 1 == 1) {
                let (at, _) = self.mark(self.cell(index), digit);
                canvas.text(
                    &puzzle.clues().symbol(digit).to_string(),
                    at,
                    Style::new(self.mark_size()).anchor(0.5).colour(DARK),
                );
            }
        }
    }

    /// The numbers of the rows and columns, to which a hint's sentence refers.
    pub fn coordinates(&self, canvas: &mut Canvas<'_>, size: f32) {
        let style = Style::new(size).anchor(0.5).colour(DARK);
        for line in 0..self.size.side() {
            let (x, y) = self.span(line, line, 1, 1).centre();
            for at in [(x, self.whole.y - style.size), (self.whole.x - style.size, y)] {
                canvas.text(&(line + 1).to_string(), at, style);
            }
        }
    }
}
