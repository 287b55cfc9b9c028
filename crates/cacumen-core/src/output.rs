//! The lines of a batch, as the command prints them and a cluster's workers too.

use crate::arguments::spell;
use crate::{Error, ErrorCode, ErrorKind, Lang};
use serde::Serialize;

/// A file with a title on each of its puzzles gets only so many notes.
pub const MOST_NOTES: usize = 10;

/// The JSON of an answer, with the input line that it answers and the rest of that line.
pub fn json_line(answer: &impl Serialize, line: Option<u64>, extra: &str) -> String {
    #[derive(Serialize)]
    struct Placed<'a, A> {
        #[serde(skip_serializing_if = "Option::is_none")]
        line: Option<u64>,
        #[serde(flatten)]
        answer: &'a A,
        #[serde(skip_serializing_if = "str::is_empty")]
        extra: &'a str,
    }
    serde_json::to_string(&Placed { line, answer, extra }).expect("every answer has text keys")
}

/// A user's text with its control characters spelt out, so that none acts on the terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for sign in text.chars() {
        if sign.is_control() && sign != '\n' {
            shown.extend(sign.escape_default());
        } else {
            shown.push(sign);
        }
    }
    shown
}

/// An error's message for a terminal, with its options spelt as flags.
pub fn message(error: &Error, lang: Lang) -> String {
    printable(&error.message_with(lang, spell))
}

/// What stands in a batch in the place of a record that failed.
#[derive(Serialize)]
pub struct Failure {
    /// The whole of its piped line.
    pub status: &'static str,
    error: String,
    code: ErrorCode,
}

impl Failure {
    pub fn new(error: &Error, lang: Lang) -> Self {
        let is_limit = matches!(error.kind(), ErrorKind::NoAnswer | ErrorKind::Cancelled);
        let status = if is_limit { "limit" } else { "invalid" };
        Self { status, error: message(error, lang), code: error.code() }
    }
}
