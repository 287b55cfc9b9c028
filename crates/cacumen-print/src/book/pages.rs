//! The pages of a book as they fill: margins, running heads, page numbers and bookmarks.

use super::{BookOptions, isbn, shop};
use crate::canvas::{Area, BLACK, Canvas, LEADING, Medium, Sheet, Style, pen};
use crate::figure::shapes::Symbols;
use crate::font::Fonts;
use cacumen_core::{Error, Result, bad_input, say};

pub(super) struct Pages<'a> {
    fonts: &'a Fonts<'a>,
    medium: Medium,
    pub options: &'a BookOptions,
    pub title: &'a str,
    /// Whether they face each other across a spine.
    pub is_bound: bool,
    /// The margin at the spine.
    gutter: Option<f32>,
    /// Which copy of a worksheet is being set.
    pub sheet: Option<usize>,
    pub canvases: Vec<Canvas<'a>>,
    pub bookmarks: Vec<(String, usize)>,
}

/// The room that is left for running text, which goes on to new pages under one heading.
pub(super) struct Flow<'h> {
    pub heading: &'h str,
    pub area: Area,
}

/// What a worksheet asks.
pub(super) struct Tasks {
    pub sentences: Vec<String>,
    /// What stands for the digits, and for how many.
    pub symbols: Option<(Symbols, u8)>,
}

impl<'a> Pages<'a> {
    /// Loose pages have no `gutter`.
    pub fn new(
        fonts: &'a Fonts<'a>,
        options: &'a BookOptions,
        title: &'a str,
        medium: Medium,
        gutter: Option<f32>,
    ) -> Self {
        let is_bound = gutter.is_some();
        let canvases = Vec::new();
        let bookmarks = Vec::new();
        Self { fonts, medium, options, title, is_bound, gutter, sheet: None, canvases, bookmarks }
    }

    pub fn body(&self) -> Style {
        Style::new(self.options.text_sizes().0)
    }

    pub fn small(&self) -> Style {
        Style::new(self.smallest().max(8.0).max(self.body().size * 0.72))
    }

    /// The size under which no text may be.
    pub fn smallest(&self) -> f32 {
        self.options.text_sizes().1
    }

