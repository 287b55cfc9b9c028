//! The pictures of a cover, which come from the book's own puzzles unless the publisher has one.

use super::Cover;
use super::colour::blend;
use crate::book::entry::{Content, Entry};
use crate::book::trim::INCH;
use crate::canvas::{Area, BLACK, Item, Photo, Point, RED, WHITE, pen};
use crate::figure::sudoku::Frame;
use crate::figure::{outlines, riddle, rush};
use crate::render::pdf;
use cacumen_core::{Result, Seed, bad_input};
use std::sync::Arc;

/// The resolution that the shops ask for, in pixels an inch.
const SHARP: f32 = 300.0;
/// The smallest sample that is worth showing.
const SMALLEST_SAMPLE: f32 = 130.0;

/// The cosine and sine of a turn of about so many degrees. It is exact arithmetic, which gives
/// the same bytes on every platform.
pub(super) fn turn(degrees: f32) -> Point {
    let half = degrees * std::f32::consts::PI / 360.0;
    ((1.0 - half * half) / (1.0 + half * half), 2.0 * half / (1.0 + half * half))
}

impl<'a> Cover<'a> {
    /// Tiles across the whole sheet, which thin out towards the top. The first puzzle lays them.
    pub(super) fn mosaic(&mut self, whole: Area, front: Area) {
        let mut stream = Seed::from_text(self.book.entries[0].id()).stream();
        let pitch = front.width.min(front.height) / 9.0;
        let rows = (whole.height * 0.68 / pitch) as u32;
        for row in 0..rows {
            for col in 0..(whole.width / pitch).ceil() as u32 {
                let x = whole.width - (col + 1) as f32 * pitch;
                let tile = Area::new(x, whole.height - (row + 1) as f32 * pitch, pitch, pitch);
                if stream.below(rows + 2) > row + 2 {
                    let colour = Some(self.palette.tile);
                    self.canvas.rect(tile.inset(pitch * 0.05), pitch * 0.14, colour, None);
                }
            }
        }
    }

    /// Small pictures in outline, strewn across the whole sheet.
    pub(super) fn confetti(&mut self, whole: Area, front: Area) {
        let mut stream = Seed::from_text(self.book.entries[0].id()).stream();
        let pitch = front.width.min(front.height) / 6.0;
        let line = pen(self.palette.tile, pitch * 0.035);
        for row in 0..=(whole.height / pitch) as u8 {
            for col in 0..=(whole.width / pitch).min(254.0) as u8 {
                let x = (f32::from(col) + f32::from(row % 2) / 2.0) * pitch;
                let degrees = stream.below(50) as f32 - 25.0;
                let number = (col % 6 + 3 * (row % 2) + row / 2 % 2) % 6 + 1;
                self.canvas.turned((x, (f32::from(row) + 0.5) * pitch), turn(degrees), |canvas| {
                    outlines::draw(canvas, number, Area::around((0.0, 0.0), pitch * 0.28), line);
                });
            }
        }
    }

    /// A puzzle on a white card with a shadow, turned about its centre.
    pub(super) fn card(&mut self, entry: &Entry, centre: Point, side: f32, degrees: f32) {
        let palette = self.palette;
        let options = &self.book.options;
        self.canvas.turned(centre, turn(degrees), |canvas| {
            let card = Area::around((0.0, 0.0), side / 2.0);
            let corner = side * 0.035;
            let shadow = Area { x: card.x + side * 0.015, y: card.y + side * 0.022, ..card };
            canvas.rect(shadow, corner, Some(blend(palette.ground, BLACK, 0.45)), None);
            canvas.rect(card, corner, Some(WHITE), None);
            let area = card.inset(side * 0.05);
            match &entry.content {
                Content::Sudoku(grids) => {
                    let clues = &grids[0];
                    let frame = Frame::new(&grids[0], area);
                    frame.shade(canvas);
                    frame.tint_clues(canvas, clues, palette.tint);
                    entry.grid(canvas, &frame, clues, clues);
                }
                Content::Rush(board, _) => {
                    let (width, height) = entry.size(area);
                    let mut colours = vec![palette.tint; board.cars().len()];
                    colours[0] = RED;
                    let pitch = width / rush::extent(board).0;
                    rush::draw(canvas, board, (-width / 2.0, -height / 2.0), pitch, &colours, &[]);
                }
                Content::Riddle(puzzle) => {
                    let puzzle = riddle::Clues::of(puzzle);
                    let layout = riddle::Layout::pegs_only(canvas, puzzle, area);
                    let area = area.below((area.height - layout.height(puzzle)) / 2.0);
                    let area = area.beside((area.width - layout.width(puzzle)).max(0.0) / 2.0);
                    layout.draw(canvas, puzzle, area, options.lang);
                }
                Content::Position(_) => {}
            }
        });
    }

