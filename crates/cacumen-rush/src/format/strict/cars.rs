//! Boards written as CSV, with a car in each row.

use super::marks;
use crate::format::{ReadOptions, Size};
use crate::{Board, Car, Orientation};
use cacumen_core::read::is_among;
use cacumen_core::read::table::{self, Table};
use cacumen_core::text::excerpt;
use cacumen_core::{Error, Result, bad_input};

/// No board has room for more pieces.
pub(crate) const MAX_PIECES: usize = 144;

pub(crate) fn too_many() -> Error {
    bad_input!(
        TooLarge,
        "there are more cars than fit a board of 12×12",
        "hay más coches de los que caben en un tablero de 12×12"
    )
}

/// The fields of a line, or none if it is too long to describe a car.
pub(crate) fn fields(text: &str) -> Vec<String> {
    const LONGEST: usize = 1000;
    let tidy = |field: &str| field.trim_matches(|c| "'()[] ".contains(c)).to_owned();
    match table::delimiter(text).or(text.contains('|').then_some('|')) {
        _ if text.len() > LONGEST => Vec::new(),
        Some(delimiter) => table::fields(text, delimiter).iter().map(|field| tidy(field)).collect(),
        None => text.split_whitespace().map(tidy).collect(),
    }
}

pub(crate) fn orientation(word: &str) -> Option<Orientation> {
    let horizontal = is_among("h horizontal", word).then_some(Orientation::Horizontal);
    horizontal.or(is_among("v vertical", word).then_some(Orientation::Vertical))
}

/// A whole number, as a spreadsheet may write it.
pub(crate) fn number(word: &str) -> Option<u8> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

/// What each of a car's five facts may be called, the likeliest first.
const NAMES: [&str; 5] = [
    "car label name vehicle id piece letter coche nombre",
    "orientation direction dir orient orientación orientacion orientaci\u{fffd}n",
    "col column x columna",
    "row y fila",
    "length len size longitud largo",
];

/// Which fields hold the label, orientation, column, row and length.
#[derive(Clone, Copy)]
pub(crate) struct Columns([usize; 5]);

impl Columns {
    pub const USUAL: Self = Self([0, 1, 2, 3, 4]);

    fn find(table: &Table) -> [Option<usize>; 5] {
        let mut found = NAMES.map(|names| table.column(names));
        // A longer name, such as `car id` or `start row`, serves if it is the only one left.
        for (which, names) in NAMES.iter().enumerate().rev() {
            let mut free = table.columns_with(names);
            free.retain(|&column| !found.contains(&Some(column)));
            if let (None, &[only]) = (found[which], &free[..]) {
                found[which] = Some(only);
            }
        }
        found
    }

    /// Whether these names are meant as the header of a list of cars.
    pub fn are_named(table: &Table) -> bool {
        let least = if table.delimiter == ' ' { 4 } else { 3 };
        table.names.len() >= 4 && Self::find(table).iter().flatten().count() >= least
    }

    pub fn named(table: &Table) -> Result<Self> {
        let found = Self::find(table);
        match found.iter().position(Option::is_none) {
            None => Ok(Self(found.map(Option::unwrap_or_default))),
            Some(lacking) => {
                let name = NAMES[lacking].split(' ').next().unwrap_or_default();
                Err(bad_input!(
                    Malformed,
                    "this list of cars has no column \"{name}\": it needs car, orientation, col, row and length",
                    "a esta lista de coches le falta la columna \"{name}\": necesita car, orientation, col, row y length"
                ))
            }
        }
    }

    /// Whether this line is a car in the usual columns.
    pub fn is_usual(fields: &[String]) -> bool {
        let is_car = |car: Car| (2..=12).contains(&car.length);
        fields.iter().skip(5).all(String::is_empty) && Self::USUAL.car(fields).is_ok_and(is_car)
    }

    pub fn car(&self, fields: &[String]) -> Result<Car> {
        let [label, lie, col, row, length] =
            self.0.map(|at| fields.get(at).map_or("", String::as_str));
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

/// The board of a car list, which counts from 1 unless it shows that it counts from 0. One that
/// `leans_to_zero`, as programs' lists do, needs only its red car in the usual row to show it.
pub(crate) fn listed(cars: &[Car], options: &ReadOptions, leans_to_zero: bool) -> Result<Board> {
    let shift = |car: &Car| Car {
        row: car.row.saturating_add(1),
        col: car.col.saturating_add(1),
        ..car.clone()
    };
    let from_zero = || placed(cars.iter().map(shift).collect(), options);
    let is_usual = |board: &Board| {
        board.cars()[0].row == board.height().div_ceil(2)
            && (board.width() == 6 || options.size.or(options.size_in_name).is_some())
    };
    match (cars.iter().any(|car| car.row == 0), cars.iter().any(|car| car.col == 0)) {
        (true, true) => from_zero(),
        (false, false) if leans_to_zero => {
            from_zero().ok().filter(is_usual).map_or_else(|| placed(cars.to_vec(), options), Ok)
        }
        (false, false) => placed(cars.to_vec(), options),
        // One stray 0 in a list that counts from 1 must not shift the whole board.
        _ => from_zero().ok().filter(is_usual).ok_or_else(|| {
            bad_input!(
                Malformed,
                "a car is in row or column 0, but rows and columns count from 1",
                "hay un coche en la fila o columna 0, pero las filas y columnas se cuentan desde 1"
            )
        }),
    }
}

/// The board of cars that count from 1. A piece of length 1 is a wall.
pub(crate) fn placed(mut cars: Vec<Car>, options: &ReadOptions) -> Result<Board> {
    let cells = || cars.iter().flat_map(Car::cells);
    let height = cells().map(|(row, _)| row).max().unwrap_or(0);
    let width = cells().map(|(_, col)| col).max().unwrap_or(0);
    let walls = cars.extract_if(.., |car| car.length == 1).map(|car| (car.row, car.col)).collect();
    let given = options.size.or(options.size_in_name);
    marks::red_first(&mut cars, given.map_or(height, |size| size.height).div_ceil(2), options)?;
    let size = given.or_else(|| evident_size(width, height, cars[0].row)).ok_or_else(|| {
        bad_input!(
            Ambiguous,
            "the cars reach column {width} and row {height}, which leaves the board's size in doubt‖: give ‹size›",
            "los coches llegan a la columna {width} y a la fila {height}, y el tamaño del tablero queda en duda‖: indica ‹size›"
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
