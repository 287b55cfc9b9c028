//! Cards for the boxed Rush Hour: a board on the front, and its solution on the back.

use super::entry::Content;
use super::pages::Pages;
use super::{Answers, Listed};
use crate::canvas::{Area, BLACK, Colour, Style, WHITE, pen};
use crate::figure::rush;
use cacumen_core::{Result, bad_input, say};
use cacumen_rush::{Board, Move};

/// A card's size in points: 62 × 85 mm, so that nine fit both A4 and Letter.
const WIDTH: f32 = 175.75;
const HEIGHT: f32 = 240.95;
/// The white edge of a card, which hides a printer's error between the two sides.
const EDGE: f32 = 10.0;
/// The least margin of a sheet, and the length of the cut marks in it.
const MARGIN: f32 = 26.0;
const MARK: f32 = 11.0;
const BAND: f32 = 27.0;

const RED: Colour = [218, 24, 32];
/// None is near red, and each is light enough for a black letter.
#[rustfmt::skip]
const CARS: [Colour; 11] = [
    [140, 218, 160], [255, 176, 82], [120, 205, 245], [205, 180, 240], [255, 238, 140], [92, 190, 170],
    [195, 198, 204], [226, 204, 166], [196, 222, 96], [160, 176, 250], [190, 238, 236],
];
const TRUCKS: [Colour; 4] = [[255, 210, 40], [180, 140, 224], [96, 160, 240], [84, 190, 104]];
/// The band of each level, from easy.
const LEVELS: [Colour; 5] =
    [[26, 127, 78], [170, 98, 0], [20, 92, 170], [112, 56, 150], [40, 44, 52]];

/// The colour of each piece of a board that the box can build.
fn colours(board: &Board) -> Vec<Colour> {
    let mut cars = CARS.iter().cycle();
    let mut trucks = TRUCKS.iter().cycle();
    let others = board.cars()[1..].iter().map(|car| match car.length {
        2 => cars.next(),
        _ => trucks.next(),
    });
    std::iter::once(RED).chain(others.flatten().copied()).collect()
}