    /// The first puzzle, then the first of each other kind, then the last ones.
    pub(super) fn showpieces(&self) -> Vec<&'a Entry> {
        let is_puzzle = |entry: &&Entry| !matches!(entry.content, Content::Position(_));
        let entries: Vec<&Entry> = self.book.entries.iter().filter(is_puzzle).collect();
        let firsts = entries.chunk_by(|a, b| a.kind() == b.kind()).map(|run| &run[0]);
        let others = firsts.rev().take(3).chain(entries.iter().rev().take(4));
        let mut chosen: Vec<&Entry> = Vec::new();
        for entry in entries.first().into_iter().chain(others) {
            if chosen.iter().all(|other| other.id() != entry.id()) {
                chosen.push(entry);
            }
        }
        chosen
    }

    /// Up to three puzzles, as a hand of cards.
    pub(super) fn fan(&mut self, area: Area) {
        let pieces = self.showpieces();
        let (x, y) = area.centre();
        if pieces.is_empty() {
            return;
        }
        let is_mixed = pieces.iter().any(|entry| entry.kind() != pieces[0].kind());
        let side = (area.width * 0.76).min(area.height * 0.9);
        // Other kinds of puzzle must show, so the first one gives way to them.
        let (first, other) = if is_mixed { (side * 0.7, side * 0.62) } else { (side, side * 0.72) };
        let reach = (area.width / 2.0 - other * 0.57).min(side * 0.62);
        let (rise, drop) = if is_mixed { (side * 0.19, side * 0.15) } else { (0.0, 0.0) };
        for (entry, way) in pieces[1..].iter().zip([1.0, -1.0]) {
            self.card(entry, (x + way * reach, y - rise), other, way * 9.0);
        }
        self.card(pieces[0], (x, y + drop), first, -3.0);
    }

    /// One more puzzle, for the back, if there is room.
    pub(super) fn sample(&mut self, area: Area) {
        let side = (area.height * 0.92).min(area.width * 0.7);
        if let Some(entry) = self.showpieces().pop().filter(|_| side >= SMALLEST_SAMPLE) {
            self.card(entry, area.centre(), side, 3.0);
        }
    }

    /// The publisher's picture, cropped about its middle to fill `window`.
    pub(super) fn photo(&mut self, file: &[u8], window: Area) -> Result<()> {
        let file = Arc::new(Photo::read(file, self.palette.ground)?);
        pdf::check(&file)?;
        let (across, down) = file.size;
        let pixel = (window.width / across as f32).max(window.height / down as f32);
        let width = across as f32 * pixel;
        let height = down as f32 * pixel;
        let (x, y) = window.centre();
        let place = Area::new(x - width / 2.0, y - height / 2.0, width, height);
        self.canvas.items.push(Item::Photo { file, place, window });
        let resolution = (INCH / pixel).round();
        if resolution < SHARP {
            let [wide, high] =
                [window.width, window.height].map(|side| (side / INCH * SHARP).ceil());
            self.notes.push(bad_input!(
                DoesNotFit,
                "‹cover_image› prints at {resolution} dpi, and shops ask for {SHARP}: that takes {wide} × {high} pixels",
                "‹cover_image› se imprime a {resolution} ppp, y las imprentas piden {SHARP}: hacen falta {wide} × {high} píxeles"
            ));
        }
        if self.book.options.print_shop.is_some_and(|shop| shop.is_trade_press()) {
            self.notes.push(bad_input!(
                Unsupported,
                "Ingram asks for CMYK, and ‹cover_image› keeps its own colours: give a CMYK JPEG",
                "Ingram pide CMYK, y ‹cover_image› conserva sus colores: usa un JPEG en CMYK"
            ));
        }
        Ok(())
    }
}
