//! Where puzzles come from: files, standard input, or the arguments themselves.

use super::files;
use cacumen_core::output::printable;
use cacumen_core::text::{Lines, excerpt};
use cacumen_core::{Error, Lang, Result, bad_input, say};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct InputArgs {
    /// Files, puzzles or IDs; `-` or nothing reads standard input
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
}

/// One input.
#[derive(Clone, Debug)]
pub enum Source {
    Stdin,
    File(PathBuf),
    /// The puzzle itself, given as an argument.
    Text(String),
}

impl InputArgs {
    /// The one input that is this text.
    pub fn of_text(text: String) -> Self {
        Self { inputs: vec![text.into()] }
    }

    pub fn sources(&self) -> Vec<Source> {
        if self.inputs.is_empty() {
            return vec![Source::Stdin];
        }
        let sources: Vec<Source> = self.inputs.iter().map(Source::new).collect();
        sources.iter().for_each(Source::protect);
        sources
    }
}

/// Whether an argument that names no file was meant to, and so deserves "no such file".
fn looks_like_path(text: &str) -> bool {
    const ENDINGS: &str = "txt csv tsv gz json jsonl xml sdk sdm sdx ss opensudoku dat db xlsx jpg jpeg png webp heic";
    let ending = text.rsplit_once('.').map_or("", |(_, ending)| ending);
    !text.contains("://") && ENDINGS.split(' ').any(|known| known.eq_ignore_ascii_case(ending))
}

impl Source {
    pub fn new(argument: impl AsRef<Path>) -> Self {
        let path = argument.as_ref();
        match path.to_str() {
            Some("-") => Self::Stdin,
            Some(text) if !path.exists() && !looks_like_path(text) => Self::Text(text.to_owned()),
            _ => Self::File(path.to_owned()),
        }
    }

    /// What messages call this input.
    pub fn name(&self, lang: Lang) -> String {
        match self {
            Self::Stdin => say!(lang, "standard input", "entrada estándar"),
            Self::File(path) => printable(&path.to_string_lossy()).replace('\n', "\\n"),
            Self::Text(text) => {
                say!(lang, "\"{}\" (not a file)", "\"{}\" (no es un archivo)", excerpt(text))
            }
        }
    }

    /// Keeps any output from landing on this input.
    fn protect(&self) {
        match self {
            // The shell may have given a file as standard input.
            Self::Stdin => files::protect(Path::new("/dev/stdin")),
            Self::File(path) => files::protect(path),
            Self::Text(_) => {}
        }
    }

    pub fn open(&self) -> Result<Box<dyn Read + Send>> {
        self.protect();
        match self {
            Self::Stdin => Ok(Box::new(io::stdin())),
            Self::Text(text) => Ok(Box::new(io::Cursor::new(text.clone()))),
            Self::File(path) if path.is_dir() => {
                Err(bad_input!(Io, "this is a folder, not a file", "es una carpeta, no un archivo"))
            }
            Self::File(path) => match File::open(path) {
                Ok(file) => Ok(Box::new(file)),
                Err(cause) => Err(Error::io(&cause).reworded(|lang, cause| {
                    say!(lang, "cannot open it: {cause}", "no se puede abrir: {cause}")
                })),
            },
        }
    }

    /// The whole text of an input that holds one puzzle, or a plan.
    pub fn text(&self) -> Result<String> {
        const LONGEST: usize = 1 << 20;
        let mut lines = Lines::new(self.open()?);
        let mut text = String::new();
        while let Some(line) = lines.next_line() {
            text.extend([line?.text, "\n"]);
            if text.len() > LONGEST {
                return Err(bad_input!(
                    TooLarge,
                    "it is longer than the limit of 1 MiB",
                    "supera el límite de 1 MiB"
                ));
            }
        }
        Ok(text)
    }

    /// Whether reading may have to wait for a person or another program.
    pub(super) fn may_wait(&self) -> bool {
        match self {
            Self::Stdin => true,
            Self::File(path) => !path.is_file(),
            Self::Text(_) => false,
        }
    }
}
