//! Word lists as the codes of a game.

use std::collections::BTreeSet;
use std::io::Read;
use std::ops::Deref;
use std::sync::Arc;

use cacumen_core::text::{Lines, plain};
use cacumen_core::{Result, bad_input};

use crate::alphabet::Alphabet;
use crate::code::{Code, MAX_LENGTH, MAX_SYMBOLS};
use crate::text::fold;

const MAX_WORDS: usize = 2_000_000;
/// The length played with a list of mixed lengths.
const USUAL_LENGTH: usize = 5;

/// Reads a word list for [`RulesOptions::words`](crate::RulesOptions::words).
///
/// Words are kept apart by lines, spaces, commas or semicolons. `#` starts a comment, and
/// entries with anything but letters (`it's`, `42`) are left out.
pub fn read_words(source: impl Read + Send) -> Result<Vec<String>> {
    let mut lines = Lines::new(source);
    let mut words = Vec::new();
    while let Some(line) = lines.next_line() {
        let line = line?;
        let text = plain(line.text.split('#').next().unwrap_or_default());
        if text.contains(char::REPLACEMENT_CHARACTER) {
            let error = bad_input!(
                NotText,
                "this word has a letter that is not UTF-8: save the list as UTF-8",
                "esta palabra tiene una letra que no es UTF-8: guarda la lista en UTF-8"
            );
            return Err(error.at_line(line.number));
        }
        let entries = text.split(|c: char| c.is_whitespace() || ",;\"[]".contains(c));
        words.extend(entries.filter(|entry| is_word(&fold(entry))).map(str::to_owned));
        if words.len() > MAX_WORDS {
            return Err(bad_input!(
                TooLarge,
                "the list has more than {MAX_WORDS} words",
                "la lista tiene más de {MAX_WORDS} palabras"
            ));
        }
    }
    Ok(words)
}

fn is_word(folded: &str) -> bool {
    (1..=MAX_LENGTH).contains(&folded.chars().count()) && folded.chars().all(char::is_alphabetic)
}

/// The words of a game. As a slice, it is those that may be the secret, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lexicon {
    pub secrets: Arc<[Code]>,
    /// The words that may only be played, in order.
    pub others: Arc<[Code]>,
}

impl Deref for Lexicon {
    type Target = [Code];

    fn deref(&self) -> &[Code] {
        &self.secrets
    }
}

/// No words, as in a riddle opened from its ID.
impl From<[Code; 0]> for Lexicon {
    fn from(none: [Code; 0]) -> Self {
        Self { secrets: none.into(), others: none.into() }
    }
}

/// Words with case and accents folded.
pub(crate) struct WordList(Vec<String>);

impl WordList {
    pub fn new(words: &[String]) -> Self {
        Self(words.iter().map(|word| fold(word.trim())).filter(|word| is_word(word)).collect())
    }

    /// The length of the words if they all have the same, else the usual one.
    pub fn length(&self) -> usize {
        let mut lengths = self.0.iter().map(|word| word.chars().count());
        lengths
            .next()
            .filter(|&first| lengths.all(|length| length == first))
            .unwrap_or(USUAL_LENGTH)
    }

    /// The letters in use here or in `more`. A list in Latin letters has all of a to z, and ñ follows n.
    pub fn letters(&self, more: Option<&Self>) -> Result<Vec<String>> {
        let words = self.0.iter().chain(more.into_iter().flat_map(|more| &more.0));
        let mut letters: BTreeSet<char> = words.flat_map(|word| word.chars()).collect();
        if letters.first().is_none_or(char::is_ascii) {
            letters.extend('a'..='z');
        }
        if letters.len() > MAX_SYMBOLS {
            return Err(bad_input!(
                TooLarge,
                "the words use more than {MAX_SYMBOLS} letters",
                "las palabras usan más de {MAX_SYMBOLS} letras"
            ));
        }
        let mut letters = Vec::from_iter(letters);
        letters.sort_by_key(|&letter| if letter == 'ñ' { ('n', true) } else { (letter, false) });
        Ok(letters.into_iter().map(String::from).collect())
    }

    /// The words of one length that `alphabet` can spell, in its order.
    pub fn codes(&self, alphabet: &Alphabet, length: usize) -> Vec<Code> {
        let fitting = self.0.iter().filter(|word| word.chars().count() == length);
        let mut codes: Vec<Code> = fitting
            .filter_map(|word| alphabet.read(word).ok())
            .filter(|code| code.len() == length)
            .collect();
        codes.sort_unstable();
        codes.dedup();
        codes
    }
}
