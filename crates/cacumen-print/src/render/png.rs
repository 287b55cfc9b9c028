//! PNG, with text drawn from the outlines of the built-in font.

use crate::canvas::{Colour, Item, Segment, Sheet, still};
use crate::font::Fonts;
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash,
    Transform,
};

/// Pixels for each point: enough to print a picture 10 cm wide at 300 dpi.
const SCALE: f32 = 3.0;

fn path_of(segments: &[Segment]) -> Option<Path> {
    let mut builder = PathBuilder::new();
    segments.iter().for_each(|segment| match *segment {
        Segment::Move((x, y)) => builder.move_to(x, y),
        Segment::Line((x, y)) => builder.line_to(x, y),
        Segment::Curve(a, b, to) => builder.cubic_to(a.0, a.1, b.0, b.1, to.0, to.1),
        Segment::Close => builder.close(),
    });
    builder.finish()
}

fn paint([red, green, blue]: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

pub(crate) fn render(sheet: &Sheet) -> Option<Vec<u8>> {
    let fonts = Fonts::built_in();
    let scale = Transform::from_scale(SCALE, SCALE);
    let mut pixels =
        Pixmap::new((sheet.width * SCALE).ceil() as u32, (sheet.height * SCALE).ceil() as u32)?;
    pixels.fill(Color::WHITE);
    for item in still(&sheet.items) {
        if let Item::Shape { path, fill, pen } = item {
            let Some(path) = path_of(path) else { continue };
            if let Some(fill) = fill {
                pixels.fill_path(&path, &paint(*fill), FillRule::Winding, scale, None);
            }
            if let Some(pen) = pen {
                let dash = pen.dash.and_then(|dash| StrokeDash::new(vec![dash; 2], 0.0));
                let mut stroke = Stroke { width: pen.width, dash, ..Stroke::default() };
                if pen.round {
                    stroke.line_cap = LineCap::Round;
                    stroke.line_join = LineJoin::Round;
                }
                pixels.stroke_path(&path, &paint(pen.colour), &stroke, scale, None);
            }
        } else if let Item::Text { run, at, style } = item {
            let size = style.size;
            let ink = paint(style.colour);
            let start = at.0 - style.anchor * run.width() * size;
            for (glyph, (x, y)) in run.placed() {
                if let Some(path) = path_of(&fonts.outline(run.face, glyph, size)) {
                    let place = scale.pre_translate(start + x * size, at.1 + y * size);
                    pixels.fill_path(&path, &ink, FillRule::Winding, place, None);
                }
            }
        }
    }
    pixels.encode_png().ok()
}
