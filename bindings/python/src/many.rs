//! One verb on each item of a Python iterator, a page at a time and on all threads.

use crate::builder::Builder;
use crate::error::exception;
use crate::request::Request;
use crate::rows::Answers;
use crate::verbs::WRONG_SHAPE;
use crate::work::{run, task_size};
use cacumen_calls::{Arguments, Job};
use cacumen_core::arguments::parse_json;
use cacumen_core::{Error, Lang, say};
use pyo3::exceptions::{PyException, PyTypeError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator, PyList, PyString};
use rayon::prelude::*;
use serde_json::Value;
use std::sync::Arc;

/// A verb whose options have been read.
#[pyclass(frozen, module = "cacumen._native")]
pub struct Many {
    job: Arc<Job>,
    /// The names under which the verb takes an item, or the parts of one.
    inputs: &'static [&'static str],
    /// Gives the JSON of an item.
    encode: Py<PyAny>,
    threads: Option<usize>,
    lang: Lang,
}

impl Many {
    fn placed(&self, error: Error, index: usize) -> PyErr {
        let error = error.reworded(|lang, cause| {
            say!(lang, "item {index}: {cause}", "elemento {index}: {cause}")
        });
        exception(&error, self.lang)
    }

    fn value(&self, item: &Bound<'_, PyAny>, index: usize) -> PyResult<Value> {
        if let Some(text) = item.cast::<PyString>().ok().and_then(|text| text.to_str().ok()) {
            return Ok(text.into());
        }
        // A result that holds a puzzle gives its text, which needs no JSON.
        if let Some(as_input) = item.getattr_opt(intern!(item.py(), "_as_input"))? {
            return Ok(as_input.call0()?.extract::<String>()?.into());
        }
        let json = self.encode.bind(item.py()).call1((item,))?;
        parse_json(json.extract()?).map_err(|error| self.placed(error, index))
    }

    fn arguments(&self, item: &Bound<'_, PyAny>, index: usize) -> PyResult<Arguments> {
        if let [name] = self.inputs {
            return Ok(Arguments::only(name, self.value(item, index)?));
        }
        let parts: Vec<Bound<'_, PyAny>> = item.extract().unwrap_or_default();
        if parts.len() != self.inputs.len() {
            let names = self.inputs.join(", ");
            return Err(PyTypeError::new_err(format!("item {index}: expected a tuple ({names})")));
        }
        let mut arguments = Arguments::only(self.inputs[0], self.value(&parts[0], index)?);
        for (name, part) in self.inputs.iter().zip(&parts).skip(1) {
            arguments.set(name, self.value(part, index)?);
        }
        Ok(arguments)
    }

    fn answers(&self, py: Python<'_>, values: Vec<Arguments>) -> PyResult<Answers> {
        let job = Arc::clone(&self.job);
        run(py, self.threads, self.lang, move |control| {
            let Job::Each(answer) = &*job else { unreachable!("{WRONG_SHAPE}") };
            let size = task_size(values.len());
            let groups = values.into_par_iter().chunks(size).with_max_len(1);
            Ok(groups.flat_map_iter(|mut group| answer(&mut group, control)).collect())
        })
    }
}

#[pymethods]
impl Many {
    #[new]
    fn new(table: &str, verb: &str, mut request: Request, encode: Py<PyAny>) -> PyResult<Self> {
        let verb = request.verb(table, verb)?;
        let lang = request.lang;
        let job = verb.prepare(&mut request.arguments).map_err(|error| exception(&error, lang))?;
        Ok(Self { job: job.into(), inputs: verb.inputs, encode, threads: request.threads, lang })
    }

    /// The results of up to `count` more items, which are numbered from `first`. The page ends
    /// at an item that cannot be had, whose exception stands in its place.
    fn take<'py>(
        &self,
        items: Bound<'py, PyIterator>,
        first: usize,
        count: usize,
        builder: &Builder,
    ) -> PyResult<Bound<'py, PyList>> {
        let py = items.py();
        let mut values = Vec::new();
        let mut failure = None;
        for (index, item) in (first..first + count).zip(items) {
            match item.and_then(|item| self.arguments(&item, index)) {
                Ok(value) => values.push(value),
                Err(error) if error.is_instance_of::<PyException>(py) => {
                    failure = Some(Err(error));
                    break;
                }
                Err(interrupt) => return Err(interrupt),
            }
        }
        let answers = self.answers(py, values)?.into_iter().zip(first..);
        let answers = answers.map(|(answer, index)| answer.map_err(|e| self.placed(e, index)));
        builder.page(&answers.chain(failure).collect::<Vec<_>>(), &PyDict::new(py))
    }
}
