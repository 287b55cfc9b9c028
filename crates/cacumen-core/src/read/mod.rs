//! The plan that every reader follows.
//!
//! 1. **Classify** a line, by the first [`Rule`] of the engine's table that it meets.
//! 2. **Group** it with the lines that belong to it, looking ahead through a [`Scanner`].
//! 3. **Parse** the group strictly, into one record or one error.
//!
//! A line leaves the scanner as part of a record, as an error, or through [`Scanner::pass`], which
//! reports it where a reader of the answer might miss it.
//!
//! [`json`] and [`table`] are formats. Whatever is only guessed is in [`lenient`].

mod detect;
mod feed;
pub mod json;
pub mod lenient;
mod line;
mod scanner;
pub mod table;

pub use detect::{Rule, check_examples, classify, rules_below};
pub use feed::Feed;
pub use line::InputLine;
pub use scanner::{Passing, Scanner, passed_over};

use crate::{Error, Record, Result};

/// Whether `word`, in any case, is in a list that spaces part.
pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// Whether `text` is a few digits and nothing else.
pub fn is_number(text: &str) -> bool {
    (1..=6).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Where `part`, which is a slice of `text`, starts in it.
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The value of the only record, if there is any. A second one is the error `several`, at its line.
pub fn only<T>(
    mut records: impl Iterator<Item = Result<Record<T>>>,
    several: fn() -> Error,
) -> Result<Option<T>> {
    let Some(first) = records.next().transpose()? else { return Ok(None) };
    match records.next().transpose()? {
        None => Ok(Some(first.value)),
        Some(second) => Err(several().at_line(second.line)),
    }
}
