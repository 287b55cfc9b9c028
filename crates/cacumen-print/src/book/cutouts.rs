//! A board and cars to cut out, so that the boards of a book can be played.

use super::Entry;
use super::entry::Content;
use super::pages::Pages;
use crate::canvas::{Area, BLACK, DARK, GREY, PALE, Pen, WHITE, pen};
use crate::figure::rush;
use cacumen_rush::Board;
use std::collections::BTreeMap;

/// A piece is so much of a cell shorter and narrower than its place, so that it slides.
const PLAY: f32 = 0.12;
/// The room round a piece on the page, in cells.
const GAP: f32 = 0.06;

/// What it takes to set up each board of one size and exit.
struct Kit<'a> {
    board: &'a Board,
    /// By length, the most pieces that a board has beside its red car. A wall's length is 1.
    pieces: BTreeMap<u8, usize>,
}

fn kits(entries: &[Entry]) -> Vec<Kit<'_>> {
    let frame = |it: &Board| (it.width(), it.height(), it.exit(), it.cars()[0].length, lane(it));
    let mut kits: Vec<Kit> = Vec::new();
    for entry in entries {
        let Content::Rush(board, _) = &entry.content else { continue };
        let known = kits.iter().position(|kit| frame(kit.board) == frame(board));
        let index = known.unwrap_or(kits.len());
        kits.extend(known.is_none().then(|| Kit { board, pieces: BTreeMap::new() }));
        let lengths = board.cars()[1..].iter().map(|car| car.length);
        let lengths: Vec<u8> = lengths.chain(board.walls().iter().map(|_| 1)).collect();
        for length in &lengths {
            let most = kits[index].pieces.entry(*length).or_default();
            *most = lengths.iter().filter(|other| *other == length).count().max(*most);
        }
    }
    kits
}

/// The row or column of the exit.
fn lane(board: &Board) -> u8 {
    let red = &board.cars()[0];
    if red.orientation == cacumen_rush::Orientation::Horizontal { red.row } else { red.col }
}

impl Kit<'_> {
    /// Each piece's length and its place, in cells, in rows of some width. The red car is first.
    fn packed(&self, width: f32) -> Vec<(u8, f32, f32)> {
        let others = self.pieces.iter().rev().flat_map(|(&length, &count)| vec![length; count]);
        let mut x = 0.0;
        let mut y = 0.0;
        let mut places = Vec::new();
        for length in [self.board.cars()[0].length].into_iter().chain(others) {
            if x > 0.0 && x + f32::from(length) - PLAY > width {
                x = 0.0;
                y += 1.0 + GAP;
            }
            places.push((length, x, y));
            x += f32::from(length) + GAP;
        }
        places
    }

    /// The largest cell with which the board and the pieces share `area`.
    fn pitch(&self, area: Area) -> f32 {
        let (width, height) = rush::extent(self.board);
        let fits = |&pitch: &f32| {
            let last = self.packed(area.width / pitch).pop().map_or(0.0, |(.., y)| y);
            (height + 0.4 + last + 1.0) * pitch <= area.height
        };
        let tries = std::iter::successors(Some(area.width / width), |pitch| Some(pitch * 0.98));
        tries.take(200).find(fits).unwrap_or(1.0)
    }
}

impl Pages<'_> {
    fn kit(&mut self, kit: &Kit<'_>, area: Area) {
        let pitch = kit.pitch(area);
        let (width, height) = rush::extent(kit.board);
        let canvas = self.canvas();
        rush::draw_empty(
            canvas,
            kit.board,
            (area.centre().0 - width * pitch / 2.0, area.y),
            pitch,
            BLACK,
        );
        let top = area.y + (height + 0.4) * pitch;
        let cut = Pen { dash: Some(3.0), ..pen(GREY, 0.0) };
        for (index, (length, x, y)) in kit.packed(area.width / pitch).into_iter().enumerate() {
            let size = [f32::from(length), 1.0].map(|cells| (cells - PLAY) * pitch);
            let piece = Area::new(area.x + x * pitch, top + y * pitch, size[0], size[1]);
            let body = piece.inset(pitch * 0.06);
            canvas.rect(piece, 0.0, None, Some(cut));
            if length == 1 {
                canvas.rect(body, 0.0, Some(DARK), None);
                canvas.cross(body.inset(pitch * 0.15), pen(WHITE, pitch * 0.05));
                continue;
            }
            let line = Some(pen(BLACK, pitch * 0.025));
            canvas.rect(body, pitch * 0.22, Some(if index == 0 { BLACK } else { PALE }), line);
            // The windows, as they look from above.
            let front = body.x + body.width - pitch * 0.58;
            for x in [front].into_iter().chain((length == 2).then_some(body.x + pitch * 0.24)) {
                let window =
                    Area::new(x, body.y + pitch * 0.12, pitch * 0.2, body.height - pitch * 0.24);
                canvas.rect(window, pitch * 0.07, Some(WHITE), line);
            }
        }
    }

    /// A leaf for each size of board. Its back is blank, so that cutting it loses nothing.
    pub fn cutouts(&mut self, entries: &[Entry]) {
        let lang = self.options.lang;
        let heading = lang.pick("A board and cars to cut out", "Un tablero y coches para recortar");
        let advice = lang.pick(
            "Cut out the cars, or a copy of them. Lay them on the board as a puzzle shows, and slide them.",
            "Recorta los coches, o una fotocopia. Colócalos en el tablero como en el puzle, y deslízalos.",
        );
        for (index, kit) in kits(entries).iter().enumerate() {
            if self.canvases.len() % 2 == 1 {
                self.blank();
            }
            if index == 0 {
                self.bookmark(heading);
            }
            let area = self.start(heading);
            let style = self.prose();
            let height = self.canvas().paragraph(advice, area, style);
            self.kit(kit, area.below(height + style.size));
            self.blank();
        }
    }
}
