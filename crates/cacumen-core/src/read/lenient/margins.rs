//! What people write beside a row of cells: a label before it, and a comment after it.

use super::shapes::{is_bar, is_word};
use crate::read::{InputLine, is_number, offset_in};

/// The words of `text`, each with its offset.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split_whitespace().map(move |word| (offset_in(text, word), word))
}

/// The offsets at which a label may end.
fn label_ends(text: &str) -> Vec<usize> {
    let is_named = |&at: &usize| text[..at].contains(char::is_alphanumeric);
    let mut ends: Vec<usize> = [text.find([':', '=']), text.rfind([':', '='])]
        .into_iter()
        .flatten()
        .filter(is_named)
        .map(|at| at + 1)
        .collect();
    ends.extend(text.find(['[', '{']).filter(is_named));
    let mut words = words(text);
    let Some((start, first)) = words.next() else { return ends };
    let end = start + first.len();
    let numeral = first.trim_start_matches(['r', 'R', '(', '#']).trim_end_matches(['.', ')']);
    let is_bullet = ["-", "*", ">", "•"].contains(&first) && !text[end..].contains(first);
    let ruled =
        text[end..].trim_start().strip_prefix(is_bar).and_then(|row| row.split(is_bar).next());
    let is_ruled_off = first.len() <= 2 && ruled.is_some_and(|cells| cells.trim().len() > 2);
    if is_bullet
        || is_ruled_off
        || is_word(first)
        || (numeral != first && numeral.len() <= 2 && is_number(numeral))
    {
        ends.push(end);
    }
    // "Row 3" and "top row".
    if let Some((start, second)) = words.next().filter(|_| is_word(first))
        && (is_word(second) || second.len() <= 3 && is_number(second.trim_end_matches(['.', ')'])))
    {
        ends.push(start + second.len());
    }
    ends
}

/// The offsets at which a comment may start.
fn comment_starts(text: &str) -> Vec<usize> {
    let is_mark = |word: &str| {
        ["#", "//", "/*", "<-", "←", "%", "("].iter().any(|mark| word.starts_with(mark))
    };
    let later = || words(text).skip(1);
    let marks = later().filter(|&(_, word)| is_mark(word)).map(|(at, _)| at);
    let mut starts: Vec<usize> = marks.take(12).collect();
    if let Some((at, _)) = later().find(|&(_, word)| is_word(word)) {
        let before = text[..at].trim_end();
        starts.push(at);
        starts.extend([" --", " -", ";"].iter().find_map(|d| before.strip_suffix(d)).map(str::len));
    }
    starts.extend(
        text.find(['#', '/']).filter(|&at| words(&text[at + 1..]).any(|(_, w)| is_word(w))),
    );
    starts.sort_unstable_by(|a, b| b.cmp(a));
    starts
}

/// The parts of a line that may be its cells: the whole of it first, and then without what may be
/// a label or a comment. The other rows of a grid show which is right.
pub fn bodies(text: &str) -> Vec<&str> {
    let mut bodies: Vec<&str> = Vec::new();
    for end in [text.len()].into_iter().chain(comment_starts(text)) {
        for start in [0].into_iter().chain(label_ends(&text[..end])) {
            let body = &text[start..end];
            if (bodies.is_empty() || !body.trim().is_empty())
                && !bodies.iter().any(|&other| std::ptr::eq(other, body))
            {
                bodies.push(body);
            }
        }
    }
    bodies
}

/// What is written on `line` beside `part`, a slice of its text, without the punctuation between.
pub fn beside(line: &InputLine, part: &str) -> String {
    let [before, after] = line.around(part);
    let joint = before.chars().rev().find(|&c| ",;\t".contains(c)).unwrap_or(' ');
    // Quotes that enclose the part go with it.
    let unquoted = ['"', '\'']
        .into_iter()
        .find_map(|quote| before.strip_suffix(quote).zip(after.strip_prefix(quote)));
    let (before, after) = unquoted.unwrap_or((before, after));
    let parts = [before, after].map(|part| part.trim_matches(is_padding));
    let parts = parts.into_iter().filter(|part| part.contains(|c| !"[]{}()".contains(c)));
    parts.collect::<Vec<_>>().join(&joint.to_string())
}

/// Whether `c` only keeps a puzzle apart from the rest of its line.
pub fn is_padding(c: char) -> bool {
    c.is_whitespace() || ",;:|".contains(c)
}
