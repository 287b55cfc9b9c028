//! The lines that a reader has yet to account for, and what it has made of the others.

use super::InputLine;
use crate::text::{Lines, excerpt, is_damaged, not_utf8};
use crate::{Error, Record, Result, bad_input};
use std::collections::VecDeque;
use std::io::Read;
use std::sync::Arc;

/// Lines are looked for only this far beyond empty ones.
const MOST_EMPTY_LINES: usize = 64;

/// What becomes of a line that is no part of a puzzle.
#[derive(Clone, Copy, Debug, Default)]
pub struct Passing {
    /// Each is an error.
    pub strict: bool,
    /// One that may matter is a [note](Error::is_note) among the records.
    pub notes: bool,
}

pub struct Scanner<'a, T> {
    lines: Lines<'a>,
    passing: Passing,
    ahead: VecDeque<Result<Arc<InputLine>>>,
    ready: VecDeque<Result<Record<T>>>,
    /// The last line that was taken as part of a puzzle.
    last_taken: Option<u64>,
    /// The last line that was passed over, and whether that has been reported.
    last_passed: Option<(Arc<InputLine>, bool)>,
    /// A line that is not UTF-8 has been reported.
    is_damaged: bool,
}

impl<'a, T> Scanner<'a, T> {
    pub fn new(source: impl Read + Send + 'a, passing: Passing) -> Self {
        Self {
            lines: Lines::new(source),
            passing,
            ahead: VecDeque::new(),
            ready: VecDeque::new(),
            last_taken: None,
            last_passed: None,
            is_damaged: false,
        }
    }

    /// The next record, error or note that has been made.
    #[inline]
    pub fn ready(&mut self) -> Option<Result<Record<T>>> {
        self.ready.pop_front()
    }

    /// The record that `read` makes of the next line alone. It spares the commonest line any
    /// copying, and leaves any other where it is.
    #[inline]
    pub fn quick(&mut self, read: impl FnOnce(&str) -> Option<(T, &str)>) -> Option<Record<T>> {
        if !self.ahead.is_empty() || self.last_passed.is_some() {
            return None;
        }
        match self.lines.next_line()? {
            Ok(line) => {
                if let Some((value, extra)) = read(line.text).filter(|read| !is_damaged(read.1)) {
                    self.last_taken = Some(line.number);
                    return Some(Record::new(line.number, extra, value));
                }
                let line = InputLine::new(line.number, line.text);
                self.push(line);
            }
            Err(error) => self.ahead.push_back(Err(error)),
        }
        None
    }

    /// Adds a line to those ahead, and reports the first that has lost a character in decoding.
    fn push(&mut self, line: InputLine) {
        if !self.is_damaged && is_damaged(&line.text) {
            self.is_damaged = true;
            let error = not_utf8().at_line(line.number);
            if self.passing.strict { self.fail(error) } else { self.note(error) }
        }
        self.ahead.push_back(Ok(Arc::new(line)));
    }

    /// The line so many ahead. There is none past the end, or past a line that cannot be read.
    pub fn peek(&mut self, ahead: usize) -> Option<Arc<InputLine>> {
        while self.ahead.len() <= ahead && !matches!(self.ahead.back(), Some(Err(_))) {
            match self.lines.next_line()?.map(|line| InputLine::new(line.number, line.text)) {
                Ok(line) => self.push(line),
                Err(error) => self.ahead.push_back(Err(error)),
            }
        }
        self.ahead.get(ahead)?.as_ref().ok().cloned()
    }

    /// The first line from `ahead` on that is not empty, and how far ahead it is.
    pub fn peek_filled(&mut self, ahead: usize) -> Option<(usize, Arc<InputLine>)> {
        (ahead..ahead + MOST_EMPTY_LINES)
            .map_while(|at| Some((at, self.peek(at)?)))
            .find(|(_, line)| !line.text.trim().is_empty())
    }

    /// The line to classify next, or `None` at the end. One that cannot be read is an error.
    pub fn front(&mut self) -> Option<Result<Arc<InputLine>>> {
        self.peek(0).map(Ok).or_else(|| self.ahead.pop_front())
    }

    /// Drops lines that say nothing: empty ones, and ruling.
    pub fn skip(&mut self, count: usize) {
        self.ahead.drain(..count);
    }

    /// Takes lines that have been peeked at as part of a puzzle.
    pub fn take(&mut self, count: usize) {
        for _ in 0..count {
            let Some(Ok(line)) = self.ahead.pop_front() else { continue };
            if let Some((above, false)) = self.last_passed.take()
                && above.number + 1 == line.number
            {
                self.report(&above);
            }
            self.last_taken = Some(line.number);
        }
    }

    /// Passes over the next line. It is reported if it touches a puzzle, or if it is `suspect`:
    /// shaped like part of one.
    pub fn pass(&mut self, suspect: bool) {
        let Some(Ok(line)) = self.ahead.pop_front() else { return };
        let is_reported = self.passing.strict || suspect || self.follows_puzzle(&line);
        if is_reported {
            self.report(&line);
        }
        self.last_passed = Some((line, is_reported));
    }

    /// Passes over the next line, which its writer has marked as a comment. It is reported only
    /// if it is `suspect`.
    pub fn pass_comment(&mut self, suspect: bool) {
        let Some(Ok(line)) = self.ahead.pop_front() else { return };
        if self.passing.strict || suspect {
            self.report(&line);
        }
        self.last_passed = Some((line, true));
    }

    /// Whether the line just above `line` is part of a puzzle.
    pub fn follows_puzzle(&self, line: &InputLine) -> bool {
        self.last_taken == Some(line.number - 1)
    }

    /// The line just above `line`, if it was passed over.
    pub fn passed_above(&self, line: &InputLine) -> Option<Arc<InputLine>> {
        let (above, _) = self.last_passed.as_ref()?;
        (above.number + 1 == line.number).then(|| Arc::clone(above))
    }

    /// Says that `line` is left out.
    pub fn report(&mut self, line: &InputLine) {
        if self.passing.strict {
            self.fail(passed_over(line));
        } else if self.passing.notes {
            let text = excerpt(line.written().trim());
            let note = bad_input!(PassedOver, "passed over \"{text}\"", "se omite \"{text}\"");
            self.note(note.at_line(line.number));
        }
    }

    /// Remarks on how something was read.
    pub fn note(&mut self, note: Error) {
        if self.passing.notes {
            self.ready.push_back(Err(note.into_note()));
        }
    }

    /// Adds the record, or the error, of the puzzle that starts on `line`.
    pub fn emit(&mut self, line: u64, extra: impl Into<String>, value: Result<T>) {
        let record = value.map(|value| Record::new(line, extra, value));
        self.ready.push_back(record.map_err(|error| error.at_line(line)));
    }

    pub fn fail(&mut self, error: Error) {
        self.ready.push_back(Err(error));
    }

    /// Takes the next line as a record that is bad.
    pub fn refuse(&mut self, line: &InputLine, error: Error) {
        self.take(1);
        self.fail(error.at_line(line.number));
    }

    /// Reads no further.
    pub fn stop(&mut self) {
        self.ahead.clear();
        self.lines = Lines::new(std::io::empty());
    }
}

/// The error of a line that a strict reader may not pass over.
pub fn passed_over(line: &InputLine) -> Error {
    let text = excerpt(line.written().trim());
    let error = bad_input!(
        PassedOver,
        "\"{text}\" is no part of a puzzle, and ‹strict› passes over nothing",
        "\"{text}\" no es parte de un puzle, y ‹strict› no pasa nada por alto"
    );
    error.at_line(line.number)
}