    /// The newest page.
    pub fn canvas(&mut self) -> &mut Canvas<'a> {
        self.canvases.last_mut().expect("a page is started before it is drawn on")
    }

    /// A canvas that is no page, for measuring.
    pub fn scratch(&self) -> Canvas<'a> {
        Canvas::new(self.fonts, self.medium)
    }

    /// Starts a blank page, and gives the area inside its margins. Odd pages have the spine on their left.
    pub fn blank(&mut self) -> Area {
        let paper = &self.options.paper;
        let (outer, top) = match self.options.print_shop {
            _ if paper.is_large() => (42.0, 40.0),
            Some(_) => (shop::MARGIN, shop::MARGIN + 2.0),
            None => (32.0, 30.0),
        };
        let inner = self.gutter.unwrap_or(outer);
        let x = if self.canvases.len().is_multiple_of(2) { inner } else { outer };
        self.canvases.push(self.scratch());
        Area::new(x, top, paper.width - inner - outer, paper.height - 2.0 * top)
    }

    /// Makes a bookmark for the next page.
    pub fn bookmark(&mut self, title: &str) {
        self.bookmarks.push((title.to_owned(), self.canvases.len()));
    }

    /// Text on one line, cut short if need be.
    pub fn clipped(&self, text: &str, width: f32, style: Style) -> String {
        let lines = self.scratch().wrap(text, width - style.size, style);
        let is_cut = lines.len() > 1;
        let shown =
            [lines.first().map_or("", String::as_str), if is_cut { "…" } else { "" }].concat();
        if self.scratch().width(&shown, style) > width { String::new() } else { shown }
    }

    /// The error for a text of the user's that has no room.
    pub fn too_long(&self, option: &'static str) -> Error {
        bad_input!(
            DoesNotFit,
            "{} is too long for a page of {}‖: shorten it, or choose larger ‹paper›",
            "{} no cabe en una página de {}‖: acórtalo o elige un ‹paper› mayor",
            format_args!("‹{option}›"),
            self.options.paper
        )
        .naming([option])
    }

    /// What loose pages say at their foot, since they have no copyright page.
    pub fn imprint(&self) -> String {
        let BookOptions { author, copyright, isbn, .. } = self.options;
        let isbn = isbn.as_deref().map(|isbn| format!("ISBN {}", isbn::without_label(isbn)));
        let parts = [author.clone(), copyright.clone(), isbn];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// Starts a page with its number. Gives the area above its foot, and the outer side: 0 or 1.
    pub fn numbered(&mut self) -> (Area, f32) {
        let area = self.blank();
        let small = self.small();
        let number = self.canvases.len();
        let outside = if self.is_bound { (number % 2) as f32 } else { 1.0 };
        let foot = area.y + area.height - small.size / 2.0;
        // A pupil gets one sheet of the set, and it has its own number.
        if self.sheet.is_none() {
            let at = (area.at(outside, 0.0).0, foot);
            self.canvas().text(&number.to_string(), at, small.anchor(outside));
        }
        let mut height = area.height - small.size * 2.0;
        if !self.is_bound {
            let imprint = self.imprint();
            let width = area.width - small.size * 3.0;
            for (line, above) in
                self.canvas().wrap(&imprint, width, small).iter().rev().zip(0u8..=9)
            {
                let rise = f32::from(above) * small.size * LEADING;
                self.canvas().text(line, (area.x, foot - rise), small);
                height = area.height - small.size * 2.0 - rise;
            }
        }
        (Area { height, ..area }, outside)
    }

    /// Starts a page of a section, and gives the area between its head and its foot.
    pub fn start(&mut self, section: &str) -> Area {
        let (area, outside) = self.numbered();
        let small = self.small();
        let body = self.body();
        let section = self.clipped(section, area.width, body.bold());
        let room = area.width - self.canvas().width(&section, body.bold()) - 12.0;
        let title = self.clipped(self.title, room, small);
        let canvas = self.canvas();
        let head = area.y + body.size / 2.0;
        let under = area.below(body.size * 1.5);
        canvas.text(&section, (area.at(outside, 0.0).0, head), body.bold().anchor(outside));
        canvas.text(&title, (area.at(1.0 - outside, 0.0).0, head), small.anchor(1.0 - outside));
        canvas.lines([(under.at(0.0, 0.0), under.at(1.0, 0.0))], pen(BLACK, 0.0));
        under.below(10.0)
    }

    /// Starts running text on a new page, with a bookmark.
    pub fn flow<'h>(&mut self, heading: &'h str) -> Flow<'h> {
        self.bookmark(heading);
        Flow { heading, area: self.start(heading) }
    }

    /// Turns the page unless so much of it is left.
    pub fn need(&mut self, flow: &mut Flow<'_>, height: f32) {
        if height > flow.area.height {
            flow.area = self.start(flow.heading);
        }
    }

    /// Sets a paragraph, which is broken across pages only if it is long.
    pub fn write(&mut self, flow: &mut Flow<'_>, text: &str, indent: f32, style: Style) {
        let indent = indent.min(flow.area.width / 2.0);
        let lines = self.canvas().wrap(text, flow.area.width - indent, style);
        let pitch = style.size * LEADING;
        self.need(flow, lines.len().min(3) as f32 * pitch);
        for line in lines {
            self.need(flow, pitch);
            self.canvas().text(&line, (flow.area.x + indent, flow.area.y + pitch / 2.0), style);
            flow.area = flow.area.below(pitch);
        }
    }

    /// Starts a loose page with its title, and the number of its copy.
    pub fn start_loose(&mut self) -> Result<Area> {
        let area = self.numbered().0;
        let body = self.body();
        let title = self.title;
        let options = self.options;
        let mut head = area;
        let large = Style::new(body.size * 1.7).bold();
        if let Some(sheet) = self.sheet {
            let label = say!(options.lang, "Sheet {sheet}", "Hoja {sheet}");
            let at = (area.x + area.width, area.y + large.size * 0.78);
            self.canvas().text(&label, at, body.bold().anchor(1.0));
            head.width -= self.canvas().width(&label, body.bold()) + body.size;
        }
        let mut height = self.canvas().paragraph(title, head, large);
        if height > area.height * 0.6 {
            return Err(self.too_long("title"));
        }
        if let Some(subtitle) = &options.subtitle {
            height += self.canvas().paragraph(subtitle, area.below(height), body);
        }
        Ok(area.below(height + body.size * 0.9))
    }

    /// Starts a worksheet: its title, lines for a name and a date, and the tasks.
    pub fn start_worksheet(&mut self, tasks: &Tasks) -> Result<Area> {
        let mut area = self.start_loose()?;
        let body = self.body();
        let lang = self.options.lang;
        let task_style = Style::new((body.size - 1.5).max(self.smallest()));
        let canvas = self.canvas();
        for (label, from, to) in
            [(lang.pick("Name", "Nombre"), 0.0, 0.6), (lang.pick("Date", "Fecha"), 0.64, 1.0)]
        {
            let (x, y) = area.at(from, 0.0);
            let base = area.y + body.size * 0.9;
            canvas.text(label, (x, y + body.size / 2.0), body);
            let start = x + canvas.width(label, body) + 4.0;
            canvas.lines([((start, base), (area.at(to, 0.0).0, base))], pen(BLACK, 0.0));
        }
        area = area.below(body.size * LEADING + 4.0);
        Ok(self.tell(area, tasks, task_style))
    }

    /// Sets some tasks at the top of `area`, and gives what is left of it.
    pub fn tell(&mut self, mut area: Area, tasks: &Tasks, style: Style) -> Area {
        for task in &tasks.sentences {
            area = area.below(self.canvas().paragraph(task, area, style) + 3.0);
        }
        area.below(self.legend(area, tasks.symbols) + 3.0)
    }

    /// Draws the first symbols in a row, and gives its height.
    pub fn legend(&mut self, area: Area, symbols: Option<(Symbols, u8)>) -> f32 {
        let Some((symbols, count)) = symbols else { return 0.0 };
        let side = self.body().size * 1.7;
        for digit in 1..=count {
            let x = area.x + 3.0 + f32::from(digit - 1) * side * 1.6;
            symbols.draw(self.canvas(), digit, Area::new(x, area.y + 4.0, side, side), true);
        }
        side + 11.0
    }

    pub fn finish(self) -> (Vec<Sheet>, Vec<(String, usize)>) {
        let paper = &self.options.paper;
        let sheets = self.canvases.into_iter().map(|it| it.finish(paper.width, paper.height));
        (sheets.collect(), self.bookmarks)
    }
}
