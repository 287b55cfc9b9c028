//! Splits a stream into numbered lines in bounded memory.

use super::decode::{self, Source};
use crate::{Error, Result, bad_input, say};
use std::io::{self, Read};

/// The longest line that any reader takes.
pub const MAX_LINE_BYTES: usize = 8 << 20;
const READ_SIZE: usize = 64 << 10;

/// A line without its line end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RawLine<'a> {
    /// Counted from 1.
    pub number: u64,
    pub text: &'a str,
}

/// The lines of a stream, gzipped or not, with any line ends. The text is UTF-8 unless a
/// byte-order mark says UTF-16, and any other byte, such as an accent of Windows-1252, is U+FFFD.
///
/// A line past the limit is one error and reading goes on; a read failure or binary data ends
/// the stream.
pub struct Lines<'a> {
    source: Source<'a>,
    opened: bool,
    ended: bool,
    /// Bytes `start..end` are unread, and `start..scanned` hold no line end.
    buffer: Vec<u8>,
    start: usize,
    scanned: usize,
    end: usize,
    after_carriage_return: bool,
    skipping_long_line: bool,
    number: u64,
    decoded: String,
}

impl<'a> Lines<'a> {
    /// Reads `source` lazily. Text in memory is passed as `text.as_bytes()`.
    pub fn new(source: impl Read + Send + 'a) -> Self {
        Self {
            source: Box::new(source),
            opened: false,
            ended: false,
            buffer: Vec::new(),
            start: 0,
            scanned: 0,
            end: 0,
            after_carriage_return: false,
            skipping_long_line: false,
            number: 0,
            decoded: String::new(),
        }
    }

    /// The next line, or `None` at the end.
    pub fn next_line(&mut self) -> Option<Result<RawLine<'_>>> {
        let span = match self.next_span()? {
            Ok(span) => span,
            Err(error) => return Some(Err(error)),
        };
        self.number += 1;
        let bytes = &self.buffer[span];
        // DOS editors end a file with Ctrl-Z.
        let bytes = bytes.strip_suffix(&[0x1a]).unwrap_or(bytes);
        let text = match str::from_utf8(bytes) {
            Ok(text) => text,
            Err(_) => {
                self.decoded = String::from_utf8_lossy(bytes).into_owned();
                &self.decoded
            }
        };
        Some(Ok(RawLine { number: self.number, text }))
    }

    fn next_span(&mut self) -> Option<Result<std::ops::Range<usize>>> {
        loop {
            if self.after_carriage_return && self.start < self.end {
                self.after_carriage_return = false;
                self.start += usize::from(self.buffer[self.start] == b'\n');
                self.scanned = self.start;
            }
            let found = memchr::memchr3(b'\n', b'\r', 0, &self.buffer[self.scanned..self.end]);
            self.scanned = found.map_or(self.end, |offset| self.scanned + offset);
            let span = self.start..self.scanned;
            if span.len() > MAX_LINE_BYTES && !self.skipping_long_line {
                self.skipping_long_line = true;
                self.number += 1;
                return Some(Err(too_long().at_line(self.number)));
            }
            if found.is_some() {
                if self.buffer[span.end] == 0 {
                    return Some(Err(self.fail(not_text())));
                }
                self.after_carriage_return = self.buffer[span.end] == b'\r';
                self.start = span.end + 1;
                self.scanned = span.end + 1;
                if !std::mem::take(&mut self.skipping_long_line) {
                    return Some(Ok(span));
                }
            } else if self.ended {
                self.start = self.end;
                return (!span.is_empty() && !self.skipping_long_line).then_some(Ok(span));
            } else if let Err(cause) = self.fill() {
                return Some(Err(self.fail(unreadable(&cause))));
            }
        }
    }

    fn fail(&mut self, error: Error) -> Error {
        self.ended = true;
        self.start = self.end;
        self.scanned = self.end;
        error.at_line(self.number + 1)
    }

    fn fill(&mut self) -> io::Result<()> {
        if !std::mem::replace(&mut self.opened, true) {
            self.source = decode::open(std::mem::replace(&mut self.source, Box::new(io::empty())))?;
        }
        if self.skipping_long_line {
            self.start = self.end;
        }
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            self.end -= self.start;
            self.start = 0;
            self.scanned = self.end;
        }
        // The buffer starts small, since most inputs are one puzzle.
        let room = (self.buffer.len() * 4).clamp(512, READ_SIZE);
        self.buffer.resize(self.buffer.len().max(self.end + room), 0);
        match self.source.read(&mut self.buffer[self.end..]) {
            Ok(0) => self.ended = true,
            Ok(count) => self.end += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

fn unreadable(cause: &io::Error) -> Error {
    Error::io(cause).reworded(|lang, cause| {
        say!(lang, "cannot read further: {cause}", "no se puede seguir leyendo: {cause}")
    })
}

fn too_long() -> Error {
    let limit = MAX_LINE_BYTES >> 20;
    bad_input!(
        TooLarge,
        "the line is longer than the limit of {limit} MiB",
        "la línea supera el límite de {limit} MiB"
    )
}

fn not_text() -> Error {
    bad_input!(
        NotText,
        "this is binary data, not text: save a spreadsheet or document as CSV or plain text, in UTF-8",
        "son datos binarios, no texto: guarda la hoja o el documento como CSV o texto plano, en UTF-8"
    )
}

#[cfg(all(test, feature = "files"))]
mod tests {
    use super::*;
    use std::io::Write;

    fn read(source: impl Read + Send) -> Vec<String> {
        let mut lines = Lines::new(source);
        let mut all = Vec::new();
        while let Some(line) = lines.next_line() {
            all.push(line.map_or_else(|e| e.to_string(), |l| format!("{}:{}", l.number, l.text)));
        }
        all
    }

    struct Drip<'a>(&'a [u8]);

    impl Read for Drip<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    #[test]
    fn every_saving_reads_alike() {
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(bytes).collect()
        };
        let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        gzip.write_all("año 1\n\nb\n".as_bytes()).unwrap();
        for bytes in [
            "año 1\n\nb".into(),
            "\u{feff}año 1\r\n\r\nb\r\n".into(),
            "año 1\r\rb\x1a".into(),
            utf16("\u{feff}año 1\r\n\r\nb", u16::to_le_bytes),
            utf16("\u{feff}año 1\n\nb", u16::to_be_bytes),
            gzip.finish().unwrap(),
        ] {
            assert_eq!(read(&bytes[..]), ["1:año 1", "2:", "3:b"]);
            assert_eq!(read(Drip(&bytes)), ["1:año 1", "2:", "3:b"]);
        }
        assert_eq!(read(&b"a\xf1o 1"[..]), ["1:a\u{fffd}o 1"]);
    }

    #[test]
    fn a_long_line_is_one_error() {
        let long = io::repeat(b'x').take(MAX_LINE_BYTES as u64 * 2);
        let lines = read(b"a\n".chain(long).chain(&b"\nb"[..]));
        assert_eq!(lines, ["1:a", "line 2: the line is longer than the limit of 8 MiB", "3:b"]);
    }

    #[test]
    fn binary_data_ends_the_stream() {
        let lines = read(io::repeat(0));
        assert!(matches!(&lines[..], [only] if only.contains("binary")), "{lines:?}");
    }
}
