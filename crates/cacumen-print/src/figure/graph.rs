//! The cluster of a Rush Hour board, as the engine has sketched it.

use crate::canvas::{Area, Canvas, Point, Style, pen};
use crate::font::CAP_HEIGHT;
use cacumen_rush::sketch::{Mark, Shape, Sketch};

/// Points for each of the sketch's pixels.
pub(crate) const SCALE: f32 = 0.5;

fn point((x, y): (usize, usize)) -> Point {
    (x as f32 * SCALE, y as f32 * SCALE)
}

pub(crate) fn draw(canvas: &mut Canvas<'_>, sketch: &Sketch) {
    for Mark { colour, shape, .. } in sketch.marks.iter().chain(&sketch.captions) {
        match shape {
            Shape::Text { text, at, size, ends_there } => {
                let style = Style::new(size * SCALE).colour(*colour).anchor((*ends_there).into());
                let (x, baseline) = point(*at);
                canvas.text(text, (x, baseline - style.size * CAP_HEIGHT / 2.0), style);
            }
            Shape::Lines { ends, width } => {
                let lines = ends.iter().map(|&(from, to)| (point(from), point(to)));
                canvas.lines(lines, pen(*colour, width * SCALE));
            }
            Shape::Dots { centres, width, are_square } => {
                let radius = width * SCALE / 2.0;
                let rounding = if *are_square { 0.0 } else { radius };
                for &centre in centres {
                    canvas.rect(Area::around(point(centre), radius), rounding, Some(*colour), None);
                }
            }
            Shape::Bar { corner, size } => {
                let (x, y) = point(*corner);
                let (width, height) = point(*size);
                canvas.rect(Area::new(x, y, width, height), 0.0, Some(*colour), None);
            }
        }
    }
}
