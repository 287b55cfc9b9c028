//! Finds JSON documents among other lines, and where a broken one ends.
//!
//! Records are made one at a time, so memory stays within a small multiple of the document.

use super::shapes::is_comment;
use crate::read::json::Json;
use crate::read::{Feed, InputLine, Scanner, offset_in};
use crate::text::excerpt;
use crate::{Error, Result, bad_input};
use serde_json::value::RawValue;
use std::ops::Range;
use std::sync::Arc;

const DEEPEST: usize = 32;

/// What an engine makes of a value.
pub enum Meaning<'a, T> {
    /// A puzzle, and its `extra`.
    Puzzle(Result<T>, String),
    /// Each of these holds puzzles.
    List(Vec<Json<'a>>),
}

/// The document in hand.
#[derive(Default)]
pub struct Documents {
    text: String,
    /// The values yet to be read, the next one last, each with its depth.
    pending: Vec<(Range<usize>, usize)>,
    /// An offset in the text, and its line.
    place: (usize, u64),
    /// The line at which the last array broke off, and how many have broken off there.
    broken: (u64, usize),
}

/// Whether `text` starts a value that can only be meant as JSON.
fn is_object(text: &str) -> bool {
    let inner = text.trim_start_matches(['[', ' ', '\t']).strip_prefix('{');
    let key = inner.and_then(|rest| rest.trim_start().strip_prefix('"'));
    key.is_some_and(|key| key.split('"').nth(1).is_none_or(|then| !then.starts_with([',', '}'])))
}

/// Whether a line may start a document.
pub fn opens_document(text: &str) -> bool {
    let text = text.trim();
    text.starts_with('[') || text == "{" || is_object(text)
}

impl Documents {
    /// Takes the document that starts on `first`, or the error that it is. False for brackets
    /// that are not JSON but may be another language's array, whose lines are left as they are.
    pub fn open<T>(&mut self, scanner: &mut Scanner<T>, first: &InputLine) -> bool {
        let is_keyed = |(_, line): (_, Arc<InputLine>)| line.text.contains("\":");
        let is_meant = is_object(&first.text)
            || first.text.trim() == "{" && scanner.peek_filled(1).is_some_and(is_keyed);
        let mut feed = Feed::new(scanner);
        let mut values = serde_json::Deserializer::from_reader(&mut feed).into_iter();
        let value: Option<serde_json::Result<Box<RawValue>>> = values.next();
        if let Some(error) = feed.overflow() {
            scanner.fail(error.at_line(first.number));
            scanner.stop();
            return true;
        }
        let Feed { text, lines, .. } = feed;
        let last = first.number + lines as u64 - 1;
        let error = match value {
            Some(Ok(value)) => {
                let start = text.len() - text.trim_start().len();
                let end = start + value.get().len();
                let rest =
                    text[end..].trim_matches(|c: char| c.is_whitespace() || ",;]".contains(c));
                if rest.is_empty() || is_comment(rest) {
                    scanner.take(lines);
                    self.pending = vec![(start..end, 0)];
                    self.place = (0, first.number);
                    self.text = text;
                    return true;
                }
                let rest = excerpt(rest);
                bad_input!(
                    Malformed,
                    "\"{rest}\" follows the end of the JSON",
                    "\"{rest}\" sigue al final del JSON"
                )
            }
            Some(Err(cause)) => {
                let cause = cause.to_string();
                let cause = cause.split(" at line").next().unwrap_or_default();
                bad_input!(Malformed, "this is not valid JSON: {cause}", "esto no es JSON válido")
            }
            None => return false,
        };
        if is_meant {
            let count = extent_of_broken(scanner, first);
            scanner.take(count);
            scanner.fail(error.at_line(last.min(first.number + count as u64 - 1)));
            return true;
        }
        // What is left of a list that was cut short is read line by line, but not in silence.
        if scanner.peek(lines).is_none() && text.matches('[').count() > text.matches(']').count() {
            scanner.note(error.at_line(last));
        }
        // Each line of brackets is tried as a start, which must not take quadratic time.
        self.broken = (last, if self.broken.0 == last { self.broken.1 + 1 } else { 1 });
        if self.broken.1 > DEEPEST {
            scanner.take(lines);
            scanner.fail(too_deep().at_line(first.number));
        }
        self.broken.1 > DEEPEST
    }

    /// Reads one more value of the document in hand. False if there is none.
    #[inline]
    pub fn step<T>(
        &mut self,
        scanner: &mut Scanner<T>,
        meaning: impl for<'a> FnOnce(Json<'a>) -> Meaning<'a, T>,
    ) -> bool {
        let Some((span, depth)) = self.pending.pop() else { return false };
        let passed = &self.text[self.place.0..span.start];
        let line = self.place.1 + passed.bytes().filter(|&byte| byte == b'\n').count() as u64;
        self.place = (span.start, line);
        match meaning(Json(&self.text[span])) {
            Meaning::Puzzle(puzzle, extra) => scanner.emit(line, extra, puzzle),
            Meaning::List(_) if depth == DEEPEST => scanner.fail(too_deep().at_line(line)),
            Meaning::List(items) if items.is_empty() => scanner.fail(
                bad_input!(NoPuzzle, "this list is empty", "esta lista está vacía").at_line(line),
            ),
            Meaning::List(items) => self.pending.extend(items.iter().rev().map(|item| {
                let start = offset_in(&self.text, item.0);
                (start..start + item.0.len(), depth + 1)
            })),
        }
        true
    }
}

/// How many lines a broken object takes: those indented under it, and the one that closes it.
fn extent_of_broken<T>(scanner: &mut Scanner<T>, first: &InputLine) -> usize {
    const MOST_LINES: usize = 100_000;
    let indent = |line: &InputLine| line.text.len() - line.text.trim_start().len();
    let mut count = 1;
    while let Some(line) = scanner.peek(count).filter(|_| count < MOST_LINES) {
        let text = line.text.trim_start();
        if indent(&line) <= indent(first) && !text.starts_with('"') {
            return count + usize::from(text.starts_with('}'));
        }
        count += 1;
    }
    count
}

fn too_deep() -> Error {
    bad_input!(
        TooLarge,
        "brackets nest deeper than the limit of {DEEPEST}",
        "los corchetes se anidan más allá del límite de {DEEPEST}"
    )
}
