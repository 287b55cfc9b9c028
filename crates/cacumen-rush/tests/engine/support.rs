//! Random boards, and the public corpus.

use std::path::Path;

use cacumen_core::{Seed, Stream};
use cacumen_rush::{Board, Car, Orientation, Side};

pub const HARDEST: &str = "GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo";

/// A file of the public corpus.
pub fn corpus(name: &str) -> String {
    let folder = std::env::var_os("CACUMEN_CORPUS").unwrap_or("../shared/data".into());
    let path =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder).join("rush").join(name);
    std::fs::read_to_string(path).expect("CACUMEN_CORPUS should name the corpora")
}

fn draw(stream: &mut Stream, from: u8, to: u8) -> u8 {
    from + stream.below((to - from + 1).into()) as u8
}

/// Crowded random boards with sides up to `most`. Every other one is of the census's kind; the
/// rest have any shape, exit and red car.
pub fn boards(most: u8) -> impl Iterator<Item = Board> {
    let mut stream = Seed::from_text("boards").stream();
    (0..).map(move |number| {
        let stream = &mut stream;
        let usual = number % 2 == 0;
        let width = draw(stream, 3 + u8::from(usual), most);
        let height = if usual { width } else { draw(stream, 3, most) };
        let exit = if usual { Side::Right } else { Side::ALL[usize::from(draw(stream, 0, 3))] };
        let red = match exit {
            _ if usual => {
                Car::new("A", height.div_ceil(2), draw(stream, 1, 2), 2, Orientation::Horizontal)
            }
            Side::Right | Side::Left => {
                Car::new("A", draw(stream, 1, height), width / 2, 2, Orientation::Horizontal)
            }
            _ => Car::new("A", height / 2, draw(stream, 1, width), 2, Orientation::Vertical),
        };
        let mut board = Board::new(width, height, exit, vec![red], Vec::new()).unwrap();
        for _ in 0..2 * u32::from(width * height) {
            let mut cars = board.cars().to_vec();
            let mut walls = board.walls().to_vec();
            let row = draw(stream, 1, height);
            let col = draw(stream, 1, width);
            let label = match cars.len() as u8 {
                count @ ..26 => char::from(b'A' + count).to_string(),
                count => format!("Z{count}"),
            };
            let orientation = Orientation::ALL[usize::from(draw(stream, 0, 1))];
            match draw(stream, 0, 40) {
                0 => walls.push((row, col)),
                _ if usual && row == cars[0].row && orientation == Orientation::Horizontal => {}
                1 => cars.push(Car::new(&label, row, col, 4, orientation)),
                kind => cars.push(Car::new(&label, row, col, 2 + u8::from(kind < 12), orientation)),
            }
            board = Board::new(width, height, exit, cars, walls).unwrap_or(board);
        }
        board
    })
}
