//! The shortened JSON of SudokuPad's own links.
//!
//! Keys have no quotes and may be shortened, texts may have single quotes, `t` and `f` stand for
//! true and false, a colour has no quotes, and an empty object in a list is left out:
//! `{ce:[[,{v:3}]],t:'Hi'}` is `{"cells":[[{},{"value":3}]],"title":"Hi"}`.

use serde_json::Value;
use std::iter::Peekable;
use std::str::Chars;

/// The shortened keys that matter here.
const KEYS: [(&str, &str); 11] = [
    ("ca", "cages"),
    ("ce", "cells"),
    ("cs", "cellSize"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("v", "value"),
    ("vd", "videos"),
    ("l", "lines"),
    ("re", "regions"),
    ("t", "title"),
];

/// The same as JSON.
pub(super) fn unzipped(text: &str) -> String {
    let mut json = String::new();
    let mut signs = text.chars().peekable();
    while let Some(sign) = signs.next() {
        match sign {
            '"' | '\'' => quoted(sign, &mut signs, &mut json),
            '[' | ',' if matches!(signs.peek(), Some(',' | ']')) => json.extend([sign, '{', '}']),
            '[' | ']' | '{' | '}' | ',' | ':' => json.push(sign),
            _ => {
                let rest = std::iter::from_fn(|| signs.next_if(|sign| !"[]{},:".contains(*sign)));
                let word: String = [sign].into_iter().chain(rest).collect();
                json += &bare(&word, signs.peek() == Some(&':')).to_string();
            }
        }
    }
    json
}

/// Copies a text, up to its closing quote.
fn quoted(quote: char, signs: &mut Peekable<Chars<'_>>, json: &mut String) {
    json.push('"');
    while let Some(sign) = signs.next().filter(|&sign| sign != quote) {
        match sign {
            '\\' if signs.peek() == Some(&'\'') => json.extend(signs.next()),
            '\\' => json.extend([sign].into_iter().chain(signs.next())),
            '"' => json.push_str("\\\""),
            _ => json.push(sign),
        }
    }
    json.push('"');
}

fn bare(word: &str, is_key: bool) -> Value {
    match word {
        _ if is_key => KEYS.iter().find(|key| key.0 == word).map_or(word, |key| key.1).into(),
        "t" => true.into(),
        "f" => false.into(),
        _ => serde_json::from_str(word).unwrap_or_else(|_| word.into()),
    }
}

#[cfg(test)]
#[test]
fn each_shortening_is_undone() {
    let json = unzipped(r#"{ce:[[,{v:3},]],t:'It\'s "new"',unique:t,c:#F,w:.5}"#);
    let expected = r##"{"cells":[[{},{"value":3},{}]],"title":"It's \"new\"","unique":true,"c":"#F","w":".5"}"##;
    assert_eq!(json, expected);
}
