//! The words of the spine and the back.

use super::{Cover, CoverDesign};
use crate::book::Entry;
use crate::book::front::summary;
use crate::book::trim::INCH;
use crate::canvas::{Area, LEADING, Style, WHITE};
use cacumen_core::{Result, bad_input, say};

/// How far text stays from a trimmed edge or a fold.
pub(super) const SAFE: f32 = 0.5 * INCH + 2.0;
/// The same on the spine, across it.
const SPINE_SAFE: f32 = 0.0625 * INCH;
const SMALLEST: f32 = 8.0;
const SMALLEST_ON_SPINE: f32 = 7.0;
/// The room that a shop needs for its barcode, and how far that lies from the fold and the foot.
const BARCODE: (f32, f32) = (2.0 * INCH, 1.2 * INCH);
const BARCODE_INSET: f32 = 0.25 * INCH;

impl Cover<'_> {
    /// The style at which one of the user's texts fits.
    pub(super) fn fitted(
        &self,
        option: &'static str,
        text: &str,
        area: Area,
        style: Style,
    ) -> Result<Style> {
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
        let title = one_line(&self.title);
        let length = panel.height - 2.0 * SAFE;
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
        let style = Style::new(size).colour(self.palette.ink);
        let accent = self.palette.accent;
        let anchor = if author.is_empty() { 0.5 } else { 0.0 };
        self.canvas.turned(panel.centre(), (0.0, 1.0), |canvas| {
            canvas.text(&title, ((anchor - 0.5) * length, 0.0), style.bold().anchor(anchor));
            canvas.text(author, (length / 2.0, 0.0), style.colour(accent).anchor(1.0));
        });
        Ok(())
    }

    /// What the book holds: its kinds of puzzle or, if there is just one, its levels.
    fn selling_points(&self) -> Vec<String> {
        let book = self.book;
        let options = &book.options;
        let lang = options.lang;
        let is_mixed = book.entries.iter().any(|entry| entry.kind() != book.entries[0].kind());
        let side = |entry: &Entry| entry.clues().map(|clues| clues.size().side());
        let has_other_sizes = book.entries.iter().filter_map(side).any(|side| side != 9);
        let name = |entry: &Entry| {
            let size = if has_other_sizes && side(entry) == Some(9) { " 9×9" } else { "" };
            if is_mixed {
                entry.kind().name(lang) + size
            } else {
                entry.level.title(lang).to_owned()
            }
        };
        let mut names: Vec<String> = book.entries.iter().map(name).collect();
        let first_places = names.clone();
        names.sort_by_cached_key(|name| first_places.iter().position(|other| other == name));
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
            book.chapters.iter().any(|it| it.lesson.is_some()).then(|| {
                say!(lang, "Lessons with worked examples", "Lecciones con ejemplos resueltos")
            }),
        ];
        let counts: Vec<String> = counts.collect();
        let counts = if counts.len() > 6 { vec![counts.join(" · ")] } else { counts };
        counts.into_iter().chain(extras.into_iter().flatten()).collect()
    }

    fn usual_blurb(&self) -> String {
        let [amount, _] = summary(&self.book.entries, self.book.options.lang);
        let lang = self.book.options.lang;
        match self.options.cover_design {
            CoverDesign::Cards => say!(
                lang,
                "{amount} for a pencil and a quiet moment. The rules are inside, every puzzle has been solved and graded, and none comes twice.",
                "{amount} para un lápiz y un rato tranquilo. Dentro están las reglas; cada puzle está comprobado y graduado, y ninguno se repite."
            ),
            CoverDesign::Classic => say!(
                lang,
                "Settle in with {amount}, clearly printed and with room to write. Logic alone solves every one, so take your time.",
                "{amount} impresos con claridad y con sitio para escribir. Todos se resuelven solo con lógica, así que tómate tu tiempo."
            ),
            CoverDesign::Playful => say!(
                lang,
                "Grab a pencil! {amount} are waiting for you. A picture shows you how to play, and you never have to guess. Can you crack them all?",
                "¡Busca un lápiz! Te esperan {amount}. Un dibujo te enseña a jugar, y nunca hace falta adivinar. ¿Podrás con todos?"
            ),
        }
    }

    pub(super) fn back(&mut self, panel: Area) -> Result<()> {
        let (right, bottom) = panel.inset(BARCODE_INSET).at(1.0, 1.0);
        let barcode = Area::new(right - BARCODE.0, bottom - BARCODE.1, BARCODE.0, BARCODE.1);
        self.canvas.rect(barcode, 0.0, Some(WHITE), None);
        let unit = panel.width.min(panel.height * 0.72) / 100.0;
        let safe = panel.inset(SAFE.max(unit * 11.0));
        let mut area = Area { height: barcode.y - unit * 4.0 - safe.y, ..safe };
        let title = self.title.clone();
        let accent = self.palette.accent;
        if self.options.cover_design == CoverDesign::Playful {
            // The pictures would run through the words.
            self.canvas.rect(area.inset(-unit * 3.0), unit * 4.0, Some(self.palette.tile), None);
        }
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
        let style = Style::new(size).colour(self.palette.ink);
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
