//! How typed text is parted into fields, and folded before it is compared.

use cacumen_core::text::{is_combining_mark, nfc, nfd};

pub(crate) fn is_wildcard(c: char) -> bool {
    matches!(c, '?' | '*' | '-' | '_')
}

/// Characters that only keep the parts of a line apart.
pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;:|/=>→⇒\"'()[]{}".contains(c)
}

pub(crate) fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|field| !field.is_empty())
}

/// Lower case without accents, except that ñ is a letter of its own.
pub(crate) fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::new();
    for c in nfd(text).chars().flat_map(char::to_lowercase) {
        if c == '\u{303}' && folded.ends_with('n') {
            folded.pop();
            folded.push('ñ');
        } else if !is_combining_mark(c) {
            folded.push(c);
        }
    }
    nfc(&folded)
}
