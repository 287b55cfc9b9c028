//! `-o FILE.svg` and `-o FILE.png`.

use super::Context;
use super::album::Album;
use cacumen_core::{Result, bad_input};
use cacumen_print::Picture;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct PictureArgs {
    /// Also draw it, as FILE.svg or FILE.png; later puzzles or steps go to FILE-2, FILE-3 and so on
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl PictureArgs {
    /// Makes the context save a picture of each answer, if a file was named.
    pub fn open(&self, context: &Context) -> Result<()> {
        let Some(path) = self.output.clone() else { return Ok(()) };
        let album = Album::new(path)?;
        context.album.get_or_init(|| album);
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
