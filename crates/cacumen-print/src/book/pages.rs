//! The pages of a book as they fill: margins, running heads, page numbers and bookmarks.

use super::BookOptions;
use crate::canvas::{Area, BLACK, Canvas, DARK, GREY, LEADING, Sheet, Style, pen};
use crate::font::Fonts;
use cacumen_core::say;

pub(super) struct Pages<'a> {
    pub fonts: &'a Fonts<'a>,
    pub options: &'a BookOptions,
    pub title: &'a str,
    /// The margin at the spine.
    pub inner: f32,
    pub canvases: Vec<Canvas<'a>>,
    pub bookmarks: Vec<(String, usize)>,
}

impl<'a> Pages<'a> {
    pub fn body(&self) -> Style {
        Style::new(self.options.text_sizes().0)
    }

    pub fn small(&self) -> Style {
        Style::new(self.options.text_sizes().1.max(8.0)).colour(DARK)
    }

    /// The newest page.
    pub fn canvas(&mut self) -> &mut Canvas<'a> {
        self.canvases.last_mut().expect("a page is started before it is drawn on")
    }

    /// Starts a blank page, and gives the area inside its margins. Odd pages have the spine on their left.
    pub fn blank(&mut self) -> Area {
        let (width, height) = self.options.paper.size();
        let outer = if width > 500.0 { 42.0 } else { 32.0 };
        let inner = if self.options.worksheet { outer } else { self.inner };
        let x = if self.canvases.len().is_multiple_of(2) { inner } else { outer };
        self.canvases.push(Canvas::new(self.fonts));
        Area::new(x, outer - 2.0, width - inner - outer, height - 2.0 * outer + 4.0)
    }

    /// Makes a bookmark for the next page.
    pub fn bookmark(&mut self, title: &str) {
        self.bookmarks.push((title.to_owned(), self.canvases.len()));
    }

    /// Text on one line, cut short if need be.
    fn clipped(&mut self, text: &str, width: f32, style: Style) -> String {
        let lines = self.canvas().wrap(text, width - style.size, style);
        [lines.first().map_or("", String::as_str), if lines.len() > 1 { "…" } else { "" }].concat()
    }

    /// Starts a page with its number. Gives the area above its foot, and the outer side: 0 or 1.
    fn numbered(&mut self) -> (Area, f32) {
        let (area, small, options) = (self.blank(), self.small(), self.options);
        let number = self.canvases.len();
        let outside = if options.worksheet { 1.0 } else { (number % 2) as f32 };
        let foot = area.y + area.height - small.size / 2.0;
        self.canvas().text(
            &number.to_string(),
            (area.at(outside, 0.0).0, foot),
            small.anchor(outside),
        );
        if let Some(seed) = options.seed.as_ref().filter(|_| options.worksheet) {
            let note = self.clipped(
                &say!(options.lang, "Seed: {seed}", "Semilla: {seed}"),
                area.width - 40.0,
                small,
            );
            self.canvas().text(&note, (area.x, foot), small);
        }
        (Area { height: area.height - small.size * 2.0, ..area }, outside)
    }

    /// Starts a page of a section, and gives the area between its head and its foot.
    pub fn start(&mut self, section: &str) -> Area {
        let ((area, outside), small, body) = (self.numbered(), self.small(), self.body());
        let (head, room) = (
            area.y + body.size / 2.0,
            area.width - self.canvas().width(section, body.bold()) - 12.0,
        );
        let title = self.clipped(self.title, room, small);
        let (canvas, under) = (self.canvas(), area.below(body.size * 1.5));
        canvas.text(section, (area.at(outside, 0.0).0, head), body.bold().anchor(outside));
        canvas.text(&title, (area.at(1.0 - outside, 0.0).0, head), small.anchor(1.0 - outside));
        canvas.lines([(under.at(0.0, 0.0), under.at(1.0, 0.0))], pen(GREY, 0.5));
        under.below(10.0)
    }

    /// Starts a worksheet: its title, lines for a name and a date, and the task.
    pub fn start_worksheet(&mut self, task: &str) -> Area {
        let (area, body, title, lang) =
            (self.numbered().0, self.body(), self.title, self.options.lang);
        let task_style = Style::new((body.size - 1.5).max(self.options.text_sizes().1));
        let canvas = self.canvas();
        let mut area = area.below(
            canvas.paragraph(title, area, Style::new(body.size * 1.7).bold()) + body.size * 0.9,
        );
        for (label, from, to) in
            [(lang.pick("Name", "Nombre"), 0.0, 0.6), (lang.pick("Date", "Fecha"), 0.64, 1.0)]
        {
            let ((x, y), base) = (area.at(from, 0.0), area.y + body.size * 0.9);
            canvas.text(label, (x, y + body.size / 2.0), body.colour(DARK));
            canvas.lines(
                [((x + canvas.width(label, body) + 4.0, base), (area.at(to, 0.0).0, base))],
                pen(BLACK, 0.5),
            );
        }
        area = area.below(body.size * LEADING + 4.0);
        area.below(canvas.paragraph(task, area, task_style) + 6.0)
    }

    pub fn finish(self) -> (Vec<Sheet>, Vec<(String, usize)>) {
        let (width, height) = self.options.paper.size();
        (
            self.canvases.into_iter().map(|canvas| canvas.finish(width, height)).collect(),
            self.bookmarks,
        )
    }
}
