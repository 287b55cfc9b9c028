//! Shapes and text, in points from the top left, before any file format.

pub(crate) use crate::path::{Point, Segment};

use crate::font::{CAP_HEIGHT, Fonts, Run};
use cacumen_core::Line;
use std::sync::Arc;

pub(crate) type Colour = [u8; 3];

pub(crate) const BLACK: Colour = [0; 3];
pub(crate) const WHITE: Colour = [255; 3];
pub(crate) const DARK: Colour = [70; 3];
pub(crate) const GREY: Colour = [140; 3];
pub(crate) const PALE: Colour = [226; 3];
/// These two differ in lightness too, and no common colour blindness confuses them.
pub(crate) const BLUE: Colour = [0, 94, 160];
pub(crate) const RED: Colour = [190, 52, 16];

/// The thinnest line that every print shop accepts, in points.
const THINNEST_IN_PRINT: f32 = 0.75;

/// What a canvas is drawn for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Medium {
    Screen,
    /// Paper: no line is too thin to print, and dark grey is solid black, which needs no dots.
    Colour,
    /// The same, in black ink alone.
    BlackInk,
}

/// A colour as black ink shows it. A faint tint stays apart from a stronger one, and from paper.
fn in_black_ink(colour: Colour) -> Colour {
    let [red, green, blue] = colour.map(u32::from);
    let lightness = ((3 * red + 6 * green + blue) / 10) as u8;
    match red.max(green).max(blue) - red.min(green).min(blue) {
        0 => colour,
        _ if lightness < 128 => BLACK,
        1..20 => [229; 3],
        _ => [lightness.min(200); 3],
    }
}

