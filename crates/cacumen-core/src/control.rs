//! Progress and cancellation for long work.

use crate::{Error, Result};
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

type Listener = dyn Fn(u64, u64) + Send + Sync;

/// Hears the progress of long work, and can stop it from another thread.
///
/// Clones share one cancellation flag. The default is silent and never cancels.
#[derive(Clone, Default)]
pub struct Control {
    cancelled: Arc<AtomicBool>,
    listener: Option<Arc<Listener>>,
    poll: Option<fn() -> bool>,
}

impl Control {
    /// A control that is silent and not cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Calls `listener(done, total)` as work advances, from any thread. `total` is 0 if unknown.
    #[must_use]
    pub fn on_progress(mut self, listener: impl Fn(u64, u64) + Send + Sync + 'static) -> Self {
        self.listener = Some(Arc::new(listener));
        self
    }

    /// Has the work call `poll` at each check, and stop once that says so. It is for a caller
    /// that has no other thread to cancel from. Checks are frequent, so it must be quick.
    #[must_use]
    pub fn cancel_when(mut self, poll: fn() -> bool) -> Self {
        self.poll = Some(poll);
        self
    }

    /// Asks the work to stop at its next check.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether this control or a clone has been cancelled.
    pub fn is_cancelled(&self) -> bool {
        if self.cancelled.load(Ordering::Relaxed) {
            return true;
        }
        let must_stop = self.poll.is_some_and(|poll| poll());
        if must_stop {
            self.cancel();
        }
        must_stop
    }

    /// A control that is cancelled with this one, for a part of the work that counts in other units.
    #[doc(hidden)]
    #[must_use]
    pub fn without_progress(&self) -> Self {
        Self { cancelled: Arc::clone(&self.cancelled), listener: None, poll: self.poll }
    }

    /// Fails once the work has been cancelled.
    #[doc(hidden)]
    pub fn check(&self) -> Result<()> {
        if self.is_cancelled() { Err(Error::cancelled()) } else { Ok(()) }
    }

    /// Tells the listener how far the work is, then checks for cancellation.
    #[doc(hidden)]
    pub fn report(&self, done: u64, total: u64) -> Result<()> {
        if let Some(listener) = &self.listener {
            listener(done, total);
        }
        self.check()
    }
}

impl fmt::Debug for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control").field("cancelled", &self.cancelled).finish_non_exhaustive()
    }
}
