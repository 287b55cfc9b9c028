//! The symbols of a game: how they are declared, read and written.

use cacumen_core::text::{excerpt, nfc};
use cacumen_core::{Error, Result, bad_input};
use unicode_segmentation::UnicodeSegmentation;

use crate::code::{Code, MAX_LENGTH, MAX_SYMBOLS, WILD};
use crate::colours::likely_symbols;
use crate::letters::{WITH_ENYE, alphabet_of};
use crate::text::{fields, fold, is_separator, is_wildcard};

/// The name of the empty position.
pub(crate) const BLANK: &str = ".";
const MAX_NAME_BYTES: usize = 40;
/// Asks for an emoji's colour picture. Keyboards differ on whether they send it.
const EMOJI_STYLE: char = '\u{fe0f}';

fn exact(text: &str) -> String {
    nfc(text).chars().filter(|&c| c != EMOJI_STYLE).collect()
}

fn distinct(keys: &[String]) -> bool {
    keys.iter().enumerate().all(|(index, key)| !keys[..index].contains(key))
}

/// The names of the symbols, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Alphabet {
    names: Vec<String>,
    /// What typed text is compared with.
    keys: Vec<String>,
    /// What may be run together in a field: the keys, or the initials of names where all differ.
    letters: Vec<String>,
    /// False where case or accents tell two symbols apart.
    folds: bool,
    /// Some name is longer than one character, so codes are written with spaces.
    spaced: bool,
}

impl Alphabet {
    pub fn new(names: Vec<String>) -> Result<Self> {
        if !(2..=MAX_SYMBOLS).contains(&names.len()) {
            return Err(wrong_number());
        }
        let reserved = |c: char| is_separator(c) || is_wildcard(c) || c == '#' || c.is_control();
        let unfit = |name: &&String| {
            fold(name).is_empty() || name.len() > MAX_NAME_BYTES || name.contains(reserved)
        };
        if let Some(name) = names.iter().find(unfit) {
            let name = excerpt(name);
            return Err(bad_input!(
                BadOption,
                "`{name}` cannot be a symbol: use up to {MAX_NAME_BYTES} bytes, with no wildcard (? * - _), separator or #",
                "`{name}` no puede ser un símbolo: usa hasta {MAX_NAME_BYTES} bytes, sin comodines (? * - _), separadores ni #"
            ));
        }
        let folded: Vec<String> = names.iter().map(|name| fold(name)).collect();
        let folds = distinct(&folded);
        let keys = if folds { folded } else { names.iter().map(|name| exact(name)).collect() };
        if let Some(twice) = (0..keys.len()).find(|&index| keys[..index].contains(&keys[index])) {
            let name = &names[twice];
            return Err(bad_input!(
                BadOption,
                "the symbol {name} is listed twice",
                "el símbolo {name} está repetido"
            ));
        }
        let spaced = names.iter().any(|name| name.graphemes(true).nth(1).is_some());
        let mut letters: Vec<String> =
            keys.iter().map(|key| key.graphemes(true).take(1).collect()).collect();
        if !distinct(&letters)
            || spaced && letters.iter().any(|letter| letter.starts_with(char::is_numeric))
        {
            letters.clear();
        }
        Ok(Self { names, keys, letters, folds, spaced })
    }