/// The distance between lines of text, in ems.
pub(crate) const LEADING: f32 = 1.36;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn around((x, y): Point, radius: f32) -> Self {
        Self::new(x - radius, y - radius, 2.0 * radius, 2.0 * radius)
    }

    /// The point at these fractions of the width and height.
    pub fn at(self, across: f32, down: f32) -> Point {
        (self.x + across * self.width, self.y + down * self.height)
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    pub fn inset(self, by: f32) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2.0 * by, self.height - 2.0 * by)
    }

    /// What is left beside the left `width`.
    pub fn beside(self, width: f32) -> Self {
        Self { x: self.x + width, width: self.width - width, ..self }
    }

    /// The band between two fractions of the height.
    pub fn band(self, from: f32, to: f32) -> Self {
        Self { y: self.at(0.0, from).1, height: (to - from) * self.height, ..self }
    }

    /// What is left below the top `height`.
    pub fn below(self, height: f32) -> Self {
        Self { y: self.y + height, height: self.height - height, ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pen {
    pub colour: Colour,
    pub width: f32,
    /// The length of a dash and of a gap.
    pub dash: Option<f32>,
    /// Whether its ends and joins are round.
    pub round: bool,
}

pub(crate) fn pen(colour: Colour, width: f32) -> Pen {
    Pen { colour, width, dash: None, round: false }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub size: f32,
    pub bold: bool,
    pub colour: Colour,
    /// Which point of the text is placed: 0 its left end, 0.5 its middle, 1 its right end.
    pub anchor: f32,
}

impl Style {
    pub fn new(size: f32) -> Self {
        Self { size, bold: false, colour: BLACK, anchor: 0.0 }
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn anchor(self, anchor: f32) -> Self {
        Self { anchor, ..self }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Item {
    Shape {
        path: Vec<Segment>,
        fill: Option<Colour>,
        pen: Option<Pen>,
    },
    /// Text whose baseline's anchor is at `at`.
    Text {
        run: Arc<Run>,
        at: Point,
        style: Style,
    },
    /// Items that move: their offset at the start, and after each beat. A still shows the start.
    Moving {
        items: Vec<Item>,
        track: Vec<Point>,
    },
    /// Items that are turned and moved, by a matrix in the order of SVG and PDF.
    Turned {
        items: Vec<Item>,
        matrix: [f32; 6],
    },
    /// A photograph that is stretched over `place`, and shows only inside `window`.
    Photo {
        file: Arc<Photo>,
        place: Area,
        window: Area,
    },
}

/// A whole JPEG, or a PNG that is upright and opaque.
#[derive(Debug)]
pub(crate) struct Photo {
    pub file: Vec<u8>,
    pub is_png: bool,
    /// Its width and height in pixels, once it is upright.
    pub size: (u32, u32),
    /// Turns the unit square as it is stored into that square upright.
    pub upright: [f32; 6],
}

/// A finished picture or page.
#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    pub width: f32,
    pub height: f32,
    pub items: Vec<Item>,
}

/// The items as a still picture shows them.
pub(crate) fn still(items: &[Item]) -> impl Iterator<Item = &Item> {
    items.iter().flat_map(|item| match item {
        Item::Moving { items, .. } => &items[..],
        other => std::slice::from_ref(other),
    })
}

/// Each text among the items, with its size.
pub(crate) fn texts(items: &[Item]) -> Box<dyn Iterator<Item = (&Run, f32)> + '_> {
    Box::new(items.iter().flat_map(|item| match item {
        Item::Text { run, style, .. } => Box::new(std::iter::once((&**run, style.size))),
        Item::Moving { items, .. } | Item::Turned { items, .. } => texts(items),
        _ => texts(&[]),
    }))
}

pub(crate) struct Canvas<'a> {
    fonts: &'a Fonts<'a>,
    medium: Medium,
    pub items: Vec<Item>,
}

impl<'a> Canvas<'a> {
    pub fn new(fonts: &'a Fonts<'a>, medium: Medium) -> Self {
        Self { fonts, medium, items: Vec::new() }
    }

    /// The width to which any thinner line is widened.
    pub fn thinnest(&self) -> f32 {
        if self.medium == Medium::Screen { 0.0 } else { THINNEST_IN_PRINT }
    }

    fn tone(&self, colour: Colour) -> Colour {
        if self.medium == Medium::BlackInk { in_black_ink(colour) } else { colour }
    }

    /// The colour of a line or of text.
    fn ink(&self, colour: Colour) -> Colour {
        if self.medium != Medium::Screen && colour == DARK { BLACK } else { self.tone(colour) }
    }

    pub fn shape(&mut self, path: Vec<Segment>, fill: Option<Colour>, pen: Option<Pen>) {
        let pen = pen.map(|pen| Pen {
            colour: self.ink(pen.colour),
            width: pen.width.max(self.thinnest()),
            ..pen
        });
        self.items.push(Item::Shape { path, fill: fill.map(|fill| self.tone(fill)), pen });
    }

    /// Draws round the origin, then turns that to face `(cos, sin)` and moves it to `(x, y)`.
    pub fn turned(&mut self, (x, y): Point, (cos, sin): Point, draw: impl FnOnce(&mut Self)) {
        let first = self.items.len();
        draw(self);
        let items = self.items.split_off(first);
        self.items.push(Item::Turned { items, matrix: [cos, sin, -sin, cos, x, y] });
    }

    pub fn finish(self, width: f32, height: f32) -> Sheet {
        Sheet { width, height, items: self.items }
    }

    /// Separate straight lines.
    pub fn lines(&mut self, lines: impl IntoIterator<Item = (Point, Point)>, pen: Pen) {
        let path =
            lines.into_iter().flat_map(|(from, to)| [Segment::Move(from), Segment::Line(to)]);
        self.shape(path.collect(), None, Some(pen));
    }

    /// One line through some points, with round ends and joins.
    pub fn stroke(&mut self, points: &[Point], pen: Pen) {
        let rest = points[1..].iter().map(|&point| Segment::Line(point));
        let path = [Segment::Move(points[0])].into_iter().chain(rest);
        self.shape(path.collect(), None, Some(Pen { round: true, ..pen }));
    }

    /// A line from `from` to `to` that is pulled towards `bend`.
    pub fn curve(&mut self, from: Point, bend: Point, to: Point, pen: Pen) {
        let path = vec![Segment::Move(from), Segment::Curve(bend, bend, to)];
        self.shape(path, None, Some(pen));
    }

    pub fn polygon(&mut self, corners: &[Point], fill: Option<Colour>, pen: Option<Pen>) {
        let edges = corners[1..].iter().map(|&corner| Segment::Line(corner));
        let path = [Segment::Move(corners[0])].into_iter().chain(edges).chain([Segment::Close]);
        self.shape(path.collect(), fill, pen);
    }

    /// A rectangle with corners of this radius. Half the side of a square makes a circle.
    pub fn rect(&mut self, area: Area, radius: f32, fill: Option<Colour>, pen: Option<Pen>) {
        let corners = [area.at(0.0, 0.0), area.at(1.0, 0.0), area.at(1.0, 1.0), area.at(0.0, 1.0)];
        if radius == 0.0 {
            return self.polygon(&corners, fill, pen);
        }
        let mut path = Vec::new();
        for ((x, y), (dx, dy)) in
            corners.into_iter().zip([(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)])
        {
            // The outline leaves the corner along (dx, dy), and came a quarter turn before that.
            let before = |by: f32| (x - dy * by, y + dx * by);
            let after = |by: f32| (x + dx * by, y + dy * by);
            path.push(if path.is_empty() {
                Segment::Move(before(radius))
            } else {
                Segment::Line(before(radius))
            });
            path.push(Segment::Curve(before(0.448 * radius), after(0.448 * radius), after(radius)));
        }
        path.push(Segment::Close);
        self.shape(path, fill, pen);
    }

    pub fn cross(&mut self, area: Area, pen: Pen) {
        self.lines(
            [(area.at(0.0, 0.0), area.at(1.0, 1.0)), (area.at(1.0, 0.0), area.at(0.0, 1.0))],
            pen,
        );
    }

    pub fn width(&self, text: &str, style: Style) -> f32 {
        self.fonts.shape(text, style.bold).width() * style.size
    }

    /// One line of text, with the middle of its capitals at the height of `at`.
    pub fn text(&mut self, text: &str, (x, y): Point, style: Style) {
        let run = self.fonts.shape(text, style.bold);
        let style = style.colour(self.ink(style.colour));
        self.items.push(Item::Text { run, at: (x, y + style.size * CAP_HEIGHT / 2.0), style });
    }

    /// The style, made smaller if the text would be wider than `width`.
    pub fn fit(&self, text: &str, width: f32, style: Style) -> Style {
        Style { size: style.size * (width / self.width(text, style)).min(1.0), ..style }
    }

    /// Breaks text into lines at spaces, and inside any word that is too long for a line.
    pub fn wrap(&self, text: &str, width: f32, style: Style) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split([' ', '\n', '\t', '\r']).filter(|word| !word.is_empty()) {
            let is_long = self.width(word, style) > width;
            let pieces: Vec<&str> =
                if is_long { word.split_inclusive(|_| true).collect() } else { vec![word] };
            for (index, piece) in pieces.into_iter().enumerate() {
                let longer = lines
                    .last()
                    .map(|line| [line.as_str(), if index == 0 { " " } else { "" }, piece].concat());
                match longer.filter(|line| self.width(line, style) <= width).zip(lines.last_mut()) {
                    Some((longer, line)) => *line = longer,
                    None => lines.push(piece.to_owned()),
                }
            }
        }
        lines
    }

    /// As many lines as [`wrap`](Self::wrap) gives, of about one length, as centred text needs.
    pub fn wrap_evenly(&self, text: &str, width: f32, style: Style) -> Vec<String> {
        let full = self.wrap(text, width, style);
        let words = text.split_whitespace().map(|word| self.width(word, style));
        let longest = words.fold(0.0, f32::max);
        let narrower = (1..13).map(|step| width * (1.0 - 0.04 * step as f32));
        let tries = narrower.filter(|&width| width >= longest).map(|it| self.wrap(text, it, style));
        tries.take_while(|lines| lines.len() == full.len()).last().unwrap_or(full)
    }

    /// The height that [`paragraph`](Self::paragraph) takes at some width.
    pub fn height(&self, text: &str, width: f32, style: Style) -> f32 {
        self.wrap(text, width, style).len() as f32 * style.size * LEADING
    }

    /// The style at the largest size, down to `least`, at which the text fits `area`. A word is
    /// broken only if no size keeps it whole.
    pub fn shrunk(&self, text: &str, area: Area, style: Style, least: f32) -> Option<Style> {
        let sizes = std::iter::successors(Some(style.size.max(least)), |&size| {
            (size > least).then(|| (size * 0.95).max(least))
        });
        let mut fitting = sizes
            .map(|size| Style { size, ..style })
            .filter(|&style| self.height(text, area.width, style) <= area.height);
        let is_whole = |&style: &Style| {
            text.split_whitespace().all(|word| self.width(word, style) <= area.width)
        };
        fitting.clone().find(is_whole).or_else(|| fitting.next())
    }

    /// Wraps text from the top of `area`, and gives the height that it took.
    pub fn paragraph(&mut self, text: &str, area: Area, style: Style) -> f32 {
        let wrap = if style.anchor == 0.5 { Self::wrap_evenly } else { Self::wrap };
        let lines = wrap(self, text, area.width, style);
        let pitch = style.size * LEADING;
        for (index, line) in lines.iter().enumerate() {
            self.text(
                line,
                (area.at(style.anchor, 0.0).0, area.y + (index as f32 + 0.5) * pitch),
                style,
            );
        }
        lines.len() as f32 * pitch
    }

    /// Sets lines of reasoning from the top of `area`, and gives the height that they took.
    /// Suppositions are indented, and those inside others are folded under their summaries.
    pub fn reasoning(&mut self, lines: &[Line], area: Area, style: Style) -> f32 {
        lines.iter().filter(|line| line.depth < 2).fold(0.0, |height, line| {
            let indent = line.depth as f32 * style.size * 1.4;
            let area =
                Area { x: area.x + indent, width: area.width - indent, ..area.below(height) };
            height + self.paragraph(&line.text, area, style) + style.size * 0.2
        })
    }
}
