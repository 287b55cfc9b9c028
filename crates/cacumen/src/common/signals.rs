//! What Ctrl-C, a hang-up and a request to terminate do.

use cacumen_core::Control;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

static STOPPABLE: Mutex<Option<Control>> = Mutex::new(None);

/// The files that are being written. It is held while some take their real names.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Ends the program, and leaves no file half written.
pub fn exit(code: i32) -> ! {
    let unfinished = UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner);
    // One that has been renamed or dropped is gone already.
    unfinished.iter().for_each(|path| drop(std::fs::remove_file(path)));
    std::process::exit(code)
}

/// The files to delete if the program is stopped. It is not stopped until the guard is dropped.
pub(super) fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    catch();
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Has these signals end the program by way of [`exit`].
fn catch() {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        keeping_ignored(|| {
            // Without a handler the default ends the program, and a rename still keeps files whole.
            let _ = ctrlc::set_handler(|| {
                match STOPPABLE.lock().unwrap_or_else(PoisonError::into_inner).take() {
                    Some(control) => control.cancel(),
                    None => exit(130),
                }
            });
        });
    });
}

/// Makes the first such signal cancel `control` instead of ending the program.
pub fn cancel_on_interrupt(control: &Control) {
    *STOPPABLE.lock().unwrap_or_else(PoisonError::into_inner) = Some(control.clone());
    catch();
}

/// Runs `install`, and then ignores again the signals that were ignored, as `nohup` has a hang-up.
#[cfg(unix)]
#[allow(unsafe_code, reason = "there is no safe way to ask what a signal does")]
fn keeping_ignored(install: impl FnOnce()) {
    let is_ignored = |&signal: &libc::c_int| {
        // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &mut action) == 0
                && action.sa_sigaction == libc::SIG_IGN
        }
    };
    let ignored: Vec<_> =
        [libc::SIGHUP, libc::SIGINT, libc::SIGTERM].into_iter().filter(is_ignored).collect();
    install();
    for signal in ignored {
        // SAFETY: ignoring a signal runs no code of ours.
        unsafe { libc::signal(signal, libc::SIG_IGN) };
    }
}

#[cfg(not(unix))]
fn keeping_ignored(install: impl FnOnce()) {
    install();
}
