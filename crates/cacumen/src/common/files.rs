//! Files that are whole or absent, and what Ctrl-C does.

use cacumen_core::{Control, Error, Result, say};
use std::io::Write;
use std::path::Path;
use std::sync::{Mutex, Once, PoisonError};

/// Held while a temporary file exists, so that the program never ends with one left behind.
static WRITING: Mutex<()> = Mutex::new(());
static STOPPABLE: Mutex<Option<Control>> = Mutex::new(None);

/// Ends the program once no file is half written.
pub fn exit(code: i32) -> ! {
    let _no_more_files = WRITING.lock();
    std::process::exit(code)
}

fn catch_interrupts() {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        // Without a handler the default ends the program, and a rename still keeps files whole.
        let _ = ctrlc::set_handler(|| {
            match STOPPABLE.lock().unwrap_or_else(PoisonError::into_inner).take() {
                Some(control) => control.cancel(),
                None => exit(130),
            }
        });
    });
}

/// Makes the first Ctrl-C cancel `control` instead of ending the program.
pub fn cancel_on_interrupt(control: &Control) {
    *STOPPABLE.lock().unwrap_or_else(PoisonError::into_inner) = Some(control.clone());
    catch_interrupts();
}

/// Writes `bytes` under a temporary name, then renames that to `path`.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    catch_interrupts();
    let _writing = WRITING.lock();
    replace(path, bytes).map_err(|cause| {
        // Only the kind is kept, since the cause may name the temporary file.
        let path = path.display();
        Error::io(&cause.kind().into()).reworded(|lang, cause| {
            say!(lang, "cannot write {path}: {cause}", "no se puede escribir {path}: {cause}")
        })
    })
}

fn replace(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    // A rename would replace a link or a device instead of writing through it.
    let existing = path.metadata().ok();
    if existing.as_ref().is_some_and(|file| !file.is_file()) {
        return std::fs::write(path, bytes);
    }
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let mut file = tempfile::Builder::new()
        .prefix(".cacumen-")
        .make_in(folder.unwrap_or(Path::new(".")), |name| std::fs::File::create_new(name))?;
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(&path).map(drop).map_err(|failure| failure.error)
}
