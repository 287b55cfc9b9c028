//! Turns the bytes that people bring into lines of text, for every reader.

mod decode;
mod lines;
mod plain;
mod unicode;

pub use decode::{is_damaged, not_utf8};
pub use lines::{Lines, MAX_LINE_BYTES, RawLine};
pub use plain::plain;
pub(crate) use plain::plain_char;
pub use unicode::{is_combining_mark, nfc, nfd};

use crate::{Result, bad_input};

/// The start of `text`, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    let mut shown: String =
        text.chars().take(40).map(|c| if c.is_control() { ' ' } else { c }).collect();
    if text.chars().nth(40).is_some() {
        shown.push('…');
    }
    shown
}

/// The index of the name that `text` spells, or an error that lists the names.
pub fn choose(noun: &str, text: &str, names: &[&str]) -> Result<usize> {
    let wanted = text.trim().replace(['_', ' '], "-");
    names.iter().position(|name| name.eq_ignore_ascii_case(&wanted)).ok_or_else(|| {
        let text = excerpt(text);
        let names = names.join(", ");
        bad_input!(
            BadOption,
            "unknown {noun} \"{text}\": choose from {names}",
            "\"{text}\" no es un valor válido: elige entre {names}"
        )
    })
}
