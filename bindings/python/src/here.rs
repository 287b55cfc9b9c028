//! Runs engine work on the calling thread, which stops now and then to hear Ctrl-C.

use crate::error::exception;
use cacumen_core::{Control, Lang, Result};
use pyo3::prelude::*;
use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

/// How often Python may run its handlers of signals.
pub const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);
/// The stack of a thread of ours.
pub const STACK_BYTES: usize = 16 << 20;
/// The engines need less than half of this. Python lets a thread have far less.
const LEAST_STACK: usize = 1 << 20;

thread_local! {
    static LAST_HEARD: Cell<Instant> = Cell::new(Instant::now());
    /// What a signal's handler has raised.
    static INTERRUPT: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

/// Runs the handlers of any signals, if it is time to, and says whether one has raised.
fn is_interrupted() -> bool {
    if LAST_HEARD.get().elapsed() < SIGNAL_INTERVAL {
        return false;
    }
    let interrupt = Python::try_attach(|py| py.check_signals().err()).flatten();
    LAST_HEARD.set(Instant::now());
    let has_raised = interrupt.is_some();
    INTERRUPT.set(interrupt);
    has_raised
}

/// Runs `work` without the GIL, and raises its error in `lang`, or what a signal's handler raised.
pub fn run<T: Send>(
    py: Python<'_>,
    lang: Lang,
    work: impl FnOnce(&Control) -> Result<T> + Send,
) -> PyResult<T> {
    LAST_HEARD.set(Instant::now());
    let control = Control::new().cancel_when(is_interrupted);
    let outcome = py.detach(|| stacker::maybe_grow(LEAST_STACK, STACK_BYTES, || work(&control)));
    match INTERRUPT.take() {
        Some(interrupt) => Err(interrupt),
        None => outcome.map_err(|error| exception(&error, lang)),
    }
}
