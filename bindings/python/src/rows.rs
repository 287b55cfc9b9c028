//! Answers that cross to Python a page at a time.

use crate::builder::Builder;
use crate::error::exception;
use crate::request::Request;
use crate::work::run_under;
use cacumen_core::{Control, Lang, Result};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};

/// The JSON of some answers, or the errors that stand in their places.
pub type Answers = Vec<Result<String>>;

/// Gives up to so many more answers, and none only at the end.
pub type Source = Box<dyn FnMut(usize) -> Answers + Send>;

pub fn source(items: impl Iterator<Item = Result<String>> + Send + 'static) -> Source {
    let mut items = items.fuse();
    Box::new(move |count| items.by_ref().take(count).collect())
}

/// A lazy sequence of answers.
#[pyclass(frozen, module = "cacumen._native")]
pub struct Rows {
    /// Absent while it is at work, and for good once it has been interrupted.
    source: std::sync::Mutex<Option<Source>>,
    control: Control,
    threads: Option<usize>,
    lang: Lang,
}

impl Rows {
    /// Runs `open`, so that bad options are refused at once and not at the first answer.
    pub fn open(
        py: Python<'_>,
        request: Request,
        open: impl FnOnce(Request, &Control) -> Result<Source> + Send + 'static,
    ) -> PyResult<Self> {
        let threads = request.threads;
        let lang = request.lang;
        crate::work::run(py, threads, lang, move |control| {
            let source = Some(open(request, control)?).into();
            Ok(Self { source, control: control.clone(), threads, lang })
        })
    }

    fn swap(&self, source: Option<Source>) -> Option<Source> {
        let mut held = self.source.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        std::mem::replace(&mut held, source)
    }

    fn next_answers(&self, py: Python<'_>, count: usize) -> PyResult<Vec<PyResult<String>>> {
        let busy = || PyValueError::new_err("this iterator is in use, or was interrupted");
        let mut source = self.swap(None).ok_or_else(busy)?;
        let (answers, source) =
            run_under(py, self.threads, &self.control, move || (source(count), source))?;
        self.swap(Some(source));
        let raised = |answer: Result<String>| answer.map_err(|error| exception(&error, self.lang));
        Ok(answers.into_iter().map(raised).collect())
    }
}

#[pymethods]
impl Rows {
    /// Up to `count` more results, each with the fields `added`. The page is empty only at the end.
    fn take<'py>(
        &self,
        count: usize,
        builder: &Builder,
        added: &Bound<'py, PyDict>,
    ) -> PyResult<Bound<'py, PyList>> {
        builder.page(&self.next_answers(added.py(), count)?, added)
    }

    /// Up to `count` more answers as JSON. It raises the first error among them.
    fn take_json(&self, py: Python<'_>, count: usize) -> PyResult<Vec<String>> {
        self.next_answers(py, count)?.into_iter().collect()
    }
}
