//! The numbered files of a command's pictures.

use super::files;
use super::seal::{self, Medium};
use cacumen_core::{Result, bad_input};
use cacumen_print::Picture;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};

/// Where a command's pictures go.
pub struct Album {
    path: PathBuf,
    medium: Medium,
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
        let medium = if ending == "png" { Medium::Png } else { Medium::Svg };
        Ok(Self { path, medium, saved: AtomicU64::new(0) })
    }

    pub(super) fn encode(&self, picture: &Picture) -> Result<Vec<u8>> {
        if self.medium == Medium::Png { picture.png() } else { Ok(picture.svg().into_bytes()) }
    }

    /// The file of a picture after the first.
    fn numbered(&self, number: u64) -> PathBuf {
        let mut name = self.path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}."));
        name.push(self.path.extension().unwrap_or_default());
        self.path.with_file_name(name)
    }

    /// Saves the next puzzle's picture. One that has none still takes its number.
    pub(super) fn save(&self, file: Option<&Result<Vec<u8>>>) -> Result<()> {
        let number = self.saved.fetch_add(1, Ordering::Relaxed) + 1;
        let Some(file) = file else { return Ok(()) };
        let bytes = file.as_ref().map_err(Clone::clone)?;
        if number == 1 {
            return files::write(&self.path, bytes);
        }
        let path = self.numbered(number);
        files::check(&[&path])?;
        if path.symlink_metadata().is_ok() && !self.medium.is_ours(&path, &self.path) {
            return Err(seal::in_the_way(&path, &self.path));
        }
        files::write(&path, &self.medium.sealed(bytes, &self.path))
    }

    /// Deletes the pictures of an earlier run for the same output that this one has not replaced.
    pub(super) fn clear_stale(&self) -> Result<()> {
        let Ok(folder) = self.path.with_file_name(".").read_dir() else { return Ok(()) };
        let number_of =
            |path: PathBuf| path.file_stem()?.to_str()?.rsplit_once('-')?.1.parse().ok();
        for number in folder.flatten().filter_map(|entry| number_of(entry.path())) {
            let path = self.numbered(number);
            if self.saved.load(Ordering::Relaxed) > 0 && self.medium.is_ours(&path, &self.path) {
                files::remove_unused(&path)?;
            }
        }
        Ok(())
    }
}
