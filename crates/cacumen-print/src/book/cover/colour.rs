//! The colour of a cover, and those that go with it.

use crate::canvas::{BLACK, Colour, WHITE};
use cacumen_core::text::excerpt;
use cacumen_core::{Error, Result, bad_input};
use std::fmt;
use std::str::FromStr;

/// Our own shades of five colours, each with its accent.
const SHADES: [(&str, Colour, Colour); 5] = [
    ("blue", [18, 48, 96], [255, 200, 56]),
    ("green", [10, 78, 70], [204, 232, 96]),
    ("red", [140, 26, 36], [255, 208, 110]),
    ("purple", [70, 34, 100], [255, 184, 138]),
    ("black", [32, 34, 40], [255, 156, 58]),
];
/// The accent on any other dark colour.
const CREAM: Colour = [255, 226, 140];

/// The colour of a cover. It parses from `#rrggbb`, or from a name of CSS such as `teal`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CoverColour(Colour);

#[derive(Clone, Copy)]
pub(super) struct Palette {
    pub ground: Colour,
    /// A little lighter than the ground.
    pub tile: Colour,
    /// These two can be read on the ground.
    pub ink: Colour,
    pub accent: Colour,
    /// Black can be read on this.
    pub tint: Colour,
}

pub(super) fn blend(one: Colour, other: Colour, share: f32) -> Colour {
    let mix = |at: usize| f32::from(one[at]) * (1.0 - share) + f32::from(other[at]) * share;
    std::array::from_fn(|at| mix(at) as u8)
}

impl CoverColour {
    fn shade(self) -> Option<(&'static str, Colour, Colour)> {
        SHADES.into_iter().find(|shade| shade.1 == self.0)
    }

    /// Whether black stands out from it more than white does.
    fn is_light(self) -> bool {
        let [red, green, blue] = self.0.map(|part| u32::from(part).pow(2));
        21 * red + 72 * green + 7 * blue > 23 * 255 * 255
    }

    pub(super) fn palette(self) -> Palette {
        let ground = self.0;
        if self.is_light() {
            let tile = blend(ground, WHITE, 0.3);
            let ink = blend(ground, BLACK, 0.88);
            return Palette {
                ground,
                tile,
                ink,
                accent: blend(ground, BLACK, 0.72),
                tint: blend(ground, WHITE, 0.55),
            };
        }
        let accent = self.shade().map_or(CREAM, |(.., accent)| accent);
        Palette {
            ground,
            tile: blend(ground, WHITE, 0.09),
            ink: WHITE,
            accent,
            tint: blend(accent, WHITE, 0.4),
        }
    }
}

impl Default for CoverColour {
    fn default() -> Self {
        Self(SHADES[0].1)
    }
}

impl FromStr for CoverColour {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some(shade) = SHADES.iter().find(|shade| shade.0.eq_ignore_ascii_case(text.trim())) {
            return Ok(Self(shade.1));
        }
        match csscolorparser::parse(text).map(|colour| colour.to_rgba8()) {
            Ok([red, green, blue, 255]) => Ok(Self([red, green, blue])),
            _ => Err(bad_input!(
                BadOption,
                "\"{0}\" is not a solid colour: give a name such as teal, or a code such as #1e90ff",
                "\"{0}\" no es un color opaco: da un nombre en inglés, como teal, o un código como #1e90ff",
                excerpt(text)
            )),
        }
    }
}

impl fmt::Display for CoverColour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        match self.shade() {
            Some((name, ..)) => f.write_str(name),
            None => write!(f, "#{red:02x}{green:02x}{blue:02x}"),
        }
    }
}

cacumen_core::serde_as_text!(CoverColour);
cacumen_core::schema!(CoverColour, { "type": "string" });
