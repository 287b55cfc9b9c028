//! Six pictures that a child can copy and colour: a sun, a moon, a house, a fish, a tree and a boat.

use crate::canvas::{Area, Canvas, Pen, Point, Segment};

/// The directions of the sun's rays.
#[rustfmt::skip]
const RAYS: [Point; 8] = [
    (1.0, 0.0), (0.707, 0.707), (0.0, 1.0), (-0.707, 0.707),
    (-1.0, 0.0), (-0.707, -0.707), (0.0, -1.0), (0.707, -0.707),
];
#[rustfmt::skip]
const TREE: &[Point] = &[
    (0.5, 0.04), (0.74, 0.4), (0.62, 0.4), (0.86, 0.76), (0.14, 0.76), (0.38, 0.4), (0.26, 0.4),
];

/// A pen at work in a unit square.
struct Sketch<'c, 'a> {
    canvas: &'c mut Canvas<'a>,
    area: Area,
    line: Pen,
}

impl Sketch<'_, '_> {
    fn at(&self, (x, y): Point) -> Point {
        self.area.at(x, y)
    }

    fn polygon(&mut self, corners: &[Point]) {
        let corners: Vec<Point> = corners.iter().map(|&corner| self.at(corner)).collect();
        self.canvas.polygon(&corners, None, Some(self.line));
    }

    fn circle(&mut self, centre: Point, radius: f32) {
        let radius = radius * self.area.width;
        self.canvas.rect(Area::around(self.at(centre), radius), radius, None, Some(self.line));
    }

    fn stroke(&mut self, from: Point, to: Point) {
        self.canvas.lines([(self.at(from), self.at(to))], self.line);
    }

    /// A closed figure of curves, each given by its two handles and its end.
    fn curves(&mut self, curves: &[[Point; 3]]) {
        let start = Segment::Move(self.at(curves[curves.len() - 1][2]));
        let curve =
            |&[a, b, end]: &[Point; 3]| Segment::Curve(self.at(a), self.at(b), self.at(end));
        let path = [start].into_iter().chain(curves.iter().map(curve)).chain([Segment::Close]);
        self.canvas.shape(path.collect(), None, Some(self.line));
    }
}

/// Draws picture `number`, from 1 to 6, in a square.
pub(crate) fn draw(canvas: &mut Canvas<'_>, number: u8, area: Area, line: Pen) {
    let mut it = Sketch { canvas, area, line };
    match number {
        1 => {
            it.circle((0.5, 0.5), 0.22);
            for (x, y) in RAYS {
                it.stroke((0.5 + 0.31 * x, 0.5 + 0.31 * y), (0.5 + 0.46 * x, 0.5 + 0.46 * y));
            }
        }
        2 => it.curves(&[
            [(0.02, 0.06), (0.02, 0.94), (0.6, 0.92)],
            [(0.68, 0.92), (0.76, 0.88), (0.82, 0.82)],
            [(0.36, 0.8), (0.3, 0.3), (0.6, 0.08)],
        ]),
        3 => {
            it.polygon(&[(0.5, 0.08), (0.92, 0.46), (0.08, 0.46)]);
            it.polygon(&[(0.2, 0.46), (0.8, 0.46), (0.8, 0.9), (0.2, 0.9)]);
            it.polygon(&[(0.41, 0.9), (0.41, 0.63), (0.59, 0.63), (0.59, 0.9)]);
        }
        4 => {
            it.curves(&[
                [(0.22, 0.16), (0.54, 0.18), (0.72, 0.5)],
                [(0.54, 0.82), (0.22, 0.84), (0.05, 0.5)],
            ]);
            it.polygon(&[(0.72, 0.5), (0.93, 0.3), (0.93, 0.7)]);
            it.circle((0.25, 0.46), 0.02);
        }
        5 => {
            it.polygon(TREE);
            it.polygon(&[(0.43, 0.76), (0.57, 0.76), (0.57, 0.93), (0.43, 0.93)]);
        }
        _ => {
            it.polygon(&[(0.08, 0.68), (0.92, 0.68), (0.76, 0.9), (0.24, 0.9)]);
            it.polygon(&[(0.42, 0.1), (0.8, 0.55), (0.42, 0.55)]);
            it.stroke((0.42, 0.55), (0.42, 0.68));
        }
    }
}
