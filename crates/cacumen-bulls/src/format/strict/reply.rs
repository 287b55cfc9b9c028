//! The short ways of writing bulls and cows: counts, letters, pegs and names.

use super::sentence::{ENGLISH_NUMBERS, SPANISH_NUMBERS, spells};
use crate::pattern::Pattern;
use crate::text::{fold, is_separator, is_wildcard};

/// A count, or `None` for a wildcard.
type Count = Option<u8>;

/// What a lone `B` stands for: bulls in `1B2C`, cows in `1A2B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Bulls,
    Cows,
}

/// A reply as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Written {
    /// Two bare counts.
    Pair(Count, Count),
    /// Two digits run together, which could be a number in a title.
    Digits(u8, u8),
    /// Counts that say which they are, and what that shows `B` to mean.
    Named { bulls: Count, cows: Count, b: Option<Side> },
    /// A count of `B` alone, which other clues must explain.
    B(Count),
    /// A lone `0`: nothing, where other clues leave out counts of zero too.
    Zero,
    /// Bulls and cows together, and nothing more.
    Total(u8),
    /// A mark for each position.
    Pattern(Pattern),
}

impl Written {
    /// Whether a line that ends like this must be meant as a clue.
    pub fn is_clear(self) -> bool {
        matches!(self, Self::Pair(..) | Self::Named { .. } | Self::Total(_) | Self::Pattern(_))
    }

    /// Bulls and cows, unless that needs something that is not known.
    pub fn counts(self, b: Option<Side>, omits_zeros: bool) -> Option<(Count, Count)> {
        match self {
            Self::Pair(bulls, cows) | Self::Named { bulls, cows, .. } => Some((bulls, cows)),
            Self::Digits(bulls, cows) => Some((Some(bulls), Some(cows))),
            Self::B(Some(0)) => Some((Some(0), Some(0))),
            Self::B(count) => {
                b.map(|b| if b == Side::Bulls { (count, Some(0)) } else { (Some(0), count) })
            }
            Self::Pattern(marks) => Some((Some(marks.counts().bulls), Some(marks.counts().cows))),
            Self::Total(_) => Some((None, None)),
            Self::Zero => omits_zeros.then_some((Some(0), Some(0))),
        }
    }
}

/// What a word says about the count that it goes with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    /// Names bulls or cows. It may show that `B` is the other.
    Names(Side, bool),
    B,
    Right,
    Wrong,
    Place,
    Filler,
    Nothing,
    Number(u8),
}

const VOCABULARY: [(Word, &str); 10] = [
    (Word::Names(Side::Bulls, true), "a s n"),
    (Word::Names(Side::Cows, true), "c w"),
    (
        Word::Names(Side::Bulls, false),
        "bull black red exact strike toro t fija f muerto m negra negro roja famas fama",
    ),
    (
        Word::Names(Side::Cows, false),
        "cow white partial misplaced ball vaca v pica p herido h blanca blanco toque descolocado descolocada",
    ),
    (Word::B, "b"),
    (Word::Right, "right correct correctly well correcto correcta bien su"),
    (
        Word::Wrong,
        "wrong wrongly incorrect incorrectly not mal otro fuera equivocado equivocada incorrecto incorrecta",
    ),
    (
        Word::Place,
        "place placed position positioned spot lugar sitio posicion colocado colocada ubicado ubicada",
    ),
    (
        Word::Filler,
        "and but is are in the its their more peg digit number letter symbol colour color y e pero es son \
         esta estan en el la de ma cifra numero digito letra ficha simbolo",
    ),
    (Word::Nothing, "no none nothing zero nada ningun ninguno ninguna cero"),
];

