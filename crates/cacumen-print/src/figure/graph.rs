//! The cluster of a Rush Hour board, as the engine has laid it out.

use crate::canvas::{Area, BLUE, Canvas, Colour, DARK, GREY, Point, RED, Style, pen};
use crate::font::CAP_HEIGHT;
use cacumen_rush::Sketch;

/// Points for each of the sketch's pixels.
pub(crate) const SCALE: f32 = 0.5;
const GREEN: Colour = [27, 148, 81];
const FAINT: Colour = [201, 207, 216];

fn point((x, y): (usize, usize)) -> Point {
    (x as f32 * SCALE, y as f32 * SCALE)
}

fn write(canvas: &mut Canvas<'_>, text: &str, baseline: (usize, usize), style: Style) {
    let (x, y) = point(baseline);
    canvas.text(text, (x, y - style.size * CAP_HEIGHT / 2.0), style);
}

pub(crate) fn draw(canvas: &mut Canvas<'_>, sketch: &Sketch) {
    let small = Style::new(12.0 * SCALE).colour(DARK);
    write(canvas, &sketch.title, Sketch::TITLE, Style { size: 18.0 * SCALE, ..small });
    write(canvas, sketch.legend, Sketch::LEGEND, small);
    for (y, distance, count) in &sketch.margins {
        write(canvas, distance, (Sketch::DISTANCES_END, *y), small.anchor(1.0));
        write(canvas, count, (Sketch::COUNTS_END, *y), small.anchor(1.0));
    }
    states(canvas, sketch);
    route(canvas, sketch);
    for (y, slide) in &sketch.moves {
        write(canvas, &slide.to_string(), (Sketch::MOVES_START, *y), small.colour(BLUE));
    }
}

fn states(canvas: &mut Canvas<'_>, sketch: &Sketch) {
    let is_goal = |depth: usize| depth == 0 && sketch.has_goals;
    let lines = sketch.lines.iter().map(|&(from, to)| (point(from), point(to)));
    canvas.lines(lines, pen(FAINT, 0.6 * SCALE));
    for (depth, &(corner, width)) in sketch.bars.iter().enumerate() {
        let (x, y) = point(corner);
        let (width, height) = point((width, Sketch::BAR_HEIGHT));
        let fill = if is_goal(depth) { GREEN } else { FAINT };
        canvas.rect(Area::new(x, y, width, height), 0.0, Some(fill), None);
    }
    let radius = 2.5 * SCALE;
    for (depth, layer) in sketch.dots.iter().enumerate() {
        let (corner, fill) = if is_goal(depth) { (0.0, GREEN) } else { (radius, GREY) };
        for &dot in layer {
            canvas.rect(Area::around(point(dot), radius), corner, Some(fill), None);
        }
    }
}

fn route(canvas: &mut Canvas<'_>, sketch: &Sketch) {
    let moves = sketch.route.windows(2).map(|pair| (point(pair[0]), point(pair[1])));
    canvas.lines(moves, pen(BLUE, 2.5 * SCALE));
    let radius = 4.0 * SCALE;
    for &state in &sketch.route[..sketch.moves.len()] {
        canvas.rect(Area::around(point(state), radius), radius, Some(BLUE), None);
    }
    let radius = 9.0 * SCALE;
    canvas.rect(
        Area::around(point(sketch.route[0]), radius),
        radius,
        None,
        Some(pen(RED, 3.0 * SCALE)),
    );
}
