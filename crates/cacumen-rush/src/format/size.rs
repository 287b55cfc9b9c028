//! The size of a board, as a caller gives it.

use std::str::FromStr;

use cacumen_core::text::excerpt;
use cacumen_core::{Error, Result, bad_input};

use crate::board::check_size;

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