/// The meaning of a folded word, singular or plural.
pub(crate) fn word(text: &str) -> Option<Word> {
    let number = |numbers: [&str; 10]| numbers.iter().position(|&number| number == text);
    let known = |text: &str| {
        VOCABULARY.iter().find(|(_, words)| words.split(' ').any(|word| spells(word, text)))
    };
    let singular = || text.strip_suffix('s').filter(|stem| stem.len() > 1).and_then(known);
    match number(ENGLISH_NUMBERS).or(number(SPANISH_NUMBERS)) {
        Some(index) => Some(Word::Number(index as u8 + 1)),
        None if matches!(text, "un" | "uno") => Some(Word::Number(1)),
        None => known(text).or_else(singular).map(|entry| entry.0),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Token {
    Count(Count),
    Plus(u8),
    Minus(u8),
    Word(Word),
}

/// Reads all of `text` as a reply.
pub(crate) fn parse(text: &str) -> Option<Written> {
    let text = fold(text);
    let text = text.trim_matches(is_separator).trim_end_matches(['.', '!']);
    if let [bulls @ b'0'..=b'9', cows @ b'0'..=b'9'] = text.as_bytes() {
        return Some(Written::Digits(bulls - b'0', cows - b'0'));
    }
    // A terminal's password game counts only the bulls.
    if let Some(bulls) = text.strip_prefix("likeness") {
        return Some(Written::Pair(Some(bulls.trim_matches(is_separator).parse().ok()?), None));
    }
    if let Some(total) = total(text) {
        return Some(Written::Total(total));
    }
    if let Some(pegs) = pegs(text) {
        return Some(pegs);
    }
    let named =
        |bulls, cows| Some(Written::Named { bulls: Some(bulls), cows: Some(cows), b: None });
    // `--` could be two cows or two wildcards.
    match tokens(text).filter(|_| !text.contains("--"))?[..] {
        [Token::Count(Some(0))] => Some(Written::Zero),
        [Token::Count(bulls), Token::Count(cows)] => Some(Written::Pair(bulls, cows)),
        [Token::Count(bulls), Token::Minus(cows)] if !text.contains(is_separator) => {
            Some(Written::Pair(bulls, Some(cows)))
        }
        [Token::Plus(bulls)] => named(bulls, 0),
        [Token::Minus(cows)] => named(0, cows),
        [Token::Plus(bulls), Token::Minus(cows)] | [Token::Minus(cows), Token::Plus(bulls)] => {
            named(bulls, cows)
        }
        ref tokens => phrases(tokens),
    }
}

/// Jotto's one count: `total 3`, `3 in common` or `3 en total`.
fn total(text: &str) -> Option<u8> {
    const NAMES: [&str; 5] = ["total", "in total", "in common", "en total", "en comun"];
    let beside = |name: &str| text.strip_prefix(name).or_else(|| text.strip_suffix(name));
    let is_count = |count: &&str| count.len() <= 2 && count.bytes().all(|c| c.is_ascii_digit());
    let mut counts =
        NAMES.into_iter().filter_map(beside).map(|rest| rest.trim_matches(is_separator));
    counts.find(is_count)?.parse().ok()
}

/// One mark for each peg: `●●○`, `BBW` or `++-`.
fn pegs(text: &str) -> Option<Written> {
    const SETS: [(&str, &str); 3] = [("●⚫•", "○⚪◯"), ("b", "w"), ("+", "-")];
    let count = |marks: &str| text.chars().filter(|&c| marks.contains(c)).take(99).count();
    let (black, white) = SETS
        .into_iter()
        .find(|(black, white)| count(black) + count(white) == text.chars().count())?;
    let bulls = Some(count(black) as u8);
    let cows = Some(count(white) as u8);
    match (black, bulls, cows) {
        (_, Some(0), Some(0)) | ("+", Some(0), _) => None,
        ("b", _, Some(0)) => Some(Written::B(bulls)),
        _ => Some(Written::Named { bulls, cows, b: (black == "b").then_some(Side::Bulls) }),
    }
}

fn tokens(mut text: &str) -> Option<Vec<Token>> {
    fn take<'a>(text: &mut &'a str, wanted: fn(char) -> bool) -> &'a str {
        let taken;
        (taken, *text) = text.split_at(text.find(|c| !wanted(c)).unwrap_or(text.len()));
        taken
    }
    let number = |text: &mut &str| {
        let number = take(text, |c| c.is_ascii_digit()).parse().ok();
        // Spreadsheets write whole numbers as 1.0.
        *text = text
            .strip_prefix(".0")
            .filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
            .unwrap_or(text);
        number.filter(|&number| number < 100)
    };
    let mut tokens = Vec::new();
    while let Some(c) = text.chars().next() {
        if c.is_ascii_digit() {
            tokens.push(Token::Count(Some(number(&mut text)?)));
        } else if c.is_alphabetic() {
            tokens.push(match word(take(&mut text, char::is_alphabetic))? {
                Word::Number(count) => Token::Count(Some(count)),
                word => Token::Word(word),
            });
        } else {
            text = &text[c.len_utf8()..];
            match c {
                '+' => tokens.push(Token::Plus(number(&mut text)?)),
                '-' if text.starts_with(|c: char| c.is_ascii_digit()) => {
                    tokens.push(Token::Minus(number(&mut text)?))
                }
                '●' | '⚫' => tokens.push(Token::Word(Word::Names(Side::Bulls, false))),
                '○' | '⚪' => tokens.push(Token::Word(Word::Names(Side::Cows, false))),
                _ if is_wildcard(c) => tokens.push(Token::Count(None)),
                _ => (is_separator(c) || c == '&').then_some(())?,
            }
        }
    }
    Some(tokens)
}

