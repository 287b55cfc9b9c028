//! Compression and encodings.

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
