//! The format of `jams.txt`: one car a line, as `x y h|v length`, the red one first.

use super::cars::{number, orientation};
use crate::car::labels;
use crate::format::{ReadOptions, Size};
use crate::{Board, Car, Side};
use cacumen_core::Result;

/// The car in the fields of a line like `3 2 h 2`, which counts from 0.
pub(crate) fn car(fields: &[String]) -> Option<Car> {
    let [x, y, lie, length, rest @ ..] = fields else { return None };
    let row = number(y)?.saturating_add(1);
    let col = number(x)?.saturating_add(1);
    let car = Car::new("", row, col, number(length)?, orientation(lie)?);
    rest.iter().all(String::is_empty).then_some(car)
}

/// The board of a jam, whose first car is the red one and leaves to the right or downwards.
pub(crate) fn board(size: Size, mut cars: Vec<Car>, options: &ReadOptions) -> Result<Board> {
    cars.iter_mut().zip(labels()).for_each(|(car, label)| car.label = label);
    let down = cars.first().is_some_and(Car::is_vertical);
    let exit = options.exit.unwrap_or(if down { Side::Bottom } else { Side::Right });
    Board::new(size.width, size.height, exit, cars, Vec::new())
}
