//! Finds clues in text as people bring it, among titles, prose, labels and punctuation.
//!
//! `detect` classifies a line, `clue/` parts it into a guess and a reply, `reader` gathers the clues,
//! and `settle` works out their rules. `shared` and `wrapped` first bring a clue onto one line.

mod clue;
mod detect;
mod header;
mod reader;
mod settle;
mod shared;
mod wrapped;

pub(crate) use reader::puzzles;

use super::strict::pattern;
use crate::clue::Clue;
use crate::rules::Rules;
use cacumen_core::text::plain;
use cacumen_core::{Result, bad_input};
use clue::{Grammar, Parsed, reply_to};

/// Reads one clue of a game whose rules are known; or, with `guess`, just a reply.
pub(crate) fn clue(rules: &Rules, line: u64, text: &str, guess: Option<&str>) -> Result<Clue> {
    let text = plain(text.trim_end_matches(['\r', '\n']));
    if text.contains(['\r', '\n']) {
        return Err(bad_input!(Malformed, "a clue is one line", "una pista es una sola línea"));
    }
    let is_wordle = rules.is_wordle();
    let reply = if is_wordle {
        pattern::marks(&text)
            .filter(|marks| marks.len() < 2 * rules.length)
            .map(|_| pattern::reply(rules.length, &text))
    } else {
        reply_to(rules.length, &text)
    };
    let mut parsed = match guess.zip(reply) {
        Some((guess, reply)) => Parsed {
            guess: rules.read(guess)?,
            other_guess: None,
            reply: reply?,
            number: None,
            is_worded: false,
        },
        None => Grammar { alphabet: &rules.alphabet, length: Some(rules.length), is_wordle }
            .parse(&text)?,
    };
    parsed.guess =
        parsed.other_guess.filter(|_| parsed.guess.len() != rules.length).unwrap_or(parsed.guess);
    settle::clue(rules, line, &parsed, None, true)
}
