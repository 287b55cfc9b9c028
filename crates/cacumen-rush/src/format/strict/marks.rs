//! Decides what the marks in a board's cells mean: which are gaps, walls and the red car.

use crate::board::check_size;
use crate::format::ReadOptions;
use crate::{Board, Car, Orientation, Side};
use cacumen_core::read::is_number;
use cacumen_core::text::excerpt;
use cacumen_core::{Error, Result, bad_input};

const GAPS: [&str; 8] = [".", "", "_", "-", "·", "□", "..", "-1"];
const WALLS: [&str; 4] = ["#", "■", "█", "##"];

pub(crate) fn is_gap_or_wall(mark: &str) -> bool {
    GAPS.contains(&mark) || WALLS.contains(&mark)
}

/// Each character of `text`, as a cell.
pub(crate) fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.char_indices().map(|(at, c)| &text[at..at + c.len_utf8()])
}

/// A mark and the cells that bear it, in reading order.
struct Blot<'a> {
    mark: &'a str,
    cells: Vec<(u8, u8)>,
}

impl Blot<'_> {
    /// The car that these cells make, if they are an unbroken straight line.
    fn car(&self) -> Option<Car> {
        let (row, col) = self.cells[0];
        let across = self.cells.get(1)?.0 == row;
        let orientation = if across { Orientation::Horizontal } else { Orientation::Vertical };
        let car = Car::new(self.mark, row, col, self.cells.len() as u8, orientation);
        car.cells().eq(self.cells.iter().copied()).then_some(car)
    }

    fn fault(&self) -> Error {
        let mark = excerpt(self.mark);
        let (row, col) = self.cells[0];
        match self.cells.len() {
            1 => bad_input!(
                InvalidPuzzle,
                "{mark} at row {row}, column {col} covers one cell, but a car needs two (a wall is x, a gap is o)",
                "{mark}, en la fila {row}, columna {col}, ocupa una casilla, pero un coche necesita dos (un muro es x; un hueco, o)"
            ),
            _ => bad_input!(
                InvalidPuzzle,
                "the cells of car {mark}, from row {row}, column {col}, are not one straight line",
                "las casillas del coche {mark}, desde la fila {row}, columna {col}, no forman una línea recta"
            ),
        }
    }
}

/// The board whose cells, row by row, bear these marks.
pub(crate) fn board(marks: &[&str], width: usize, options: &ReadOptions) -> Result<Board> {
    let height = marks.len() / width;
    if let Some((inner, side)) = unframe(marks, width) {
        let options = ReadOptions { exit: options.exit.or(Some(side)), ..options.clone() };
        return board(&inner, width - 2, &options);
    }
    check_size(width, height)?;
    let mut blots: Vec<Blot> = Vec::with_capacity(24);
    for (at, &mark) in marks.iter().enumerate() {
        let cell = ((at / width) as u8 + 1, (at % width) as u8 + 1);
        match blots.iter_mut().find(|blot| blot.mark == mark) {
            Some(blot) => blot.cells.push(cell),
            None => blots.push(Blot { mark, cells: vec![cell] }),
        }
    }
    let exit = options.exit.unwrap_or_default();
    let context = Context { blots: &blots, options, middle: (height as u8).div_ceil(2) };
    let mut cars = Vec::with_capacity(blots.len());
    let mut walls = Vec::new();
    for blot in &blots {
        match context.meaning(blot)? {
            Meaning::Gap => {}
            Meaning::Wall => walls.extend(&blot.cells),
            Meaning::Car => cars.push(blot.car().ok_or_else(|| blot.fault())?),
        }
    }
    red_first(&mut cars, context.middle, options)?;
    Board::new(width as u8, height as u8, exit, cars, walls)
}

/// The inside of a board drawn within a ring of `#`, and the side of the ring's one opening.
fn unframe<'a>(marks: &[&'a str], width: usize) -> Option<(Vec<&'a str>, Side)> {
    let height = marks.len() / width;
    (marks.first() == Some(&"#") && width >= 5 && height >= 5).then_some(())?;
    let side = |at: usize| match (at / width, at % width) {
        (0, _) => Some(Side::Top),
        (row, _) if row == height - 1 => Some(Side::Bottom),
        (_, 0) => Some(Side::Left),
        (_, col) => (col == width - 1).then_some(Side::Right),
    };
    let mut openings = (0..marks.len()).filter(|&at| side(at).is_some() && marks[at] != "#");
    let opening = openings.next()?;
    (openings.next().is_none() && GAPS.contains(&marks[opening])).then_some(())?;
    let inner = (0..marks.len()).filter(|&at| side(at).is_none()).map(|at| marks[at]);
    Some((inner.collect(), side(opening)?))
}

enum Meaning {
    Gap,
    Wall,
    Car,
}

struct Context<'a> {
    blots: &'a [Blot<'a>],
    options: &'a ReadOptions,
    /// The red car's usual row.
    middle: u8,
}

