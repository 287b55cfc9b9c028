//! The colours of the Mastermind presets, and the symbols that a refused code seems to be in.

use crate::text::{fields, fold};

/// The words that `symbols` takes for the colours, with those colours in order.
const PALETTES: [(&[&str], [&str; 8]); 2] = [
    (
        &["colours", "colors"],
        ["red", "green", "blue", "yellow", "orange", "purple", "cyan", "magenta"],
    ),
    (&["colores"], ["rojo", "verde", "azul", "amarillo", "naranja", "morado", "cian", "fucsia"]),
];

/// The first `count` colours as a list of symbols, if `name` asks for colours.
pub(crate) fn declare(name: &str, count: usize) -> Option<String> {
    let (_, colours) = PALETTES.iter().find(|(names, _)| names.contains(&&*fold(name.trim())))?;
    Some(colours[..count].join(","))
}

/// A value of `symbols` under which `code` can be read, if it is in colours or letters.
pub(crate) fn likely_symbols(code: &str) -> Option<&'static str> {
    let code = fold(code);
    let has = |colours: &[&str]| fields(&code).all(|field| colours.contains(&field));
    if let Some((names, _)) = PALETTES.iter().find(|(_, colours)| has(colours)) {
        return Some(names[0]);
    }
    let alphabets = [
        ("A-F", "abcdef"),
        ("A-H", "abcdefgh"),
        ("RGBYOP", "rgbyop"),
        ("0-9A-F", "0123456789abcdef"),
        ("A-Z", "abcdefghijklmnopqrstuvwxyz"),
    ];
    let spells = |letters: &str| fields(&code).flat_map(str::chars).all(|c| letters.contains(c));
    // Among digits, one letter is more likely a slip than a hexadecimal digit.
    let is_lettered = code.matches(char::is_alphabetic).count() > 1;
    alphabets.into_iter().find(|(_, letters)| is_lettered && spells(letters)).map(|found| found.0)
}
