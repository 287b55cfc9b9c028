//! Lengths and page sizes, as people write them.

use cacumen_core::text::excerpt;
use cacumen_core::{Error, Result, bad_input, named_enum};
use std::fmt;
use std::str::FromStr;

/// The points in an inch.
pub(super) const INCH: f32 = 72.0;
const MILLIMETRE: f32 = INCH / 25.4;

named_enum! {
    /// A size of page that has a name. [`Trim`] takes any other.
    #[derive(Default)]
    pub enum Paper: "paper" {
        /// 210 × 297 mm.
        #[default]
        A4 = "a4",
        /// 8.5 × 11 in.
        Letter = "letter",
        /// 148 × 210 mm.
        A5 = "a5",
        /// 6 × 9 in, the usual trade paperback.
        Trade = "6x9",
    }
}

/// Splits the unit off the end of a text, and gives the points in it.
fn unit_of(text: &str) -> (&str, Option<f32>) {
    let units = [("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("in", INCH), ("\"", INCH)];
    let split = |&(name, points): &(&str, f32)| Some((text.strip_suffix(name)?, Some(points)));
    units.iter().find_map(split).unwrap_or((text, None))
}

/// The points in a number with a decimal point or comma, and perhaps a unit in place of `usual`.
fn points(text: &str, usual: f32) -> Option<f32> {
    let (number, unit) = unit_of(text.trim());
    let number: f32 = number.trim().replace(',', ".").parse().ok()?;
    number.is_finite().then(|| number * unit.unwrap_or(usual))
}

/// A length of up to 4 inches, such as `0.45in` or `11.5mm`. A bare number is in inches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length(pub(super) f32);

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let length = points(&text.to_lowercase(), INCH);
        length.filter(|&length| length > 0.0 && length <= 4.0 * INCH).map(Self).ok_or_else(|| {
            let text = excerpt(text);
            bad_input!(
                BadOption,
                "\"{text}\" is no length of up to 4 in: write it as 0.45in or 11.5mm",
                "\"{text}\" no es una medida de hasta 4 pulgadas: escríbela como 0.45in o 11.5mm"
            )
        })
    }
}

/// The size of a page once it is trimmed: a [`Paper`], or a width and a height in inches
/// (`8.5x11`) or millimetres (`170x240mm`).
#[derive(Clone, Debug, PartialEq)]
pub struct Trim {
    /// In points.
    pub(super) width: f32,
    pub(super) height: f32,
    name: String,
}

impl Trim {
    /// Whether it is about as large as A4 or Letter.
    pub(super) fn is_large(&self) -> bool {
        self.width > 500.0 && self.height > 590.0
    }
}

impl From<Paper> for Trim {
    fn from(paper: Paper) -> Self {
        let sizes = [(595.276, 841.89), (612.0, 792.0), (419.528, 595.276), (432.0, 648.0)];
        let (width, height) = sizes[paper as usize];
        Self { width, height, name: paper.name().to_owned() }
    }
}

impl FromStr for Trim {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Ok(paper) = text.parse::<Paper>() {
            return Ok(paper.into());
        }
        let name = text.trim().to_lowercase();
        let shown = excerpt(text);
        let sides = name.split_once(['x', '×']).and_then(|(width, height)| {
            Some((points(width, unit_of(height).1.unwrap_or(INCH))?, points(height, INCH)?))
        });
        let (width, height) = sides.ok_or_else(|| {
            bad_input!(
                BadOption,
                "unknown paper \"{shown}\": choose from a4, letter, a5, 6x9, or give the width and height, as 8x10 or 170x240mm",
                "\"{shown}\" no es un papel: elige entre a4, letter (carta), a5, 6x9, o indica ancho y alto, como 8x10 o 170x240mm"
            )
        })?;
        if width.min(height) < 4.0 * INCH || width.max(height) > 24.0 * INCH {
            return Err(bad_input!(
                BadOption,
                "\"{shown}\": each side of a page is from 4 to 24 in (102 to 609 mm), and millimetres are written as 170x240mm",
                "\"{shown}\": cada lado de una página mide de 4 a 24 pulgadas (de 102 a 609 mm), y los milímetros se escriben como 170x240mm"
            ));
        }
        Ok(Self { width, height, name })
    }
}

impl fmt::Display for Trim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

cacumen_core::serde_as_text!(Trim);
cacumen_core::schema!(Trim, { "type": "string" });
cacumen_core::from_text_or_number!(Length);
cacumen_core::schema!(Length, { "type": "string" });

#[cfg(test)]
mod tests {
    use super::Trim;

    #[test]
    fn a_size_is_read_as_people_write_it() {
        let size = |text: &str| text.parse().map(|it: Trim| [it.width, it.height].map(f32::round));
        for text in ["8.5x11", "8,5 × 11", "8.5in x 11in", "8.5\"X11\"", "21.59x27.94 cm", "Letter"]
        {
            assert_eq!(size(text).unwrap(), [612.0, 792.0], "{text}");
        }
        assert_eq!(size("170x240mm").unwrap(), [482.0, 680.0]);
        for text in ["170x240", "0x9", "-6x9", "nanx9", "infxinf", "6x", "6x9x2", "6"] {
            assert!(size(text).is_err(), "{text}");
        }
    }
}
