//! `-o FILE.svg` and `-o FILE.png`.

use super::{Context, files};
use cacumen_core::{Result, bad_input};
use cacumen_print::Picture;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};

#[derive(clap::Args)]
pub struct PictureArgs {
    /// Also draw it, as FILE.svg or FILE.png; later puzzles or steps go to FILE-2, FILE-3 and so on
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// Where a command's pictures go.
pub struct Album {
    path: PathBuf,
    is_png: bool,
    saved: AtomicU64,
}

impl PictureArgs {
    /// Makes the context save a picture of each answer, if a file was named.
    pub fn open(&self, context: &Context) -> Result<()> {
        let Some(path) = self.output.clone() else { return Ok(()) };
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
        context.album.get_or_init(|| Album {
            path,
            is_png: ending == "png",
            saved: AtomicU64::new(0),
        });
        Ok(())
    }

    /// Whether a file was named.
    pub fn is_wanted(&self) -> bool {
        self.output.is_some()
    }

    /// Like [`open`](Self::open), for a verb that does nothing else.
    pub fn require(&self, context: &Context) -> Result<()> {
        if self.output.is_none() {
            return Err(bad_input!(
                MissingOption,
                "name the picture with -o FILE.svg or -o FILE.png",
                "indica la imagen con -o ARCHIVO.svg o -o ARCHIVO.png"
            ));
        }
        self.open(context)
    }
}

impl Album {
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

/// The answer of a `draw` verb: the puzzle's ID, and its picture.
#[derive(serde::Serialize)]
pub struct Drawing {
    pub id: String,
    #[serde(skip)]
    pub picture: Picture,
}

impl super::Answer for Drawing {
    fn plain(&self, out: &mut String) {
        out.push_str(&self.id);
    }

    fn picture(&self, _: cacumen_core::Lang) -> Option<Picture> {
        Some(self.picture.clone())
    }
}
