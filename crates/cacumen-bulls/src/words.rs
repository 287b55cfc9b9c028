//! Word lists as the codes of a game.

use std::collections::BTreeSet;
use std::ops::Deref;
use std::sync::Arc;

use cacumen_core::{Result, bad_input};

use crate::alphabet::Alphabet;
use crate::code::{Code, MAX_LENGTH, MAX_SYMBOLS};
use crate::text::fold;

/// The length played with a list of mixed lengths.
const USUAL_LENGTH: usize = 5;

/// Whether some text, with its case and accents folded, can be a code.
pub(crate) fn is_word(folded: &str) -> bool {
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
