//! PDF: vector pages, with the used glyphs of each font embedded and no date, so that the same
//! book is the same bytes.

use crate::canvas::{Area, Colour, Item, Pen, Photo, Segment, Sheet, Style, pen};
use crate::font::{BUILT_IN, OWN_WEIGHTS, Run};
use crate::photo::unreadable;
use cacumen_core::{Error, Lang, Result, bad_input};
use krilla::SerializeSettings;
use krilla::color::{cmyk, luma, rgb};
use krilla::destination::XyzDestination;
use krilla::error::KrillaError;
use krilla::geom::{PathBuilder, Point, Rect, Size, Transform};
use krilla::image::Image;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};

/// What a file says of itself, beside its pages.
#[derive(Debug)]
pub(crate) struct Metadata {
    pub title: String,
    pub author: Option<String>,
    pub creator: Option<&'static str>,
    pub lang: Lang,
    pub keywords: Vec<String>,
    /// Each bookmark's title, and the index of its page.
    pub bookmarks: Vec<(String, usize)>,
}

#[derive(Debug)]
pub(crate) struct Document<'a> {
    pub pages: Vec<Sheet>,
    /// How much of each edge of a page is trimmed off.
    pub bleed: f32,
    pub is_cmyk: bool,
    pub metadata: Option<Metadata>,
    pub own_font: Option<&'a [u8]>,
}

fn bad_font() -> Error {
    bad_input!(
        BadFont,
        "the font cannot be embedded in a PDF",
        "la fuente no se puede incrustar en un PDF"
    )
}

fn image(photo: &Photo) -> Result<Image> {
    let read = if photo.is_png { Image::from_png } else { Image::from_jpeg };
    read(photo.file.clone().into(), false).map_err(|_| unreadable())
}

/// Refuses a picture that a PDF cannot hold.
pub(crate) fn check(photo: &Photo) -> Result<()> {
    image(photo).map(drop)
}

fn rect(area: Area) -> Option<Rect> {
    Rect::from_xywh(area.x, area.y, area.width, area.height)
}

struct Painter {
    fonts: Vec<Font>,
    is_cmyk: bool,
}

impl Painter {
    /// Greys use the black ink alone, as a print shop expects.
    fn paint(&self, [red, green, blue]: Colour) -> Paint {
        if red == green && green == blue {
            return luma::Color::new(red).into();
        }
        if !self.is_cmyk {
            return rgb::Color::new(red, green, blue).into();
        }
        // One of the three inks is then absent, which keeps the total under the shops' 240%.
        let lightest = red.max(green).max(blue);
        let ink = |light: u8| (255 * u32::from(lightest - light) / u32::from(lightest)) as u8;
        cmyk::Color::new(ink(red), ink(green), ink(blue), 255 - lightest).into()
    }

    fn fill(&self, colour: Colour) -> Fill {
        Fill { paint: self.paint(colour), ..Fill::default() }
    }

    fn stroke(&self, pen: Pen) -> Stroke {
        let dash = pen.dash.map(|dash| StrokeDash { array: vec![dash; 2], offset: 0.0 });
        let paint = self.paint(pen.colour);
        let stroke = Stroke { paint, width: pen.width, dash, ..Stroke::default() };
        if !pen.round {
            return stroke;
        }
        Stroke { line_cap: LineCap::Round, line_join: LineJoin::Round, ..stroke }
    }

    fn text(&self, surface: &mut Surface<'_>, run: &Run, (x, y): (f32, f32), style: Style) {
        let glyphs = run.glyphs.iter().map(|glyph| {
            let id = GlyphId::new(glyph.id.into());
            let (x, y) = glyph.offset;
            KrillaGlyph::new(id, glyph.advance, x, y, 0.0, glyph.source.clone(), None)
        });
        let glyphs: Vec<_> = glyphs.collect();
        let start = Point::from_xy(x - style.anchor * run.width() * style.size, y);
        let font = self.fonts[run.face].clone();
        surface.set_fill(Some(self.fill(style.colour)));
        let edge = (run.thickening > 0.0).then(|| pen(style.colour, run.thickening * style.size));
        surface.set_stroke(edge.map(|pen| self.stroke(pen)));
        surface.draw_glyphs(start, &glyphs, font, &run.text, style.size, false);
    }

