//! The plan that every reader follows.
//!
//! 1. **Classify** a line, by the first [`Rule`] of the engine's table that it meets.
//! 2. **Group** it with the lines that belong to it, looking ahead through a [`Scanner`].
//! 3. **Parse** the group strictly, into one record or one error.
//!
//! A line leaves the scanner as part of a record, as an error, or through [`Scanner::pass`], which
//! reports it where a reader of the answer might miss it.

mod feed;
pub mod json;
mod line;
pub mod margins;
mod scanner;
pub mod table;
mod tiling;

pub use feed::Feed;
pub use line::InputLine;
pub use scanner::{Passing, Scanner, passed_over};
pub use tiling::{Tiling, tile};

/// One row of an engine's table of detection. `C` is what its test may need to know.
pub struct Rule<K, C: ?Sized = ()> {
    pub kind: K,
    /// A line that meets this rule and none above it.
    pub example: &'static str,
    pub test: fn(&str, &C) -> bool,
}

/// The kind of the first rule that `text` meets.
pub fn classify<K: Copy, C: ?Sized>(rules: &[Rule<K, C>], text: &str, context: &C) -> Option<K> {
    rules.iter().find(|rule| (rule.test)(text, context)).map(|rule| rule.kind)
}

/// Checks, for an engine's tests, that no rule is hidden by one above it.
pub fn check_examples<K, C: ?Sized>(rules: &[Rule<K, C>], context: &C) {
    for (index, rule) in rules.iter().enumerate() {
        let met = rules.iter().position(|other| (other.test)(rule.example, context));
        assert_eq!(met, Some(index), "{}", rule.example);
    }
}

/// Whether `word`, in any case, is in a list that spaces part.
pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// Whether `text` is a few digits and nothing else.
pub fn is_number(text: &str) -> bool {
    (1..=6).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `text` is what a spreadsheet or a data frame leaves in the place of a value.
pub fn is_lost_value(text: &str) -> bool {
    let first = text.split([',', ';', '\t', ' ']).next().unwrap_or_default().trim_matches('"');
    is_among("#N/A #VALUE! #REF! #NAME? #NUM! #DIV/0! #NULL! #¡VALOR! #¡REF! #¿NOMBRE? #N/D", first)
        || is_among("N/A NA NaN NULL None undefined", text.trim_end_matches([',', ';']))
}
