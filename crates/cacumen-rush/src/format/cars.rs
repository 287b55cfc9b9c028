//! Boards written as lists of cars: CSV, and the format of `jams.txt`.

use cacumen_core::text::excerpt;
use cacumen_core::{Result, bad_input};

use super::marks;
use super::options::{ReadOptions, Size};
use crate::car::labels;
use crate::{Board, Car, Orientation, Side};

/// No board has room for more pieces.
pub(super) const MAX_PIECES: usize = 144;

/// The fields of a line, or none if it is too long to describe a car.
pub(super) fn fields(text: &str) -> Vec<&str> {
    match text.find([',', ';', '\t']) {
        _ if text.len() > 1000 => Vec::new(),
        Some(_) => text.split([',', ';', '\t']).map(|f| f.trim_matches([' ', '"', '\''])).collect(),
        None => text.split_whitespace().collect(),
    }
}

pub(super) fn has_digits(fields: &[&str]) -> bool {
    fields.iter().any(|field| field.contains(|c: char| c.is_ascii_digit()))
}

fn orientation(word: &str) -> Option<Orientation> {
    let is = |names: [&str; 2]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    let horizontal = is(["h", "horizontal"]).then_some(Orientation::Horizontal);
    horizontal.or(is(["v", "vertical"]).then_some(Orientation::Vertical))
}

/// A whole number, as a spreadsheet may write it.
fn number(word: &str) -> Option<u8> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

/// Which fields hold the label, orientation, column, row and length.
#[derive(Clone, Copy)]
pub(super) struct Columns([usize; 5]);

impl Columns {
    /// The columns that this line names, if it is a header.
    pub fn named(fields: &[&str]) -> Option<Self> {
        const NAMES: [&str; 5] = [
            "car label name vehicle id piece coche",
            "orientation direction dir orient orientación orientacion",
            "col column x columna",
            "row y fila",
            "length len size longitud largo",
        ];
        let find = |names: &str| {
            names.split(' ').find_map(|name| fields.iter().position(|f| f.to_lowercase() == name))
        };
        (fields.len() >= 5).then_some(())?;
        let [a, b, c, d, e] = NAMES.map(find);
        Some(Self([a?, b?, c?, d?, e?]))
    }

    /// The usual columns, if this line is a car in them.
    pub fn usual(fields: &[&str]) -> Option<Self> {
        let columns = Self([0, 1, 2, 3, 4]);
        let is_car = |car: Car| fields.len() == 5 && car.length > 1 && car.length <= 12;
        columns.car(fields).is_ok_and(is_car).then_some(columns)
    }

    /// Whether this line is meant as a car, and is not a note below the list.
    pub fn claims(&self, fields: &[&str]) -> bool {
        let field = |which: usize| fields.get(self.0[which]).copied().unwrap_or("");
        let is_total = field(0).to_lowercase().starts_with("total");
        let is_full = fields.iter().filter(|field| !field.is_empty()).count() >= 4;
        orientation(field(1)).is_some() || (is_full && has_digits(fields) && !is_total)
    }

    pub fn car(&self, fields: &[&str]) -> Result<Car> {
        let [label, lie, col, row, length] = self.0.map(|at| fields.get(at).copied().unwrap_or(""));
        let name = || excerpt(label);
        let count = |word: &str| {
            number(word).ok_or_else(|| {
                bad_input!(
                    Malformed,
                    "car {0} has \"{1}\" where a column, row or length from 1 to 12 belongs",
                    "el coche {0} tiene \"{1}\" donde va una columna, fila o longitud de 1 a 12",
                    name(),
                    excerpt(word)
                )
            })
        };
        let lie = orientation(lie).ok_or_else(|| {
            bad_input!(
                Malformed,
                "the orientation of car {0} is \"{1}\", but it must be H or V",
                "la orientación del coche {0} es \"{1}\", pero debe ser H o V",
                name(),
                excerpt(lie)
            )
        })?;
        Ok(Car::new(label, count(row)?, count(col)?, count(length)?, lie))
    }
}

/// The board of a car list. A piece of length 1 is a wall.
pub(super) fn listed(mut cars: Vec<Car>, options: &ReadOptions) -> Result<Board> {
    if cars.iter().any(|car| car.row == 0 || car.col == 0) {
        // One stray 0 in a list that counts from 1 must not shift the whole board.
        if !cars.iter().any(|car| car.row == 0) || !cars.iter().any(|car| car.col == 0) {
            return Err(bad_input!(
                Malformed,
                "a car is in row or column 0, but rows and columns count from 1",
                "hay un coche en la fila o columna 0, pero las filas y columnas se cuentan desde 1"
            ));
        }
        for car in &mut cars {
            (car.row, car.col) = (car.row.saturating_add(1), car.col.saturating_add(1));
        }
    }
    let cells = || cars.iter().flat_map(Car::cells);
    let height = cells().map(|(row, _)| row).max().unwrap_or(0);
    let width = cells().map(|(_, col)| col).max().unwrap_or(0);
    let walls = cars.extract_if(.., |car| car.length == 1).map(|car| (car.row, car.col)).collect();
    let given = options.size.or(options.size_in_name);
    marks::red_first(&mut cars, given.map_or(height, |size| size.height).div_ceil(2), options)?;
    let size = given.or_else(|| evident_size(width, height, cars[0].row)).ok_or_else(|| {
        bad_input!(
            Ambiguous,
            "the cars reach column {width} and row {height}, which leaves the board's size in doubt: give ‹size›",
            "los coches llegan a la columna {width} y a la fila {height}, y el tamaño del tablero queda en duda: indica ‹size›"
        )
    })?;
    Board::new(size.width, size.height, options.exit.unwrap_or_default(), cars, walls)
}

/// The square board that cars reaching this far must be on, given the red car's row.
fn evident_size(width: u8, height: u8, red_row: u8) -> Option<Size> {
    let side = match width.max(height) {
        5 if width == height => return None,
        ..=6 if red_row == 3 => 6,
        side if width == height || (side > 6 && red_row == side.div_ceil(2)) => side,
        _ => return None,
    };
    Some(Size { width: side, height: side })
}

/// The car on a line like `3 2 h 2`, which counts from 0.
pub(super) fn jam_car(fields: &[&str]) -> Option<Car> {
    let [x, y, lie, length] = fields else { return None };
    let (row, col) = (number(y)?.saturating_add(1), number(x)?.saturating_add(1));
    Some(Car::new("", row, col, number(length)?, orientation(lie)?))
}

/// The board of a jam, whose first car is the red one and leaves to the right or downwards.
pub(super) fn jam(size: Size, mut cars: Vec<Car>, options: &ReadOptions) -> Result<Board> {
    cars.iter_mut().zip(labels()).for_each(|(car, label)| car.label = label);
    let down = cars.first().is_some_and(Car::is_vertical);
    let exit = options.exit.unwrap_or(if down { Side::Bottom } else { Side::Right });
    Board::new(size.width, size.height, exit, cars, Vec::new())
}
