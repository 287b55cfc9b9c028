//! The Rush Hour census: whole, or a unit at a time for a cluster.

use crate::error::exception;
use crate::here;
use crate::request::Request;
use crate::rows::{Rows, Source, source};
use crate::work::run;
use cacumen_calls::to_json;
use cacumen_core::Lang;
use cacumen_rush::Entry;
use cacumen_rush::census::{self, Database, Plan};
use pyo3::prelude::*;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

fn entries(database: &Database) -> Source {
    let lines: Vec<String> = database.lines().map(str::to_owned).collect();
    source(lines.into_iter().map(|line| Ok(to_json(&line.parse::<Entry>()?))))
}

/// How many boards the rules allow, as JSON.
#[pyfunction]
pub fn count_positions(py: Python<'_>, request: Request) -> PyResult<String> {
    here::run(py, request.lang, move |control| {
        Ok(to_json(&census::count(&request.options()?, control)?))
    })
}

/// Runs a census in memory.
#[pyfunction]
pub fn enumerate(py: Python<'_>, request: Request) -> PyResult<Rows> {
    Rows::open(py, request, |request, control| {
        Ok(entries(&census::enumerate(&request.options()?, control)?))
    })
}

/// Joins the shards that some folders keep.
#[pyfunction]
pub fn merge(py: Python<'_>, folders: Vec<PathBuf>, request: Request) -> PyResult<Rows> {
    Rows::open(py, request, move |mut request, _| {
        let distances = request.arguments.optional("distances")?.unwrap_or(false);
        let database = census::Folder::merge(&folders)?;
        Ok(entries(&if distances { database.distances(true) } else { database }))
    })
}

/// The manifest of a plan, for `run_unit`.
#[pyfunction]
pub fn manifest(py: Python<'_>, request: Request) -> PyResult<Vec<u8>> {
    here::run(py, request.lang, move |_| Ok(Plan::new(&request.options()?)?.manifest()))
}

/// Runs one unit of the plan that `manifest` describes, on one thread.
#[pyfunction]
pub fn run_unit(py: Python<'_>, manifest: Vec<u8>, unit: u64) -> PyResult<Vec<u8>> {
    here::run(py, Lang::En, move |control| Plan::from_manifest(&manifest)?.run_unit(unit, control))
}

/// The folder that keeps the finished units of one shard.
#[pyclass(frozen, module = "cacumen._native")]
pub struct Folder {
    folder: Arc<census::Folder>,
    /// Found at the first call of `next_missing`. A census of 7×7 has too many to list.
    missing: Mutex<Option<Box<dyn Iterator<Item = u64> + Send>>>,
    threads: Option<usize>,
    lang: Lang,
}

impl Folder {
    fn quickly<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce() -> cacumen_core::Result<T> + Send,
    ) -> PyResult<T> {
        py.detach(work).map_err(|error| exception(&error, self.lang))
    }
}

#[pymethods]
impl Folder {
    #[new]
    fn new(py: Python<'_>, path: PathBuf, request: Request) -> PyResult<Self> {
        let threads = request.threads;
        let lang = request.lang;
        let folder = here::run(py, lang, move |_| census::Folder::open(path, &request.options()?))?;
        Ok(Self { folder: Arc::new(folder), missing: Mutex::new(None), threads, lang })
    }

    /// How many units are kept intact, and how many there are in all.
    fn progress(&self, py: Python<'_>) -> PyResult<(u64, u64)> {
        let units = self.folder.plan().units();
        Ok((units - self.quickly(py, || Ok(self.folder.missing()?.count() as u64))?, units))
    }

    /// The next unit that is still to be run.
    fn next_missing(&self, py: Python<'_>) -> PyResult<Option<u64>> {
        self.quickly(py, || {
            let mut missing = self.missing.lock().unwrap_or_else(PoisonError::into_inner);
            if missing.is_none() {
                *missing = Some(Box::new(self.folder.missing()?));
            }
            Ok(missing.as_mut().and_then(Iterator::next))
        })
    }

    /// Keeps other runs off this shard, or says that one is on it.
    fn claim(&self, py: Python<'_>) -> PyResult<()> {
        self.quickly(py, || self.folder.claim())
    }

    /// Lets other runs at this shard again.
    fn release(&self) {
        self.folder.release();
    }

    /// Checks and keeps the result of a unit.
    fn store(&self, py: Python<'_>, unit: u64, result: &[u8]) -> PyResult<()> {
        self.quickly(py, || self.folder.store(unit, result))
    }

    /// Runs here any unit that is missing, and gives the totals as JSON.
    fn run(&self, py: Python<'_>) -> PyResult<String> {
        let folder = Arc::clone(&self.folder);
        run(py, self.threads, self.lang, move |control| Ok(to_json(&folder.run(control)?)))
    }
}
