//! The parts of a book: the title page, the rules, the puzzles and the answers.

use super::entry::{Content, Entry};
use super::pages::Pages;
use crate::canvas::{Area, BLACK, Canvas, DARK, LEADING, Style, pen, texts};
use crate::figure::sudoku::DIGIT;
use cacumen_core::say;

/// The smallest Sudoku cell that a pencil can fill, in points: 5 mm.
const SMALLEST_CELL: f32 = 14.1;

/// The areas of a page's puzzles, row by row.
fn slots(area: Area, per_page: usize) -> impl Iterator<Item = Area> {
    let cols = if per_page > 2 { 2 } else { 1 };
    let (rows, across, down) = (per_page / cols, area.width * 0.05, area.height * 0.018);
    let width = (area.width - across * (cols - 1) as f32) / cols as f32;
    let height = (area.height - down * (rows - 1) as f32) / rows as f32;
    (0..per_page).map(move |slot| {
        Area::new(
            area.x + (slot % cols) as f32 * (width + across),
            area.y + (slot / cols) as f32 * (height + down),
            width,
            height,
        )
    })
}

impl Pages<'_> {
    pub fn title_page(&mut self, entries: &[&Entry]) {
        let (area, body, title, lang) = (self.blank(), self.body(), self.title, self.options.lang);
        let (count, first, last) = (
            entries.len(),
            entries[0].level.title(lang),
            entries[entries.len() - 1].level.title(lang),
        );
        let levels = if first == last {
            first.to_owned()
        } else {
            say!(lang, "From {first} to {last}", "De {first} a {last}")
        };
        let amount = if count == 1 {
            say!(lang, "1 puzzle", "1 puzle")
        } else {
            say!(lang, "{count} puzzles", "{count} puzles")
        };
        let canvas = self.canvas();
        let mut styles = (0..12)
            .map(|step| Style::new(area.width * (0.105 - 0.005 * step as f32)).bold().anchor(0.5));
        let fits = |style: &Style| {
            let is_whole = title.split(' ').all(|word| canvas.width(word, *style) <= area.width);
            is_whole && canvas.wrap(title, area.width, *style).len() <= 3
        };
        let style = styles.clone().find(fits).or(styles.next_back()).unwrap_or(body);
        let mut area = area.below(area.height * 0.24);
        area = area.below(canvas.paragraph(title, area, style) + 22.0);
        canvas.lines([(area.at(0.42, 0.0), area.at(0.58, 0.0))], pen(BLACK, 2.0));
        area = area.below(22.0);
        area = area
            .below(canvas.paragraph(&amount, area, Style::new(body.size * 1.6).anchor(0.5)) + 4.0);
        canvas.paragraph(&levels, area, Style::new(body.size * 1.2).anchor(0.5).colour(DARK));
    }

    /// The rules, the contents and the seed, on as many pages as they take. `contents` has each
    /// part's name and page.
    pub fn front_matter(&mut self, entries: &[&Entry], contents: &[(String, usize)]) {
        let (body, small, lang) = (self.body(), self.small(), self.options.lang);
        let heading = lang.pick("How to play", "Cómo se juega");
        let mut blocks: Vec<(String, Option<usize>, Style)> = Vec::new();
        for text in
            (0..2).flat_map(|part| entries.iter().map(move |entry| entry.rules(lang)[part].clone()))
        {
            if blocks.iter().all(|block| block.0 != text) {
                blocks.push((text, None, body));
            }
        }
        blocks.push((lang.pick("Contents", "Índice").to_owned(), None, body.bold()));
        blocks.extend(contents.iter().map(|(name, page)| (name.clone(), Some(page + 1), body)));
        let seed = self
            .options
            .seed
            .as_ref()
            .map(|seed| say!(lang, " Seed: {seed}", " Semilla: {seed}"))
            .unwrap_or_default();
        blocks.push((
            say!(lang, "Made with cacumen.{seed}", "Hecho con cacumen.{seed}"),
            None,
            small,
        ));
        self.bookmark(heading);
        let mut area = self.start(heading);
        for (text, page, style) in blocks {
            let gap = body.size
                * if page.is_some() {
                    0.3
                } else if style.bold || style.colour == DARK {
                    2.0
                } else {
                    0.8
                };
            if gap
                + self.canvas().wrap(&text, area.width, style).len() as f32 * style.size * LEADING
                > area.height
            {
                area = self.start(heading);
            }
            area = area.below(gap);
            if let Some(page) = page {
                self.canvas().text(
                    &page.to_string(),
                    (area.x + area.width, area.y + style.size * LEADING / 2.0),
                    style.anchor(1.0),
                );
            }
            area = area.below(self.canvas().paragraph(&text, area, style));
        }
    }

    /// Sets one page of numbered puzzles. It says whether they are large enough to read and to fill in.
    pub fn puzzles(&mut self, area: Area, entries: &[(usize, &Entry)], per_page: usize) -> bool {
        let (body, small, lang, smallest) =
            (self.body(), self.small(), self.options.lang, self.options.text_sizes().1);
        let canvas = self.canvas();
        let (head, mut fits) = (body.size * 1.5, true);
        for (&(number, entry), slot) in entries.iter().zip(slots(area, per_page)) {
            let (width, height) = entry.size(slot.below(head));
            let spare = slot.height - head - height;
            let (x, y) = (slot.x + (slot.width - width) / 2.0, slot.y + spare * 0.4);
            let (number, caption) = (number.to_string(), entry.caption(lang));
            let indent = canvas.width(&number, body.bold()) + body.size * 0.6;
            canvas.text(&number, (x, y + body.size * 0.55), body.bold());
            canvas.text(
                &caption,
                (x + indent, y + body.size * 0.55 + (body.size - small.size) * 0.36),
                small,
            );
            let first = canvas.items.len();
            entry.draw(canvas, Area { x, y: y + head, ..slot.below(head) }, smallest, lang);
            let least = if matches!(entry.content, Content::Sudoku(_)) && !entry.is_killer() {
                smallest.max(SMALLEST_CELL * DIGIT)
            } else {
                smallest
            };
            fits &= texts(&canvas.items[first..]).all(|(_, size)| size >= least);
            fits &= x + indent + canvas.width(&caption, small) <= slot.x + slot.width;
        }
        fits
    }

    /// Sets the answers in as many columns as fit. It says whether even one does.
    pub fn answers(&mut self, entries: &[(usize, &Entry)]) -> bool {
        let (small, lang) = (self.small(), self.options.lang);
        let (heading, label) =
            (lang.pick("Answers", "Soluciones"), Style::new(small.size + 1.0).bold());
        self.bookmark(heading);
        let mut area = self.start(heading);
        let (mut scratch, gap, head) =
            (Canvas::new(self.fonts), small.size * 1.6, label.size * 1.45);
        let narrowest = entries
            .iter()
            .map(|(_, entry)| entry.answer_width(&scratch, small.size))
            .fold(0.0, f32::max);
        let cols = (((area.width + gap) / (narrowest + gap)) as usize).clamp(1, 6);
        let width = (area.width + gap) / cols as f32 - gap;
        let mut fits = true;
        for row in entries.chunks(cols) {
            scratch.items.clear();
            let heights = row.iter().map(|(_, entry)| {
                entry.draw_answer(&mut scratch, Area { width, ..area }, small.size)
            });
            let height = head + heights.fold(0.0, f32::max);
            if height > area.height {
                area = self.start(heading);
            }
            fits &= height <= area.height
                && texts(&scratch.items).all(|(_, size)| size >= self.options.text_sizes().1);
            for (col, (number, entry)) in row.iter().enumerate() {
                let slot = Area { x: area.x + col as f32 * (width + gap), width, ..area };
                self.canvas().text(
                    &number.to_string(),
                    (slot.x, slot.y + label.size * 0.55),
                    label,
                );
                entry.draw_answer(self.canvas(), slot.below(head), small.size);
            }
            area = area.below(height + gap * 0.8);
        }
        fits
    }
}
