//! What `cacumen sudoku solve` and `rate` print for one record. The tests compare the two.

use cacumen_calls::{Arguments, to_json};
use cacumen_core::arguments::Options;
use cacumen_core::{Control, Error, ErrorKind, Lang, Record, Result};
use cacumen_sudoku::{self as engine, Puzzle, RateOptions, SolveOptions};
use serde::{Deserialize, Serialize};

/// The output for one place of a file.
#[derive(Serialize, Deserialize)]
pub struct Printed {
    /// With its line end. A note has none.
    pub line: String,
    /// A label and a message, for standard error.
    pub remark: Option<(String, String)>,
}

/// The JSON of an answer, with the line that it answers.
#[derive(Serialize)]
struct Placed<'a, A> {
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    #[serde(flatten)]
    answer: A,
    #[serde(skip_serializing_if = "str::is_empty")]
    extra: &'a str,
}

/// What stands in the place of a record that failed.
#[derive(Serialize)]
struct Failure<'a> {
    status: &'a str,
    error: &'a str,
    code: &'a str,
}

enum Verb {
    Solve(SolveOptions),
    Rate(RateOptions),
}

/// One of the two verbs, with its options.
pub struct Printer {
    verb: Verb,
    as_json: bool,
    control: Control,
}

impl Printer {
    pub fn new(verb: &str, arguments: &mut Arguments, control: &Control) -> Result<Self> {
        let as_json = arguments.optional("json")?.unwrap_or(false);
        let verb = match verb {
            "solve" => Verb::Solve(SolveOptions::take(arguments)?),
            _ => Verb::Rate(RateOptions::take(arguments)?.effort(as_json)),
        };
        Ok(Self { verb, as_json, control: control.clone() })
    }

    pub fn print(&self, record: Result<Record<Puzzle>>) -> Printed {
        match record.and_then(|it| self.answer(&it).map_err(|error| error.at_line(it.line))) {
            Ok(line) => Printed { line: line + "\n", remark: None },
            Err(error) => self.failure(&error),
        }
    }

    fn answer(&self, record: &Record<Puzzle>) -> Result<String> {
        let (line, extra) = (Some(record.line), &*record.extra);
        Ok(match &self.verb {
            Verb::Solve(options) => match engine::solve(&record.value, options, &self.control)? {
                answer if self.as_json => to_json(&Placed { line, answer, extra }),
                answer => answer.solution.map_or(answer.status.name().into(), |it| it.to_string()),
            },
            Verb::Rate(options) => match engine::rate(&record.value, options, &self.control)? {
                answer if self.as_json => to_json(&Placed { line, answer, extra }),
                answer => answer.hardest.map_or(answer.status.name().into(), |hardest| {
                    let se = answer.se.map(|se| format!(" {se:.1}")).unwrap_or_default();
                    format!("{} {} {hardest}{se}", answer.puzzle, hardest.level())
                }),
            },
        })
    }

    fn failure(&self, error: &Error) -> Printed {
        let message = message(error);
        if error.is_note() {
            return Printed { line: String::new(), remark: Some(("note".into(), message)) };
        }
        let status = if error.kind() == ErrorKind::NoAnswer { "limit" } else { "invalid" };
        let answer = Failure { status, error: &message, code: error.code() };
        let line = match self.as_json {
            true => to_json(&Placed { line: error.line(), answer, extra: "" }),
            false => status.into(),
        };
        Printed { line: line + "\n", remark: Some(("error".into(), message)) }
    }
}

/// An error's message, with its options spelt as flags, and safe to show in a terminal.
fn message(error: &Error) -> String {
    let message = error.message_with(Lang::En, |option| format!("--{}", option.replace('_', "-")));
    let spell = |sign: char| match sign.is_control() && sign != '\n' {
        true => sign.escape_default().to_string(),
        false => sign.to_string(),
    };
    message.chars().map(spell).collect()
}
