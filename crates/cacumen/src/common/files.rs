//! Files that are whole or absent, and that never land on an input or on each other.

use super::signals;
use cacumen_core::{Error, Result, bad_input, say};
use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use tempfile::NamedTempFile;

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
        if let Some(cause) = file.metadata().err().filter(|it| it.kind() != io::ErrorKind::NotFound)
        {
            return Err(failure(path, &cause));
        }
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
    commit(vec![Draft::new(path, pieces)?])
}

/// Writes all of some files, or none: each is whole before the first takes its name.
pub fn write_all(files: &[(&Path, &[u8])]) -> Result<()> {
    commit(files.iter().map(|(path, bytes)| Draft::new(path, [bytes])).collect::<Result<_>>()?)
}

fn failure(path: &Path, cause: &io::Error) -> Error {
    // Only the kind is kept, since the cause may name the temporary file.
    let path = path.display();
    Error::io(&cause.kind().into()).reworded(|lang, cause| {
        say!(lang, "cannot write {path}: {cause}", "no se puede escribir {path}: {cause}")
    })
}

/// A file that is written, and does not have its name yet.
struct Draft<'a> {
    path: &'a Path,
    /// `None` for a device or a pipe, which was written to directly.
    temporary: Option<NamedTempFile>,
}

impl<'a> Draft<'a> {
    fn new(path: &'a Path, pieces: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Result<Self> {
        check(&[path])?;
        let fill = |file: &File| {
            let mut out = BufWriter::new(file);
            pieces.into_iter().try_for_each(|piece| out.write_all(piece.as_ref()))?;
            out.flush()
        };
        let temporary = fill_beside(path, fill).map_err(|cause| failure(path, &cause))?;
        Ok(Self { path, temporary })
    }
}

/// Where a file is put. A rename would replace a link instead of writing through it.
fn target(path: &Path) -> PathBuf {
    resolve(path).unwrap_or_else(|| path.to_owned())
}

fn fill_beside(
    path: &Path,
    fill: impl FnOnce(&File) -> io::Result<()>,
) -> io::Result<Option<NamedTempFile>> {
    let existing = path.metadata().ok();
    if existing.as_ref().is_some_and(|file| !file.is_file()) {
        return fill(&File::create(path)?).map(|()| None);
    }
    let target = target(path);
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
    let mut unfinished = signals::unfinished();
    let file = tempfile::Builder::new()
        .prefix(".cacumen-")
        .make_in(folder.unwrap_or(Path::new(".")), |name| File::create_new(name))?;
    unfinished.push(file.path().to_owned());
    drop(unfinished);
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions())?;
    }
    fill(file.as_file())?;
    file.as_file().sync_all()?;
    Ok(Some(file))
}

/// Gives the drafts their names, with no stop between one and the next.
fn commit(drafts: Vec<Draft>) -> Result<()> {
    let mut unfinished = signals::unfinished();
    for Draft { path, temporary } in drafts {
        if let Some(file) = temporary {
            unfinished.retain(|other| other != file.path());
            file.persist(target(path)).map_err(|cause| failure(path, &cause.error))?;
        }
        protect(path);
    }
    Ok(())
}

/// Deletes a file, unless this run has read or written it.
pub fn remove_unused(path: &Path) -> Result<()> {
    if IN_USE.lock().unwrap_or_else(PoisonError::into_inner).contains(&target(path)) {
        return Ok(());
    }
    std::fs::remove_file(path).map_err(|cause| failure(path, &cause))
}

/// The bytes of an input, on which no output may then land.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    protect(path);
    std::fs::read(path).map_err(|cause| Error::io(&cause).about(path.display()))
}
