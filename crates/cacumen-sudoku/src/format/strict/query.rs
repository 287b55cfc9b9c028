//! The query of a link.

/// What follows a `key` such as `bd=` in the query of a link.
pub(super) fn parameter<'a>(link: &'a str, key: &str) -> Option<&'a str> {
    link.split_once('?')?.1.split(['&', '#']).find_map(|pair| pair.strip_prefix(key))
}

/// Part of a link with each escape, such as `%2b`, as its character.
pub(super) fn unescaped(text: &str) -> String {
    let mut parts = text.split('%');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.get(..2).and_then(|code| u8::from_str_radix(code, 16).ok()) {
            Some(byte) => plain.extend([char::from(byte)].into_iter().chain(part[2..].chars())),
            None => plain.extend(["%", part]),
        }
    }
    plain
}
