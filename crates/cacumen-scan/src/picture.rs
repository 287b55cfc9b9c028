//! From a file's bytes to an upright picture of a workable size.

use crate::plane::Plane;
use cacumen_core::{Error, Result, bad_input};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbImage};
use kurbo::{Point, Size};
use std::io::Cursor;

/// The largest file that is read.
pub const MOST_BYTES: usize = 64 << 20;
const MOST_MEGAPIXELS: u64 = 65;
/// A picture is shrunk by a whole factor until it has no more pixels than this.
const WORKING_PIXELS: u64 = 4_200_000;

/// Whether a file that starts with these bytes is a picture. Twelve are enough to tell.
pub fn is_picture(start: &[u8]) -> bool {
    format_of(start).is_some() || unread_format(start).is_some()
}

fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    let is_read =
        |format: &_| matches!(format, ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP);
    image::guess_format(bytes).ok().filter(is_read)
}

/// The name of a format in which phones and scanners also save pictures.
fn unread_format(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some("GIF"),
        [b'I', b'I', b'*', 0, ..] | [b'M', b'M', 0, b'*', ..] => Some("TIFF"),
        _ => match bytes.get(4..12)? {
            b"ftypheic" | b"ftypheix" | b"ftypmif1" => Some("HEIC"),
            b"ftypavif" => Some("AVIF"),
            _ => None,
        },
    }
}

fn not_read(bytes: &[u8]) -> Error {
    match unread_format(bytes) {
        Some(name) => bad_input!(
            Unsupported,
            "{name} pictures are not read: save it as JPEG, PNG or WebP",
            "no se leen imágenes {name}: guárdala como JPEG, PNG o WebP"
        ),
        None => bad_input!(
            Malformed,
            "this is not a JPEG, PNG or WebP picture",
            "no es una imagen JPEG, PNG ni WebP"
        ),
    }
}

fn too_large() -> Error {
    let mebibytes = MOST_BYTES >> 20;
    bad_input!(
        TooLarge,
        "the picture is past the limit of {MOST_MEGAPIXELS} megapixels or {mebibytes} MiB",
        "la imagen supera el límite de {MOST_MEGAPIXELS} megapíxeles o {mebibytes} MiB"
    )
}

fn damaged() -> Error {
    bad_input!(Damaged, "the picture is damaged or cut short", "la imagen está dañada o incompleta")
}

fn undecodable(cause: ImageError) -> Error {
    if matches!(cause, ImageError::Limits(_)) { too_large() } else { damaged() }
}

/// Whether a JPEG's picture comes to its end mark. The decoder would fill a missing end with grey.
fn is_whole_jpeg(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xDA;
    let mut rest = &bytes[2..];
    // The segments before the picture may hold a thumbnail, which has an end mark of its own.
    while let [0xFF, mark, high, low, ..] = *rest
        && mark != START_OF_SCAN
    {
        let length =
            if mark == 0xFF { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(length..).unwrap_or_default();
    }
    rest.windows(2).rev().any(|pair| pair == [0xFF, 0xD9])
}

/// The picture on white, where it is transparent.
fn opaque(image: DynamicImage) -> RgbImage {
    if !image.color().has_alpha() {
        return image.into_rgb8();
    }
    let image = image.into_rgba8();
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [red, green, blue, alpha] = image[(x, y)].0.map(u32::from);
        [red, green, blue].map(|value| (255 - (255 - value) * alpha / 255) as u8).into()
    })
}

/// The mean of each square of `factor` pixels a side. It is several times as fast as `thumbnail`.
fn shrunk(image: RgbImage, factor: usize) -> RgbImage {
    if factor == 1 {
        return image;
    }
    let stride = image.width() as usize * 3;
    let mut small = RgbImage::new(image.width() / factor as u32, image.height() / factor as u32);
    let area = (factor * factor) as u16;
    let mut sums = vec![0u16; stride];
    for (band, row) in image.chunks_exact(stride * factor).zip(small.rows_mut()) {
        sums.fill(0);
        for line in band.chunks_exact(stride) {
            sums.iter_mut().zip(line).for_each(|(sum, &value)| *sum += u16::from(value));
        }
        for (pixel, square) in row.zip(sums.chunks_exact(3 * factor)) {
            let mut total = [area / 2; 3];
            for column in square.as_chunks::<3>().0 {
                total = [total[0] + column[0], total[1] + column[1], total[2] + column[2]];
            }
            pixel.0 = total.map(|sum| (sum / area) as u8);
        }
    }
    small
}

/// A decoded picture, turned as its tag asks.
pub(crate) struct Picture {
    colours: RgbImage,
    /// Its greys at full size, at half of that, and so on.
    pub levels: Vec<Plane>,
    /// How many pixels of the file, each way, make one here.
    pub factor: f64,
}

impl Picture {
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let format = format_of(bytes).ok_or_else(|| not_read(bytes))?;
        if bytes.len() > MOST_BYTES {
            return Err(too_large());
        }
        let reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut decoder = reader.into_decoder().map_err(undecodable)?;
        let (width, height) = decoder.dimensions();
        let pixels = u64::from(width) * u64::from(height);
        if pixels > MOST_MEGAPIXELS * 1_000_000 {
            return Err(too_large());
        }
        if format == ImageFormat::Jpeg && !is_whole_jpeg(bytes) {
            return Err(damaged());
        }
        let factor = (1..4).find(|factor| pixels <= WORKING_PIXELS * factor * factor).unwrap_or(4);
        if u64::from(width.min(height)) < 32 * factor {
            return Err(bad_input!(
                NoPuzzle,
                "a picture of {width}×{height} pixels is too small to hold a Sudoku",
                "una imagen de {width}×{height} píxeles es demasiado pequeña para un sudoku"
            ));
        }
        let orientation = decoder.orientation().map_err(undecodable)?;
        let image = DynamicImage::from_decoder(decoder).map_err(undecodable)?;
        let mut image = DynamicImage::from(shrunk(opaque(image), factor as usize));
        image.apply_orientation(orientation);
        let colours = image.into_rgb8();
        let levels = std::iter::successors(Some(Plane::of(&colours)), Plane::halved).collect();
        Ok(Self { colours, levels, factor: factor as f64 })
    }

    pub fn size(&self) -> Size {
        Size::new(self.colours.width().into(), self.colours.height().into())
    }

    /// The red, green and blue of the pixel at a point, or of the nearest.
    pub fn colour(&self, point: Point) -> [f32; 3] {
        let x = (point.x as u32).min(self.colours.width() - 1);
        let y = (point.y as u32).min(self.colours.height() - 1);
        self.colours[(x, y)].0.map(f32::from)
    }

    /// The first level on which a length of the full picture takes at most so many pixels.
    pub fn level_for(&self, length: f64, most: f64) -> &Plane {
        let fitting = self.levels.iter().find(|level| length * level.scale <= most);
        fitting.unwrap_or(&self.levels[self.levels.len() - 1])
    }
}
