//! PNG, with text drawn from the outlines of the built-in font.

use crate::canvas::{Colour, Item, Segment, Sheet, still};
use crate::font::Fonts;
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use tiny_skia::{Color, FillRule, Paint, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

/// Pixels for each point: enough to print a picture 10 cm wide at 300 dpi.
const SCALE: f32 = 3.0;

#[derive(Default)]
struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

fn paint([red, green, blue]: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

pub(crate) fn render(sheet: &Sheet) -> Option<Vec<u8>> {
    let (fonts, scale) = (Fonts::built_in(), Transform::from_scale(SCALE, SCALE));
    let mut pixels =
        Pixmap::new((sheet.width * SCALE).ceil() as u32, (sheet.height * SCALE).ceil() as u32)?;
    pixels.fill(Color::WHITE);
    for item in still(&sheet.items) {
        if let Item::Shape { path, fill, pen } = item {
            let mut builder = PathBuilder::new();
            path.iter().for_each(|segment| match *segment {
                Segment::Move((x, y)) => builder.move_to(x, y),
                Segment::Line((x, y)) => builder.line_to(x, y),
                Segment::Curve(a, b, to) => builder.cubic_to(a.0, a.1, b.0, b.1, to.0, to.1),
                Segment::Close => builder.close(),
            });
            let Some(path) = builder.finish() else { continue };
            if let Some(fill) = fill {
                pixels.fill_path(&path, &paint(*fill), FillRule::Winding, scale, None);
            }
            if let Some(pen) = pen {
                let dash = pen.dash.and_then(|dash| StrokeDash::new(vec![dash; 2], 0.0));
                let stroke = Stroke { width: pen.width, dash, ..Stroke::default() };
                pixels.stroke_path(&path, &paint(pen.colour), &stroke, scale, None);
            }
        } else if let Item::Text { run, at, style } = item {
            let (face, size) = (&fonts.faces[run.face], style.size);
            let (mut x, unit) =
                (at.0 - style.anchor * run.width() * size, size / face.units_per_em() as f32);
            for glyph in &run.glyphs {
                let mut outline = Outline::default();
                if let Some(path) =
                    face.outline_glyph(GlyphId(glyph.id), &mut outline).and(outline.0.finish())
                {
                    let place = scale
                        .pre_translate(x + glyph.offset.0 * size, at.1 - glyph.offset.1 * size);
                    pixels.fill_path(
                        &path,
                        &paint(style.colour),
                        FillRule::Winding,
                        place.pre_scale(unit, -unit),
                        None,
                    );
                }
                x += glyph.advance * size;
            }
        }
    }
    pixels.encode_png().ok()
}
