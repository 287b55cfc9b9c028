//! One line of text as a guess and a reply.

use cacumen_core::text::excerpt;
use cacumen_core::{Error, Result, bad_input};

use super::reply::{self, Written};
use crate::alphabet::{Alphabet, fields, fold, is_separator};
use crate::code::Code;

/// The longest line that is tried as a clue.
pub(super) const MAX_CLUE_BYTES: usize = 2000;
/// Words that may stand before a guess, with or without a number.
const LABELS: &str =
    "guess try turn round clue attempt move row intento pista turno ronda jugada fila";

/// A clue before the rules and the notation are settled.
#[derive(Clone, Copy)]
pub(super) struct Parsed {
    pub guess: Code,
    pub reply: Written,
    /// The guess is spelt out in fields, and the first could be a row number.
    pub number: Option<u64>,
}

/// What a line is read with.
#[derive(Clone, Copy)]
pub(super) struct Grammar<'a> {
    pub alphabet: &'a Alphabet,
    /// The length that the options state.
    pub length: Option<usize>,
}

fn is_label(field: &str) -> bool {
    LABELS.split(' ').any(|label| label.eq_ignore_ascii_case(field))
}

/// The places where a field other than the first begins.
fn field_starts(text: &str) -> impl Iterator<Item = usize> {
    fields(text).skip(1).map(move |field| field.as_ptr() as usize - text.as_ptr() as usize)
}

impl Grammar<'_> {
    pub fn parse(&self, text: &str) -> Result<Parsed> {
        if text.len() > MAX_CLUE_BYTES {
            return Err(bad_input!(
                TooLarge,
                "a clue is at most {MAX_CLUE_BYTES} bytes long",
                "una pista tiene como mucho {MAX_CLUE_BYTES} bytes"
            ));
        }
        let text = text.replace("-->", " ").replace("->", " ");
        if fields(&text).nth(1).is_none() {
            return self.run_together(text.trim_matches(is_separator));
        }
        let mut readings = field_starts(&text).filter_map(|start| {
            let reply = reply::parse(&text[start..])?;
            Some(self.guess(&text[..start]).map(|(guess, number)| Parsed { guess, reply, number }))
        });
        // The longest reply is the natural reading. A shorter one is taken only if that fails.
        let first = readings.next().ok_or_else(|| no_reply(&text))?;
        if first.as_ref().is_ok_and(|first| self.fits(first)) {
            return first;
        }
        let other =
            readings.flatten().find(|other| other.reply != Written::Zero && self.fits(other));
        other.map_or(first, Ok)
    }

    fn fits(&self, parsed: &Parsed) -> bool {
        let (bulls, cows) = parsed.reply.counts(None, true).unwrap_or_default();
        usize::from(bulls.unwrap_or(0) + cows.unwrap_or(0)) <= parsed.guess.len()
            && self.length.is_none_or(|length| length == parsed.guess.len())
    }

    /// `123402`, which only a known length can split, or `1234+1-2`, `1234-0-2`.
    fn run_together(&self, text: &str) -> Result<Parsed> {
        let splits = text.char_indices().skip(1).filter_map(|(start, c)| {
            let guess = self.alphabet.read(&text[..start]).ok()?;
            (self.length.map_or(c == '+', |length| length == guess.len())).then_some(())?;
            let rest = &text[start..];
            let reply = reply::parse(rest).or_else(|| reply::parse(rest.strip_prefix('-')?))?;
            Some(Parsed { guess, reply, number: None })
        });
        { splits }.next().ok_or_else(|| match self.length {
            Some(_) => no_reply(text),
            None => {
                let text = excerpt(text);
                bad_input!(
                    Malformed,
                    "`{text}` is not a guess followed by its bulls and cows, as `1234 1 2` is; if they are run together, give ‹length›",
                    "`{text}` no es un intento seguido de sus toros y vacas, como `1234 1 2`; si van pegados, indica ‹length›"
                )
            }
        })
    }

    /// Reads a guess, after any label, number or bullet.
    fn guess(&self, text: &str) -> Result<(Code, Option<u64>)> {
        let mut parts: Vec<&str> = fields(text).collect();
        if parts.len() > 1 && is_label(parts[0]) && self.alphabet.index(&fold(parts[0])).is_none() {
            parts.remove(0);
        }
        let width = |part: &str| self.alphabet.read(part).map_or(0, |code| code.len());
        // Beside a guess in one piece, a lone dash or number is no part of it.
        if let [.., whole, "-"] = parts[..]
            && width(whole) > 1
        {
            parts.pop();
        }
        if let [first, second, ..] = parts[..] {
            let digits = first.trim_start_matches('#').trim_end_matches('.');
            let is_number = digits.len() <= 3 && digits.parse::<u16>().is_ok();
            let after = &text[first.as_ptr() as usize - text.as_ptr() as usize + first.len()..];
            let marked =
                digits != first || after.starts_with([')', ':']) && !after.starts_with("::");
            let colons = text.matches(':').count() >= parts.len() - 1 && parts.len() > 2;
            let apart = width(second) > digits.len().max(1);
            if is_number && (marked && !colons || apart || width(first) == 0)
                || matches!(first, "-" | "*" | "•") && apart
            {
                parts.remove(0);
            }
        }
        let guess = self.alphabet.read(&parts.join(" "))?;
        if parts.len() > 1 && guess.len() != parts.len() {
            let text = excerpt(text.trim_matches(is_separator));
            return Err(bad_input!(
                Malformed,
                "`{text}` is not one guess: write its symbols all together or all apart, then the two counts",
                "`{text}` no es un solo intento: escribe sus símbolos todos juntos o todos separados, y luego los dos recuentos"
            ));
        }
        Ok((guess, parts[0].parse().ok().filter(|_| parts.len() > 1)))
    }

    /// Whether a line that is no clue, before the first clue, is a heading. It must have a word
    /// of its own, and neither a guess nor a reply: a mistyped clue is never passed over.
    pub fn is_title(&self, text: &str) -> bool {
        if text.len() > MAX_CLUE_BYTES {
            return false;
        }
        let has_reply = field_starts(text)
            .any(|start| reply::parse(&text[start..]).is_some_and(Written::is_clear));
        let parts: Vec<&str> = fields(text).collect();
        let has_digit = |part: &str| part.contains(|c: char| c.is_ascii_digit());
        let is_word = |part: &str| {
            !has_digit(part) && part.chars().filter(|c| c.is_alphabetic()).count() >= 2
        };
        let is_code = |part: &str| self.alphabet.read(part).is_ok_and(|code| code.wildcards() == 0);
        let is_count = |part: &str| part.len() == 1 || reply::word(&fold(part)).is_some();
        let first = parts.iter().find(|part| !is_label(part)).copied().unwrap_or_default();
        let starts_with_guess = has_digit(first) && first.len() > 2
            || is_code(first) && (self.alphabet.is_spaced() || has_digit(text) && first.len() > 2);
        let holds_guess = parts.windows(2).any(|pair| {
            has_digit(pair[0]) && pair[0].len() > 2 && is_code(pair[0]) && is_count(pair[1])
        });
        parts.iter().any(|part| is_word(part)) && !has_reply && !starts_with_guess && !holds_guess
    }
}

pub(super) fn no_reply(text: &str) -> Error {
    let text = excerpt(text.trim());
    bad_input!(
        Malformed,
        "`{text}` does not end in bulls and cows; write a clue as `1234 1 2`, with ? for a count that is not known",
        "`{text}` no termina en toros y vacas; escribe cada pista como `1234 1 2`, con ? si no sabes un recuento"
    )
}
