//! Puzzles as we draw them, and their scans.

use cacumen_print::{Lang, Picture};
use cacumen_scan::{Control, Result, Scan, ScanOptions, scan};
use cacumen_sudoku::{GenerateOptions, Grid, Puzzle, Size, SolveOptions, generate, solve};
use image::{ImageFormat, RgbImage};

pub fn made(options: &GenerateOptions, seed: &str) -> Puzzle {
    let mut puzzles = generate(options, seed, 1, &Control::new()).unwrap();
    puzzles.next().unwrap().unwrap().puzzle().clone()
}

pub fn plain(side: usize, seed: &str) -> Puzzle {
    made(&GenerateOptions::new().size(Size::new(side).unwrap()), seed)
}

pub fn solution(puzzle: &Puzzle) -> Grid {
    solve(puzzle, &SolveOptions::new(), &Control::new()).unwrap().solution.unwrap()
}

/// The puzzle with every third blank filled in, the first of them wrongly.
pub fn with_a_mistake(puzzle: &Puzzle) -> Puzzle {
    let solution = solution(puzzle);
    let mut digits = puzzle.clues().digits().to_vec();
    let blanks: Vec<usize> = (0..digits.len()).filter(|&cell| digits[cell] == 0).collect();
    blanks.iter().step_by(3).for_each(|&cell| digits[cell] = solution.digits()[cell]);
    digits[blanks[0]] = digits[blanks[0]] % puzzle.size().side() as u8 + 1;
    puzzle.clone().with_position(&Grid::from_digits(&digits).unwrap()).unwrap()
}

pub fn pixels(picture: &Picture) -> RgbImage {
    image::load_from_memory(&picture.png().unwrap()).unwrap().into_rgb8()
}

pub fn page(puzzle: &Puzzle) -> RgbImage {
    pixels(&Picture::sudoku(puzzle, Lang::En))
}

pub fn file(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub fn read_file(bytes: &[u8]) -> Result<Scan> {
    scan(bytes, &ScanOptions::new(), &Control::new())
}

pub fn read(image: &RgbImage) -> Result<Scan> {
    read_file(&file(image, ImageFormat::Jpeg))
}
