//! Unpacks lz-string's base 64 within a limit.
//!
//! The text can grow with the square of its packed length, and the `lz-str` crate takes no limit.

use std::ops::Range;

const BASE_64: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The codes below the dictionary's: a character of 8 bits, one of 16, and the end.
const RESERVED: usize = 3;

/// The text, unless `packed` is damaged or holds more than `limit` characters.
pub(super) fn unpack(packed: &str, limit: usize) -> Option<String> {
    let values = packed.bytes().map_while(|byte| BASE_64.iter().position(|&known| known == byte));
    let mut bits = values.flat_map(|value| (0..6).rev().map(move |at| value >> at & 1));
    let mut read = |width: u32| (0..width).try_fold(0, |sum, at| Some(sum | bits.next()? << at));
    let mut text: Vec<u16> = Vec::new();
    // Each phrase is a stretch of the text so far.
    let mut phrases: Vec<Range<usize>> = Vec::new();
    let mut last = 0..0;
    while text.len() <= limit {
        let start = text.len();
        match read((RESERVED + phrases.len()).ilog2() + 1)? {
            kind @ (0 | 1) => {
                text.push(read(8 << kind)? as u16);
                phrases.push(start..start + 1);
            }
            2 => return Some(String::from_utf16_lossy(&text)),
            // The phrase that this very code is about to add.
            code if code - RESERVED == phrases.len() => {
                text.extend_from_within(last.clone());
                text.push(*text.get(last.start)?);
            }
            code => text.extend_from_within(phrases.get(code - RESERVED)?.clone()),
        }
        if !last.is_empty() {
            phrases.push(last.start..last.end + 1);
        }
        last = start..text.len();
    }
    None
}

#[cfg(test)]
#[test]
fn it_unpacks_what_the_crate_packs_up_to_the_limit() {
    for text in ["", "a", "año → año, añoaño", &"ab".repeat(500), &"x".repeat(1000)] {
        assert_eq!(unpack(&lz_str::compress_to_base64(text), 1000).as_deref(), Some(text));
    }
    assert_eq!(unpack(&lz_str::compress_to_base64(&*"x".repeat(1001)), 1000), None);
}
