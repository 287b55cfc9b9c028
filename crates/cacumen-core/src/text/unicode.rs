//! Unicode normalisation.

use unicode_normalization::UnicodeNormalization;
pub use unicode_normalization::char::is_combining_mark;

/// `text` with its accents composed.
pub fn nfc(text: &str) -> String {
    text.nfc().collect()
}

/// `text` with its accents apart from their letters.
pub fn nfd(text: &str) -> String {
    text.nfd().collect()
}
