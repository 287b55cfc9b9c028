//! The word lists that flags name.

use super::{Context, Source};
use cacumen_bulls::WordFile;
use cacumen_core::{Result, bad_input};
use std::path::{Path, PathBuf};

const DICTIONARIES: &str = "/usr/share/dict";

/// The words of a file, or of the dictionary of a language.
pub fn list(name: &Path, context: &Context) -> Result<Vec<String>> {
    match name.to_str() {
        Some("en") => dictionary(&["american-english", "british-english", "web2"], "wamerican"),
        Some("es") => dictionary(&["spanish"], "wspanish"),
        _ => {
            let file = read(name)?;
            if let Some(note) = &file.note {
                context.complain(Some(&name.display().to_string()), note);
            }
            Ok(file.words)
        }
    }
}

fn read(path: &Path) -> Result<WordFile> {
    Source::File(path.to_owned())
        .open()
        .and_then(WordFile::read)
        .map_err(|error| error.about(path.display()))
}

/// The first of the system's lists that is installed, without its proper names.
fn dictionary(names: &[&str], package: &str) -> Result<Vec<String>> {
    let folder = PathBuf::from(std::env::var_os("CACUMEN_DICT").unwrap_or(DICTIONARIES.into()));
    let Some(path) = names.iter().map(|name| folder.join(name)).find(|path| path.is_file()) else {
        let path = folder.join(names[0]);
        let path = path.display();
        return Err(bad_input!(
            Io,
            "there is no dictionary at {path}; on Debian or Ubuntu run `sudo apt install {package}`, or give ‹words› a file of words",
            "no hay diccionario en {path}; en Debian o Ubuntu ejecuta `sudo apt install {package}`, o da a ‹words› un archivo de palabras"
        ));
    };
    let mut words = read(&path)?.words;
    words.retain(|word| !word.contains(char::is_uppercase));
    Ok(words)
}
