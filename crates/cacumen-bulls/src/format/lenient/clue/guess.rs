//! A guess among the labels, bullets and dashes that people put round it.

use super::{Grammar, Parsed};
use crate::code::Code;
use crate::format::strict::reply::Written;
use crate::format::strict::sentence;
use crate::text::{fields, fold, is_separator, is_wildcard};
use cacumen_core::read::offset_in;
use cacumen_core::text::excerpt;
use cacumen_core::{Result, bad_input};

/// Words that may stand before a guess, with or without a number.
pub(crate) const LABELS: &str = "guess try turn round clue hint attempt move row line code number combination \
                      intento pista turno ronda jugada fila linea clave codigo numero combinacion";
const BULLETS: [char; 9] = ['-', '*', '+', '>', '•', '·', '◦', '▪', char::REPLACEMENT_CHARACTER];

impl Grammar<'_> {
    /// Reads a guess, after any label, as a clue whose reply is yet to come.
    ///
    /// Dashes and stars are wildcards, but they are also how people punctuate. Beside a sentence
    /// they are taken for punctuation, and beside counts only where no one would forget so.
    pub fn guess(&self, text: &str, is_worded: bool) -> Result<Parsed> {
        let literal = self.symbols(self.unlabelled(text));
        let bare = self.unpunctuated(text);
        let tidy = self.symbols(self.unlabelled(&bare)).ok().filter(|(guess, _)| guess.len() > 1);
        let ((guess, number), other) = match (literal, tidy) {
            (Ok(literal), Some(tidy)) if literal.0 != tidy.0 => {
                let is_marked_up = text.contains("**") && tidy.0.len() > 2
                    || text.matches('-').count() >= 2
                        && tidy.0.len() > 2
                        && literal.0.len() >= 2 * tidy.0.len() - 1;
                if is_worded || is_marked_up && tidy.0.wildcards() == 0 {
                    (tidy, Some(literal.0))
                } else {
                    (literal, Some(tidy.0))
                }
            }
            (Err(_), Some(tidy)) => (tidy, None),
            (literal, _) => (literal?, None),
        };
        Ok(Parsed { guess, other_guess: other, reply: Written::Zero, number, is_worded })
    }

    /// A guess without a bullet, bold, hyphens between all its symbols, or a dash or stop after it.
    fn unpunctuated(&self, text: &str) -> String {
        let is_stop = |c: char| c == '.' && self.alphabet.index(".").is_none();
        let mut text = text.trim_matches(is_separator);
        text = text
            .strip_prefix(BULLETS)
            .filter(|rest| rest.starts_with(' ') || !text.starts_with(is_wildcard))
            .unwrap_or(text);
        let text =
            if text.matches("**").count() == 2 { text.replace("**", " ") } else { text.to_owned() };
        // An arrow or an emoji, but not a peg or one of the game's symbols.
        let is_picture = |c: char| {
            c > '\u{2000}'
                && !c.is_alphanumeric()
                && !"●○⚫⚪◯\u{fe0f}\u{20e3}".contains(c)
                && self.alphabet.read(&c.to_string()).is_err()
        };
        let is_mark = |c: char| is_separator(c) || is_stop(c) || is_picture(c);
        let mut text = text.trim_start_matches(is_mark).trim_end_matches(is_mark);
        // After a space any run of dashes is one mark; against the guess only the last is.
        text = match text.trim_end_matches('-') {
            before if before.ends_with(is_separator) => before.trim_end_matches(is_mark),
            _ => text.strip_suffix('-').unwrap_or(text),
        };
        for mark in ['*', '_'] {
            text = text.strip_prefix(mark).and_then(|rest| rest.strip_suffix(mark)).unwrap_or(text);
        }
        let guess = self.unlabelled(text);
        let guess = guess
            .trim_start_matches(is_separator)
            .strip_prefix("- ")
            .filter(|_| guess.len() < text.len())
            .unwrap_or(guess);
        let parts: Vec<&str> =
            guess.split(['-', '.']).map(|part| part.trim_matches(is_separator)).collect();
        let is_symbol = |part: &&str| self.alphabet.read(part).is_ok_and(|code| code.len() == 1);
        if parts.len() > 2 && parts.iter().all(is_symbol) && (is_stop('.') || !guess.contains('.'))
        {
            parts.join(" ")
        } else {
            guess.to_owned()
        }
    }

    /// The text after a label such as `Hint 2:`, `Clue B)` or `3.`.
    fn unlabelled<'t>(&self, text: &'t str) -> &'t str {
        let after = |part: &'t str| &text[offset_in(text, part) + part.len()..];
        let width = |part: &str| self.alphabet.read(part).map_or(0, |code| code.len());
        let mut parts: Vec<&str> = fields(text).collect();
        let mut rest = text;
        let is_label = |part: &str| {
            self.alphabet.index(&fold(part)).is_none()
                && LABELS.split(' ').any(|label| sentence::spells(label, &fold(part)))
        };
        let is_named = parts.len() > 1 && is_label(parts[0]);
        if is_named {
            rest = after(parts.remove(0));
        }
        let [first, second, ..] = parts[..] else { return rest };
        let digits = first.trim_start_matches('#').trim_end_matches('.');
        let is_number = digits.len() <= 3 && digits.parse::<u16>().is_ok();
        let is_closed = after(first).starts_with([')', ':']) && !after(first).starts_with("::");
        let has_colons = rest.matches(':').count() >= parts.len() - 1 && parts.len() > 3;
        let is_apart = width(second) > digits.len().max(1);
        let is_numbering = is_number
            && ((digits != first || is_closed) && !has_colons
                || is_apart
                || width(first) == 0
                || is_named && second == "-");
        // "Intento uno:", "First clue:" and "B)".
        let is_name = width(digits) == 0
            && digits.chars().all(char::is_alphabetic)
            && (is_closed || digits != first)
            && (is_named || digits.len() == 1);
        if is_label(second) && width(first) == 0 && parts.len() > 2 {
            return after(second);
        }
        if is_numbering || is_name || matches!(first, "-" | "*" | "•") && is_apart {
            after(first)
        } else {
            rest
        }
    }

    /// The symbols of a guess, all together or all apart, and its first if that may be a number.
    fn symbols(&self, text: &str) -> Result<(Code, Option<u64>)> {
        let mut parts: Vec<&str> = fields(text).collect();
        // Beside a guess in one piece, a lone dash is no part of it.
        if let [.., whole, "-"] = parts[..]
            && self.alphabet.read(whole).is_ok_and(|code| code.len() > 1)
        {
            parts.pop();
        }
        let guess = self.alphabet.read(&parts.join(" "))?;
        if parts.len() != 1 && guess.len() != parts.len() || parts.is_empty() {
            let text = excerpt(text.trim_matches(is_separator));
            return Err(bad_input!(
                Malformed,
                "`{text}` is not one guess: write its symbols all together or all apart, then the two counts",
                "`{text}` no es un solo intento: escribe sus símbolos todos juntos o todos separados, y luego los dos recuentos"
            ));
        }
        Ok((guess, parts[0].parse().ok().filter(|_| parts.len() > 1)))
    }
}
