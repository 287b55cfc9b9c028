//! Files that are whole or absent, and that never land on an input or on each other.

use super::signals;
use cacumen_core::{Error, Result, bad_input, say};
use std::collections::BTreeSet;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// The files that this run reads or has written, however their paths were spelt.
static IN_USE: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// The one spelling of a path whose folder exists, with every link followed.
fn resolve(path: &Path) -> Option<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = std::path::absolute(path).ok()?;
    for _ in 0..MOST_LINKS {
        let Ok(target) = path.read_link() else { break };
        path = path.parent()?.join(target);
    }
    path.canonicalize()
        .ok()
        .or_else(|| Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?)))
}

/// Keeps any output from landing on this file.
pub fn protect(path: &Path) {
    let file = resolve(path).filter(|file| file.is_file());
    IN_USE.lock().unwrap_or_else(PoisonError::into_inner).extend(file);
}

/// Refuses, before the work, outputs that cannot be written or that would replace a file in use.
pub fn check(outputs: &[&Path]) -> Result<()> {
    let in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
    let mut planned = Vec::new();
    for path in outputs {
        let name = path.display();
        let Some(file) = resolve(path).filter(|file| file.parent().is_some_and(Path::is_dir))
        else {
            let folder = path.parent().unwrap_or(path).display();
            return Err(bad_input!(
                Io,
                "cannot write {name}: there is no folder {folder}",
                "no se puede escribir {name}: no existe la carpeta {folder}"
            ));
        };
        if file.is_dir() {
            return Err(bad_input!(
                Io,
                "cannot write {name}: it is a folder",
                "no se puede escribir {name}: es una carpeta"
            ));
        }
        if in_use.contains(&file) || planned.contains(&file) {
            return Err(bad_input!(
                Conflict,
                "cannot write {name}: it is the same file as an input or another output of this command",
                "no se puede escribir {name}: es el mismo archivo que una entrada u otra salida de esta orden"
            ));
        }
        planned.push(file);
    }
    Ok(())
}

/// Writes `bytes` under a temporary name, then renames that to `path`.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_pieces(path, [bytes])
}

/// The same for bytes that come in pieces.
pub fn write_pieces(path: &Path, pieces: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::new(file);
        pieces.into_iter().try_for_each(|piece| out.write_all(piece.as_ref()))?;
        out.flush()
    };
    check(&[path])?;
    let _writing = signals::defer();
    replace(path, fill).map_err(|cause| {
        // Only the kind is kept, since the cause may name the temporary file.
        let path = path.display();
        Error::io(&cause.kind().into()).reworded(|lang, cause| {
            say!(lang, "cannot write {path}: {cause}", "no se puede escribir {path}: {cause}")
        })
    })?;
    protect(path);
    Ok(())
}

fn replace(path: &Path, fill: impl FnOnce(&File) -> std::io::Result<()>) -> std::io::Result<()> {
    // A rename would replace a link or a device instead of writing through it.
    let existing = path.metadata().ok();
    if existing.as_ref().is_some_and(|file| !file.is_file()) {
        return fill(&File::create(path)?);
    }
    let path = resolve(path).unwrap_or_else(|| path.to_owned());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let file = tempfile::Builder::new()
        .prefix(".cacumen-")
        .make_in(folder.unwrap_or(Path::new(".")), |name| File::create_new(name))?;
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions())?;
    }
    fill(file.as_file())?;
    file.as_file().sync_all()?;
    file.persist(&path).map(drop).map_err(|failure| failure.error)
}
