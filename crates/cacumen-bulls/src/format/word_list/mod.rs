//! Reads a list of words. Each shape has a strict reader, which gives the list's entries or refuses it.
//!
//! An entry that is not one word is left out, and counted in a note.

mod hunspell;
mod json;
mod rows;
mod source;

use crate::text::fold;
use cacumen_core::read::lenient::is_comment;
use cacumen_core::text::{Lines, excerpt, is_damaged, not_utf8, plain};
use cacumen_core::{Error, Result, bad_input};
use std::io::Read;

const MAX_WORDS: usize = 2_000_000;
const MAX_BYTES: usize = 64 << 20;

/// Reads a word list for [`RulesOptions::words`](crate::RulesOptions::words).
///
/// It may be a word on each line, rows of words, a table with a column of them, JSON, one list in
/// a program's source, or a hunspell dictionary. Entries that are not one word (`it's`, `a priori`)
/// are left out, and a list with more of those than words is refused.
pub fn read_words(source: impl Read + Send) -> Result<Vec<String>> {
    WordFile::read(source).map(|file| file.words)
}

/// What [`read_words`] finds, with its note on the entries that it leaves out.
#[derive(Debug)]
pub struct WordFile {
    /// In the file's order.
    pub words: Vec<String>,
    /// Only if something is left out.
    pub note: Option<Error>,
}

impl WordFile {
    /// Reads as [`read_words`] does.
    pub fn read(source: impl Read + Send) -> Result<Self> {
        let text = text_of(source)?;
        let entries = json::entries(&text)
            .or_else(|| source::entries(&text))
            .or_else(|| hunspell::entries(&text).map(Ok))
            .unwrap_or_else(|| rows::entries(&text))?;
        if entries.len() > MAX_WORDS {
            return Err(too_large());
        }
        let (words, others): (Vec<_>, Vec<_>) = entries.into_iter().partition(|it| is_word(it));
        let Some(first) = others.first().map(|first| excerpt(first)) else {
            return Ok(Self { words, note: None });
        };
        let count = others.len();
        if (1..count).contains(&words.len()) {
            return Err(bad_input!(
                Malformed,
                "most of this list is not single words, as \"{first}\" is not: put one word on each line",
                "casi nada de esta lista son palabras sueltas, como no lo es \"{first}\": pon una palabra en cada línea"
            ));
        }
        let note = bad_input!(
            PassedOver,
            "entries left out for not being one word: {count}, from \"{first}\" on",
            "entradas omitidas por no ser una sola palabra: {count}, desde \"{first}\""
        );
        Ok(Self { words, note: Some(note.into_note()) })
    }
}

fn is_word(entry: &str) -> bool {
    crate::words::is_word(&fold(entry))
}

/// The lines of `source` that are neither empty nor comments.
fn text_of(source: impl Read + Send) -> Result<String> {
    let mut lines = Lines::new(source);
    let mut text = String::new();
    while let Some(line) = lines.next_line() {
        let line = line?;
        let written = plain(line.text);
        let start = written.trim_start();
        if start.is_empty() || is_comment(start) {
            continue;
        }
        if is_damaged(&written) {
            return Err(not_utf8().at_line(line.number));
        }
        text.extend([&written, "\n"]);
        if text.len() > MAX_BYTES || line.number > MAX_WORDS as u64 {
            return Err(too_large());
        }
    }
    Ok(text)
}

fn too_large() -> Error {
    let limit = MAX_BYTES >> 20;
    bad_input!(
        TooLarge,
        "the list has more than {MAX_WORDS} words, or more than {limit} MiB",
        "la lista tiene más de {MAX_WORDS} palabras, o más de {limit} MiB"
    )
}

/// The names of the column, or of the key, that holds the words.
const NAMES: &str =
    "word words palabra palabras forma lemma lema answer answers solution solutions";

/// The error for a file in which several things might be the words.
fn unclear() -> Error {
    bad_input!(
        Ambiguous,
        "it is unclear which part of this file is the list: put one word on each line, or name its column word",
        "no está claro qué parte de este archivo es la lista: pon una palabra en cada línea, o llama palabra a su columna"
    )
}
