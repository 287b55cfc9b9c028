//! What is read from pictures that hold a Sudoku.

use crate::camera::photograph;
use crate::pages::{file, page, pixels, plain, read, read_file, solution, with_a_mistake};
use cacumen_print::{Lang, Picture};
use cacumen_scan::{Control, Corners, Point, ScanOptions, scan};
use cacumen_sudoku::{Grid, HintOptions, Puzzle, Status, hint};
use image::imageops::{self, FilterType};
use image::{ImageFormat, RgbImage};

#[test]
fn photos_of_every_size_are_read_any_way_up() {
    for seed in 0..16 {
        let puzzle = plain([9, 6, 9, 4, 9, 8][seed as usize % 6], &seed.to_string());
        let seen =
            read(&photograph(&page(&puzzle), seed)).unwrap_or_else(|it| panic!("{seed}: {it}"));
        assert_eq!(seen.to_puzzle(), puzzle, "seed {seed}");
        assert_eq!(seen.grids, 1, "seed {seed}");
    }
}

#[test]
fn a_wrong_digit_stays_wrong() {
    for seed in 0..6 {
        let played = with_a_mistake(&plain(9, &seed.to_string()));
        let seen = read(&photograph(&page(&played), seed)).unwrap();
        assert_eq!(seen.to_puzzle(), played, "seed {seed}");
        let help = hint(&seen.to_puzzle(), &HintOptions::new(), &Control::new()).unwrap();
        assert_eq!(help.mistakes.len(), 1, "seed {seed}");
    }
}

/// Draws a line through points of a cell, each given as two figures from 0 to 9.
fn write(image: &mut RgbImage, corners: &[Point], cell: usize, points: &[u8]) {
    let pitch = (corners[1].x - corners[0].x) as f32 / 9.0;
    let place = |point: u8| {
        let x = (cell % 9) as f32 + 0.28 + f32::from(point / 10) * 0.05;
        let y = (cell / 9) as f32 + 0.18 + f32::from(point % 10) * 0.07;
        [corners[0].x as f32 + x * pitch, corners[0].y as f32 + y * pitch]
    };
    for pair in points.windows(2) {
        let [from, to] = [place(pair[0]), place(pair[1])];
        for step in 0..=100 {
            let [x, y] = [0, 1].map(|at| from[at] + (to[at] - from[at]) * step as f32 / 100.0);
            imageops::replace(
                image,
                &RgbImage::from_pixel(3, 3, [40; 3].into()),
                x as i64,
                y as i64,
            );
        }
    }
}

#[test]
fn a_wrong_digit_in_black_pen_is_the_players() {
    let puzzle = plain(9, "pen");
    let solution = solution(&puzzle);
    let is_open =
        |&cell: &usize| puzzle.clues().digits()[cell] == 0 && solution.digits()[cell] != 7;
    let cell = (0..81).find(is_open).unwrap();
    let mut image = page(&puzzle);
    let corners = read(&image).unwrap().corners;
    write(&mut image, &corners, cell, &[1, 40, 80, 64, 49]);
    write(&mut image, &corners, cell, &[25, 94]);
    let seen = read(&photograph(&image, 1)).unwrap();
    assert_eq!(&seen.puzzle, puzzle.clues());
    assert_eq!(seen.position.digits()[cell], 7);
    assert_eq!(seen.position.filled(), puzzle.clues().filled() + 1);
}

#[test]
fn pencil_marks_are_no_digits_in_a_light_theme_or_a_dark_one() {
    let played = with_a_mistake(&plain(9, "marks"));
    let mut image = pixels(&Picture::sudoku_marks(&played, Lang::En));
    for format in [ImageFormat::Png, ImageFormat::WebP] {
        let seen = read_file(&file(&image, format)).unwrap();
        assert_eq!(seen.to_puzzle(), played);
        assert_eq!(seen.doubtful, []);
        imageops::invert(&mut image);
    }
}

#[test]
fn upright_boxes_are_kept() {
    let puzzle =
        "1.6....2...1.3..6..4..2.2...1....4.6+regions=112233112233112233445566445566445566";
    let puzzle: Puzzle = puzzle.parse().unwrap();
    let seen = read(&photograph(&page(&puzzle), 3)).unwrap();
    assert_eq!(seen.to_puzzle(), puzzle);
}

#[test]
fn of_two_grids_the_larger_is_read_and_that_is_said() {
    let puzzle = plain(9, "large");
    let mut image = RgbImage::from_pixel(1000, 640, [255; 3].into());
    for (puzzle, side, x) in [(&plain(9, "small"), 340, 20), (&puzzle, 600, 380)] {
        let small = imageops::resize(&page(puzzle), side, side, FilterType::Triangle);
        imageops::replace(&mut image, &small, x, 20);
    }
    let seen = read(&image).unwrap();
    assert_eq!(seen.to_puzzle(), puzzle);
    assert!(seen.text.contains("has 2 grids"), "{}", seen.text);
}

