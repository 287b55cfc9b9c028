//! What kind of line this is: one ordered table, in which the first rule that is met decides.

use super::clue::{Grammar, LABELS};
use super::header::Header;
use crate::text::{fields, is_separator, is_wildcard};
use cacumen_core::id::kind_of;
use cacumen_core::read::lenient::is_lost_value;
use cacumen_core::read::{Rule, classify, is_among};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Empty,
    /// A whole puzzle, as its ID.
    Id,
    /// A whole puzzle, as several clues.
    Joined,
    /// A guess with a reply for each position, in a game that is scored otherwise.
    Pattern,
    Clue,
    Header,
    /// A title or a closing question, unless it is a damaged clue.
    Prose,
}

/// The table, for text whose comment has been cut off.
fn rules<'a>() -> [Rule<Kind, Grammar<'a>>; 8] {
    [
        Rule::new(Kind::Empty, "|---|---|", |text, _| is_empty(text)),
        Rule::new(Kind::Empty, "Clue 2:", |text, _| {
            is_label_alone(text) && text.contains(char::is_numeric)
        }),
        Rule::new(Kind::Prose, "Code: ? ? ?", |text, _| {
            text.split_once(':')
                .is_some_and(|(label, boxes)| is_among(LABELS, label.trim()) && is_empty(boxes))
        }),
        Rule::new(Kind::Id, "b1-0123456789abc", |text, _| id_in(text).is_some()),
        Rule::new(Kind::Pattern, "1234 ⬛🟨⬛🟩", |text, grammar| {
            !grammar.is_wordle && is_pattern(text)
        }),
        Rule::new(Kind::Joined, "1234 0 2 / 5612 1 1", |text, grammar| {
            grammar.joined(text).is_some()
        }),
        Rule::new(Kind::Clue, "1. 682 - One digit is right and well placed", |text, grammar| {
            grammar.parse(text).is_ok()
        }),
        Rule::new(Kind::Header, "guess,cows,bulls", |text, _| Header::parse(text).is_some()),
    ]
}

pub(super) fn kind(text: &str, grammar: &Grammar) -> Kind {
    classify(&rules(), text, grammar).unwrap_or(Kind::Prose)
}

/// Ruling, or the boxes in which a riddle's answer is to be written.
fn is_empty(text: &str) -> bool {
    let is_ruling = |c: char| is_separator(c) || "-+_*`~".contains(c);
    text.chars().all(is_ruling)
        || text
            .split_whitespace()
            .all(|word| word.trim_matches(is_separator).parse().is_ok_and(is_wildcard))
}

/// A label that stands above its clue.
fn is_label_alone(text: &str) -> bool {
    let mut words = fields(text).map(|word| word.trim_matches(['*', '#', '.']));
    let is_numeral = |word: &str| word.len() <= 2 && word.parse::<u8>().is_ok() || word.is_empty();
    words.next().is_some_and(|word| is_among(LABELS, word))
        && words.next().is_none_or(is_numeral)
        && words.next().is_none()
}

pub(super) fn id_in(text: &str) -> Option<&str> {
    fields(text)
        .find(|field| kind_of(field) == Some(cacumen_core::id::Kind::Bulls) && field.len() > 12)
}

fn is_pattern(text: &str) -> bool {
    let mut last = text.split(is_separator).filter(|field| !field.is_empty()).rev();
    let (Some(pattern), Some(guess)) = (last.next(), last.next()) else { return false };
    let is_made_of = |marks: &str| pattern.chars().all(|c| marks.contains(c));
    let is_aligned = pattern.chars().count() == guess.chars().count() && pattern.len() > 2;
    let is_lettered = is_made_of(".-_bgyBGY")
        && pattern.contains(['.', 'g', 'y', 'G', 'Y'])
        && guess.chars().all(char::is_alphanumeric);
    is_made_of("⬛⬜🟨🟩🟧🟦\u{fe0f}") || is_aligned && (is_made_of("012") || is_lettered)
}

/// A line without its comment. `#1` numbers a clue, and `#N/A` is a lost one.
pub(super) fn uncommented<'t>(text: &'t str, grammar: &Grammar) -> &'t str {
    let text = if text.contains("://") { text } else { text.split("//").next().unwrap_or(text) };
    let is_kept = |start: usize| {
        let after = text[start + 1..].trim_start_matches(|c: char| c.is_ascii_digit());
        let has_number = (1..=2).contains(&(text.len() - start - 1 - after.len()));
        let is_labelled = is_among(LABELS, text[..start].trim()) && after.starts_with(':');
        let is_numbering = has_number
            && !text[..start].contains(|c: char| c.is_ascii_digit())
            && grammar
                .parse(after.split('#').next().unwrap_or(after).trim_start_matches('.'))
                .is_ok_and(|parsed| parsed.reply.is_clear());
        is_numbering
            || has_number && is_labelled
            || is_lost_value(&text[start..])
            || start == 0 && text[1..].starts_with([',', ';', '\t'])
    };
    let start =
        text.match_indices('#').take(2).map(|(start, _)| start).find(|&start| !is_kept(start));
    let text = &text[..start.unwrap_or(text.len())];
    if text.trim_start().starts_with("```") { "" } else { text }
}

#[cfg(test)]
#[test]
fn each_rule_decides_its_example() {
    let draft = crate::rules::Draft::new(&crate::RulesOptions::new()).unwrap();
    cacumen_core::read::check_examples(&rules(), &Grammar::of(&draft));
}
