//! Tells a title or a closing question from a mistyped clue.

use super::{Grammar, LABELS, MAX_CLUE_BYTES, reply_starts};
use crate::format::strict::pattern;
use crate::format::strict::reply::{self, Word, Written};
use crate::format::strict::sentence::{self, Sentence};
use crate::text::{fields, fold};
use cacumen_core::read::is_among;
use cacumen_core::read::lenient::is_lost_value;

impl Grammar<'_> {
    /// Whether a line that is no clue is plainly prose. It must have a word of its own, and neither
    /// a reply nor a guess at its start: a mistyped clue is never passed over.
    pub fn is_prose(&self, text: &str) -> bool {
        if text.len() > MAX_CLUE_BYTES || is_lost_value(text) {
            return false;
        }
        let is_marks = |field: &str| field.chars().count() > 3 && pattern::marks(field).is_some();
        let may_be_marked = || {
            fields(text).count() <= 2
                || text.contains(pattern::is_square)
                || fields(text).any(|field| is_marks(field) && !field.starts_with('-'))
                || pattern::marks(pattern::split(text).1).is_some()
        };
        if self.is_wordle && may_be_marked() {
            return false;
        }
        let has_counts = |start: usize| {
            text[start..].contains(char::is_alphanumeric)
                && reply::parse(&text[start..]).is_some_and(Written::is_clear)
        };
        let has_reply = reply_starts(text)
            .chain([0])
            .any(|start| has_counts(start) || Sentence::parse(&text[start..]).is_some());
        let parts: Vec<&str> = fields(text)
            .map(|part| part.trim_matches(['*', '_']))
            .filter(|part| !part.is_empty() && *part != "-")
            .collect();
        let has_digit = |part: &str| part.contains(|c: char| c.is_ascii_digit());
        let is_word = |part: &str| {
            !has_digit(part) && part.chars().filter(|c| c.is_alphabetic()).count() >= 2
        };
        let is_code = |part: &str| self.alphabet.read(part).is_ok_and(|code| code.wildcards() == 0);
        let is_count = |part: &str| {
            part.len() == 1 || reply::word(&fold(part)).is_some_and(|word| word != Word::Filler)
        };
        let first = parts.iter().find(|part| !is_among(LABELS, part)).copied().unwrap_or_default();
        let is_judged = has_digit(text) || sentence::has_verdict(text) || parts.len() == 1;
        let starts_with_guess = has_digit(first)
            && first.len() > 2
            && !first.contains(char::is_alphabetic)
            || is_code(first)
                && (self.alphabet.is_spaced() || is_judged && first.len() > 2 && parts.len() > 1);
        let holds_guess = parts.windows(2).any(|pair| {
            has_digit(pair[0]) && pair[0].len() > 2 && is_code(pair[0]) && is_count(pair[1])
        });
        parts.iter().any(|part| is_word(part)) && !has_reply && !starts_with_guess && !holds_guess
    }

    /// Whether prose holds the figures of a guess of `length`, which are not a year, a riddle's
    /// number or its answer.
    pub fn holds_guess(&self, text: &str, length: usize) -> bool {
        const NAMING: &str = "riddle puzzle game lock padlock safe vault challenge teaser quiz crack no answer solution \
             acertijo enigma reto desafio candado partida respuesta solucion";
        let text = fold(text);
        let words: Vec<&str> = text
            .split(|c: char| !c.is_alphanumeric() && c != '#')
            .filter(|word| !word.is_empty())
            .collect();
        let is_figures = |word: &str| {
            word.bytes().all(|byte| byte.is_ascii_digit()) && self.alphabet.read(word).is_ok()
        };
        let is_year =
            |word: &str| word.len() == 4 && (word.starts_with("19") || word.starts_with("20"));
        let is_whole =
            words.iter().any(|word| word.len() == length && is_figures(word) && !is_year(word));
        let is_apart = words
            .windows(length)
            .any(|run| run.iter().all(|word| word.len() == 1 && is_figures(word)));
        let is_named = words.iter().any(|word| is_among(NAMING, word) && *word != "no")
            && !sentence::has_verdict(&text);
        length > 2 && (is_whole || is_apart) && !is_named
    }
}
