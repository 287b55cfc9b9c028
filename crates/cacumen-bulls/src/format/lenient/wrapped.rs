//! A clue that takes two lines.

use super::clue::{Grammar, MAX_CLUE_BYTES, Parsed, labelled_reply};
use super::detect;
use crate::format::strict::sentence::{self, Sentence};
use crate::puzzle::Puzzle;
use cacumen_core::Result;
use cacumen_core::read::Scanner;

/// The clue whose sentence starts or goes on in the next line, and how many lines it takes.
pub(super) fn with_next_line(
    scanner: &mut Scanner<Puzzle>,
    text: &str,
    grammar: &Grammar,
) -> Option<(Result<Parsed>, usize)> {
    let (ahead, next) = scanner.peek_filled(1).filter(|_| !grammar.is_wordle)?;
    let reply = detect::uncommented(&next.text, grammar)
        .trim_start_matches(['-', '*', '>', '•', ' ', '\t']);
    if let Some(bare) = labelled_reply(reply).filter(|bare| bare.len() <= MAX_CLUE_BYTES)
        && text.len() <= MAX_CLUE_BYTES
        && grammar.parse(text).is_err()
        && let Some(Ok(clue)) = grammar.split(text, bare)
    {
        return Some((Ok(clue), ahead + 1));
    }
    let has_words =
        reply.matches(char::is_alphabetic).count() > 1 || reply.contains(['●', '○', '⚫', '⚪']);
    if !has_words || reply.len() > MAX_CLUE_BYTES || text.len() > MAX_CLUE_BYTES {
        return None;
    }
    let is_worded = grammar.parse(text).is_ok_and(|parsed| parsed.is_worded);
    let clue = match grammar.guess(text, true) {
        Ok(alone) if alone.guess.len() > 1 && !is_worded => match grammar.split(text, reply) {
            Some(clue) => clue.map_err(|error| error.at_line(next.number)),
            None if grammar.parse(text).is_ok()
                || grammar.parse(reply).is_ok()
                || grammar.is_prose(text) =>
            {
                return None;
            }
            None => grammar
                .parse(&format!("{text} {reply}"))
                .map_err(|error| error.at_line(next.number)),
        },
        // A long sentence may have been wrapped.
        _ if sentence::unknown_word(reply).is_none()
            && grammar.parse(reply).is_err()
            && (Sentence::parse(reply).is_some() || !is_worded) =>
        {
            Ok(grammar.parse(&format!("{text} {reply}")).ok().filter(|parsed| parsed.is_worded)?)
        }
        _ => return None,
    };
    Some((clue, ahead + 1))
}