    /// Expands `0-9`, `0-9A-F`, `RGBY`, `1-12` or `red,green,blue` to a list of names.
    pub fn expand(declaration: &str) -> Result<Vec<String>> {
        let items: Vec<&str> = declaration
            .split(|c: char| c == ',' || c == ';' || c.is_whitespace())
            .filter(|item| !item.is_empty())
            .collect();
        let mut names = Vec::new();
        for item in &items {
            if let Some((first, last)) = number_range(item) {
                names.extend((first..=last).take(MAX_SYMBOLS + 1).map(|number| number.to_string()));
            } else if items.len() == 1 || item.chars().nth(1) == Some('-') {
                expand_characters(item, &mut names)?;
            } else {
                names.push(nfc(item));
            }
            if names.len() > MAX_SYMBOLS {
                return Err(wrong_number());
            }
        }
        Ok(names)
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn len(&self) -> usize {
        self.names.len()
    }

    pub fn is_spaced(&self) -> bool {
        self.spaced
    }

    pub fn index(&self, name: &str) -> Option<u8> {
        self.keys.iter().position(|key| key == name).map(|index| index as u8)
    }

    pub fn name(&self, symbol: u8) -> &str {
        self.names.get(usize::from(symbol)).map_or("?", String::as_str)
    }

    pub fn spell(&self, code: &Code) -> Vec<String> {
        code.iter().map(|&symbol| self.name(symbol).to_owned()).collect()
    }

    pub fn write(&self, code: &Code) -> String {
        let names: Vec<&str> = code.iter().map(|&symbol| self.name(symbol)).collect();
        names.join(if self.spaced { " " } else { "" })
    }

    /// The shortest way to declare these symbols, such as `0-9` or `red, green`.
    ///
    /// Frozen: IDs hold it, and [`expand`](Self::expand) must go on reading it.
    pub fn summary(&self) -> String {
        let single = |name: &String| name.parse::<char>().ok().filter(|c| c.is_alphanumeric());
        let follows = |a: &String, b: &String| {
            single(a).zip(single(b)).is_some_and(|(a, b)| a as u32 + 1 == b as u32)
        };
        let runs = self.names.chunk_by(follows).map(|run| match run {
            [first, _, .., last] => format!("{first}-{last}"),
            short => short.join(", "),
        });
        runs.collect::<Vec<_>>().join(", ")
    }

    /// Reads a code of any length, wildcards included.
    pub fn read(&self, text: &str) -> Result<Code> {
        let mut symbols = Vec::new();
        for field in fields(text) {
            let key = if self.folds { fold(field) } else { exact(field) };
            if let Some(symbol) = self.index(&key) {
                symbols.push(symbol);
            } else {
                for letter in key.graphemes(true).take(MAX_LENGTH + 1) {
                    symbols.push(self.letter(letter).ok_or_else(|| self.unknown(field, text))?);
                }
            }
            if symbols.len() > MAX_LENGTH {
                let text = excerpt(text);
                return Err(bad_input!(
                    TooLarge,
                    "`{text}` has more than {MAX_LENGTH} positions",
                    "`{text}` tiene más de {MAX_LENGTH} posiciones"
                ));
            }
        }
        Ok(Code::new(&symbols))
    }

    fn letter(&self, letter: &str) -> Option<u8> {
        if letter.chars().all(is_wildcard) {
            return Some(WILD);
        }
        self.letters.iter().position(|other| other == letter).map(|index| index as u8)
    }

    fn unknown(&self, field: &str, code: &str) -> Error {
        let field = excerpt(field);
        let symbols = self.summary();
        if field.contains(BLANK) && self.index(BLANK).is_none() {
            return bad_input!(
                UnknownSymbol,
                "`{field}` is not made of the symbols {symbols}‖; for empty positions, add ‹blanks›",
                "`{field}` no está formado por los símbolos {symbols}‖; para posiciones vacías, añade ‹blanks›"
            );
        }
        let is_of_digits = self.names.iter().all(|name| name.starts_with(char::is_numeric));
        let lacks_enye = symbols == "a-z" && alphabet_of(code.trim()) == Some(WITH_ENYE);
        let likely = likely_symbols(code).filter(|_| is_of_digits);
        if let Some(likely) = likely.or(lacks_enye.then_some(WITH_ENYE)) {
            return bad_input!(
                UnknownSymbol,
                "`{field}` is not made of the symbols {symbols}‖; add ‹symbols› {likely}, or whichever the game has",
                "`{field}` no está formado por los símbolos {symbols}‖; añade ‹symbols› {likely}, o los que tenga el juego"
            );
        }
        bad_input!(
            UnknownSymbol,
            "`{field}` is not made of the symbols {symbols}‖; name the game's symbols with ‹symbols›",
            "`{field}` no está formado por los símbolos {symbols}‖; indica los del juego con ‹symbols›"
        )
    }
}

fn wrong_number() -> Error {
    bad_input!(
        BadOption,
        "a game needs 2 to {MAX_SYMBOLS} symbols",
        "un juego necesita de 2 a {MAX_SYMBOLS} símbolos"
    )
}

fn number_range(item: &str) -> Option<(u32, u32)> {
    let (first, last) = item.split_once('-').or_else(|| item.split_once(".."))?;
    Some((first.parse().ok()?, last.parse().ok()?)).filter(|(first, last)| first <= last)
}

/// Each character is a symbol, and `A-F` is a run of them.
fn expand_characters(item: &str, names: &mut Vec<String>) -> Result<()> {
    let item = nfc(item);
    let characters: Vec<&str> = item.graphemes(true).take(3 * MAX_SYMBOLS + 1).collect();
    let mut rest = &characters[..];
    loop {
        rest = match rest {
            [first, "-", last, rest @ ..] => {
                let ends = first.parse::<char>().ok().zip(last.parse::<char>().ok());
                let Some((first, last)) = ends.filter(|(first, last)| first <= last) else {
                    return Err(bad_input!(
                        BadOption,
                        "`{first}-{last}` is not a range of symbols, as 0-9 and A-F are",
                        "`{first}-{last}` no es un intervalo de símbolos, como 0-9 o A-F"
                    ));
                };
                names.extend((first..=last).take(MAX_SYMBOLS + 1).map(String::from));
                rest
            }
            [name, rest @ ..] => {
                names.push((*name).to_owned());
                rest
            }
            [] => return Ok(()),
        };
    }
}
