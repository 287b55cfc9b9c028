//! Runs engine work on a pool of threads, while the caller waits for it and for Ctrl-C.
//!
//! Each call borrows a whole thread pool, so calls from several Python threads never queue behind
//! each other. Rayon's global pool is not used, because a forked child would wait for ever on its
//! threads.

use crate::error::exception;
use crate::here::{SIGNAL_INTERVAL, STACK_BYTES};
use cacumen_core::{Control, Lang, Result};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Duration;

/// How long interrupted work may take to stop before it is left to stop by itself.
const GRACE: Duration = Duration::from_secs(1);
const MOST_IDLE: usize = 16;

struct Pool {
    process: u32,
    threads: Option<usize>,
    rayon: ThreadPool,
}

/// The pools that no call is using. The GIL keeps a fork from happening while they are locked.
fn idle(_gil: Python<'_>) -> MutexGuard<'static, Vec<Pool>> {
    static IDLE: Mutex<Vec<Pool>> = Mutex::new(Vec::new());
    IDLE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The exception for a thread that the system would not start.
fn no_threads(cause: impl std::fmt::Display) -> PyErr {
    PyOSError::new_err(format!("cannot start threads: {cause}"))
}

impl Pool {
    fn borrow(py: Python<'_>, threads: Option<usize>) -> PyResult<Self> {
        let process = std::process::id();
        let mut idle = idle(py);
        // The threads of a parent's pool do not exist here, so it cannot even be dropped.
        idle.extract_if(.., |pool| pool.process != process).for_each(std::mem::forget);
        if let Some(at) = idle.iter().rposition(|pool| pool.threads == threads) {
            return Ok(idle.remove(at));
        }
        let builder = ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0));
        let rayon = builder.stack_size(STACK_BYTES).build().map_err(no_threads)?;
        Ok(Self { process, threads, rayon })
    }

    fn give_back(self, py: Python<'_>) {
        let mut idle = idle(py);
        if idle.len() == MOST_IDLE {
            idle.remove(0);
        }
        idle.push(self);
    }
}

/// Runs `work` without the GIL. If a signal handler raises, it cancels `control` and raises that.
pub fn run_under<T: Send + 'static>(
    py: Python<'_>,
    threads: Option<usize>,
    control: &Control,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    let pool = Pool::borrow(py, threads)?;
    let (sender, mut receiver) = mpsc::channel();
    pool.rayon.spawn(move || drop(sender.send(catch_unwind(AssertUnwindSafe(work)))));
    let mut wait = |time| {
        let receiver = &mut receiver;
        py.detach(move || receiver.recv_timeout(time).ok())
    };
    loop {
        if let Some(outcome) = wait(SIGNAL_INTERVAL) {
            pool.give_back(py);
            return Ok(outcome.unwrap_or_else(|panic| resume_unwind(panic)));
        }
        if let Err(interrupt) = py.check_signals() {
            control.cancel();
            wait(GRACE);
            return Err(interrupt);
        }
    }
}

/// Runs `work` as [`run_under`] does, with a new control, and raises its error in `lang`.
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    threads: Option<usize>,
    lang: Lang,
    work: impl FnOnce(&Control) -> Result<T> + Send + 'static,
) -> PyResult<T> {
    let control = Control::new();
    let shared = control.clone();
    run_under(py, threads, &control, move || work(&shared))?
        .map_err(|error| exception(&error, lang))
}

/// How many of `items` to give to one task: several tasks for each thread, none very long.
pub fn task_size(items: usize) -> usize {
    (items / (4 * rayon::current_num_threads())).clamp(1, 512)
}