/// Counts with words: `1A2B`, `2 picas y 1 fija` or `bulls: 1, cows: 2`.
fn phrases(tokens: &[Token]) -> Option<Written> {
    use Word::{Filler, Nothing, Right};
    if let [Token::Word(Nothing), rest @ ..] = tokens
        && rest.iter().all(|token| matches!(token, Token::Word(Filler | Right)))
    {
        return Some(Written::Named { bulls: Some(0), cows: Some(0), b: None });
    }
    let count = |token: &Token| match token {
        Token::Count(count) => Some(*count),
        Token::Word(Nothing) => Some(Some(0)),
        _ => None,
    };
    // Where the labels come first, reading from the end puts each count before its words.
    let mut tokens = tokens.to_vec();
    if count(tokens.first()?).is_none() {
        tokens.reverse();
    }
    let mut parts = Vec::new();
    for phrase in tokens.chunk_by(|_, next| count(next).is_none()) {
        let words = phrase[1..]
            .iter()
            .map(|token| if let Token::Word(word) = token { Some(*word) } else { None });
        let count = count(&phrase[0])?;
        let words = words.collect::<Option<Vec<Word>>>()?;
        // "None is in the right place" leaves the cows open, which a sentence cannot show.
        (count != Some(0) || phrase.len() < tokens.len() || !words.contains(&Word::Place))
            .then_some(())?;
        // Before words about places, a dash is punctuation and not a forgotten count.
        if count.is_none() && words.contains(&Word::Place) {
            return None;
        }
        parts.push((count, label(&words)?));
    }
    let named = |side, count, other, b| {
        let (bulls, cows) = if side == Side::Bulls { (count, other) } else { (other, count) };
        Some(Written::Named { bulls, cows, b })
    };
    let opposite = |side| Some(if side == Side::Bulls { Side::Cows } else { Side::Bulls });
    match parts[..] {
        [(count, Word::B)] => Some(Written::B(count)),
        [(count, Word::Names(side, telling))] => {
            named(side, count, Some(0), opposite(side).filter(|_| telling))
        }
        [(count, Word::Names(side, _)), (other, Word::B)]
        | [(other, Word::B), (count, Word::Names(side, _))] => {
            named(side, count, other, opposite(side))
        }
        [(count, Word::Names(side, _)), (other, Word::Names(second, _))] if side != second => {
            named(side, count, other, None)
        }
        _ => None,
    }
}

/// What the words that go with one count call it: [`Word::Names`] or [`Word::B`].
pub(crate) fn label(words: &[Word]) -> Option<Word> {
    let has = |word| words.contains(&word);
    let mut names = words.iter().filter(|word| matches!(word, Word::Names(..) | Word::B));
    match (names.next(), names.next()) {
        (Some(&name), None) if !has(Word::Wrong) && !has(Word::Place) => Some(name),
        (None, _) if has(Word::Place) && has(Word::Wrong) => Some(Word::Names(Side::Cows, false)),
        (None, _) if has(Word::Place) && has(Word::Right) => Some(Word::Names(Side::Bulls, false)),
        _ => None,
    }
}
