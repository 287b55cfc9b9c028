//! Shapes that stand for the digits of a small Sudoku, and that a child can draw.

use super::outlines;
use crate::canvas::{Area, BLACK, Canvas, Point, Segment, pen};

/// How many digits have a shape.
pub(crate) const COUNT: usize = 6;

/// What stands for the digits of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbols {
    Shapes,
    Pictures,
}

impl Symbols {
    /// Draws the symbol of a digit, from 1 to [`COUNT`], in a square. That of a clue is heavier.
    pub fn draw(self, canvas: &mut Canvas<'_>, digit: u8, area: Area, is_clue: bool) {
        match self {
            Self::Shapes => draw(canvas, digit, area, is_clue),
            Self::Pictures => {
                let line = pen(BLACK, area.width * if is_clue { 0.055 } else { 0.025 });
                outlines::draw(canvas, digit, area.inset(-0.1 * area.width), line);
            }
        }
    }
}

const TRIANGLE: &[Point] = &[(0.5, 0.03), (1.02, 0.93), (-0.02, 0.93)];
#[rustfmt::skip]
const CROSS: &[Point] = &[
    (0.35, 0.0), (0.65, 0.0), (0.65, 0.35), (1.0, 0.35), (1.0, 0.65), (0.65, 0.65),
    (0.65, 1.0), (0.35, 1.0), (0.35, 0.65), (0.0, 0.65), (0.0, 0.35), (0.35, 0.35),
];
#[rustfmt::skip]
const STAR: &[Point] = &[
    (0.5, -0.02), (0.647, 0.338), (1.033, 0.367), (0.738, 0.617), (0.829, 0.993),
    (0.5, 0.79), (0.171, 0.993), (0.262, 0.617), (-0.033, 0.367), (0.353, 0.338),
];

fn heart(area: Area) -> Vec<Segment> {
    let at = |x, y| area.at(x, y);
    vec![
        Segment::Move(at(0.5, 0.97)),
        Segment::Curve(at(0.3, 0.78), at(0.0, 0.58), at(0.0, 0.31)),
        Segment::Curve(at(0.0, 0.02), at(0.39, -0.05), at(0.5, 0.25)),
        Segment::Curve(at(0.61, -0.05), at(1.0, 0.02), at(1.0, 0.31)),
        Segment::Curve(at(1.0, 0.58), at(0.7, 0.78), at(0.5, 0.97)),
        Segment::Close,
    ]
}

fn draw(canvas: &mut Canvas<'_>, digit: u8, area: Area, is_solid: bool) {
    let fill = is_solid.then_some(BLACK);
    let line = (!is_solid).then(|| pen(BLACK, area.width * 0.06));
    let mut polygon = |corners: &[Point]| {
        let corners: Vec<Point> = corners.iter().map(|&(x, y)| area.at(x, y)).collect();
        canvas.polygon(&corners, fill, line);
    };
    match digit {
        1 => canvas.rect(area.inset(area.width * 0.02), area.width * 0.48, fill, line),
        2 => canvas.rect(area.inset(area.width * 0.07), 0.0, fill, line),
        3 => polygon(TRIANGLE),
        4 => polygon(CROSS),
        5 => canvas.shape(heart(area), fill, line),
        _ => polygon(STAR),
    }
}
