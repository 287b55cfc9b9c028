//! The three forms of a result: a piped line, a terminal drawing and JSON.

use super::Context;
use super::style::printable;
use cacumen_core::{Error, ErrorKind, Lang};
use cacumen_print::Picture;
use serde::Serialize;

/// The exit status. A batch exits with its worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Answered = 0,
    NoAnswer = 1,
    BadInput = 2,
}

impl Status {
    pub fn answered_if(answered: bool) -> Self {
        if answered { Self::Answered } else { Self::NoAnswer }
    }

    pub fn of_error(error: &Error) -> Self {
        match error.kind() {
            ErrorKind::NoAnswer | ErrorKind::Cancelled => Self::NoAnswer,
            _ => Self::BadInput,
        }
    }
}

/// A result that can be printed. Its `Serialize` form, a map, is what `--json` prints.
pub trait Answer: Serialize {
    /// Appends the piped form, without a final line end.
    fn plain(&self, out: &mut String);

    /// Appends the terminal form, without a final line end.
    fn drawn(&self, out: &mut String, _lang: Lang) {
        self.plain(out);
    }

    fn status(&self) -> Status {
        Status::Answered
    }

    /// What `-o` draws, if there is anything to draw.
    fn picture(&self, _lang: Lang) -> Option<Picture> {
        None
    }

    /// What `-o` draws in each of the files that this answer takes: one, unless it has steps.
    fn pictures(&self, lang: Lang) -> Vec<Option<Picture>> {
        vec![self.picture(lang)]
    }
}

/// The JSON of an answer, with the input line that it answers.
#[derive(Serialize)]
struct Placed<'a, A> {
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    #[serde(flatten)]
    answer: &'a A,
    #[serde(skip_serializing_if = "str::is_empty")]
    extra: &'a str,
}

/// Appends `answer` in the form that the context asks for, with a line end.
pub(super) fn render<A: Answer>(
    context: &Context,
    answer: &A,
    line: Option<u64>,
    extra: &str,
    out: &mut String,
) {
    if context.json {
        let json = serde_json::to_string(&Placed { line, answer, extra });
        out.push_str(&json.expect("every answer is a map with text keys"));
    } else if context.terminal {
        let start = out.len();
        answer.drawn(out, context.lang);
        if out[start..].contains('\n') {
            out.push('\n');
        }
    } else {
        answer.plain(out);
    }
    out.push('\n');
}

/// An error's message, with its options spelt as flags.
pub(super) fn message(error: &Error, lang: Lang) -> String {
    printable(&error.message_with(lang, |option| match option {
        "n" => "-n".to_owned(),
        _ => format!("--{}", option.replace('_', "-")),
    }))
}

/// What stands in a batch in the place of a record that failed.
#[derive(Serialize)]
pub(super) struct Failure {
    status: &'static str,
    error: String,
    code: &'static str,
}

impl Failure {
    pub(super) fn new(error: &Error, lang: Lang) -> Self {
        let status = if Status::of_error(error) == Status::NoAnswer { "limit" } else { "invalid" };
        Self { status, error: message(error, lang), code: error.code() }
    }
}

impl Answer for Failure {
    fn plain(&self, out: &mut String) {
        out.push_str(self.status);
    }
}
