//! A seeded camera, which turns, tilts, bends and shades a page.

use image::RgbImage;
use image::imageops::interpolate_bilinear;
use std::f32::consts::TAU;

const WIDTH: u32 = 800;
const HEIGHT: u32 = 720;

/// A number from -1 to 1 that depends on these two alone.
fn chance(seed: u32, index: u32) -> f32 {
    let mixed = crc32fast::hash(&(u64::from(seed) << 32 | u64::from(index)).to_le_bytes());
    (mixed.wrapping_mul(0x9E37_79B9) >> 8) as f32 / (1 << 23) as f32 - 1.0
}

pub fn photograph(page: &RgbImage, seed: u32) -> RgbImage {
    let (sin, cos) = (chance(seed, 0) * TAU / 2.0).sin_cos();
    let [tilt_x, tilt_y, bend, zoom, shadow] = [1, 2, 3, 4, 5].map(|index| chance(seed, index));
    RgbImage::from_fn(WIDTH, HEIGHT, |col, row| {
        let x = (col as f32 - WIDTH as f32 / 2.0) / HEIGHT as f32;
        let y = (row as f32 - HEIGHT as f32 / 2.0) / HEIGHT as f32;
        let scale = (1.7 + 0.15 * zoom) / (1.0 + 0.3 * (tilt_x * x + tilt_y * y));
        let across = (x * cos - y * sin) * scale;
        let down = (x * sin + y * cos) * scale + 0.02 * bend * (5.0 * across).sin();
        let side = page.width() as f32;
        let seen = interpolate_bilinear(page, (across + 0.5) * side, (down + 0.5) * side);
        let light = 0.7 + 0.15 * x + 0.14 * (25.0 * (y + shadow * x)).tanh();
        let grain = 5.0 * chance(seed, 6 + row * WIDTH + col);
        let colour = seen.map_or([120, 90, 60], |pixel| pixel.0);
        colour.map(|value| (20.0 + f32::from(value) * light + grain) as u8).into()
    })
}
