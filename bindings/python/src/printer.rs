//! What `cacumen sudoku solve` and `rate` print for one record.

use cacumen_calls::Arguments;
use cacumen_core::arguments::Options;
use cacumen_core::output::{Failure, json_line, message};
use cacumen_core::{Control, Error, Lang, Record, Result};
use cacumen_sudoku::{self as engine, Puzzle, RateOptions, SolveOptions};
use serde::{Deserialize, Serialize};
use std::fmt::Display;

/// The output for one place of a file.
#[derive(Serialize, Deserialize)]
pub struct Printed {
    /// With its line end. A note has none.
    pub line: String,
    /// A label and a message, for standard error.
    pub remark: Option<(String, String)>,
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
        let puzzle = &record.value;
        let control = &self.control;
        Ok(match &self.verb {
            Verb::Solve(options) => self.line(&engine::solve(puzzle, options, control)?, record),
            Verb::Rate(options) => self.line(&engine::rate(puzzle, options, control)?, record),
        })
    }

    fn line(&self, answer: &(impl Serialize + Display), record: &Record<Puzzle>) -> String {
        if self.as_json {
            json_line(answer, Some(record.line), &record.extra)
        } else {
            answer.to_string()
        }
    }

    fn failure(&self, error: &Error) -> Printed {
        let message = message(error, Lang::En);
        if error.is_note() {
            return Printed { line: String::new(), remark: Some(("note".into(), message)) };
        }
        let failure = Failure::new(error, Lang::En);
        let line = if self.as_json {
            json_line(&failure, error.line(), "")
        } else {
            failure.status.into()
        };
        Printed { line: line + "\n", remark: Some(("error".into(), message)) }
    }
}
