//! SVG. A picture's text stays text, in the viewer's fonts, and motion needs no script. The
//! preview of a page has the outlines of its own glyphs, so that it looks as it will print.

use crate::canvas::{Area, Colour, Item, Photo, Point, Segment, Sheet, Style, texts};
use crate::font::{Fonts, Run};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::collections::BTreeSet;

/// The seconds that one beat of an animation takes.
const BEAT: f32 = 0.7;

fn escape(text: &str) -> String {
    let shown = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    shown.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn number(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}

fn pair((x, y): Point) -> String {
    format!("{} {}", number(x), number(y))
}

fn paint(colour: Option<Colour>) -> String {
    colour.map_or("none".into(), |[red, green, blue]| format!("#{red:02x}{green:02x}{blue:02x}"))
}

fn segment(segment: &Segment) -> String {
    match *segment {
        Segment::Move(to) => format!("M{}", pair(to)),
        Segment::Line(to) => format!("L{}", pair(to)),
        Segment::Curve(a, b, to) => format!("C{} {} {}", pair(a), pair(b), pair(to)),
        Segment::Close => "Z".into(),
    }
}

/// The outline of each glyph that the items use, a thousand units to the em.
fn glyph_definitions(items: &[Item], fonts: &Fonts<'_>) -> String {
    let glyphs = texts(items).flat_map(|(run, _)| run.glyphs.iter().map(|it| (run.face, it.id)));
    let define = |(face, id): (usize, u16)| {
        let path: String = fonts.outline(face, id, 1000.0).iter().map(segment).collect();
        format!("<path id=\"g{face}-{id}\" d=\"{path}\"/>\n")
    };
    format!(
        "<defs>\n{}</defs>\n",
        BTreeSet::from_iter(glyphs).into_iter().map(define).collect::<String>()
    )
}

fn outlined_text(run: &Run, at: Point, style: Style) -> String {
    let uses = run.placed().map(|(id, (x, y))| {
        let face = run.face;
        let x = number(x * 1000.0);
        let y = number(y * 1000.0);
        format!(r##"<use href="#g{face}-{id}" x="{x}" y="{y}"/>"##)
    });
    let start = pair((at.0 - style.anchor * run.width() * style.size, at.1));
    let scale = style.size / 1000.0;
    let fill = paint(Some(style.colour));
    let uses: String = uses.collect();
    let edge = match run.thickening * 1000.0 {
        0.0 => String::new(),
        width => format!(" stroke=\"{fill}\" stroke-width=\"{width}\""),
    };
    format!("<g transform=\"translate({start}) scale({scale})\" fill=\"{fill}\"{edge}>{uses}</g>\n")
}

fn photo(file: &Photo, place: Area, window: Area) -> String {
    let bounds = |Area { x, y, width, height }| {
        format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#)
    };
    let place = Area { x: place.x - window.x, y: place.y - window.y, ..place };
    let kind = if file.is_png { "png" } else { "jpeg" };
    let data = BASE64_STANDARD.encode(&file.file);
    let window = bounds(window);
    let place = bounds(place);
    format!("<svg {window}><image {place} href=\"data:image/{kind};base64,{data}\"/></svg>\n")
}

fn elements(items: &[Item], is_outlined: bool) -> String {
    items.iter().map(|item| element(item, is_outlined)).collect()
}

fn element(item: &Item, is_outlined: bool) -> String {
    match item {
        Item::Shape { path, fill, pen } => {
            let stroke = pen.map(|pen| {
                format!(
                    r#" stroke="{}" stroke-width="{}""#,
                    paint(Some(pen.colour)),
                    number(pen.width)
                )
            });
            let dash = pen
                .and_then(|pen| pen.dash)
                .map(|dash| format!(r#" stroke-dasharray="{}""#, number(dash)));
            let path: String = path.iter().map(segment).collect();
            let stroke = stroke.unwrap_or_default();
            let dash = dash.unwrap_or_default();
            let is_round = pen.is_some_and(|pen| pen.round);
            let ends =
                if is_round { r#" stroke-linecap="round" stroke-linejoin="round""# } else { "" };
            format!("<path d=\"{path}\" fill=\"{}\"{stroke}{dash}{ends}/>\n", paint(*fill))
        }
        Item::Turned { items, matrix } => {
            let matrix = matrix.map(|entry| entry.to_string()).join(" ");
            format!("<g transform=\"matrix({matrix})\">\n{}</g>\n", elements(items, is_outlined))
        }
        Item::Photo { file, place, window } => photo(file, *place, *window),
        Item::Text { run, at, style } if is_outlined => outlined_text(run, *at, *style),
        Item::Text { run, at, style } => {
            let anchor = ["start", "middle", "end"][(style.anchor * 2.0) as usize];
            let weight = if style.bold { r#" font-weight="600""# } else { "" };
            let x = number(at.0);
            let y = number(at.1);
            let size = number(style.size);
            let fill = paint(Some(style.colour));
            let text = escape(&run.text);
            format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" text-anchor=\"{anchor}\" fill=\"{fill}\"{weight}>{text}</text>\n"
            )
        }
        Item::Moving { items, track } => {
            let values = track.iter().copied().map(pair).collect::<Vec<_>>().join(";");
            let seconds = number(BEAT * (track.len() - 1) as f32);
            format!(
                "<g>\n<animateTransform attributeName=\"transform\" type=\"translate\" values=\"{values}\" dur=\"{seconds}s\" repeatCount=\"indefinite\"/>\n{}</g>\n",
                elements(items, is_outlined)
            )
        }
    }
}

/// With `fonts`, text is drawn from their outlines.
pub(crate) fn render(sheet: &Sheet, title: &str, fonts: Option<&Fonts<'_>>) -> String {
    let definitions = fonts.map(|fonts| glyph_definitions(&sheet.items, fonts)).unwrap_or_default();
    let width = sheet.width.ceil();
    let height = sheet.height.ceil();
    let title = escape(title);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         role=\"img\" font-family=\"Inter, Helvetica, Arial, sans-serif\">\n<title>{title}</title>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#ffffff\"/>\n{}</svg>\n",
        definitions + &elements(&sheet.items, fonts.is_some())
    )
}
