//! What a character, a word or a line seems to be, whatever the puzzle.

use crate::read::is_among;

pub fn is_bar(c: char) -> bool {
    matches!(c, '|' | '¦' | '│' | '┃' | '║' | '┆' | '┊' | '╎')
}

/// Whether `c` draws the ruling of a grid.
pub fn is_stroke(c: char) -> bool {
    "-=~".contains(c) || (('\u{2500}'..='\u{257f}').contains(&c) && !is_bar(c))
}

/// Whether `word` is spelt as words are, and cells are not.
pub fn is_word(word: &str) -> bool {
    let word = word.trim_start_matches('(').trim_end_matches([',', '.', ':', '!', '?', ')']);
    word.chars().count() >= 3
        && word.chars().all(char::is_alphabetic)
        && word.chars().skip(1).all(char::is_lowercase)
        && word.contains(|c| "aeiouyáéíóúAEIOU".contains(c))
}

/// Whether `text` is what a spreadsheet or a data frame leaves in the place of a value.
pub fn is_lost_value(text: &str) -> bool {
    let first = text.split([',', ';', '\t', ' ']).next().unwrap_or_default().trim_matches('"');
    is_among("#N/A #VALUE! #REF! #NAME? #NUM! #DIV/0! #NULL! #¡VALOR! #¡REF! #¿NOMBRE? #N/D", first)
        || is_among("N/A NA NaN NULL None undefined", text.trim_end_matches([',', ';']))
}

/// Whether a line is marked as a comment, or is the fence of a block of code.
pub fn is_comment(text: &str) -> bool {
    let text = text.trim_start().trim_start_matches('"');
    ["#", "%", "//", "/*", "```"].iter().any(|mark| text.starts_with(mark)) && !is_lost_value(text)
}

/// Whether a line only opens or closes an array.
pub fn is_brackets(text: &str) -> bool {
    text.contains(['[', ']', '{', '}']) && text.chars().all(|c| "[]{}(),; \t".contains(c))
}

/// Whether a line has one list and nothing nested, as a loop prints a row.
pub fn is_flat_list(text: &str) -> bool {
    text.matches('[').count() == 1 && text.contains(']') && !text.contains('{')
}
