//! Frozen: the payload of an `r1-` ID.
//!
//! ```text
//! byte 0    width << 4 | height
//! bits      the exit (2 bits); then, for each cell that no earlier piece covers, row by row:
//!           0 empty, 10 horizontal car, 110 vertical car, 111 wall;
//!           after a car, a 1 for each cell beyond its second, and a 0;
//!           then the red car's number in that order (7 bits), and zeros up to a whole byte
//! the rest  the labels of `Board::cars`, with commas between; absent if they are the census's
//! ```

use crate::board::check_size;
use crate::{Board, Car, Orientation, Side};

const SIDES: [Side; 4] = [Side::Right, Side::Left, Side::Top, Side::Bottom];

/// The labels that the census gives these cars, where a wall uses up a letter.
fn census_labels(board: &Board) -> impl Iterator<Item = String> {
    let red = &board.cars()[0];
    board.cars().iter().enumerate().map(move |(index, car)| {
        let is_before = |&&(row, col): &&(u8, u8)| {
            car.is_vertical() || row == red.row || (row, col) < (car.row, car.col)
        };
        let walls = if index == 0 { 0 } else { board.walls().iter().filter(is_before).count() };
        match index + walls {
            number @ ..26 => char::from(b'A' + number as u8).to_string(),
            number => number.to_string(),
        }
    })
}

fn all_cells(width: u8, height: u8) -> impl Iterator<Item = (u8, u8)> {
    (1..=height).flat_map(move |row| (1..=width).map(move |col| (row, col)))
}

pub(super) fn write(board: &Board) -> Vec<u8> {
    let mut bits = Vec::new();
    let mut put = |value: usize, count: u8| bits.extend((0..count).rev().map(|i| value >> i & 1));
    put(SIDES.iter().position(|&side| side == board.exit()).unwrap_or(0), 2);
    for cell in all_cells(board.width(), board.height()) {
        match board.cars().iter().find(|car| car.cells().any(|own| own == cell)) {
            None if board.walls().contains(&cell) => put(0b111, 3),
            None => put(0, 1),
            Some(car) if (car.row, car.col) == cell => {
                put(!1, 2 + u8::from(car.is_vertical()));
                put(!1, car.length - 1);
            }
            Some(_) => {}
        }
    }
    let red = &board.cars()[0];
    put(board.cars().iter().filter(|car| (car.row, car.col) < (red.row, red.col)).count(), 7);
    let mut payload = vec![board.width() << 4 | board.height()];
    let byte = |bits: &[usize]| bits.iter().zip((0..8).rev()).map(|(&b, i)| (b as u8) << i).sum();
    payload.extend(bits.chunks(8).map::<u8, _>(byte));
    let labels: Vec<&str> = board.cars().iter().map(|car| &*car.label).collect();
    if !census_labels(board).eq(labels.iter().copied()) {
        payload.extend(labels.join(",").bytes());
    }
    payload
}

pub(super) fn read(payload: &[u8]) -> Option<Board> {
    let (&size, rest) = payload.split_first()?;
    let width = size >> 4;
    let height = size & 15;
    check_size(width.into(), height.into()).ok()?;
    let mut read = 0;
    let mut bit = || {
        read += 1;
        rest.get((read - 1) / 8).map(|byte| byte << ((read - 1) % 8) & 128 != 0)
    };
    let exit = SIDES[2 * usize::from(bit()?) + usize::from(bit()?)];
    let mut cars = Vec::<Car>::new();
    let mut walls = Vec::new();
    for (row, col) in all_cells(width, height) {
        if cars.iter().flat_map(Car::cells).any(|cell| cell == (row, col)) || !bit()? {
            continue;
        }
        let orientation = if bit()? { Orientation::Vertical } else { Orientation::Horizontal };
        if orientation == Orientation::Vertical && bit()? {
            walls.push((row, col));
            continue;
        }
        let mut length: u8 = 2;
        while bit()? {
            length = length.checked_add(1)?;
        }
        cars.push(Car::new(&cars.len().to_string(), row, col, length, orientation));
    }
    let red = (0..7).try_fold(0, |number, _| Some(2 * number + usize::from(bit()?)))?;
    cars.get_mut(..=red)?.rotate_right(1);
    let unnamed = Board::new(width, height, exit, cars, walls).ok()?;
    let labels: Vec<String> = match str::from_utf8(&rest[read.div_ceil(8)..]).ok()? {
        "" => census_labels(&unnamed).collect(),
        list => list.split(',').take(unnamed.cars().len() + 1).map(str::to_owned).collect(),
    };
    (labels.len() == unnamed.cars().len()).then_some(())?;
    let cars = unnamed.cars().iter().zip(labels).map(|(car, label)| Car { label, ..car.clone() });
    Board::new(width, height, exit, cars.collect(), unnamed.walls().to_vec()).ok()
}
