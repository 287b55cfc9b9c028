//! The words of the front, the spine and the back.

use super::{BLEED, Cover};
use crate::book::entry::Kind;
use crate::book::front::summary;
use crate::book::trim::INCH;
use crate::canvas::{Area, LEADING, Style, WHITE};
use cacumen_core::{Result, bad_input, say};

/// How far text stays from a trimmed edge or a fold.
const SAFE: f32 = 0.5 * INCH + 2.0;
/// The same on the spine, across it.
const SPINE_SAFE: f32 = 0.0625 * INCH;
const SMALLEST: f32 = 8.0;
const SMALLEST_ON_SPINE: f32 = 7.0;
/// The room that a shop needs for its barcode, and how far that lies from the fold and the foot.
const BARCODE: (f32, f32) = (2.0 * INCH, 1.2 * INCH);
const BARCODE_INSET: f32 = 0.25 * INCH;
/// The lines of a title stand closer than those of running text.
const TITLE_LEADING: f32 = 1.08;

impl Cover<'_> {
    /// The style at which one of the user's texts fits.
    fn fitted(&self, option: &'static str, text: &str, area: Area, style: Style) -> Result<Style> {
        self.canvas.shrunk(text, area, style, SMALLEST).ok_or_else(|| {
            bad_input!(
                DoesNotFit,
                "{} is too long for the cover: shorten it",
                "{} no cabe en la cubierta: acórtalo",
                format_args!("‹{option}›")
            )
            .naming([option])
        })
    }

    fn centred(
        &mut self,
        option: &'static str,
        text: &str,
        area: Area,
        style: Style,
    ) -> Result<()> {
        let style = self.fitted(option, text, area, style.anchor(0.5))?;
        let spare = area.height - self.canvas.height(text, area.width, style);
        self.canvas.paragraph(text, area.below(spare / 2.0), style);
        Ok(())
    }

    /// The title and the subtitle, in the middle of `area`.
    fn titles(&mut self, area: Area, unit: f32) -> Result<()> {
        let subtitle = self.book.options.subtitle.as_deref().unwrap_or_default();
        let style = Style::new(unit * 4.6).anchor(0.5).colour(self.palette.accent);
        let under = self.fitted("subtitle", subtitle, area.band(0.0, 0.36), style)?;
        let below = self.canvas.height(subtitle, area.width, under);
        let room = Area { height: (area.height - below - unit) * LEADING / TITLE_LEADING, ..area };
        let style = Style::new(unit * 18.0).bold().anchor(0.5).colour(WHITE);
        let style = self.fitted("title", &self.title, room, style)?;
        let (lines, pitch) =
            (self.canvas.wrap_evenly(&self.title, area.width, style), style.size * TITLE_LEADING);
        let mut area = area.below((area.height - below - unit - lines.len() as f32 * pitch) / 2.0);
        for line in lines {
            self.canvas.text(&line, (area.centre().0, area.y + pitch / 2.0), style);
            area = area.below(pitch);
        }
        self.canvas.paragraph(subtitle, area.below(unit), under);
        Ok(())
    }

    pub(super) fn front(&mut self, panel: Area) -> Result<()> {
        let (options, safe) = (&self.book.options, panel.inset(SAFE));
        let unit = panel.width.min(panel.height * 0.72) / 100.0;
        self.titles(safe.band(0.0, 0.31), unit)?;
        let art = safe.band(0.335, 0.85);
        match self.options.cover_image.as_ref().map(|file| &file.0) {
            Some(file) => {
                self.photo(file, Area { x: panel.x, width: panel.width + BLEED, ..art })?
            }
            None => self.fan(art),
        }
        let [amount, levels] = summary(&self.book.entries, options.lang);
        let print = options.large_print.then(|| say!(options.lang, "Large print", "Letra grande"));
        let facts = [Some(amount), Some(levels), print].into_iter().flatten();
        let facts = facts.collect::<Vec<_>>().join("  ·  ");
        let style = Style::new(unit * 4.2).bold().anchor(0.5).colour(self.palette.ground);
        let style = self.canvas.fit(&facts, safe.width - unit * 9.0, style);
        let (width, height) = (self.canvas.width(&facts, style) + unit * 9.0, style.size * 2.3);
        let (x, y) = art.at(0.5, 1.0);
        let ribbon = Area::new(x - width / 2.0, y - height / 2.0, width, height);
        self.canvas.rect(ribbon, height / 2.0, Some(self.palette.accent), None);
        self.canvas.text(&facts, ribbon.centre(), style);
        let author = options.author.as_deref().unwrap_or_default();
        self.centred(
            "author",
            author,
            safe.band(0.91, 1.0),
            Style::new(unit * 5.0).bold().colour(WHITE),
        )
    }

    /// The title and the author, reading downwards. `may_have_text` is the shop's word on it.
    pub(super) fn spine(&mut self, panel: Area, may_have_text: bool) -> Result<()> {
        // From an accent to a descender, a line of text is a little more than an em high.
        let largest = ((panel.width - 2.0 * SPINE_SAFE) / 1.2).min(20.0);
        if !may_have_text || largest < SMALLEST_ON_SPINE {
            self.notes.push(bad_input!(
                DoesNotFit,
                "the spine is too thin for text, and is left blank: that takes about 110 pages",
                "el lomo es demasiado fino para llevar texto, y queda en blanco: hacen falta unas 110 páginas"
            ));
            return Ok(());
        }
        let one_line = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let (title, length) = (one_line(&self.title), panel.height - 2.0 * SAFE);
        let least = largest.min(SMALLEST);
        let size_with = |author: &str| {
            let ems = self.canvas.width(&title, Style::new(1.0).bold())
                + self.canvas.width(author, Style::new(1.0))
                + if author.is_empty() { 0.0 } else { 3.0 };
            Some(largest.min(length / ems)).filter(|&size| size >= least)
        };
        let author = one_line(self.book.options.author.as_deref().unwrap_or_default());
        let fitting =
            [&*author, ""].into_iter().find_map(|author| Some((author, size_with(author)?)));
        let Some((author, size)) = fitting else {
            let share = length / self.canvas.width(&title, Style::new(least).bold());
            let most = (title.chars().count() as f32 * share) as usize;
            return Err(bad_input!(
                DoesNotFit,
                "‹title› is too long for the spine: shorten it to about {most} characters, and move the rest to ‹subtitle›",
                "‹title› no cabe en el lomo: déjalo en unos {most} caracteres y pasa el resto a ‹subtitle›"
            ));
        };
        let (style, accent) = (Style::new(size).colour(WHITE), self.palette.accent);
        let anchor = if author.is_empty() { 0.5 } else { 0.0 };
        self.canvas.turned(panel.centre(), (0.0, 1.0), |canvas| {
            canvas.text(&title, ((anchor - 0.5) * length, 0.0), style.bold().anchor(anchor));
            canvas.text(author, (length / 2.0, 0.0), style.colour(accent).anchor(1.0));
        });
        Ok(())
    }

    /// What the book holds: its kinds of puzzle or, if there is one, its levels.
    fn selling_points(&self) -> Vec<String> {
        let (entries, options) = (&self.book.entries, &self.book.options);
        let lang = options.lang;
        let kinds: Vec<Kind> = entries.iter().map(|entry| entry.kind()).collect();
        let is_mixed = options.chapters && kinds.iter().any(|kind| *kind != kinds[0]);
        let names = entries.iter().zip(&kinds).map(|(entry, kind)| match is_mixed {
            true => kind.name(lang),
            false => entry.level.title(lang).to_owned(),
        });
        let names: Vec<String> = names.collect();
        let counts = names.chunk_by(|a, b| a == b).map(|run| format!("{}: {}", run[0], run.len()));
        let hints = lang.pick(
            "A QR code for hints by each puzzle",
            "Un código QR con pistas junto a cada puzle",
        );
        let extras = [
            options
                .large_print
                .then(|| say!(lang, "Large print throughout", "Todo en letra grande")),
            options.qr.is_some().then(|| hints.to_owned()),
        ];
        let counts: Vec<String> = counts.collect();
        let counts = if counts.len() > 6 { vec![counts.join(" · ")] } else { counts };
        counts.into_iter().chain(extras.into_iter().flatten()).collect()
    }

    fn usual_blurb(&self) -> String {
        let [amount, _] = summary(&self.book.entries, self.book.options.lang);
        say!(
            self.book.options.lang,
            "{amount} for a pencil and a quiet moment. The rules are inside, every puzzle has been solved and graded, and none comes twice.",
            "{amount} para un lápiz y un rato tranquilo. Dentro están las reglas; cada puzle está comprobado y graduado, y ninguno se repite."
        )
    }

    pub(super) fn back(&mut self, panel: Area) -> Result<()> {
        let (right, bottom) = panel.inset(BARCODE_INSET).at(1.0, 1.0);
        let barcode = Area::new(right - BARCODE.0, bottom - BARCODE.1, BARCODE.0, BARCODE.1);
        self.canvas.rect(barcode, 0.0, Some(WHITE), None);
        let unit = panel.width.min(panel.height * 0.72) / 100.0;
        let safe = panel.inset(SAFE.max(unit * 11.0));
        let mut area = Area { height: barcode.y - unit * 4.0 - safe.y, ..safe };
        let (title, accent) = (self.title.clone(), self.palette.accent);
        let style = Style::new(unit * 6.0).bold().colour(accent);
        let style = self.fitted("title", &title, area.band(0.0, 0.25), style)?;
        area = area.below(self.canvas.paragraph(&title, area, style) + unit * 3.0);

        let blurb = self.options.blurb.clone().unwrap_or_else(|| self.usual_blurb());
        let points = self.selling_points();
        let height_at = |size: f32| -> f32 {
            let height = |text, width| self.canvas.height(text, width, Style::new(size).bold());
            let paragraphs = blurb.lines().map(|line| height(line, area.width) + size * 0.6);
            let points = points.iter().map(|it| height(it, area.width - size * 1.4) + size * 0.25);
            paragraphs.chain(points).sum::<f32>() + size * 0.4
        };
        let mut sizes =
            (0..=20).map(|step| SMALLEST + (unit * 3.0 - SMALLEST) * (1.0 - step as f32 / 20.0));
        let size = sizes.find(|&size| height_at(size) <= area.height).ok_or_else(|| {
            bad_input!(
                DoesNotFit,
                "the text of the back cover has no room‖: give a shorter ‹blurb›, or choose larger ‹paper›",
                "el texto de la contracubierta no cabe‖: da un ‹blurb› más corto o elige un ‹paper› mayor"
            )
        })?;
        let style = Style::new(size).colour(WHITE);
        for line in blurb.lines() {
            area = area.below(self.canvas.paragraph(line, area, style) + size * 0.6);
        }
        area = area.below(size * 0.4);
        for point in &points {
            let bullet =
                Area::around((area.x + size * 0.3, area.y + size * LEADING / 2.0), size * 0.3);
            self.canvas.rect(bullet, size * 0.14, Some(accent), None);
            let height = self.canvas.paragraph(point, area.beside(size * 1.4), style.bold());
            area = area.below(height + size * 0.25);
        }
        self.sample(area.below(unit * 4.0));
        Ok(())
    }
}
