//! A publisher's picture, checked and made ready for print.

use crate::canvas::{Colour, Photo};
use cacumen_core::{Error, Result, bad_input};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgb, RgbImage};
use std::io::Cursor;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

/// The most pixels in a picture, in millions. An A4 front at 600 dpi has 35.
const MOST_MEGAPIXELS: u64 = 64;

pub(crate) fn unreadable() -> Error {
    bad_input!(
        Malformed,
        "‹cover_image› is not a whole JPEG or PNG file",
        "‹cover_image› no es un archivo JPEG ni PNG completo"
    )
}

fn matrix(orientation: Orientation) -> [f32; 6] {
    let matrix: [i8; 6] = match orientation {
        Orientation::NoTransforms => [1, 0, 0, 1, 0, 0],
        Orientation::FlipHorizontal => [-1, 0, 0, 1, 1, 0],
        Orientation::Rotate180 => [-1, 0, 0, -1, 1, 1],
        Orientation::FlipVertical => [1, 0, 0, -1, 0, 1],
        Orientation::Rotate90FlipH => [0, 1, 1, 0, 0, 0],
        Orientation::Rotate90 => [0, 1, -1, 0, 1, 0],
        Orientation::Rotate270FlipH => [0, -1, -1, 0, 1, 1],
        Orientation::Rotate270 => [0, -1, 1, 0, 0, 1],
    };
    matrix.map(f32::from)
}

/// The picture as it looks on `ground`, since shops take no transparency.
fn flattened(picture: DynamicImage, ground: Colour) -> RgbImage {
    let picture = picture.into_rgba8();
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let pixel = picture.get_pixel(x, y).0.map(u32::from);
        let mix = |at: usize| pixel[at] * pixel[3] + u32::from(ground[at]) * (255 - pixel[3]);
        Rgb(std::array::from_fn(|at| (mix(at) / 255) as u8))
    })
}

impl Photo {
    /// Decodes all of `file`, so that one which is cut short is refused.
    pub fn read(file: &[u8], ground: Colour) -> Result<Self> {
        let reader = ImageReader::new(Cursor::new(file)).with_guessed_format();
        let mut reader = reader.map_err(|_| unreadable())?;
        let is_png = reader.format() == Some(ImageFormat::Png);
        // The size is checked below, before any pixel is read.
        reader.no_limits();
        let mut decoder = reader.into_decoder().map_err(|_| unreadable())?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
            return Err(bad_input!(
                TooLarge,
                "‹cover_image› has {width} × {height} pixels, and the limit is {MOST_MEGAPIXELS} million: scale it down",
                "‹cover_image› tiene {width} × {height} píxeles, y el límite es de {MOST_MEGAPIXELS} millones: redúcela"
            ));
        }
        let orientation = decoder.orientation().map_err(|_| unreadable())?;
        if !is_png {
            return Self::of_jpeg(file, (width, height), matrix(orientation));
        }
        let mut picture = DynamicImage::from_decoder(decoder).map_err(|_| unreadable())?;
        picture.apply_orientation(orientation);
        let picture = flattened(picture, ground);
        let mut file = Cursor::new(Vec::new());
        picture.write_to(&mut file, ImageFormat::Png).map_err(|_| unreadable())?;
        let upright = matrix(Orientation::NoTransforms);
        Ok(Self { file: file.into_inner(), is_png, size: picture.dimensions(), upright })
    }

    /// A JPEG goes into the PDF as it is, and so loses nothing.
    fn of_jpeg(file: &[u8], (width, height): (u32, u32), upright: [f32; 6]) -> Result<Self> {
        let options = DecoderOptions::default().set_strict_mode(true);
        let options = options.set_max_width(width as usize).set_max_height(height as usize);
        let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
        decoder.decode().map_err(|_| unreadable())?;
        let is_on_its_side = upright[0] == 0.0;
        let size = if is_on_its_side { (height, width) } else { (width, height) };
        Ok(Self { file: file.to_vec(), is_png: false, size, upright })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use image::codecs::jpeg::JpegEncoder;
    use image::{ImageEncoder, Rgba, RgbaImage};

    const GROUND: Colour = [0, 0, 200];

    /// A picture of 64 × 32 from a camera that was held upright.
    fn jpeg() -> Vec<u8> {
        let picture = RgbImage::from_fn(64, 32, |x, y| Rgb([(x * y) as u8, x as u8, y as u8]));
        let turned = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        let mut file = Vec::new();
        let mut encoder = JpegEncoder::new(&mut file);
        encoder.set_exif_metadata(turned.to_vec()).unwrap();
        picture.write_with_encoder(encoder).unwrap();
        file
    }

    fn png() -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        let clear = RgbaImage::from_pixel(2, 2, Rgba([255, 0, 0, 0]));
        clear.write_to(&mut file, ImageFormat::Png).unwrap();
        file.into_inner()
    }

    #[test]
    fn a_cameras_tag_turns_the_picture() {
        let photo = Photo::read(&jpeg(), GROUND).unwrap();
        assert_eq!(photo.size, (32, 64));
        assert_eq!(photo.upright, matrix(Orientation::Rotate90));
    }

    #[test]
    fn a_jpeg_that_is_cut_short_is_refused() {
        let file = jpeg();
        assert_eq!(Photo::read(&file[..file.len() - 100], GROUND).err(), Some(unreadable()));
    }

    #[test]
    fn what_is_clear_takes_the_colour_of_the_cover() {
        let flat = image::load_from_memory(&Photo::read(&png(), GROUND).unwrap().file).unwrap();
        assert_eq!(flat.as_rgb8().unwrap().get_pixel(0, 0).0, GROUND);
    }

    #[test]
    fn a_vast_picture_is_refused_by_its_header() {
        let mut file = png();
        file[16..24].copy_from_slice(&[60_000_u32.to_be_bytes(); 2].concat());
        let sum = crc32fast::hash(&file[12..29]);
        file[29..33].copy_from_slice(&sum.to_be_bytes());
        let message = Photo::read(&file, GROUND).err().unwrap().to_string();
        assert!(message.contains("60000 × 60000"), "{message}");
    }
}
