//! The pages of puzzles.

use super::pages::{Pages, Tasks};
use super::{Listed, qr};
use crate::canvas::{Area, texts};
use crate::figure::sudoku::Frame;
use cacumen_core::{Error, Result, bad_input, say};

/// The smallest Sudoku cell that a pencil can fill, in points: 5 mm.
const SMALLEST_CELL: f32 = 14.1;
/// The gap between a grid and the rules below it, in ems.
const RULES_GAP: f32 = 0.5;

/// The areas of a page's puzzles, row by row.
fn slots(area: Area, per_page: usize) -> impl Iterator<Item = Area> {
    let cols = match (per_page, area.width > area.height * 1.2) {
        (1, _) | (2, false) => 1,
        (6, true) => 3,
        _ => 2,
    };
    let rows = per_page / cols;
    let across = area.width * 0.05;
    let down = area.height * 0.018;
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
    pub fn too_small(&self, per_page: usize) -> Error {
        let paper = &self.options.paper;
        let is_large = self.options.large_print;
        let print = |lang| {
            if is_large {
                say!(lang, " in large print", " con letra grande")
            } else {
                String::new()
            }
        };
        match per_page {
            1 => bad_input!(
                DoesNotFit,
                lang => "on {paper}{}, these puzzles would be too small‖: choose larger ‹paper›",
                "en {paper}{}, estos puzles quedarían muy pequeños‖: elige un ‹paper› mayor",
                print(lang)
            ),
            _ => bad_input!(
                DoesNotFit,
                lang => "at {per_page} a page on {paper}{}, these puzzles would be too small‖: lower ‹per_page›, or choose larger ‹paper›",
                "a {per_page} por página en {paper}{}, estos puzles quedarían muy pequeños‖: baja ‹per_page› o elige un ‹paper› mayor",
                print(lang)
            ),
        }
    }

    /// What some puzzles ask, each thing said once.
    pub fn tasks(&self, puzzles: &[Listed<'_>]) -> Tasks {
        let mut tasks = Tasks { sentences: Vec::new(), symbols: None };
        for Listed { entry, .. } in puzzles {
            let task = entry.task(self.options.lang);
            if !tasks.sentences.contains(&task) {
                tasks.sentences.push(task);
            }
            if let Some((clues, symbols)) = entry.clues().zip(entry.symbols) {
                let most = tasks.symbols.map_or(0, |(_, count)| count);
                tasks.symbols = Some((symbols, most.max(clues.size().side() as u8)));
            }
        }
        tasks
    }

    /// Makes a bookmark for the next page, which opens some puzzles.
    pub fn bookmark_puzzles(&mut self, heading: &str, puzzles: &[Listed<'_>]) {
        self.bookmark(&match puzzles {
            [] => heading.to_owned(),
            [only] => format!("{heading} ({})", only.number),
            [first, .., last] => format!("{heading} ({}–{})", first.number, last.number),
        });
    }

    /// Sets pages of puzzles under a running head.
    pub fn section(
        &mut self,
        heading: &str,
        puzzles: &[Listed<'_>],
        per_page: usize,
    ) -> Result<()> {
        puzzles.chunks(per_page).try_for_each(|page| {
            let mut area = self.start(heading);
            // A child must see which symbols to use without turning back.
            let legend = self.tasks(page).symbols;
            area = area.below(self.legend(area, legend));
            self.puzzles(area, page, per_page)
        })
    }

    /// Sets one page of puzzles. It fails if they are too small to read and to fill in.
    pub fn puzzles(&mut self, area: Area, page: &[Listed<'_>], per_page: usize) -> Result<()> {
        let code = |it: &Listed<'_>| Some(qr::Code::new(self.options.qr.as_ref()?, it.entry));
        let codes = page.iter().filter_map(code).collect::<Result<Vec<_>>>()?;
        // Each puzzle leaves room for the largest code, so that they stay in line.
        let room = codes.iter().map(|code| code.side() + qr::QUIET + 2.5).fold(0.0, f32::max);
        // The same goes for the longest rules.
        let placed = || page.iter().zip(slots(area, per_page));
        let foot = placed().map(|(it, slot)| self.foot(it, slot.width)).fold(0.0, f32::max);
        for (index, (puzzle, slot)) in placed().enumerate() {
            let slot = Area { height: slot.height - foot, ..slot };
            let Some(drawn) = self.puzzle(puzzle, slot, codes.get(index), room) else {
                return Err(self.too_small(per_page));
            };
            let style = self.small().anchor(0.5);
            let below = Area { y: drawn.y + drawn.height + style.size * RULES_GAP, ..slot };
            let rules = puzzle.entry.further_rules(self.options.lang);
            self.canvas().paragraph(&rules, below, style);
        }
        Ok(())
    }

    /// The height that a puzzle's further rules take, if it has any.
    fn foot(&self, listed: &Listed<'_>, width: f32) -> f32 {
        let rules = listed.entry.further_rules(self.options.lang);
        let small = self.small();
        let gap = if rules.is_empty() { 0.0 } else { small.size * RULES_GAP };
        gap + self.scratch().height(&rules, width, small)
    }

    /// Sets a puzzle under its number, with so much `room` for its code. Gives its area, if that is
    /// large enough.
    fn puzzle(
        &mut self,
        listed: &Listed<'_>,
        slot: Area,
        code: Option<&qr::Code>,
        room: f32,
    ) -> Option<Area> {
        let body = self.body();
        let small = self.small();
        let smallest = self.smallest();
        let entry = listed.entry;
        let options = self.options;
        let label = body.size * 1.5;
        // The code goes over the puzzle or beside it, whichever leaves the puzzle larger.
        let over = slot.below(label.max(room));
        let beside = Area { width: slot.width - room, ..slot.below(label) };
        let is_beside = entry.size(beside).0 > entry.size(over).0;
        let (space, aside) = if is_beside { (beside, room) } else { (over, 0.0) };
        let (width, height) = entry.size(space);
        if width.min(height) < 4.0 * SMALLEST_CELL * 0.7 {
            return None;
        }
        let x = slot.x + ((slot.width - width) / 2.0).min(slot.width - width - aside);
        let y = space.y + (space.height - height) * 0.4;

        let canvas = self.canvas();
        let number = listed.number.to_string();
        let caption = entry.caption(options.lang);
        let indent = canvas.width(&number, body.bold()) + body.size * 0.6;
        let middle = y - label + body.size * 0.55;
        canvas.text(&number, (x, middle), body.bold());
        canvas.text(&caption, (x + indent, middle + (body.size - small.size) * 0.36), small);
        let mut caption_end = slot.x + slot.width;
        if let Some(code) = code.filter(|_| is_beside) {
            code.draw(canvas, (x + width + room - code.side(), y));
        } else if let Some(code) = code {
            code.draw(canvas, (x + width - code.side(), y - room));
            caption_end = x + width - room;
        }
        let first = canvas.items.len();
        let drawn = Area::new(x, y, width, height);
        entry.draw(canvas, drawn, options);
        let cell = entry.clues().map_or(width, |clues| Frame::new(clues, drawn).pitch());
        let is_legible = cell >= SMALLEST_CELL
            && x + indent + canvas.width(&caption, small) <= caption_end
            && texts(&canvas.items[first..]).all(|(_, size)| size >= smallest);
        is_legible.then_some(drawn)
    }
}
