//! What a reader cannot tell from the text alone.

use std::str::FromStr;

use cacumen_core::text::excerpt;
use cacumen_core::{Error, Result, bad_input, named_enum, options};

use crate::Side;
use crate::board::check_size;

named_enum! {
    /// A way to write boards.
    #[derive(Default)]
    pub enum Format: "format" {
        /// Whichever the text looks like.
        #[default]
        Auto = "auto",
        /// One board or ID a line, perhaps among other columns.
        Line = "line",
        /// One row a line.
        Grid = "grid",
        /// One car a line: label, orientation, column, row and length.
        Cars = "cars",
        /// A name, the size, one car a line as `x y h|v length`, and a full stop.
        Jams = "jams",
    }
}

/// The size of a board, written `9` or `7x5` (columns by rows).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub(crate) width: u8,
    pub(crate) height: u8,
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let (Ok(width), Ok(height)) = (width.trim().parse(), height.trim().parse()) else {
            return Err(bad_input!(
                BadOption,
                "\"{0}\" is not a size: write it like 9, or 7x5 for columns by rows",
                "\"{0}\" no es un tamaño: escríbelo como 9, o 7x5 para columnas por filas",
                excerpt(text)
            ));
        };
        check_size(width, height).map(|()| Self { width: width as u8, height: height as u8 })
    }
}

cacumen_core::from_text_or_number!(Size);
cacumen_core::schema!(Size, { "type": ["integer", "string"] });

options! {
    /// Settles what the text of a board leaves open.
    pub struct ReadOptions {
        /// Reads only this format.
        from_format: Format = Format::Auto,
        /// The label of the red car: `X`, else `A`, unless set.
        red: Option<String> = None => some(&str),
        /// The side of the exit: the right unless set.
        exit: Option<Side> = None => some(Side),
        /// The size of a car list's board, or the shape of a board written on one line: 9, or
        /// `7x5` for columns by rows.
        size: Option<Size> = None => some(Size),
        /// Refuses any line that would be passed over, such as a title or a comment.
        strict: bool = false,
    } rust_only {
        #[cfg_attr(feature = "serde", serde(skip))]
        notes: bool,
        #[cfg_attr(feature = "serde", serde(skip))]
        size_in_name: Option<Size>,
    }
}

impl ReadOptions {
    /// The name of the file being read. One like `Rushhour9x9_4.csv` gives a car list its size.
    pub fn file_name(self, name: &str) -> Self {
        let sizes = name.split(|c: char| !c.is_ascii_digit() && !"xX×".contains(c));
        let size_in_name = sizes
            .map(|text| text.trim_matches(['x', 'X']))
            .filter(|text| text.contains(['x', 'X', '×']))
            .filter_map(|text| text.parse::<Size>().ok())
            // A name does not say which side comes first.
            .find(|size| size.width == size.height);
        Self { size_in_name, ..self }
    }

    /// Has the reader give its notes among its errors.
    #[doc(hidden)]
    #[must_use]
    pub fn with_notes(self) -> Self {
        Self { notes: true, ..self }
    }

    /// These options, with what they leave open taken from `other`.
    pub(super) fn or(&self, other: &Self) -> Self {
        Self {
            red: self.red.clone().or_else(|| other.red.clone()),
            exit: self.exit.or(other.exit),
            size: self.size.or(other.size),
            ..self.clone()
        }
    }

    pub(super) fn has_settings(&self) -> bool {
        self.red.is_some() || self.exit.is_some() || self.size.is_some()
    }

    /// Takes in `exit=left`, `red: R` and `size: 9`, and returns the text without them.
    /// What is set already stays.
    pub(super) fn absorb(&mut self, text: &str) -> Result<String> {
        let mut rest = text.to_owned();
        for key in ["exit", "salida", "red", "size"] {
            let Some((span, value)) = setting(&rest, key) else { continue };
            match key {
                "red" => self.red = self.red.take().or(Some(value.to_owned())),
                "size" => self.size = self.size.or(Some(value.parse()?)),
                _ => self.exit = self.exit.or(Some(side(value)?)),
            }
            rest.replace_range(span, "");
        }
        Ok(rest)
    }
}

pub(super) fn side(word: &str) -> Result<Side> {
    match &*word.to_lowercase() {
        "east" | "derecha" => Ok(Side::Right),
        "west" | "izquierda" => Ok(Side::Left),
        "up" | "north" | "arriba" => Ok(Side::Top),
        "down" | "south" | "abajo" => Ok(Side::Bottom),
        other => other.parse(),
    }
}

/// Where `key=value`, `key: value` or `"key":"value"` stands in `text`, and the value.
fn setting<'a>(text: &'a str, key: &str) -> Option<(std::ops::Range<usize>, &'a str)> {
    text.match_indices([':', '=']).find_map(|(sign, _)| {
        let before = text[..sign].trim_end_matches([' ', '"']);
        let start = before.len().checked_sub(key.len())?;
        let is_key = before.get(start..)?.eq_ignore_ascii_case(key)
            && !before[..start].ends_with(char::is_alphanumeric);
        is_key.then_some(())?;
        let after = text[sign + 1..].trim_start_matches([' ', '"']);
        let value = after.split(|c| !crate::car::is_label_char(c)).next()?;
        (!value.is_empty()).then(|| (start..text.len() - after.len() + value.len(), value))
    })
}