impl Pages<'_> {
    /// Sets sheets of cards, each followed by its back.
    pub fn cards(&mut self, listed: &[Listed<'_>], answers: Answers) -> Result<()> {
        let paper = &self.options.paper;
        let fitting = |side: f32, card: f32| ((side - 2.0 * MARGIN) / card) as usize;
        let cols = fitting(paper.width, WIDTH);
        let rows = fitting(paper.height, HEIGHT);
        if cols * rows == 0 {
            return Err(self.too_small(1));
        }
        let width = cols as f32 * WIDTH;
        let height = rows as f32 * HEIGHT;
        // The block is centred, so its mirror image lies exactly behind it.
        let block =
            Area::new((paper.width - width) / 2.0, (paper.height - height) / 2.0, width, height);
        let sides = [(false, answers != Answers::Only), (true, answers != Answers::None)];
        for sheet in listed.chunks(cols * rows) {
            for (is_back, _) in sides.into_iter().filter(|side| side.1) {
                self.blank();
                self.cut_marks(block, cols, rows);
                for (index, card) in sheet.iter().enumerate() {
                    let col = if is_back { cols - 1 - index % cols } else { index % cols };
                    let x = block.x + col as f32 * WIDTH;
                    let y = block.y + (index / cols) as f32 * HEIGHT;
                    self.card(card, Area::new(x, y, WIDTH, HEIGHT).inset(EDGE), is_back)?;
                }
            }
        }
        Ok(())
    }

    fn cut_marks(&mut self, block: Area, cols: usize, rows: usize) {
        let (left, top) = block.at(0.0, 0.0);
        let (right, bottom) = block.at(1.0, 1.0);
        let outwards =
            |low: f32, high: f32| [(low - 3.0 - MARK, low - 3.0), (high + 3.0, high + 3.0 + MARK)];
        let upright = (0..=cols)
            .map(|col| left + col as f32 * WIDTH)
            .flat_map(|x| outwards(top, bottom).map(|(from, to)| ((x, from), (x, to))));
        let level = (0..=rows)
            .map(|row| top + row as f32 * HEIGHT)
            .flat_map(|y| outwards(left, right).map(|(from, to)| ((from, y), (to, y))));
        self.canvas().lines(upright.chain(level), pen(BLACK, 0.0));
    }

    fn card(&mut self, card: &Listed<'_>, area: Area, is_back: bool) -> Result<()> {
        let entry = card.entry;
        let lang = self.options.lang;
        let (board, moves) = match &entry.content {
            Content::Rush(board, moves) if board.is_boxed() => (board, moves),
            _ => {
                return Err(bad_input!(
                    Conflict,
                    "‹cards› are for the boxed Rush Hour, which cannot build {}: it has a 6×6 board, no wall, 12 cars and 4 trucks",
                    "‹cards› es para el Rush Hour de caja, con el que no se puede montar {}: tiene un tablero de 6×6, sin muros, 12 coches y 4 camiones",
                    entry.id()
                ));
            }
        };
        let heading =
            if is_back { lang.pick("Solution", "Solución") } else { entry.level.title(lang) };
        let band = Area { height: BAND, ..area };
        let white = Style::new(12.0).bold().colour(WHITE);
        let small = Style::new(7.0).anchor(0.5);
        let foot = if is_back { self.imprint() } else { self.title.to_owned() };
        let foot = self.clipped(&foot, area.width, small);
        let canvas = self.canvas();
        canvas.rect(band, 6.0, Some(LEVELS[entry.level as usize]), None);
        canvas.text(&card.number.to_string(), band.at(0.06, 0.5), Style { size: 17.0, ..white });
        canvas.text(heading, band.at(0.94, 0.5), white.anchor(1.0));
        canvas.text(&foot, (area.centre().0, area.y + area.height - 4.0), small);
        let body = Area { height: area.height - BAND - 22.0, ..area.below(BAND + 9.0) };
        if is_back {
            self.solution(board, moves, body);
            return Ok(());
        }
        let (cols, rows) = rush::extent(board);
        let pitch = ((body.width - 1.0) / cols).min((body.height - 18.0) / rows);
        let x = body.x + (body.width - cols * pitch) / 2.0 + 0.5;
        rush::draw(canvas, board, (x, body.y + 2.0), pitch, &colours(board), &[]);
        let goal = match moves.len() {
            1 => say!(lang, "Red car out in 1 move", "Saca el rojo en 1 movimiento"),
            count => {
                say!(lang, "Red car out in {count} moves", "Saca el rojo en {count} movimientos")
            }
        };
        let at = (body.centre().0, (body.y + rows * pitch + body.y + body.height) / 2.0 + 3.0);
        canvas.text(&goal, at, Style::new(9.5).bold().anchor(0.5));
        Ok(())
    }

    /// The moves in reading order, each on the colour of its car.
    fn solution(&mut self, board: &Board, moves: &[Move], area: Area) {
        let cols = match moves.len() {
            ..=21 => 3,
            22..=40 => 4,
            _ => 5,
        };
        let width = area.width / cols as f32;
        let colours = colours(board);
        let height = (area.height / moves.len().div_ceil(cols) as f32).min(width * 0.47);
        let key =
            self.options.lang.pick("B→2: car B, two cells right", "B→2: coche B, dos a la derecha");
        let canvas = self.canvas();
        if moves.len().div_ceil(cols) as f32 * height < area.height - 10.0 {
            canvas.text(key, area.at(0.5, 0.985), Style::new(7.0).anchor(0.5));
        }
        for (index, slide) in moves.iter().enumerate() {
            let x = area.x + (index % cols) as f32 * width;
            let y = area.y + (index / cols) as f32 * height;
            let chip = Area::new(x, y, width, height).inset(1.2);
            let car = board.cars().iter().position(|car| car.label == slide.car).unwrap_or(0);
            canvas.rect(chip, 3.5, Some(colours[car]), None);
            let text = rush::written_move(board, slide);
            let style = Style::new(height * 0.58).bold().anchor(0.5);
            let style = canvas.fit(&text, chip.width - 3.0, style);
            canvas.text(&text, chip.centre(), style.colour(if car == 0 { WHITE } else { BLACK }));
        }
    }
}
