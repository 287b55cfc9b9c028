//! `cacumen._native`, the private module under the Python package.
//!
//! Arguments and answers cross as JSON, so each result keeps the one shape that its engine gives
//! it. No work is done under the GIL.

mod batch;
mod census;
mod error;
mod files;
mod request;
mod rows;
mod verbs;
mod work;

/// The engines of cacumen. This module is private.
#[pyo3::pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        batch::sudoku_lines,
        census::{Folder, count_positions, enumerate, merge, run_unit},
        error::NoAnswerError,
        files::read_words,
        rows::Rows,
        verbs::{call, call_many, generate, read},
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}
