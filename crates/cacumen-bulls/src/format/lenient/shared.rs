//! Wordle as people share it: under a heading, and with the squares before or below their word.

use super::clue::{LABELS, MAX_CLUE_BYTES, labelled_reply};
use crate::format::strict::pattern::{self, is_gap, is_square};
use crate::text::{fields, fold};
use cacumen_core::read::is_among;

/// What chat programs leave of the squares and of a spoiler when a message is copied.
const CHAT: [(&str, &str); 8] = [
    (":black_large_square:", "⬛"),
    (":white_large_square:", "⬜"),
    (":yellow_square:", "🟨"),
    (":large_yellow_square:", "🟨"),
    (":green_square:", "🟩"),
    (":large_green_square:", "🟩"),
    (">!", " "),
    ("!<", " "),
];

/// Whether a line is what the game's button adds to the squares: `Wordle 1,412 4/6`, or a link.
pub(super) fn is_heading(text: &str, is_wordle: bool) -> bool {
    let words: Vec<&str> = text.split_whitespace().take(12).collect();
    let is_score = |word: &&str| {
        matches!(word.trim_end_matches('*').as_bytes(), [b'1'..=b'6' | b'X' | b'x', b'/', b'6'])
    };
    let is_marks = |word: &&str| word.len() > 3 && pattern::marks(word).is_some();
    let is_named = words.first().is_some_and(|first| fold(first).contains("wordle"));
    let is_title = is_named || is_wordle && words.len() > 2 && !words.iter().any(is_marks);
    let is_link = is_wordle && matches!(words[..], [only] if only.starts_with("http"));
    is_link || is_title && words.iter().any(is_score) && !text.contains(is_square)
}

/// A line with its guess first and its marks last and together, if it has them otherwise.
pub(super) fn in_order(text: &str, is_wordle: bool) -> Option<String> {
    if text.len() > MAX_CLUE_BYTES {
        return None;
    }
    let text = from_chat(text);
    let Some(start) = text.find(is_square) else {
        return with_marks_together(&text).filter(|_| is_wordle);
    };
    let (before, rest) = text.split_at(start);
    let after = rest.trim_start_matches(|c| is_square(c) || is_gap(c) && c != '(');
    let squares = &rest[..rest.len() - after.len()];
    let length = squares.matches(is_square).count();
    let is_guess = |field: &str| field.chars().count() == length && !is_among(LABELS, field);
    let after = after.trim_start_matches(['-', ' ']);
    let (word, remark) = after.split_once([' ', '\t', ',', ';']).unwrap_or((after, ""));
    let word = word.trim_matches(is_gap);
    if word.chars().count() == length && !after.starts_with('(') && !fields(before).any(is_guess) {
        return is_tally(remark).then(|| format!("{word} {squares}"));
    }
    is_tally(after).then(|| format!("{before} {squares}"))
}

fn from_chat(text: &str) -> String {
    CHAT.iter().fold(text.to_owned(), |text, (name, sign)| text.replace(name, sign))
}

/// Whether what ends a line is nothing, or only says how many words were left.
fn is_tally(text: &str) -> bool {
    let text = text.trim_start_matches(|c| is_gap(c) || c == '-');
    !text.contains(is_square) && text.chars().next().is_none_or(|c| c.is_ascii_digit())
}

/// `crane 0 0 1 0 2` or `crane: B, B, Y, B, G`.
fn with_marks_together(text: &str) -> Option<String> {
    let parts: Vec<&str> = fields(text).collect();
    let last_word = parts.iter().rposition(|part| part.chars().count() > 1)?;
    let (guess, marks) = parts.split_at(last_word + 1);
    let is_marked = marks.len() > 2 && pattern::marks(&marks.concat()).is_some();
    is_marked.then(|| format!("{} {}", guess.join(" "), marks.concat()))
}

/// The clue whose guess is `text`, if the line `below` it is nothing but its marks.
pub(super) fn with_marks_below(text: &str, below: &str, is_wordle: bool) -> Option<String> {
    if text.len().max(below.len()) > MAX_CLUE_BYTES || text.contains(is_square) {
        return None;
    }
    let below = from_chat(below);
    let below = labelled_reply(&below).unwrap_or(&below);
    let length = pattern::marks(below).filter(|_| is_wordle || below.contains(is_square))?.len();
    let parts: Vec<&str> = fields(text).collect();
    if let [.., guess, own] = parts[..]
        && !is_among(LABELS, guess)
        && guess.len() >= length
        && pattern::marks(own).is_some()
    {
        return None;
    }
    let apart = parts.iter().rev().take_while(|part| part.chars().count() == 1).count();
    let marks: String = below.chars().filter(|&c| !is_gap(c)).collect();
    (parts.last()?.chars().count() == length || apart == length).then(|| format!("{text} {marks}"))
}
