//! Engine errors as Python exceptions.

use cacumen_core::{Error, ErrorKind, Lang};
use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;

pyo3::create_exception!(
    cacumen,
    NoAnswerError,
    PyValueError,
    "A request is well formed but cannot be met, such as a kind of puzzle that is too rare."
);

/// The exception for `error`, with its message and its `code`.
pub fn exception(error: &Error, lang: Lang) -> PyErr {
    let message = error.message(lang);
    let exception = match error.kind() {
        ErrorKind::NoAnswer => NoAnswerError::new_err(message),
        ErrorKind::Io => PyOSError::new_err(message),
        _ => PyValueError::new_err(message),
    };
    with_code(exception, error)
}

/// `exception`, with the `code` of `error`.
pub fn with_code(exception: PyErr, error: &Error) -> PyErr {
    let set = Python::attach(|py| exception.value(py).setattr("code", error.code().name()));
    set.err().unwrap_or(exception)
}
