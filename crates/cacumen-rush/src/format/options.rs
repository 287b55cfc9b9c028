//! What a reader cannot tell from the text alone.

use cacumen_core::{named_enum, options};

use super::Size;
use crate::Side;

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

options! {
    /// Settles what the text of a board leaves open.
    pub struct ReadOptions {
        /// Reads only this format.
        #[flag(value("FORMAT"))]
        from_format: Format = Format::Auto,
        /// The label of the red car: `X`, else `A`, unless set.
        #[flag(value("LABEL"))]
        red: Option<String> = None => some(&str),
        /// The side of the exit: the right unless set.
        #[flag(value("SIDE"))]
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
}
