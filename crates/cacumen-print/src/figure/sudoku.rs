//! A Sudoku grid, with its digits, its pencil marks, or a hint.

use crate::canvas::{Area, BLACK, BLUE, Canvas, Colour, DARK, Pen, Point, RED, Style, WHITE, pen};
use cacumen_sudoku::{Candidate, Grid, Hint, Puzzle, Size, Step, UnitKind};

/// The size of a digit, as a share of its cell.
pub(crate) const DIGIT: f32 = 0.62;

const UNIT_TINT: Colour = [232, 240, 248];
const CELL_TINT: Colour = [255, 236, 170];

/// Where a grid stands.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub size: Size,
    pub area: Area,
}

fn symbol(digit: u8) -> String {
    char::from_digit(digit.into(), 17).unwrap_or('?').to_ascii_uppercase().to_string()
}

impl Frame {
    fn pitch(self) -> f32 {
        self.area.width / self.size.side() as f32
    }

    /// Some rows and columns of cells, counted from 0.
    fn span(self, row: usize, col: usize, rows: usize, cols: usize) -> Area {
        let [y, x, height, width] = [row, col, rows, cols].map(|cells| cells as f32 * self.pitch());
        Area::new(self.area.x + x, self.area.y + y, width, height)
    }

    fn cell(self, index: usize) -> Area {
        self.span(index / self.size.side(), index % self.size.side(), 1, 1)
    }

    fn cell_at(self, row: u8, col: u8) -> Area {
        self.span(usize::from(row) - 1, usize::from(col) - 1, 1, 1)
    }

    /// Where a pencil mark stands in its cell, and its radius.
    fn mark(self, cell: Area, digit: u8) -> (Point, f32) {
        let (across, down, index) =
            (self.size.box_width(), self.size.box_height(), usize::from(digit) - 1);
        let share = |place: usize, places: usize| (place as f32 + 0.5) / places as f32;
        let inner = cell.inset(cell.width * 0.04);
        (
            inner.at(share(index % across, across), share(index / across, down)),
            inner.width / across.max(3) as f32 / 2.0,
        )
    }

    fn candidate(self, candidate: &Candidate) -> (Point, f32) {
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
                    &symbol(digit),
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
                canvas.text(&symbol(digit), at, Style::new(radius * 1.55).anchor(0.5).colour(DARK));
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

    fn tint(self, canvas: &mut Canvas<'_>, step: &Step) {
        let (side, height, width) =
            (self.size.side(), self.size.box_height(), self.size.box_width());
        for unit in &step.units {
            let index = usize::from(unit.number) - 1;
            let area = match unit.kind {
                UnitKind::Row => self.span(index, 0, 1, side),
                UnitKind::Column => self.span(0, index, side, 1),
                _ => self.span(index / height * height, index % height * width, height, width),
            };
            canvas.rect(area, 0.0, Some(UNIT_TINT), None);
        }
        for cell in &step.cells {
            canvas.rect(self.cell_at(cell.row, cell.col), 0.0, Some(CELL_TINT), None);
        }
    }

    /// Solid lines for strong links and dashes for weak ones, then a ring round each candidate.
    fn pattern(self, canvas: &mut Canvas<'_>, step: &Step) {
        let line = pen(BLUE, self.pitch() * 0.03);
        for link in &step.links {
            let pairs = link.from.iter().flat_map(|from| link.to.iter().map(move |to| (from, to)));
            let nearest = pairs
                .min_by_key(|(from, to)| from.row.abs_diff(to.row) + from.col.abs_diff(to.col));
            let ends = nearest.map(|(from, to)| (self.candidate(from).0, self.candidate(to).0));
            canvas.lines(ends, Pen { dash: (!link.strong).then_some(line.width * 2.5), ..line });
        }
        for (at, radius) in step.candidates.iter().map(|candidate| self.candidate(candidate)) {
            canvas.rect(Area::around(at, radius), radius, Some(WHITE), Some(line));
        }
    }

    /// The grid with a hint's first step, or its faults in heavy dashed frames.
    pub fn hint(self, canvas: &mut Canvas<'_>, played: &Puzzle, hint: &Hint) {
        let step = hint.steps.first();
        step.inspect(|step| self.tint(canvas, step));
        self.rules(canvas);
        self.digits(canvas, played.clues(), played.position(), BLUE);
        let alarm = pen(RED, self.pitch() * 0.05);
        for cell in [&hint.mistakes, &hint.clashes, &hint.differences].into_iter().flatten() {
            let area = self.cell_at(cell.row, cell.col).inset(self.pitch() * 0.09);
            canvas.rect(area, 0.0, None, Some(Pen { dash: Some(alarm.width * 2.0), ..alarm }));
        }
        let Some(step) = step else { return };
        if let Some(placed) = step.placements.first() {
            let cell = self.cell_at(placed.row, placed.col).inset(self.pitch() * 0.1);
            canvas.rect(cell, cell.width / 2.0, Some(BLUE), None);
            return canvas.text(
                &symbol(placed.digit),
                cell.centre(),
                Style::new(self.pitch() * DIGIT).anchor(0.5).colour(WHITE),
            );
        }
        if !step.candidates.is_empty() {
            self.pattern(canvas, step);
            self.marks(canvas, played);
        }
        for (at, radius) in step.eliminations.iter().map(|candidate| self.candidate(candidate)) {
            canvas.rect(
                Area::around(at, radius * 0.95),
                0.0,
                None,
                Some(pen(RED, alarm.width * 0.6)),
            );
            canvas.lines(
                [(
                    (at.0 - radius * 0.95, at.1 + radius * 0.95),
                    (at.0 + radius * 0.95, at.1 - radius * 0.95),
                )],
                pen(RED, alarm.width * 0.6),
            );
        }
    }
}
