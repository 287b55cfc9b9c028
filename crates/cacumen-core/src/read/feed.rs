//! Hands lines to a parser of JSON or XML for as long as it asks, so that it finds its own end.

use super::Scanner;
use crate::text::MAX_LINE_BYTES;
use crate::{Error, bad_input};
use std::io::{self, BufRead, Read};

/// A short line costs more memory than its bytes, so each counts as at least this many.
const LEAST_LINE_BYTES: usize = 8;

/// The lines ahead of a scanner, as bytes. They stay in the scanner.
pub struct Feed<'s, 'a, T> {
    scanner: &'s mut Scanner<'a, T>,
    /// Every line that was asked for, with its line end.
    pub text: String,
    /// How many lines those are.
    pub lines: usize,
    consumed: usize,
    weight: usize,
}

impl<'s, 'a, T> Feed<'s, 'a, T> {
    pub fn new(scanner: &'s mut Scanner<'a, T>) -> Self {
        Self { scanner, text: String::new(), lines: 0, consumed: 0, weight: 0 }
    }

    /// The error of a document that was cut off at the limit.
    pub fn overflow(&self) -> Option<Error> {
        let limit = MAX_LINE_BYTES >> 20;
        (self.weight > MAX_LINE_BYTES).then(|| {
            bad_input!(
                TooLarge,
                "this document is larger than the limit of {limit} MiB, so reading stops: put one puzzle on each line instead",
                "este documento supera el límite de {limit} MiB, y no se lee más: pon un puzle en cada línea"
            )
        })
    }
}

impl<T> BufRead for Feed<'_, '_, T> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.consumed == self.text.len()
            && self.weight <= MAX_LINE_BYTES
            && let Some(line) = self.scanner.peek(self.lines)
        {
            self.weight += line.for_parser().len().max(LEAST_LINE_BYTES);
            self.text.extend([line.for_parser(), "\n"]);
            self.lines += 1;
        }
        Ok(&self.text.as_bytes()[self.consumed..])
    }

    fn consume(&mut self, count: usize) {
        self.consumed += count;
    }
}

impl<T> Read for Feed<'_, '_, T> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}
