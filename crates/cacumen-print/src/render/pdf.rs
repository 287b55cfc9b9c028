//! PDF: vector pages, with the used glyphs of each font embedded and no date, so that the same
//! book is the same bytes.

use crate::canvas::{Colour, Item, Segment, Sheet, still};
use crate::font::BUILT_IN;
use cacumen_core::{Lang, Result, bad_input};
use krilla::color::{luma, rgb};
use krilla::destination::XyzDestination;
use krilla::geom::{PathBuilder, Point, Rect};
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};

pub(crate) struct Document<'a> {
    pub title: &'a str,
    pub lang: Lang,
    pub keywords: Vec<String>,
    /// Each bookmark's title, and the index of its page.
    pub bookmarks: Vec<(String, usize)>,
    pub pages: Vec<Sheet>,
    pub own_font: Option<&'a [u8]>,
}

/// Greys use the black ink alone, as a print shop expects.
fn paint([red, green, blue]: Colour) -> Paint {
    if red == green && green == blue {
        luma::Color::new(red).into()
    } else {
        rgb::Color::new(red, green, blue).into()
    }
}

fn fill(colour: Colour) -> Fill {
    Fill { paint: paint(colour), ..Fill::default() }
}

fn draw(surface: &mut Surface<'_>, item: &Item, fonts: &[Font]) {
    if let Item::Shape { path, fill: inside, pen } = item {
        let mut builder = PathBuilder::new();
        for segment in path {
            match *segment {
                Segment::Move(to) => builder.move_to(to.0, to.1),
                Segment::Line(to) => builder.line_to(to.0, to.1),
                Segment::Curve((x1, y1), (x2, y2), (x, y)) => {
                    builder.cubic_to(x1, y1, x2, y2, x, y)
                }
                Segment::Close => builder.close(),
            }
        }
        surface.set_fill(inside.map(fill));
        surface.set_stroke(pen.map(|pen| {
            let dash = pen.dash.map(|dash| StrokeDash { array: vec![dash; 2], offset: 0.0 });
            Stroke { paint: paint(pen.colour), width: pen.width, dash, ..Stroke::default() }
        }));
        builder.finish().inspect(|path| surface.draw_path(path));
    } else if let Item::Text { run, at, style } = item {
        let glyphs = run.glyphs.iter().map(|glyph| {
            let (id, (x, y)) = (GlyphId::new(glyph.id.into()), glyph.offset);
            KrillaGlyph::new(id, glyph.advance, x, y, 0.0, glyph.source.clone(), None)
        });
        let start = Point::from_xy(at.0 - style.anchor * run.width() * style.size, at.1);
        surface.set_fill(Some(fill(style.colour)));
        surface.set_stroke(None);
        surface.draw_glyphs(
            start,
            &glyphs.collect::<Vec<_>>(),
            fonts[run.face].clone(),
            &run.text,
            style.size,
            false,
        );
    }
}

pub(crate) fn render(source: Document<'_>) -> Result<Vec<u8>> {
    // With pages of our own making, only a user's font can make the writer fail.
    let bad_font = || {
        bad_input!(
            BadFont,
            "the font cannot be embedded in a PDF",
            "la fuente no se puede incrustar en un PDF"
        )
    };
    let fonts = BUILT_IN
        .into_iter()
        .chain(source.own_font)
        .map(|bytes| Font::new(bytes.to_vec().into(), 0));
    let fonts = fonts.collect::<Option<Vec<Font>>>().ok_or_else(bad_font)?;
    let mut document = krilla::Document::new();
    for sheet in &source.pages {
        let settings =
            PageSettings::from_wh(sheet.width, sheet.height).expect("every paper has a size");
        let mut page = document.start_page_with(settings.with_trim_box(Rect::from_xywh(
            0.0,
            0.0,
            sheet.width,
            sheet.height,
        )));
        let mut surface = page.surface();
        still(&sheet.items).for_each(|item| draw(&mut surface, item, &fonts));
        surface.finish();
    }
    let mut outline = Outline::new();
    for (title, page) in source.bookmarks {
        outline.push_child(OutlineNode::new(
            title,
            XyzDestination::new(page, Point::from_xy(0.0, 0.0)),
        ));
    }
    document.set_outline(outline);
    let metadata = Metadata::new().title(source.title.to_owned()).language(source.lang.to_string());
    document.set_metadata(metadata.creator("cacumen".to_owned()).keywords(source.keywords));
    document.finish().map_err(|_| bad_font())
}
