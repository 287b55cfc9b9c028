//! `cacumen._native`, the private module under the Python package.
//!
//! Arguments and answers cross as JSON, so each result keeps the one shape that its engine gives
//! it. No engine runs under the GIL.

mod batch;
mod builder;
mod census;
mod error;
mod files;
mod flags;
mod here;
mod many;
mod printer;
mod records;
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
        batch::{Sifter, sudoku_lines, sudoku_sifter},
        builder::Builder,
        census::{Folder, count_positions, enumerate, manifest, merge, run_unit},
        error::NoAnswerError,
        files::read_words,
        flags::flags,
        many::Many,
        records::{sudoku_answers, sudoku_records},
        rows::Rows,
        verbs::{call, generate, read},
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}
