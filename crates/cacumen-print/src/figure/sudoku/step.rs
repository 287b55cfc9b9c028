//! A step of a Sudoku, or a hint's faults, drawn over the grid.

use super::{DIGIT, Frame};
use crate::canvas::{Area, BLUE, Canvas, Colour, Pen, Point, RED, Style, WHITE, pen};
use cacumen_sudoku::{Candidate, Cell, Link, Puzzle, Step, Technique, Unit, UnitKind};

const UNIT_TINT: Colour = [232, 240, 248];
const CELL_TINT: Colour = [255, 244, 200];

/// What is drawn round a candidate.
#[derive(Clone, Copy)]
enum Shape {
    Circle,
    Square,
    Diamond,
}

/// How a set is told from the others, besides by its letter.
#[derive(Clone, Copy)]
struct Look {
    ink: Colour,
    tint: Colour,
    shape: Shape,
}

const SETS: [Look; 3] = [
    Look { ink: [0, 110, 70], tint: [205, 238, 215], shape: Shape::Circle },
    Look { ink: [125, 50, 160], tint: [232, 216, 246], shape: Shape::Square },
    Look { ink: [160, 90, 0], tint: [255, 220, 180], shape: Shape::Diamond },
];
const NO_SET: Look = Look { ink: BLUE, tint: CELL_TINT, shape: Shape::Circle };

/// The first set that holds a cell.
fn set_of(step: &Step, row: u8, col: u8) -> Option<usize> {
    step.sets.iter().position(|set| set.iter().any(|cell| (cell.row, cell.col) == (row, col)))
}

fn look(step: &Step, row: u8, col: u8) -> Look {
    set_of(step, row, col).map_or(NO_SET, |index| SETS[index % SETS.len()])
}

fn distance(from: Point, to: Point) -> f32 {
    // Unlike `hypot`, a square root rounds alike on every platform.
    let across = to.0 - from.0;
    let down = to.1 - from.1;
    (across * across + down * down).sqrt()
}

/// The point at some length from `from` towards `to`, and some way to the left of that line.
fn towards(from: Point, to: Point, length: f32, aside: f32) -> Point {
    let whole = distance(from, to).max(f32::EPSILON);
    let dx = (to.0 - from.0) / whole;
    let dy = (to.1 - from.1) / whole;
    (from.0 + dx * length + dy * aside, from.1 + dy * length - dx * aside)
}

impl Frame {
    /// The row and column of each cell of a unit.
    fn cells_of(&self, unit: &Unit) -> Vec<(u8, u8)> {
        let along = 1..=self.size.side() as u8;
        match unit.kind {
            UnitKind::Row => along.map(|col| (unit.number, col)).collect(),
            UnitKind::Column => along.map(|row| (row, unit.number)).collect(),
            kind => {
                let areas = self.layout.areas.iter();
                let named = areas.filter(|area| area.kind == kind && area.number == unit.number);
                named.flat_map(|area| &area.cells).map(|cell| (cell.row, cell.col)).collect()
            }
        }
    }

    fn tint(&self, canvas: &mut Canvas<'_>, step: &Step) {
        self.shade(canvas);
        for unit in &step.units {
            let side = self.size.side();
            let index = usize::from(unit.number) - 1;
            let areas = match unit.kind {
                UnitKind::Row => vec![self.span(index, 0, 1, side)],
                UnitKind::Column => vec![self.span(0, index, side, 1)],
                _ => self.cells_of(unit).iter().map(|&(row, col)| self.cell_at(row, col)).collect(),
            };
            areas.into_iter().for_each(|area| canvas.rect(area, 0.0, Some(UNIT_TINT), None));
        }
        for cell in step.cells.iter().chain(step.sets.iter().flatten()) {
            let tint = look(step, cell.row, cell.col).tint;
            canvas.rect(self.cell_at(cell.row, cell.col), 0.0, Some(tint), None);
        }
    }

