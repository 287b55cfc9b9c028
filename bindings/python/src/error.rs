//! Engine errors as Python exceptions.

use cacumen_core::{Error, ErrorKind, Lang};
use pyo3::PyErr;
use pyo3::exceptions::{PyOSError, PyValueError};

pyo3::create_exception!(
    cacumen,
    NoAnswerError,
    PyValueError,
    "A request is well formed but cannot be met, such as a kind of puzzle that is too rare."
);

/// The exception for `error`, with the message that the command gives.
pub fn exception(error: &Error, lang: Lang) -> PyErr {
    let message = error.message(lang);
    match error.kind() {
        ErrorKind::NoAnswer => NoAnswerError::new_err(message),
        ErrorKind::Io => PyOSError::new_err(message),
        _ => PyValueError::new_err(message),
    }
}

/// `error`, said of a file or an item.
pub fn about(subject: &str, error: &Error) -> Error {
    error.clone().about(subject)
}
