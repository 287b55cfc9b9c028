//! Pictures that must not be read as a plain Sudoku.

use crate::camera::photograph;
use crate::pages::{file, made, page, plain, read, read_file};
use cacumen_scan::{Control, ErrorCode, ErrorKind, Lang, ScanOptions, scan};
use cacumen_sudoku::{GenerateOptions, Grid, Variant};
use image::{ImageFormat, RgbImage, imageops};

#[test]
fn a_killer_or_a_jigsaw_is_named() {
    for (variant, name) in [(Variant::Killer, "killer"), (Variant::Jigsaw, "jigsaw")] {
        for seed in 0..3 {
            let image = page(&made(&GenerateOptions::new().variant([variant]), &seed.to_string()));
            let error =
                read(&if seed == 0 { image } else { photograph(&image, seed) }).unwrap_err();
            assert_eq!(error.code(), ErrorCode::Unsupported, "{name} {seed}: {error}");
            assert!(error.message(Lang::En).contains(name), "{error}");
        }
    }
}

#[test]
fn a_larger_grid_is_not_read_as_a_smaller_one() {
    for side in [12, 16] {
        let digits: Vec<u8> = (0..side * side).map(|cell| (cell % 7 * (cell % 2)) as u8).collect();
        let error = read(&page(&Grid::from_digits(&digits).unwrap().into())).unwrap_err();
        assert!(error.to_string().contains(&format!("{side}×{side}")), "{error}");
    }
}

#[test]
fn no_part_of_a_grid_is_read_as_a_whole_one() {
    let image = page(&plain(9, "cut"));
    let side = image.width();
    for (width, height) in [(100, 86), (86, 86), (100, 66), (68, 68), (47, 47)] {
        let part = imageops::crop_imm(&image, 0, 0, side * width / 100, side * height / 100);
        let seen = read(&part.to_image()).map_err(|error| error.code());
        assert_eq!(seen, Err(ErrorCode::NoPuzzle), "{width}% by {height}%");
    }
}

#[test]
fn a_picture_without_a_sudoku_has_no_puzzle() {
    let grey = |shade: fn(u32, u32) -> u32| {
        RgbImage::from_fn(640, 480, |x, y| [shade(x, y) as u8; 3].into())
    };
    let pictures = [
        grey(|_, _| 200),
        grey(|x, y| {
            crc32fast::hash(&(x * 999 + y).to_le_bytes()).wrapping_mul(2_654_435_761) >> 24
        }),
        grey(|x, y| if x % 20 == 0 || y % 20 == 0 { 90 } else { 240 }),
        grey(|x, y| (x / 60 + y / 60) % 2 * 255),
        page(&Grid::from_digits(&[0; 81]).unwrap().into()),
        RgbImage::new(1, 1),
        RgbImage::new(4000, 33),
    ];
    for (index, image) in pictures.iter().enumerate() {
        assert_eq!(
            read(image).map_err(|it| it.code()),
            Err(ErrorCode::NoPuzzle),
            "picture {index}"
        );
    }
}

#[test]
fn a_file_that_is_cut_short_is_damaged() {
    let image = page(&plain(4, "short"));
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        let bytes = file(&image, format);
        for length in [16, 100, bytes.len() / 2, bytes.len() * 9 / 10] {
            let seen = read_file(&bytes[..length]).map_err(|error| error.code());
            assert_eq!(seen, Err(ErrorCode::Damaged), "{format:?}, {length} bytes");
        }
    }
}

#[test]
fn a_huge_picture_is_refused_from_its_header() {
    let mut bytes = file(&RgbImage::new(64, 64), ImageFormat::Png);
    bytes[16..24].copy_from_slice(&[9000u32.to_be_bytes(); 2].concat());
    let check = crc32fast::hash(&bytes[12..29]);
    bytes[29..33].copy_from_slice(&check.to_be_bytes());
    assert_eq!(read_file(&bytes).unwrap_err().code(), ErrorCode::TooLarge);
}

#[test]
fn other_files_are_named() {
    assert_eq!(read_file(b"").unwrap_err().code(), ErrorCode::Malformed);
    assert!(read_file(b"\0\0\0\x18ftypheic").unwrap_err().to_string().contains("HEIC"));
}

#[test]
fn corners_must_enclose_something() {
    let bytes = file(&page(&plain(4, "corners")), ImageFormat::Png);
    for text in ["0,0,0,0,0,0,0,0", "0,0,90,90,180,180,270,270", "0,0,1e9,0,1e9,1e9,0,1e9"] {
        let options = ScanOptions::new().corners(text.parse().unwrap());
        assert_eq!(
            scan(&bytes, &options, &Control::new()).unwrap_err().code(),
            ErrorCode::BadOption
        );
    }
}

#[test]
fn a_file_with_a_few_bytes_changed_is_read_or_refused_as_bad_input() {
    let image = imageops::thumbnail(&page(&plain(4, "bytes")), 160, 160);
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        let whole = file(&image, format);
        for seed in 0..40u32 {
            let mut bytes = whole.clone();
            let [low, high, value, _] = crc32fast::hash(&seed.to_le_bytes()).to_le_bytes();
            // One is in the header, where sizes and tables are.
            for at in [usize::from(low), usize::from(high) * whole.len() / 256] {
                bytes[at] = value;
            }
            match read_file(&bytes) {
                Ok(seen) => assert!(seen.position.filled() > 0),
                Err(error) => assert_eq!(error.kind(), ErrorKind::Input, "{format:?} {seed}"),
            }
        }
    }
}
