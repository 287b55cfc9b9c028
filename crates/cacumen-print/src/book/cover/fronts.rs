//! The front of a cover, in each design.

use super::art::turn;
use super::panels::SAFE;
use super::{BLEED, Cover, CoverDesign};
use crate::book::front::summary;
use crate::canvas::{Area, BLACK, Colour, LEADING, Style, WHITE, pen};
use cacumen_core::{Result, say};

/// The lines of a title stand closer than those of running text.
const TITLE_LEADING: f32 = 1.08;
/// Black can be read on each.
const SWEETS: [Colour; 4] = [[255, 214, 64], [255, 150, 170], [150, 226, 130], [255, 176, 92]];

impl Cover<'_> {
    fn centred(
        &mut self,
        option: &'static str,
        text: &str,
        area: Area,
        style: Style,
    ) -> Result<()> {
        let style = self.fitted(option, text, area, style.anchor(0.5))?;
        let height = self.canvas.height(text, area.width, style);
        let spare = area.height - height;
        if self.options.cover_design == CoverDesign::Playful && height > 0.0 {
            // The pictures would run through the words.
            let clearing = Area { height, ..area.below(spare / 2.0) }.inset(-style.size * 0.3);
            self.canvas.rect(clearing, style.size * 0.6, Some(self.palette.tile), None);
        }
        self.canvas.paragraph(text, area.below(spare / 2.0), style);
        Ok(())
    }

    /// The title and the subtitle in their two colours, in the middle of `area`.
    fn titles(&mut self, area: Area, unit: f32, [ink, accent]: [Colour; 2]) -> Result<()> {
        let subtitle = self.book.options.subtitle.as_deref().unwrap_or_default();
        let style = Style::new(unit * 4.6).anchor(0.5).colour(accent);
        let under = self.fitted("subtitle", subtitle, area.band(0.0, 0.36), style)?;
        let below = self.canvas.height(subtitle, area.width, under);
        let room = Area { height: (area.height - below - unit) * LEADING / TITLE_LEADING, ..area };
        let style = Style::new(unit * 18.0).bold().anchor(0.5).colour(ink);
        let style = self.fitted("title", &self.title, room, style)?;
        let lines = self.canvas.wrap_evenly(&self.title, area.width, style);
        let pitch = style.size * TITLE_LEADING;
        let mut area = area.below((area.height - below - unit - lines.len() as f32 * pitch) / 2.0);
        for line in lines {
            self.canvas.text(&line, (area.centre().0, area.y + pitch / 2.0), style);
            area = area.below(pitch);
        }
        self.canvas.paragraph(subtitle, area.below(unit), under);
        Ok(())
    }

    /// Each line of the title on a bright plate that leans, over the subtitle.
    fn plates(&mut self, area: Area, unit: f32) -> Result<()> {
        let subtitle = self.book.options.subtitle.as_deref();
        let room = area.band(0.0, if subtitle.is_some() { 0.82 } else { 1.0 }).inset(unit);
        let inner = Area { width: room.width - unit * 9.0, ..room };
        let style =
            self.fitted("title", &self.title, inner, Style::new(unit * 19.0).bold().anchor(0.5))?;
        let lines = self.canvas.wrap_evenly(&self.title, inner.width, style);
        let pitch = style.size * LEADING;
        let top = room.centre().1 - pitch * (lines.len() as f32 - 1.0) / 2.0;
        for (index, line) in lines.iter().enumerate() {
            let width = self.canvas.width(line, style) + unit * 8.0;
            let plate = Area::new(-width / 2.0, -pitch * 0.48, width, pitch * 0.96);
            let centre = (room.centre().0, top + index as f32 * pitch);
            self.canvas.turned(centre, turn([-2.0, 1.5][index % 2]), |canvas| {
                let fill = Some(SWEETS[index % SWEETS.len()]);
                canvas.rect(plate, pitch * 0.26, fill, Some(pen(BLACK, unit * 0.5)));
                canvas.text(line, (0.0, 0.0), style);
            });
        }
        let style = Style::new(unit * 4.6).bold().colour(self.palette.ink);
        self.centred("subtitle", subtitle.unwrap_or_default(), area.band(0.84, 1.0), style)
    }

    /// How many puzzles and how hard, on a ribbon across the foot of `art`.
    fn ribbon(&mut self, art: Area, unit: f32) {
        let options = &self.book.options;
        let [amount, levels] = summary(&self.book.entries, options.lang);
        let print = options.large_print.then(|| say!(options.lang, "Large print", "Letra grande"));
        let facts = [Some(amount), Some(levels), print].into_iter().flatten();
        let facts = facts.collect::<Vec<_>>().join("  ·  ");
        let [fill, ink] = match self.options.cover_design {
            CoverDesign::Playful => [WHITE, BLACK],
            _ => [self.palette.accent, self.palette.ground],
        };
        let style = Style::new(unit * 4.2).bold().anchor(0.5).colour(ink);
        let style = self.canvas.fit(&facts, art.width - unit * 9.0, style);
        let width = self.canvas.width(&facts, style) + unit * 9.0;
        let height = style.size * 2.3;
        let (x, y) = art.at(0.5, 1.0);
        let ribbon = Area::new(x - width / 2.0, y - height / 2.0, width, height);
        let line = (fill == WHITE).then(|| pen(BLACK, unit * 0.5));
        self.canvas.rect(ribbon, height / 2.0, Some(fill), line);
        self.canvas.text(&facts, ribbon.centre(), style);
    }

    pub(super) fn front(&mut self, panel: Area) -> Result<()> {
        let safe = panel.inset(SAFE);
        let unit = panel.width.min(panel.height * 0.72) / 100.0;
        let head = safe.band(0.0, 0.31);
        let art = safe.band(0.335, 0.85);
        let palette = self.palette;
        match self.options.cover_design {
            CoverDesign::Cards => self.titles(head, unit, [palette.ink, palette.accent])?,
            CoverDesign::Classic => {
                let band = head.band(0.0, 0.98);
                self.canvas.rect(band, unit * 1.5, Some(palette.ink), None);
                self.canvas.rect(
                    band.inset(unit * 1.3),
                    unit * 0.6,
                    None,
                    Some(pen(palette.ground, unit * 0.4)),
                );
                self.titles(band.inset(unit * 4.0), unit, [palette.ground; 2])?;
            }
            CoverDesign::Playful => self.plates(head, unit)?,
        }
        match (&self.options.cover_image, self.showpieces().first()) {
            (Some(file), _) => {
                self.photo(&file.0, Area { x: panel.x, width: panel.width + BLEED, ..art })?
            }
            (None, Some(first)) if self.options.cover_design == CoverDesign::Classic => {
                let room = Area { height: art.height - unit * 7.0, ..art };
                self.card(first, room.centre(), room.width.min(room.height), 0.0);
            }
            _ => self.fan(art),
        }
        self.ribbon(art, unit);
        let author = self.book.options.author.as_deref().unwrap_or_default();
        let style = Style::new(unit * 5.0).bold().colour(palette.ink);
        self.centred("author", author, safe.band(0.91, 1.0), style)
    }
}
