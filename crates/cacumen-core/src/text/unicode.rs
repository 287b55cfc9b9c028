//! Unicode normalisation.
//!
//! Its tables would add nearly 70 KB, gzipped, to each WebAssembly module, and JavaScript has
//! them already. So the npm package is built with `--cfg cacumen_host_unicode`, and asks its host.

#[cfg(cacumen_host_unicode)]
pub use host::{is_combining_mark, nfc, nfd};
#[cfg(not(cacumen_host_unicode))]
pub use tables::{is_combining_mark, nfc, nfd};

#[cfg(not(cacumen_host_unicode))]
mod tables {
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
}

#[cfg(cacumen_host_unicode)]
#[allow(unsafe_code, reason = "declaring an import counts as unsafe")]
mod host {
    // SAFETY: only numbers cross, so the host has no way to touch memory.
    #[link(wasm_import_module = "unicode")]
    unsafe extern "C" {
        /// Adds a character to the host's text.
        safe fn push(c: u32);
        /// Normalises that text, and gives its length in characters.
        safe fn normalize(composed: u32) -> u32;
        /// A character of the result.
        safe fn at(index: u32) -> u32;
        safe fn is_mark(c: u32) -> u32;
    }

    fn normalized(text: &str, composed: bool) -> String {
        text.chars().for_each(|c| push(c.into()));
        (0..normalize(composed.into())).filter_map(|index| char::from_u32(at(index))).collect()
    }

    /// `text` with its accents composed.
    pub fn nfc(text: &str) -> String {
        normalized(text, true)
    }

    /// `text` with its accents apart from their letters.
    pub fn nfd(text: &str) -> String {
        normalized(text, false)
    }

    /// Whether `c` is an accent or another mark.
    pub fn is_combining_mark(c: char) -> bool {
        is_mark(c.into()) != 0
    }
}
