//! A lock riddle: a row for each clue, then empty boxes for the answer.

use crate::canvas::{Area, BLACK, Canvas, DARK, LEADING, PALE, Style, WHITE, pen};
use cacumen_bulls::{Riddle, Row};
use cacumen_core::Lang;

/// The size of a symbol, as a share of a row.
const SYMBOL: f32 = 0.58;

/// The guesses of a riddle or of a game, and how many symbols each has.
#[derive(Clone, Copy)]
pub(crate) struct Clues<'a> {
    pub rows: &'a [Row],
    pub length: usize,
    /// The symbols to write in the boxes of the answer, if any.
    pub answer: &'a [String],
}

impl<'a> Clues<'a> {
    pub fn of(riddle: &'a Riddle) -> Self {
        Self { rows: &riddle.rows, length: riddle.rules.length(), answer: &[] }
    }
}

/// How a riddle fills an area.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pitch: f32,
    /// The width of a symbol's box, with its gap.
    step: f32,
    /// The size of the sentences, unless there is room for pegs only.
    sentences: Option<f32>,
}

/// The rows that a riddle takes, with the answer's and the gap above it.
pub(crate) fn rows(riddle: Clues<'_>) -> f32 {
    riddle.rows.len() as f32 + 1.4
}

impl Layout {
    /// Sentences if they fit at `smallest` or larger, else pegs.
    pub fn new(canvas: &Canvas<'_>, riddle: Clues<'_>, area: Area, smallest: f32) -> Self {
        let length = riddle.length as f32;
        let worded = Self::taking(canvas, riddle, area, Some(0.4), smallest * 5.5);
        let fits = |&size: &f32| {
            let room = area.width - length * worded.step - worded.pitch * 0.25;
            let height = |row: &Row| {
                canvas.wrap(&row.text, room, Style::new(size)).len() as f32 * size * 1.2
            };
            worded.pitch * SYMBOL >= size * 1.2
                && riddle.rows.iter().all(|row| height(row) <= worded.pitch * 0.92)
        };
        let size = (0..10).rev().map(|step| smallest + step as f32 * 0.5).find(fits);
        match size {
            Some(_) => Self { sentences: size, ..worded },
            None => Self::taking(canvas, riddle, area, None, smallest * 5.5),
        }
    }

    /// As large as the area allows, with no sentences.
    pub fn pegs_only(canvas: &Canvas<'_>, riddle: Clues<'_>, area: Area) -> Self {
        Self::taking(canvas, riddle, area, None, area.height)
    }

    /// The symbols take a `share` of the width, or all that the pegs leave.
    fn taking(
        canvas: &Canvas<'_>,
        riddle: Clues<'_>,
        area: Area,
        share: Option<f32>,
        largest_pitch: f32,
    ) -> Self {
        let symbols = riddle.rows.iter().flat_map(|row| &row.guess);
        let widest = symbols
            .map(|symbol| canvas.width(symbol, Style::new(SYMBOL).bold()) + 0.4)
            .fold(1.0, f32::max);
        let width = area.width * share.unwrap_or(widest / (widest + 0.62));
        let pitch = (area.height / rows(riddle))
            .min(width / (riddle.length as f32 * widest))
            .min(largest_pitch);
        Self { pitch, step: pitch * widest, sentences: None }
    }

    /// The width of the symbols with their pegs.
    pub fn width(self, riddle: Clues<'_>) -> f32 {
        riddle.length as f32 * (self.step + self.pitch * 0.45)
    }

    pub fn height(self, riddle: Clues<'_>) -> f32 {
        rows(riddle) * self.pitch
    }

    /// A black peg for each bull and a white one for each cow, or a dash for none. A pattern has
    /// a peg or a dash for each position.
    fn pegs(self, canvas: &mut Canvas<'_>, row: &Row, beside: Area) {
        let radius = self.pitch * 0.19;
        let line = pen(BLACK, (self.pitch * 0.035).max(0.6));
        let counted = "2".repeat(row.bulls.into()) + &"1".repeat(row.cows.into());
        let marks =
            row.pattern.as_deref().unwrap_or(if counted.is_empty() { "0" } else { &counted });
        for (place, mark) in marks.chars().enumerate() {
            let x = beside.x + radius + place as f32 * self.pitch * 0.5;
            let peg = Area::around((x, beside.centre().1), radius);
            match mark {
                '0' => canvas.lines([(peg.at(0.0, 0.5), peg.at(1.0, 0.5))], line),
                _ => canvas.rect(
                    peg,
                    radius,
                    Some(if mark == '2' { BLACK } else { WHITE }),
                    Some(line),
                ),
            }
        }
    }

    pub fn draw(self, canvas: &mut Canvas<'_>, riddle: Clues<'_>, area: Area, lang: Lang) {
        let pitch = self.pitch;
        let length = riddle.length;
        let slot = |row: f32, place: usize| {
            Area::new(
                area.x + place as f32 * self.step,
                area.y + row * pitch,
                self.step - pitch * 0.12,
                pitch * 0.88,
            )
        };
        let beside = |row: f32| {
            let x = area.x + length as f32 * self.step + pitch * 0.2;
            Area { x, width: area.x + area.width - x, ..slot(row, 0) }
        };
        for (index, row) in riddle.rows.iter().enumerate() {
            for (place, symbol) in row.guess.iter().enumerate() {
                let tile = slot(index as f32, place);
                let style = Style::new(pitch * SYMBOL).bold();
                // A right symbol is white on black, and a misplaced one is ringed.
                let ring = pen(BLACK, (pitch * 0.045).max(0.8));
                let (corner, fill, line, ink) =
                    match row.pattern.as_ref().and_then(|marks| marks.chars().nth(place)) {
                        Some('2') => (0.14, BLACK, None, style.colour(WHITE)),
                        Some('1') => (0.44, WHITE, Some(ring), style),
                        _ => (0.14, PALE, None, style),
                    };
                canvas.rect(tile, pitch * corner, Some(fill), line);
                canvas.text(symbol, tile.centre(), ink.anchor(0.5));
            }
            let (beside, Some(size)) = (beside(index as f32), self.sentences) else {
                self.pegs(canvas, row, beside(index as f32));
                continue;
            };
            let lines = canvas.wrap(&row.text, beside.width, Style::new(size));
            let leading = (pitch * 0.92 / lines.len() as f32).min(size * LEADING * 0.92);
            for (number, line) in lines.iter().enumerate() {
                let offset = (number as f32 - (lines.len() - 1) as f32 / 2.0) * leading;
                canvas.text(line, (beside.x, beside.centre().1 + offset), Style::new(size));
            }
        }
        let last = rows(riddle) - 1.1;
        for place in 0..length {
            canvas.rect(
                slot(last, place),
                pitch * 0.14,
                None,
                Some(pen(BLACK, (pitch * 0.045).max(0.8))),
            );
        }
        for (place, symbol) in riddle.answer.iter().enumerate() {
            canvas.text(symbol, slot(last, place).centre(), Style::new(pitch * SYMBOL).anchor(0.5));
        }
        if let Some(size) = self.sentences {
            let label = match riddle.answer {
                [] => lang.pick("Your answer", "Tu respuesta"),
                _ => lang.pick("The code", "El código"),
            };
            canvas.text(label, beside(last).at(0.0, 0.5), Style::new(size).colour(DARK));
        }
    }
}