impl Context<'_> {
    fn has(&self, test: impl Fn(&str) -> bool) -> bool {
        self.blots.iter().any(|blot| test(blot.mark))
    }

    /// The row of the horizontal car that bears `mark`.
    fn row_of(&self, mark: &str) -> Option<u8> {
        let car = self.blots.iter().find(|blot| blot.mark == mark)?.car()?;
        (!car.is_vertical()).then_some(car.row)
    }

    fn meaning(&self, blot: &Blot) -> Result<Meaning> {
        let mark = blot.mark;
        if !matches!(mark, "o" | "O" | "0" | "x" | "X") {
            return Ok(match mark {
                _ if GAPS.contains(&mark) => Meaning::Gap,
                _ if WALLS.contains(&mark) => Meaning::Wall,
                _ => Meaning::Car,
            });
        }
        let lower = !self.has(|mark| mark.contains(char::is_uppercase));
        let plain_gaps = self.has(|mark| GAPS.contains(&mark));
        let is_line = blot.car().is_some();
        let red = self.options.red.as_deref();
        let named_red = red.is_some_and(|red| {
            red == mark || (red.eq_ignore_ascii_case(mark) && !self.has(|mark| mark == red))
        });
        // A board typed in capitals with O for its gaps may well have X for its walls.
        let shouted = !plain_gaps && self.has(|m| m == "O") && !self.has(|m| m == "o" || m == "0");
        let in_middle = |mark| self.row_of(mark) == Some(self.middle);
        Ok(match mark {
            _ if named_red => Meaning::Car,
            "o" if lower && plain_gaps && is_line => Meaning::Car,
            "O" if self.has(|mark| mark == "o") || (is_line && !shouted) => Meaning::Car,
            "0" if is_line && (plain_gaps || self.has(|mark| mark == "o")) => Meaning::Car,
            "x" if lower && red.is_none() && self.row_of("x").is_some() => {
                match (self.row_of("x") == Some(self.middle), self.row_of("a")) {
                    (_, Some(row)) if row == self.middle => Meaning::Wall,
                    (true, _) | (_, None) => Meaning::Car,
                    _ => return Err(doubt("x", "a")),
                }
            }
            "X" if self.has(|mark| mark == "x" || mark == "#") => Meaning::Car,
            "X" if is_line && shouted => match (red, self.row_of("X"), self.row_of("A")) {
                (None, Some(_), Some(row)) if row == self.middle => return Err(doubt("X", "A")),
                (None, Some(_), _) => Meaning::Car,
                _ => Meaning::Wall,
            },
            "X" if is_line => Meaning::Car,
            // Scattered capitals are walls only if another car is plainly the red one.
            "X" if red.is_none() && !["A", "R", "*", "@"].into_iter().any(in_middle) => {
                Meaning::Car
            }
            "x" | "X" => Meaning::Wall,
            _ => Meaning::Gap,
        })
    }
}

fn doubt(one: &str, other: &str) -> Error {
    bad_input!(
        Ambiguous,
        "either {one} or {other} could be the red car‖: say which with ‹red›",
        "el coche rojo podría ser {one} o {other}‖: indica cuál con ‹red›"
    )
}

/// Moves the red car to the front. Cars named `o` or `x` get capitals, so that the board can
/// be written out.
pub(crate) fn red_first(cars: &mut [Car], middle: u8, options: &ReadOptions) -> Result<()> {
    let facing = options.exit.unwrap_or_default().orientation();
    let named = |label: &str| cars.iter().position(|car| car.label == label);
    let red = match &options.red {
        Some(label) => named(label)
            .or_else(|| cars.iter().position(|car| car.label.eq_ignore_ascii_case(label)))
            .ok_or_else(|| {
                let label = excerpt(label);
                bad_input!(
                    InvalidPuzzle,
                    "there is no car {label} to be red",
                    "no hay un coche {label} que sea el rojo"
                )
            })?,
        None => {
            let fit = |label: &str| named(label).filter(|&i| cars[i].orientation == facing);
            let others = || ["*", "@", "R", "r"].into_iter().filter_map(fit);
            match (fit("X").or_else(|| fit("x")), named("A").or_else(|| named("a"))) {
                (Some(x), _) => x,
                (None, Some(a)) => {
                    let usual = |i: usize| !cars[i].is_vertical() && cars[i].row == middle;
                    // Where numbers run on into letters, A is only the tenth.
                    let is_tenth = named("9").is_some() || !usual(a);
                    let is_rival = |&i: &usize| usual(i) && is_number(&cars[i].label);
                    if let Some(rival) = (0..cars.len()).find(is_rival).filter(|_| is_tenth) {
                        return Err(doubt(&cars[rival].label, &cars[a].label));
                    }
                    match others().find(|&other| usual(other) && !usual(a)) {
                        Some(other) if cars[a].orientation != facing => other,
                        Some(other) => return Err(doubt(&cars[a].label, &cars[other].label)),
                        None => a,
                    }
                }
                (None, None) => {
                    others().next().or_else(|| fit("P")).or_else(|| named("X")).ok_or_else(
                        || {
                            bad_input!(
                                InvalidPuzzle,
                                "there is no red car‖: label it A or X, or name it with ‹red›",
                                "falta el coche rojo‖: llámalo A o X, o indícalo con ‹red›"
                            )
                        },
                    )?
                }
            }
        }
    };
    cars[..=red].rotate_right(1);
    for car in cars.iter_mut().filter(|car| car.label == "o" || car.label == "x") {
        car.label.make_ascii_uppercase();
    }
    Ok(())
}

pub(crate) fn ragged(row: usize, cells: usize, width: usize) -> Error {
    bad_input!(
        WrongSize,
        "row {row} has {cells} cells, but the board is {width} wide",
        "la fila {row} tiene {cells} casillas, pero el tablero mide {width} de ancho"
    )
}