#[test]
fn corners_are_in_the_picture_as_its_tag_turns_it() {
    let image = page(&plain(9, "tag"));
    let image = imageops::crop_imm(&image, 8, 0, image.width() - 8, image.height()).to_image();
    let upright = read(&image).unwrap();
    let mut bytes = file(&imageops::rotate270(&image), ImageFormat::Jpeg);
    let tag =
        b"\xFF\xE1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    bytes.splice(2..2, *tag);
    let tagged = read_file(&bytes).unwrap();
    assert_eq!(tagged.puzzle, upright.puzzle);
    for (one, other) in tagged.corners.iter().zip(&upright.corners) {
        assert!((one.x - other.x).abs().max((one.y - other.y).abs()) <= 2, "{one:?} {other:?}");
    }
}

#[test]
fn rough_corners_in_any_order_are_enough() {
    for (seed, side) in [(1, 9), (2, 6), (3, 4)] {
        let puzzle = plain(side, "corners");
        let bytes = file(&photograph(&page(&puzzle), seed), ImageFormat::Jpeg);
        let found = read_file(&bytes).unwrap().corners;
        let rough =
            [2, 0, 1, 3].map(|at| Point { x: found[at].x + 9 - 5 * at as i32, y: found[at].y - 6 });
        let seen = scan(&bytes, &ScanOptions::new().corners(Corners(rough)), &Control::new());
        assert_eq!(seen.unwrap().to_puzzle(), puzzle, "size {side}");
    }
}

#[test]
fn clues_without_one_solution_are_read_as_they_are_and_doubted() {
    let puzzle = plain(9, "faulty");
    let wrong = with_a_mistake(&puzzle).position().clone();
    let mut few = puzzle.clues().digits().to_vec();
    few[..27].fill(0);
    for (clues, status) in
        [(wrong, Status::None), (Grid::from_digits(&few).unwrap(), Status::Multiple)]
    {
        let seen = read(&page(&clues.clone().into())).unwrap();
        assert_eq!(seen.position, clues);
        assert_eq!(seen.status, status);
        assert!(!seen.doubtful.is_empty());
    }
}

#[test]
fn a_keypad_that_touches_the_grid_is_no_part_of_it() {
    for side in [6, 9] {
        let puzzle = plain(side, "keypad");
        let grid = page(&puzzle);
        let [left, _, right, _] = read(&grid).unwrap().corners[..] else { panic!("four corners") };
        let pitch = (right.y - left.y) as u32 / side as u32;
        let keys = imageops::crop_imm(&grid, 0, left.y as u32, grid.width(), pitch + 3).to_image();
        let mut image = RgbImage::from_pixel(grid.width(), grid.height() * 3 / 2, [255; 3].into());
        imageops::replace(&mut image, &grid, 0, 0);
        imageops::replace(&mut image, &keys, 0, i64::from(right.y) + 5);
        assert_eq!(read(&image).unwrap().to_puzzle(), puzzle, "size {side}");
    }
}

#[test]
fn a_wrong_digit_that_is_picked_out_in_white_is_found() {
    let puzzle = plain(9, "white");
    let played = with_a_mistake(&puzzle);
    let cell = puzzle.clues().digits().iter().position(|&digit| digit == 0).unwrap() as i32;
    let mut image = page(&played);
    let [left, _, right, _] = read(&image).unwrap().corners[..] else { panic!("four corners") };
    let pitch = (right.x - left.x) / 9;
    for (x, y) in (6..pitch - 4).flat_map(|x| (6..pitch - 4).map(move |y| (x, y))) {
        let at = (left.x + cell % 9 * pitch + x, left.y + cell / 9 * pitch + y);
        let pixel = &mut image[(at.0 as u32, at.1 as u32)];
        pixel.0 = [255 - pixel[0] / 4; 3];
    }
    assert_eq!(read(&image).unwrap().to_puzzle(), played);
}

#[test]
fn coloured_ink_that_is_as_light_as_its_paper_is_read() {
    let played = with_a_mistake(&plain(9, "red"));
    let mut image = page(&played);
    for pixel in image.pixels_mut() {
        let [red, _, blue] = pixel.0;
        // The player's blue becomes a red whose grey is that of the darkened paper.
        let own = blue.saturating_sub(red) / 4;
        let grey = if own > 0 { 70 } else { (u16::from(red) * 70 / 255) as u8 };
        pixel.0 = [grey + own * 7 / 3, grey - own, grey - own];
    }
    assert_eq!(read_file(&file(&image, ImageFormat::Png)).unwrap().position, *played.position());
}
