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

    /// Asks the work to stop at its next check.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) was called on this control or a clone.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// A control that is cancelled with this one, for a part of the work that counts in other units.
    #[doc(hidden)]
    #[must_use]
    pub fn without_progress(&self) -> Self {
        Self { cancelled: Arc::clone(&self.cancelled), listener: None }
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
        f.debug_struct("Control").field("cancelled", &self.is_cancelled()).finish_non_exhaustive()
    }
}
