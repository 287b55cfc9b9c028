//! The three forms of a result: a piped line, a terminal drawing and JSON.

use cacumen_core::output::Failure;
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

impl Answer for Failure {
    fn plain(&self, out: &mut String) {
        out.push_str(self.status);
    }
}
