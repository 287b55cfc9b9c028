//! SVG. Text stays text, in the viewer's fonts, and motion needs no script.

use crate::canvas::{Colour, Item, Point, Segment, Sheet};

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

fn element(item: &Item) -> String {
    match item {
        Item::Shape { path, fill, pen } => {
            let segment = |segment: &Segment| match *segment {
                Segment::Move(to) => format!("M{}", pair(to)),
                Segment::Line(to) => format!("L{}", pair(to)),
                Segment::Curve(a, b, to) => format!("C{} {} {}", pair(a), pair(b), pair(to)),
                Segment::Close => "Z".into(),
            };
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
            let (path, stroke, dash): (String, _, _) = (
                path.iter().map(segment).collect(),
                stroke.unwrap_or_default(),
                dash.unwrap_or_default(),
            );
            format!("<path d=\"{path}\" fill=\"{}\"{stroke}{dash}/>\n", paint(*fill))
        }
        Item::Text { run, at, style } => {
            let anchor = ["start", "middle", "end"][(style.anchor * 2.0) as usize];
            let weight = if style.bold { r#" font-weight="600""# } else { "" };
            let (x, y, size, fill) =
                (number(at.0), number(at.1), number(style.size), paint(Some(style.colour)));
            let text = escape(&run.text);
            format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" text-anchor=\"{anchor}\" fill=\"{fill}\"{weight}>{text}</text>\n"
            )
        }
        Item::Moving { items, track } => {
            let (values, seconds) = (
                track.iter().copied().map(pair).collect::<Vec<_>>().join(";"),
                number(BEAT * (track.len() - 1) as f32),
            );
            format!(
                "<g>\n<animateTransform attributeName=\"transform\" type=\"translate\" values=\"{values}\" dur=\"{seconds}s\" repeatCount=\"indefinite\"/>\n{}</g>\n",
                items.iter().map(element).collect::<String>()
            )
        }
    }
}

pub(crate) fn render(sheet: &Sheet, title: &str) -> String {
    let (width, height, title) = (sheet.width.ceil(), sheet.height.ceil(), escape(title));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         role=\"img\" font-family=\"Inter, Helvetica, Arial, sans-serif\">\n<title>{title}</title>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#ffffff\"/>\n{}</svg>\n",
        sheet.items.iter().map(element).collect::<String>()
    )
}
