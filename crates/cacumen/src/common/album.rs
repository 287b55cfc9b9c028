//! The numbered files of a command's pictures.

use super::files;
use cacumen_core::{Result, bad_input};
use cacumen_print::Picture;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};

/// Where a command's pictures go.
pub struct Album {
    path: PathBuf,
    is_png: bool,
    saved: AtomicU64,
}

impl Album {
    pub(super) fn new(path: PathBuf) -> Result<Self> {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        if ending != "svg" && ending != "png" {
            return Err(bad_input!(
                BadOption,
                "{}: a picture's name must end in .svg or .png (`cacumen book` makes PDF)",
                "{}: el nombre de una imagen debe acabar en .svg o .png (`cacumen book` hace PDF)",
                path.display()
            ));
        }
        files::check(&[&path])?;
        Ok(Self { path, is_png: ending == "png", saved: AtomicU64::new(0) })
    }

    pub(super) fn encode(&self, picture: &Picture) -> Result<Vec<u8>> {
        if self.is_png { picture.png() } else { Ok(picture.svg().into_bytes()) }
    }

    /// Saves the next puzzle's picture. One that has none still takes its number.
    pub(super) fn save(&self, file: Option<&Result<Vec<u8>>>) -> Result<()> {
        let mut name = self.path.file_stem().unwrap_or_default().to_owned();
        if let number @ 2.. = self.saved.fetch_add(1, Ordering::Relaxed) + 1 {
            name.push(format!("-{number}"));
        }
        name.push(".");
        name.push(self.path.extension().unwrap_or_default());
        file.map_or(Ok(()), |file| {
            files::write(&self.path.with_file_name(name), file.as_ref().map_err(Clone::clone)?)
        })
    }
}
