//! Tries work on the calling thread, where a quick call costs least.
//!
//! Python cannot hear Ctrl-C meanwhile, so a timer cancels work that proves long. The caller then
//! starts it again through [`work`](crate::work). Engines have no side effects, so only the few
//! milliseconds are lost.

use crate::work::no_threads;
use cacumen_core::Control;
use pyo3::prelude::*;
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

/// Work is given at least this long, and at most twice as long.
pub const PATIENCE: Duration = Duration::from_millis(10);

/// The engines need less than half of this. Python lets a thread have far less.
const LEAST_STACK: usize = 1 << 20;

/// A thread that cancels each control that it is sent, at its deadline.
struct Timer {
    process: u32,
    alarms: mpsc::Sender<(Instant, Control)>,
    /// Calls that start close together share an alarm, so most of them do not wake the thread.
    latest: (Instant, Control),
}

impl Timer {
    fn start(process: u32) -> PyResult<Self> {
        let (alarms, due) = mpsc::channel::<(Instant, Control)>();
        let ring = move || {
            for (deadline, control) in due {
                thread::sleep(deadline.saturating_duration_since(Instant::now()));
                control.cancel();
            }
        };
        thread::Builder::new().spawn(ring).map_err(no_threads)?;
        Ok(Self { process, alarms, latest: (Instant::now(), Control::new()) })
    }

    fn control(&mut self) -> Control {
        let now = Instant::now();
        if self.latest.0 < now + PATIENCE {
            self.latest = (now + 2 * PATIENCE, Control::new());
            self.alarms.send(self.latest.clone()).expect("the timer's thread never ends");
        }
        self.latest.1.clone()
    }
}

/// A control that is soon cancelled. The GIL keeps a fork from happening while the timer is locked.
fn impatient_control(_gil: Python<'_>) -> PyResult<Control> {
    static TIMER: Mutex<Option<Timer>> = Mutex::new(None);
    let process = std::process::id();
    let mut timer = TIMER.lock().unwrap_or_else(PoisonError::into_inner);
    // A forked child lacks its parent's thread, which may have held a lock of the channel.
    std::mem::forget(timer.take_if(|timer| timer.process != process));
    let timer = match &mut *timer {
        Some(timer) => timer,
        absent => absent.insert(Timer::start(process)?),
    };
    Ok(timer.control())
}

/// Runs `work` here, without the GIL. It gives `None` if that took too long, or if this
/// thread's stack is too small to try.
pub fn attempt<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&Control) -> T + Send,
) -> PyResult<Option<T>> {
    if stacker::remaining_stack().is_none_or(|bytes| bytes < LEAST_STACK) {
        return Ok(None);
    }
    let control = impatient_control(py)?;
    Ok(py.detach(|| Some(work(&control)).filter(|_| !control.is_cancelled())))
}
