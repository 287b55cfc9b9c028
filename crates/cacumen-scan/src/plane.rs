//! A picture in grey, at some scale.

use image::RgbImage;
use kurbo::Point;

pub(crate) struct Plane {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
    /// Its size over the full picture's. Points are always the full picture's.
    pub scale: f64,
}

/// The grey of a colour, as JPEG has it.
pub(crate) fn grey([red, green, blue]: [f32; 3]) -> f32 {
    0.299 * red + 0.587 * green + 0.114 * blue
}

impl Plane {
    pub fn of(image: &RgbImage) -> Self {
        let pixels = image.pixels().map(|pixel| (grey(pixel.0.map(f32::from)) + 0.5) as u8);
        Self {
            width: image.width() as usize,
            height: image.height() as usize,
            pixels: pixels.collect(),
            scale: 1.0,
        }
    }

    /// The plane at half the size, unless that is too small to show a grid.
    pub fn halved(&self) -> Option<Self> {
        let width = self.width / 2;
        let height = self.height / 2;
        if width.min(height) < 48 {
            return None;
        }
        let mut pixels = Vec::with_capacity(width * height);
        for rows in self.pixels.chunks_exact(self.width * 2) {
            let (upper, lower) = rows.split_at(self.width);
            let squares = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
            let mean = |(&[a, b], &[c, d]): (&[u8; 2], &[u8; 2])| {
                ([a, b, c, d].map(u16::from).iter().sum::<u16>() + 2) / 4
            };
            pixels.extend(squares.map(|square| mean(square) as u8));
        }
        Some(Self { width, height, pixels, scale: self.scale / 2.0 })
    }

    /// Whether a point is on the picture, or no further off it than `margin`.
    pub fn holds(&self, point: Point, margin: f64) -> bool {
        let is_within =
            |at: f64, side: usize| (-margin..side as f64 / self.scale + margin).contains(&at);
        is_within(point.x, self.width) && is_within(point.y, self.height)
    }

    /// The grey at a point, between its four pixels. The picture's edge runs on for ever.
    #[inline]
    pub fn at(&self, point: Point) -> f32 {
        let split = |at: f64, side: usize| {
            let at = ((at * self.scale - 0.5) as f32).max(0.0);
            let whole = (at as u32 as usize).min(side - 2);
            (whole, (at - whole as f32).min(1.0))
        };
        let (x, right) = split(point.x, self.width);
        let (y, down) = split(point.y, self.height);
        let row = |y: usize| {
            let pair = &self.pixels[y * self.width + x..][..2];
            f32::from(pair[0]) + (f32::from(pair[1]) - f32::from(pair[0])) * right
        };
        let upper = row(y);
        upper + (row(y + 1) - upper) * down
    }
}