    fn draw(&self, surface: &mut Surface<'_>, items: &[Item]) {
        for item in items {
            match item {
                Item::Shape { path, fill, pen } => {
                    surface.set_fill(fill.map(|colour| self.fill(colour)));
                    surface.set_stroke(pen.map(|pen| self.stroke(pen)));
                    draw_path(surface, path);
                }
                Item::Text { run, at, style } => self.text(surface, run, *at, *style),
                Item::Moving { items, .. } => self.draw(surface, items),
                Item::Turned { items, matrix: [a, b, c, d, x, y] } => {
                    surface.push_transform(&Transform::from_row(*a, *b, *c, *d, *x, *y));
                    self.draw(surface, items);
                    surface.pop();
                }
                Item::Photo { file, place, window } => {
                    draw_photo(surface, file, *place, *window)
                        .expect("a photograph is read and measured before it is placed");
                }
            }
        }
    }
}

fn draw_path(surface: &mut Surface<'_>, path: &[Segment]) {
    let mut builder = PathBuilder::new();
    for segment in path {
        match *segment {
            Segment::Move(to) => builder.move_to(to.0, to.1),
            Segment::Line(to) => builder.line_to(to.0, to.1),
            Segment::Curve((x1, y1), (x2, y2), (x, y)) => builder.cubic_to(x1, y1, x2, y2, x, y),
            Segment::Close => builder.close(),
        }
    }
    builder.finish().inspect(|path| surface.draw_path(path));
}

fn draw_photo(surface: &mut Surface<'_>, photo: &Photo, place: Area, window: Area) -> Option<()> {
    let image = image(photo).ok()?;
    let [a, b, c, d, x, y] = photo.upright;
    let mut clip = PathBuilder::new();
    clip.push_rect(rect(window)?);
    surface.push_clip_path(&clip.finish()?, &FillRule::NonZero);
    surface.push_transform(&Transform::from_row(
        place.width,
        0.0,
        0.0,
        place.height,
        place.x,
        place.y,
    ));
    surface.push_transform(&Transform::from_row(a, b, c, d, x, y));
    surface.draw_image(image, Size::from_wh(1.0, 1.0)?);
    surface.pop();
    surface.pop();
    surface.pop();
    Some(())
}

fn describe(document: &mut krilla::Document, source: &Metadata) {
    let mut outline = Outline::new();
    for (title, page) in &source.bookmarks {
        let top = XyzDestination::new(*page, Point::from_xy(0.0, 0.0));
        outline.push_child(OutlineNode::new(title.clone(), top));
    }
    document.set_outline(outline);
    let mut metadata = krilla::metadata::Metadata::new()
        .title(source.title.clone())
        .language(source.lang.to_string())
        .keywords(source.keywords.clone());
    if let Some(author) = &source.author {
        metadata = metadata.authors(vec![author.clone()]);
    }
    if let Some(creator) = source.creator {
        metadata = metadata.creator(creator.to_owned());
    }
    document.set_metadata(metadata);
}

pub(crate) fn render(source: &Document<'_>) -> Result<Vec<u8>> {
    let built_in = BUILT_IN.map(|bytes| Font::new(bytes.to_vec().into(), 0));
    let at_weight = |bytes: &[u8], weight| {
        Font::new_variable(bytes.to_vec().into(), 0, &[(Tag::new(b"wght"), weight)])
    };
    let own = source.own_font.iter().flat_map(|bytes| OWN_WEIGHTS.map(|it| at_weight(bytes, it)));
    let fonts: Option<_> = built_in.into_iter().chain(own).collect();
    let painter = Painter { fonts: fonts.ok_or_else(bad_font)?, is_cmyk: source.is_cmyk };
    let xmp_metadata = source.metadata.is_some();
    let mut document =
        krilla::Document::new_with(SerializeSettings { xmp_metadata, ..Default::default() });
    for sheet in &source.pages {
        let whole = Area::new(0.0, 0.0, sheet.width, sheet.height);
        let settings = PageSettings::from_wh(sheet.width, sheet.height)
            .expect("every paper has a size")
            .with_trim_box(rect(whole.inset(source.bleed)))
            .with_bleed_box(rect(whole).filter(|_| source.bleed > 0.0));
        let mut page = document.start_page_with(settings);
        let mut surface = page.surface();
        painter.draw(&mut surface, &sheet.items);
        surface.finish();
    }
    if let Some(metadata) = &source.metadata {
        describe(&mut document, metadata);
    }
    // With pages of our own making, only a user's files can make the writer fail.
    document.finish().map_err(|cause| match cause {
        KrillaError::Image(..) => unreadable(),
        _ => bad_font(),
    })
}
