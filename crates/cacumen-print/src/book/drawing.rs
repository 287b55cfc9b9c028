//! How a book draws a puzzle and its answer.

use super::BookOptions;
use super::entry::{Content, Entry};
use crate::canvas::{Area, BLACK, BLUE, Canvas, Point, Style, pen};
use crate::figure::sudoku::{DIGIT, Frame};
use crate::figure::{riddle, rush};
use cacumen_sudoku::Grid;

/// The largest cell, in points.
const LARGEST_CELL: f32 = 96.0;

impl Entry {
    /// The lines of a grid, and the digits of `all` or their symbols.
    pub(super) fn grid(&self, canvas: &mut Canvas<'_>, frame: &Frame, clues: &Grid, all: &Grid) {
        frame.rules(canvas);
        match self.symbols {
            Some(symbols) => frame.symbols(canvas, symbols, clues, all),
            None => frame.digits(canvas, clues, all, BLACK),
        }
    }

    /// The width and height that the puzzle takes of `area`.
    pub(super) fn size(&self, area: Area) -> Point {
        let (width, height) = match (self.clues(), &self.content) {
            (Some(clues), _) => (clues.size().side() as f32, clues.size().side() as f32),
            (None, Content::Rush(board, _)) => rush::extent(board),
            (None, _) => return (area.width, area.height),
        };
        let pitch = (area.width / width).min(area.height / height).min(LARGEST_CELL);
        (width * pitch, height * pitch)
    }

    /// Draws the puzzle in an area of its [`size`](Self::size).
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Area, options: &BookOptions) {
        let smallest = options.text_sizes().1;
        match &self.content {
            Content::Sudoku(grids) => {
                let frame = Frame::new(&grids[0], area).with_text_from(smallest);
                frame.shade(canvas);
                self.grid(canvas, &frame, &grids[0], &grids[0]);
            }
            Content::Position(step) => {
                let Some(played) = step.before() else { return };
                let frame = Frame::new(played.clues(), area);
                frame.shade(canvas);
                frame.rules(canvas);
                frame.digits(canvas, played.clues(), played.position(), BLUE);
                if step.technique.is_some_and(|technique| !technique.is_single()) {
                    frame.marks(canvas, played);
                }
            }
            Content::Rush(board, _) => {
                let pitch = area.width / rush::extent(board).0;
                rush::draw(canvas, board, (area.x, area.y), pitch, &[BLACK], &[]);
            }
            Content::Riddle(puzzle) => {
                let puzzle = riddle::Clues::of(puzzle);
                let layout = riddle::Layout::new(canvas, puzzle, area, smallest + 1.0);
                layout.draw(canvas, puzzle, area, options.lang);
                // What room is left is ruled for notes.
                let lines = (1..).map(|line| {
                    area.below(layout.height(puzzle) + line as f32 * (smallest + 15.0))
                });
                let lines = lines
                    .take_while(|rest| rest.height > 8.0)
                    .map(|rest| (rest.at(0.0, 0.0), rest.at(1.0, 0.0)));
                canvas.lines(lines, pen([190; 3], 0.0));
            }
        }
    }

    /// The narrowest column in which the answer reads well.
    pub(super) fn answer_width(&self, canvas: &Canvas<'_>, options: &BookOptions) -> f32 {
        let smallest = options.text_sizes().1;
        let size = smallest.max(8.0);
        match (self.clues(), &self.content) {
            (Some(clues), _) => {
                // A picture needs more room than a digit, and larger text asks for larger answers.
                let least =
                    if self.symbols.is_some() { 15.0 } else { options.text_sizes().0 * 0.63 };
                clues.size().side() as f32 * smallest.max(least) / DIGIT
            }
            (None, Content::Riddle(riddle)) => {
                canvas.width(&riddle.answer, Style::new(size + 2.0)).max(size * 4.0) + size
            }
            (None, _) => size * 20.0,
        }
    }

    /// Draws the answer from the top of `area`, and gives its height.
    pub(super) fn draw_answer(
        &self,
        canvas: &mut Canvas<'_>,
        area: Area,
        options: &BookOptions,
    ) -> f32 {
        let size = options.text_sizes().1.max(8.0);
        match &self.content {
            Content::Sudoku(grids) => {
                let side = area.width.min(self.answer_width(canvas, options) * 1.5);
                let frame = Frame::of_answer(&grids[0], Area::new(area.x, area.y, side, side));
                frame.shade(canvas);
                self.grid(canvas, &frame, &grids[0], &grids[1]);
                side
            }
            Content::Rush(board, moves) => {
                canvas.paragraph(&rush::written(board, moves), area, Style::new(size + 1.0))
            }
            Content::Riddle(riddle) => {
                canvas.paragraph(&riddle.answer, area, Style::new(size + 2.0))
            }
            Content::Position(step) => canvas.reasoning(&step.lines, area, Style::new(size)),
        }
    }
}
