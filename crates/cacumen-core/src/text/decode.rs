//! Compression, encodings and look-alike characters.

use std::io::{self, Read};

pub(super) type Source<'a> = Box<dyn Read + Send + 'a>;

/// The first bytes of `source`, and a source that still starts with them.
fn peek(mut source: Source<'_>) -> io::Result<(Vec<u8>, Source<'_>)> {
    // Two bytes tell every case apart, and a typed line is never kept waiting for more.
    let mut head = Vec::new();
    source.by_ref().take(2).read_to_end(&mut head)?;
    Ok((head.clone(), Box::new(io::Cursor::new(head).chain(source))))
}

/// Unpacks gzip and turns UTF-16, with or without a byte-order mark, into UTF-8.
#[cfg(feature = "files")]
pub(super) fn open(source: Source<'_>) -> io::Result<Source<'_>> {
    let (mut head, mut source) = peek(source)?;
    if head == [0x1f, 0x8b] {
        (head, source) = peek(Box::new(flate2::read::MultiGzDecoder::new(source)))?;
    }
    let encoding = match head[..] {
        [0xff, 0xfe] | [1..=0x7f, 0] => encoding_rs::UTF_16LE,
        [0xfe, 0xff] | [0, 1..=0x7f] => encoding_rs::UTF_16BE,
        _ => return Ok(source),
    };
    let mut builder = encoding_rs_io::DecodeReaderBytesBuilder::new();
    Ok(Box::new(builder.encoding(Some(encoding)).build(source)))
}

#[cfg(not(feature = "files"))]
pub(super) fn open(source: Source<'_>) -> io::Result<Source<'_>> {
    Ok(peek(source)?.1)
}

/// Decodes a line that is not plain ASCII: as UTF-8 if it is valid, else as Windows-1252.
pub(super) fn decode_line(bytes: &[u8], text: &mut String) {
    #[cfg(feature = "files")]
    let decoded = str::from_utf8(bytes).map_or_else(
        |_| encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0,
        std::borrow::Cow::Borrowed,
    );
    #[cfg(not(feature = "files"))]
    let decoded = String::from_utf8_lossy(bytes);
    text.clear();
    text.extend(decoded.chars().filter_map(plain));
}

/// The ASCII character that `c` only looks different from; `None` for invisible marks.
fn plain(c: char) -> Option<char> {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '\u{201c}' | '\u{201d}' => Some('"'),
        '\u{2018}' | '\u{2019}' => Some('\''),
        '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{ad}' => None,
        _ => Some(c),
    }
}
