//! Opens the files that verbs read.

use crate::error::with_code;
use crate::here;
use cacumen_core::{Control, Error, Lang};
use pyo3::prelude::*;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

/// Opens a file, or raises the `OSError` that Python's own `open` would.
pub fn open(py: Python<'_>, path: &Path, lang: Lang) -> PyResult<File> {
    py.detach(|| File::open(path)).map_err(|cause| {
        let error = Error::io(&cause).about(path.display());
        with_code(io::Error::new(cause.kind(), error.message(lang)).into(), &error)
    })
}

/// A file that ends once the work is cancelled, since a query may read far between two rows.
pub struct Stoppable {
    pub file: File,
    pub control: Control,
}

impl io::Read for Stoppable {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.control.is_cancelled() { Ok(0) } else { self.file.read(buffer) }
    }
}

/// The words of a file. `lang` is that of an error.
#[pyfunction]
pub fn read_words(py: Python<'_>, path: PathBuf, lang: &str) -> PyResult<Vec<String>> {
    let lang = lang.parse().unwrap_or_default();
    let file = open(py, &path, lang)?;
    here::run(py, lang, move |_| {
        cacumen_bulls::read_words(file).map_err(|error| error.about(path.display()))
    })
}
