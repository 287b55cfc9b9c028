//! The one error type of every engine.

use crate::{Lang, say};
use std::fmt;

/// The result of anything that can fail in cacumen.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input or the options are malformed, contradictory or past a documented limit.
    Input,
    /// The request is well formed but has no answer, or none within the work allowed.
    NoAnswer,
    /// The caller's [`Control`](crate::Control) stopped the work.
    Cancelled,
    /// Reading or writing failed.
    Io,
}

/// A failure, with its cause and, for text, its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    english: String,
    spanish: Option<String>,
    line: Option<u64>,
    column: Option<u32>,
}

impl Error {
    /// Why the call failed.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The line of the input that is at fault, counted from 1.
    pub fn line(&self) -> Option<u64> {
        self.0.line
    }

    /// The character of that line that is at fault, counted from 1.
    pub fn column(&self) -> Option<u32> {
        self.0.column
    }

    /// The place and the cause, in `lang` where the error has a translation.
    pub fn message(&self, lang: Lang) -> String {
        let (lang, cause) = match (lang, &self.0.spanish) {
            (Lang::Es, Some(spanish)) => (Lang::Es, spanish),
            _ => (Lang::En, &self.0.english),
        };
        match (self.0.line, self.0.column) {
            (Some(line), Some(column)) => say!(
                lang,
                "line {line}, column {column}: {cause}",
                "línea {line}, columna {column}: {cause}"
            ),
            (Some(line), None) => say!(lang, "line {line}: {cause}", "línea {line}: {cause}"),
            (None, _) => cause.clone(),
        }
    }
}

#[doc(hidden)]
impl Error {
    pub fn new(kind: ErrorKind, english: impl Into<String>) -> Self {
        let english = english.into();
        Self(Box::new(Details { kind, english, spanish: None, line: None, column: None }))
    }

    pub fn input(english: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, english)
    }

    pub fn no_answer(english: impl Into<String>) -> Self {
        Self::new(ErrorKind::NoAnswer, english)
    }

    pub fn io(english: impl Into<String>) -> Self {
        Self::new(ErrorKind::Io, english)
    }

    pub fn cancelled() -> Self {
        Self::new(ErrorKind::Cancelled, "cancelled").in_spanish("cancelado")
    }

    #[must_use]
    pub fn in_spanish(mut self, spanish: impl Into<String>) -> Self {
        self.0.spanish = Some(spanish.into());
        self
    }

    /// Puts the name of a file or an option before the message.
    #[must_use]
    pub fn about(self, subject: impl fmt::Display) -> Self {
        let message = |lang| format!("{subject}: {}", self.message(lang));
        Self::new(self.kind(), message(Lang::En)).in_spanish(message(Lang::Es))
    }

    /// Sets the line, unless a more exact one is known already.
    #[must_use]
    pub fn at_line(mut self, line: u64) -> Self {
        self.0.line.get_or_insert(line);
        self
    }

    #[must_use]
    pub fn at_column(mut self, column: u32) -> Self {
        self.0.column = Some(column);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for Error {}

/// An input error in both languages: `bad_input!("no car {c}", "no hay coche {c}")`.
#[doc(hidden)]
#[macro_export]
macro_rules! bad_input {
    ($en:literal, $es:literal $(, $($argument:tt)*)?) => {
        $crate::Error::input(format!($en $(, $($argument)*)?))
            .in_spanish(format!($es $(, $($argument)*)?))
    };
}

/// Like [`bad_input`], for a well-formed request that has no answer.
#[doc(hidden)]
#[macro_export]
macro_rules! no_answer {
    ($en:literal, $es:literal $(, $($argument:tt)*)?) => {
        $crate::Error::no_answer(format!($en $(, $($argument)*)?))
            .in_spanish(format!($es $(, $($argument)*)?))
    };
}