    /// A band that joins the candidates of a link's end, where it has several.
    fn group(&self, canvas: &mut Canvas<'_>, group: &[Candidate]) {
        for pair in group.windows(2) {
            let (from, radius) = self.candidate(&pair[0]);
            let (to, _) = self.candidate(&pair[1]);
            canvas.lines([(from, to)], pen([150, 190, 225], radius * 1.1));
        }
    }

    /// A link between the nearest members of its ends: solid if it is strong, and else dashed.
    /// It bows, so that it does not seem to stop at a candidate that lies between them.
    fn link(&self, canvas: &mut Canvas<'_>, link: &Link, has_arrow: bool) {
        let pairs = link.from.iter().flat_map(|from| link.to.iter().map(move |to| (from, to)));
        let ends = pairs.map(|(from, to)| (self.candidate(from), self.candidate(to).0));
        let nearest = ends.min_by(|a, b| distance(a.0.0, a.1).total_cmp(&distance(b.0.0, b.1)));
        let Some(((from, radius), to)) = nearest else { return };
        let line = pen(BLUE, self.pitch() * 0.028);
        let length = distance(from, to);
        let bow =
            if length > self.pitch() * 1.3 { (length * 0.12).min(self.pitch() * 0.4) } else { 0.0 };
        let bend = towards(from, to, length / 2.0, bow);
        let start = towards(from, bend, radius, 0.0);
        let tip = towards(to, bend, radius, 0.0);
        let dash = (!link.strong && !has_arrow).then_some(line.width * 2.5);
        canvas.curve(start, bend, tip, Pen { dash, ..line });
        if has_arrow {
            let barb = |aside: f32| towards(tip, bend, radius * 1.1, aside * radius);
            canvas.polygon(&[tip, barb(0.45), barb(-0.45)], Some(BLUE), None);
        }
    }

    fn ring(&self, canvas: &mut Canvas<'_>, candidate: &Candidate, look: Look) {
        let (at, radius) = self.candidate(candidate);
        let outline = Some(pen(look.ink, self.pitch() * 0.028));
        match look.shape {
            Shape::Circle => {
                canvas.rect(Area::around(at, radius * 0.95), radius * 0.95, Some(WHITE), outline)
            }
            Shape::Square => {
                canvas.rect(Area::around(at, radius * 0.85), 0.0, Some(WHITE), outline)
            }
            Shape::Diamond => {
                let area = Area::around(at, radius * 1.12);
                let corners = [(0.5, 0.0), (1.0, 0.5), (0.5, 1.0), (0.0, 0.5)];
                canvas.polygon(&corners.map(|(x, y)| area.at(x, y)), Some(WHITE), outline);
            }
        }
    }

    /// A label in a cell, at the place of a digit that is no candidate there if there is one.
    fn tag(
        &self,
        canvas: &mut Canvas<'_>,
        played: &Puzzle,
        (row, col): (u8, u8),
        text: &str,
        ink: Colour,
    ) {
        let side = self.size.side();
        if played.position().digits()[usize::from(row - 1) * side + usize::from(col - 1)] != 0 {
            return;
        }
        let taken = played.candidates()[usize::from(row - 1) * side + usize::from(col - 1)];
        let free = (1..=side as u8).find(|digit| taken >> (digit - 1) & 1 == 0);
        let cell = self.cell_at(row, col);
        let (at, radius) = match (free, self.mark(cell, free.unwrap_or(1))) {
            // A killer has room opposite its sum, and a full cell only between two candidates.
            (_, (_, radius)) if !self.layout.cages.is_empty() => (cell.at(0.78, 0.18), radius),
            (None, (_, radius)) => {
                (cell.at(1.0 / self.size.box_width() as f32, 0.07), radius * 0.68)
            }
            (Some(_), place) => place,
        };
        canvas.rect(Area::around(at, radius * 0.9), radius * 0.25, Some(ink), None);
        let style = Style::new(radius * 1.4).bold().anchor(0.5).colour(WHITE);
        canvas.text(text, at, canvas.fit(text, radius * 1.6, style));
    }

