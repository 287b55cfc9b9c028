//! Compression and encodings.

use crate::{Error, bad_input};
use std::io::{self, Read};

pub(super) type Source<'a> = Box<dyn Read + Send + 'a>;

/// Unpacks gzip, and follows a byte-order mark.
#[cfg(feature = "files")]
pub(super) fn open(mut source: Source<'_>) -> io::Result<Source<'_>> {
    const GZIP: [u8; 2] = [0x1f, 0x8b];
    let mut head = Vec::new();
    source.by_ref().take(2).read_to_end(&mut head)?;
    let is_packed = head == GZIP;
    source = Box::new(io::Cursor::new(head).chain(source));
    if is_packed {
        source = Box::new(flate2::read::MultiGzDecoder::new(source));
    }
    Ok(Box::new(encoding_rs_io::DecodeReaderBytes::new(source)))
}

#[cfg(not(feature = "files"))]
pub(super) fn open(source: Source<'_>) -> io::Result<Source<'_>> {
    Ok(source)
}

/// Whether decoding has lost a character of `text`.
#[inline]
pub fn is_damaged(text: &str) -> bool {
    !text.is_ascii() && text.contains(char::REPLACEMENT_CHARACTER)
}

/// What is said of text that [`is_damaged`].
pub fn not_utf8() -> Error {
    bad_input!(
        NotText,
        "this file is not UTF-8, so its accents are lost: save it as UTF-8 (in a spreadsheet, as CSV UTF-8)",
        "este archivo no está en UTF-8 y sus tildes se pierden: guárdalo en UTF-8 (en una hoja de cálculo, como CSV UTF-8)"
    )
}
