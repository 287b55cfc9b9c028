//! The shapes with which a layout draws its rules. Nothing here knows a rule.

use super::Frame;
use crate::canvas::{Area, BLACK, Canvas, Colour, PALE, Point, Style, WHITE, pen};
use cacumen_sudoku::{Shape, ShapeKind, Tone};

/// The side of a cell, in the units of a shape.
pub(super) const CELL: f32 = 100.0;
/// The width of a ring's line, in those units.
const RING: f32 = 3.0;

/// Where a shape lies among the rest of the picture.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layer {
    /// It shades whole cells, and a step's tints go over it.
    Ground,
    UnderLines,
    OverLines,
}

fn layer(shape: &Shape) -> Layer {
    match shape.kind {
        _ if shape.over => Layer::OverLines,
        ShapeKind::Shade if f32::from(shape.size) >= CELL => Layer::Ground,
        _ => Layer::UnderLines,
    }
}

fn colour(shape: &Shape) -> Colour {
    match shape.tone {
        Tone::Ink | Tone::Black => BLACK,
        Tone::Paper | Tone::White => WHITE,
        Tone::Pale if layer(shape) == Layer::Ground => PALE,
        Tone::Pale => [206; 3],
        Tone::Green => [146, 216, 156],
        Tone::Purple => [226, 196, 240],
        Tone::Blue => [156, 198, 240],
        _ => [172; 3],
    }
}

impl Frame {
    fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.layout.figures.iter().flat_map(|figure| &figure.shapes)
    }

    /// A length in the units of a shape, in points.
    pub(super) fn length(&self, length: i16) -> f32 {
        f32::from(length) * self.pitch() / CELL
    }

    /// The height of the smallest label, if there is one.
    pub(super) fn smallest_label(&self) -> Option<f32> {
        let labels = self.shapes().filter(|shape| shape.kind == ShapeKind::Label);
        labels.map(|label| label.size).min().map(|size| self.length(size))
    }

    pub(super) fn figures(&self, canvas: &mut Canvas<'_>, wanted: Layer) {
        let mut shapes = Vec::from_iter(self.shapes().filter(|shape| layer(shape) == wanted));
        if wanted == Layer::UnderLines {
            // The narrower goes on top, so that no line is lost under a band or a disc.
            let breadth = |it: &Shape| if it.kind == ShapeKind::Ring { 0 } else { it.size };
            shapes.sort_by_key(|shape| std::cmp::Reverse(breadth(shape)));
        }
        shapes.into_iter().for_each(|shape| self.shape(canvas, shape));
    }

    fn shape(&self, canvas: &mut Canvas<'_>, shape: &Shape) {
        let place =
            |&[x, y]: &[i16; 2]| (self.area.x + self.length(x), self.area.y + self.length(y));
        let points: Vec<Point> = shape.points.iter().map(place).collect();
        let size = self.length(shape.size);
        let radius = size / 2.0;
        let square = Area::around(points[0], radius);
        let colour = colour(shape);
        match shape.kind {
            ShapeKind::Line => canvas.stroke(&points, pen(colour, size)),
            ShapeKind::Dot => canvas.rect(square, radius, Some(colour), None),
            ShapeKind::Ring => {
                let line = pen(colour, self.pitch() * RING / CELL);
                canvas.rect(square, radius, None, Some(line));
            }
            ShapeKind::Label => {
                let style = Style::new(size).bold().anchor(0.5).colour(colour);
                canvas.text(&shape.text, points[0], style);
            }
            _ => canvas.rect(square, 0.0, Some(colour), None),
        }
    }
}