    /// The letter of each cell's sets, or the order in which a forcing chain fills its cells.
    fn tags(&self, canvas: &mut Canvas<'_>, played: &Puzzle, step: &Step) {
        if step.technique == Some(Technique::ForcingChain) {
            for (forced, order) in step.candidates.iter().zip(1..) {
                self.tag(canvas, played, (forced.row, forced.col), &format!("#{order}"), BLUE);
            }
        }
        // A set that is the only one needs no letter, unless the lines give it one.
        let is_named = step.sets.len() > 1 || step.technique == Some(Technique::Aic);
        for cell in step.sets.iter().flatten().filter(|_| is_named) {
            let holding = step.sets.iter().zip('A'..='Z').filter(|(set, _)| set.contains(cell));
            let letters: String = holding.map(|(_, letter)| letter).collect();
            self.tag(
                canvas,
                played,
                (cell.row, cell.col),
                &letters,
                look(step, cell.row, cell.col).ink,
            );
        }
    }

    fn pattern(&self, canvas: &mut Canvas<'_>, played: &Puzzle, step: &Step) {
        let is_forcing = step.technique == Some(Technique::ForcingChain);
        // The cells of a set may lie far apart, and their colour joins them already.
        for end in step.links.iter().flat_map(|link| [&link.from, &link.to]) {
            if end.iter().all(|member| set_of(step, member.row, member.col).is_none()) {
                self.group(canvas, end);
            }
        }
        step.links.iter().for_each(|link| self.link(canvas, link, is_forcing));
        for candidate in &step.candidates {
            self.ring(canvas, candidate, look(step, candidate.row, candidate.col));
        }
        self.tags(canvas, played, step);
    }

    /// The grid with a step: its pattern, then the digit to write or the candidates to strike out.
    pub fn step(&self, canvas: &mut Canvas<'_>, played: &Puzzle, step: &Step) {
        self.tint(canvas, step);
        if let Some(unit) = step.units.first() {
            self.causes(canvas, played, step, &self.cells_of(unit));
        }
        self.rules(canvas);
        self.digits(canvas, played.clues(), played.position(), BLUE);
        if step.technique.is_some_and(|technique| !technique.is_single()) {
            self.pattern(canvas, played, step);
            self.marks(canvas, played);
        } else if let Some(placed) = step.placements.first() {
            let cell = self.cell_at(placed.row, placed.col).inset(self.pitch() * 0.1);
            canvas.rect(cell, cell.width / 2.0, Some(BLUE), None);
            let style = Style::new(self.pitch() * DIGIT).anchor(0.5).colour(WHITE);
            canvas.text(&played.clues().symbol(placed.digit).to_string(), cell.centre(), style);
        }
        let strike = pen(RED, self.pitch() * 0.03);
        for (at, radius) in step.eliminations.iter().map(|candidate| self.candidate(candidate)) {
            let area = Area::around(at, radius * 0.95);
            canvas.rect(area, 0.0, None, Some(strike));
            canvas.lines([(area.at(0.0, 1.0), area.at(1.0, 0.0))], strike);
        }
    }

    /// The grid with some cells in heavy dashed frames.
    pub fn faults(&self, canvas: &mut Canvas<'_>, played: &Puzzle, cells: &[Cell]) {
        self.shade(canvas);
        self.rules(canvas);
        self.digits(canvas, played.clues(), played.position(), BLUE);
        let alarm = pen(RED, self.pitch() * 0.05);
        for cell in cells {
            let area = self.cell_at(cell.row, cell.col).inset(self.pitch() * 0.09);
            canvas.rect(area, 0.0, None, Some(Pen { dash: Some(alarm.width * 2.0), ..alarm }));
        }
    }
}
