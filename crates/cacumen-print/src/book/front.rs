//! The front matter: the title page, the copyright page and the contents.

use super::pages::{Flow, Pages};
use super::{Entry, isbn};
use crate::canvas::{Area, BLACK, GREY, LEADING, Pen, Style, pen};
use cacumen_core::{Lang, Result, say};

/// How many puzzles there are, and their levels.
pub(super) fn summary(entries: &[Entry], lang: Lang) -> [String; 2] {
    let levels = || entries.iter().map(|entry| entry.level);
    let [first, last] =
        [levels().min(), levels().max()].map(|level| level.map_or("", |it| it.title(lang)));
    [
        match entries.len() {
            1 => say!(lang, "1 puzzle", "1 puzle"),
            count => say!(lang, "{count} puzzles", "{count} puzles"),
        },
        if first == last {
            first.to_owned()
        } else {
            say!(lang, "From {first} to {last}", "De {first} a {last}")
        },
    ]
}

impl Pages<'_> {
    /// Sets one of the user's texts as large as `area` allows, and gives the height that it took.
    fn display(
        &mut self,
        option: &'static str,
        text: &str,
        area: Area,
        style: Style,
    ) -> Result<f32> {
        let least = self.small().size;
        let centred = style.anchor(0.5);
        let style = self.canvas().shrunk(text, area, centred, least);
        let style = style.ok_or_else(|| self.too_long(option))?;
        Ok(self.canvas().paragraph(text, area, style))
    }

    pub fn title_page(&mut self, entries: &[Entry]) -> Result<()> {
        let page = self.blank();
        let body = self.body();
        let options = self.options;
        let is_long = self.title.chars().count() > 60 || options.subtitle.is_some();
        let mut area = page.below(page.height * if is_long { 0.14 } else { 0.24 });
        let band = |area: Area, share: f32| Area { height: page.height * share, ..area };
        let large = Style::new(page.width.min(page.height * 0.7) * 0.105).bold();
        area = area.below(self.display("title", self.title, band(area, 0.3), large)?);
        if let Some(subtitle) = &options.subtitle {
            let below = band(area.below(6.0), 0.17);
            let style = Style::new(body.size * 1.6);
            area = area.below(6.0 + self.display("subtitle", subtitle, below, style)?);
        }
        area = area.below(page.height * 0.036);
        self.canvas().lines([(area.at(0.42, 0.0), area.at(0.58, 0.0))], pen(BLACK, 2.0));
        area = area.below(page.height * 0.036);
        let [amount, levels] = summary(entries, options.lang);
        let style = Style::new(body.size * 1.4).anchor(0.5);
        area = area.below(self.canvas().paragraph(&amount, area, style) + 3.0);
        self.canvas().paragraph(&levels, area, body.anchor(0.5));
        if let Some(author) = &options.author {
            self.display("author", author, page.band(0.86, 1.0), style.bold())?;
        }
        if self.has_copyright_page() { self.copyright_page() } else { Ok(()) }
    }

    fn has_copyright_page(&self) -> bool {
        let options = self.options;
        [&options.author, &options.subtitle, &options.isbn, &options.copyright]
            .iter()
            .any(|text| text.is_some())
    }

    fn colophon(&self) -> Option<String> {
        let lang = self.options.lang;
        (!self.options.no_colophon).then(|| say!(lang, "Made with cacumen.", "Hecho con cacumen."))
    }

    /// The back of the title page, whose text stands at its foot.
    fn copyright_page(&mut self) -> Result<()> {
        let page = self.blank();
        let options = self.options;
        let style = Style::new((self.body().size - 1.5).max(self.smallest()));
        let notice = options.copyright.clone().or_else(|| {
            let owner = options.author.as_deref()?.trim().trim_end_matches('.');
            Some(say!(
                options.lang,
                "© {owner}. All rights reserved.",
                "© {owner}. Todos los derechos reservados."
            ))
        });
        let isbn =
            options.isbn.as_deref().map(|isbn| format!("ISBN {}", isbn::without_label(isbn)));
        let mut blocks = vec![(self.title.to_owned(), style.bold(), 0.0)];
        let names = [&options.subtitle, &options.author].into_iter().flatten();
        blocks.extend(names.map(|name| (name.clone(), style, 0.0)));
        for text in [notice, isbn, self.colophon()].into_iter().flatten() {
            let gaps = std::iter::once(style.size).chain(std::iter::repeat(style.size * 0.3));
            blocks.extend(text.lines().zip(gaps).map(|(line, gap)| (line.to_owned(), style, gap)));
        }
        let scratch = self.scratch();
        let heights =
            blocks.iter().map(|(text, style, gap)| gap + scratch.height(text, page.width, *style));
        let spare = page.height - heights.sum::<f32>();
        if spare < 0.0 {
            return Err(self.too_long("copyright"));
        }
        let mut area = page.below(spare);
        for (text, style, gap) in blocks {
            area = area.below(gap + self.canvas().paragraph(&text, area.below(gap), style));
        }
        Ok(())
    }

    /// A heading inside running text, which is never left alone at the foot of a page.
    pub fn subheading(&mut self, flow: &mut Flow<'_>, text: &str, follows: f32) {
        let style = Style::new(self.body().size * 1.2).bold();
        flow.area = flow.area.below(style.size * 0.6);
        self.need(flow, style.size * 1.7 + follows);
        self.write(flow, text, 0.0, style);
        flow.area = flow.area.below(style.size * 0.3);
    }

    /// A line of the contents, with dots that lead to its page.
    fn contents_line(&mut self, flow: &mut Flow<'_>, name: &str, page: usize) {
        let body = self.body();
        let page = page.to_string();
        let pitch = body.size * LEADING;
        let lines = self.canvas().wrap(name, flow.area.width - body.size * 3.0, body);
        self.need(flow, lines.len() as f32 * pitch);
        lines.iter().for_each(|line| self.write(flow, line, 0.0, body));
        let canvas = self.canvas();
        let (right, y) = flow.area.at(1.0, 0.0);
        canvas.text(&page, (right, y - pitch / 2.0), body.anchor(1.0));
        let from = flow.area.x + lines.last().map_or(0.0, |line| canvas.width(line, body)) + 5.0;
        let to = right - canvas.width(&page, body) - 5.0;
        let base = y - pitch * 0.26;
        canvas
            .lines([((to, base), (from.min(to), base))], Pen { dash: Some(1.2), ..pen(GREY, 0.0) });
        flow.area = flow.area.below(body.size * 0.3);
    }

    /// The contents: below what is on the page if they fit there, and otherwise on a page of their
    /// own. `contents` has each part's name and page.
    pub fn contents(&mut self, room: Option<Area>, contents: &[(String, usize)]) {
        let body = self.body();
        let title = self.options.lang.pick("Contents", "Índice");
        let height = (contents.len() + 4) as f32 * body.size * (LEADING + 0.3);
        let mut flow = match room.filter(|room| height <= room.height) {
            Some(room) => {
                let mut flow = Flow { heading: title, area: room.below(body.size) };
                self.subheading(&mut flow, title, 0.0);
                flow
            }
            None => self.open(title),
        };
        contents.iter().for_each(|(name, page)| self.contents_line(&mut flow, name, page + 1));
        if let Some(colophon) = self.colophon().filter(|_| !self.has_copyright_page()) {
            flow.area = flow.area.below(body.size * 1.7);
            self.write(&mut flow, &colophon, 0.0, self.small());
        }
    }
}
