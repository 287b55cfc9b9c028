//! One line of text as a guess and a reply.

use cacumen_core::read::{is_among, is_lost_value};
use cacumen_core::text::excerpt;
use cacumen_core::{Error, Result, bad_input};

use super::pattern;
use super::reply::{self, Written};
use super::sentence::{self, Sentence};
use crate::alphabet::Alphabet;
use crate::code::{Code, Scoring};
use crate::rules::Draft;
use crate::text::{fields, fold, is_separator, is_wildcard};

/// The longest line that is tried as a clue.
pub(super) const MAX_CLUE_BYTES: usize = 2000;
/// Words that may stand before a guess, with or without a number.
pub(super) const LABELS: &str = "guess try turn round clue hint attempt move row line code number combination \
                      intento pista turno ronda jugada fila linea clave codigo numero combinacion";
const BULLETS: [char; 9] = ['-', '*', '+', '>', '•', '·', '◦', '▪', char::REPLACEMENT_CHARACTER];

/// A clue before the rules and the notation are settled.
#[derive(Clone, Copy)]
pub(super) struct Parsed {
    pub guess: Code,
    /// The guess if its dashes and stars are taken the other way: for punctuation where `guess` has
    /// wildcards, or the reverse. The other clues may show that this is meant.
    pub other_guess: Option<Code>,
    pub reply: Written,
    /// The guess is spelt out in fields, and the first could be a row number.
    pub number: Option<u64>,
    /// The reply was a sentence.
    pub is_worded: bool,
}

/// What a line is read with.
#[derive(Clone, Copy)]
pub(super) struct Grammar<'a> {
    pub alphabet: &'a Alphabet,
    /// The length that the options state.
    pub length: Option<usize>,
    /// Replies are patterns, and nothing else.
    pub is_wordle: bool,
}

/// The places where a field other than the first begins, or a word just after a guess's dash.
fn reply_starts(text: &str) -> impl Iterator<Item = usize> {
    let pairs = text.char_indices().zip(text.chars().skip(1));
    let opening = text.len() - text.trim_start_matches(is_separator).len();
    pairs.filter_map(move |((at, before), c)| {
        let is_start = !is_separator(c)
            && (is_separator(before)
                || before == '-'
                    && c.is_uppercase()
                    && text[at + 1..].chars().nth(1).is_some_and(char::is_lowercase));
        (is_start && at >= opening).then_some(at + before.len_utf8())
    })
}

/// Reads all of `text` as the reply to a guess of `length`.
pub(super) fn reply_to(length: usize, text: &str) -> Option<Result<Written>> {
    let Some(sentence) = Sentence::parse(text) else { return reply::parse(text).map(Ok) };
    let counts = sentence.counts(length);
    Some(counts.map(|(bulls, cows)| Written::Named { bulls: Some(bulls), cows, b: None }).ok_or_else(|| {
        let text = excerpt(text.trim());
        bad_input!(
            Ambiguous,
            "`{text}` does not settle how many are well placed and how many are misplaced; say both, or write the clue as `1234 1 2`",
            "`{text}` no aclara cuántas están bien colocadas y cuántas mal; di ambas cosas, o escribe la pista como `1234 1 2`"
        )
    }))
}

impl<'a> Grammar<'a> {
    pub fn of(draft: &'a Draft) -> Self {
        Self {
            alphabet: &draft.alphabet,
            length: draft.stated_length(),
            is_wordle: draft.scoring() == Scoring::Wordle,
        }
    }

    /// Reads a guess and its pattern.
    fn marked(&self, text: &str) -> Result<Parsed> {
        let (guess, marked) = pattern::split(text);
        if guess.trim_matches(pattern::is_gap).is_empty() || pattern::marks(marked).is_none() {
            return Err(pattern::unmarked(text));
        }
        // Two counts would otherwise be read as a longer guess, and a pattern of one mark.
        let is_count =
            |field: &str| field.trim_matches(pattern::is_gap).parse::<u8>().is_ok_and(|n| n < 10);
        let (before, last) = pattern::split(guess);
        let has_counts = is_count(marked) && is_count(last) && !before.is_empty();
        let is_whole = |error: &Error| error.code() != "malformed" && !has_counts;
        let parsed = self.guess(guess, true);
        let parsed = parsed
            .map_err(|error| if is_whole(&error) { error } else { pattern::unmarked(text) })?;
        let reply = pattern::reply(parsed.guess.len(), marked)?;
        Ok(Parsed { reply, other_guess: None, is_worded: false, ..parsed })
    }

    pub fn parse(&self, text: &str) -> Result<Parsed> {
        if text.len() > MAX_CLUE_BYTES {
            return Err(bad_input!(
                TooLarge,
                "a clue is at most {MAX_CLUE_BYTES} bytes long",
                "una pista tiene como mucho {MAX_CLUE_BYTES} bytes"
            ));
        }
        let text = text.replace("-->", " ").replace("->", " ").replace('`', " ");
        if self.is_wordle {
            return self.marked(&text);
        }
        if fields(&text).nth(1).is_none() {
            return self.run_together(text.trim_matches(is_separator));
        }
        let mut readings =
            reply_starts(&text).filter_map(|start| self.split(&text[..start], &text[start..]));
        // The longest reply is the natural reading. A shorter one is taken only if that fails.
        let first = readings.next().unwrap_or_else(|| Err(no_reply(&text)));
        if first.as_ref().is_ok_and(|first| first.is_worded || self.fits(first)) {
            return first;
        }
        let other =
            readings.flatten().find(|other| other.reply != Written::Zero && self.fits(other));
        other.map_or(first, Ok).map_err(|error| {
            self.misunderstood(&text).unwrap_or_else(|| self.unadvised(&text, error))
        })
    }

    /// The clue with this guess and this reply. `None` if that is no reply.
    pub fn split(&self, guess: &str, reply: &str) -> Option<Result<Parsed>> {
        let is_worded = Sentence::parse(reply).is_some();
        if !is_worded {
            reply::parse(reply)?;
        }
        Some(self.guess(guess, is_worded).and_then(|parsed| {
            let reply =
                reply_to(parsed.guess.len(), reply).unwrap_or_else(|| Err(no_reply(reply)))?;
            Ok(Parsed { reply, ..parsed })
        }))
    }

    /// The error for a guess that is followed by words, one of which is not known.
    fn misunderstood(&self, text: &str) -> Option<Error> {
        let is_word = |field: &str| field.chars().filter(|c| c.is_alphabetic()).count() > 1;
        let starts =
            reply_starts(text).filter(|&start| fields(&text[start..]).next().is_some_and(is_word));
        let start = starts.into_iter().find(|&start| {
            self.guess(&text[..start], true).is_ok_and(|parsed| parsed.guess.len() > 1)
        })?;
        let words = text[start..].trim();
        let is_sentence = fields(words).filter(|field| is_word(field)).count() > 1;
        let word = sentence::unknown_word(words).filter(|_| is_sentence)?;
        let words = excerpt(words);
        Some(bad_input!(
            Malformed,
            "`{words}` is not understood as bulls and cows, because of the word `{word}`; reword it, or write the clue as `1234 1 2`",
            "`{words}` no se entiende como toros y vacas, por la palabra `{word}`; dilo de otro modo, o escribe la pista como `1234 1 2`"
        ))
    }

    /// Where a line has a guess in the game's symbols, its other words call for no other symbols.
    fn unadvised(&self, text: &str, error: Error) -> Error {
        let is_guess = |field: &str| {
            field.len() > 2 && field.contains(char::is_numeric) && self.alphabet.read(field).is_ok()
        };
        let words = fields(text).filter(|field| field.chars().all(char::is_alphabetic)).count();
        if error.code() != "unknown-symbol"
            || !(words > 1 && fields(text).any(is_guess) || is_lost_value(text))
        {
            return error;
        }
        let text = excerpt(text.trim());
        bad_input!(
            Malformed,
            "`{text}` is not understood as a guess and then its reply; write the clue as `1234 1 2`",
            "`{text}` no se entiende como un intento seguido de su respuesta; escribe la pista como `1234 1 2`"
        )
    }

    fn fits(&self, parsed: &Parsed) -> bool {
        let (bulls, cows) = parsed.reply.counts(None, true).unwrap_or_default();
        let has_length = |length| {
            [Some(parsed.guess), parsed.other_guess]
                .iter()
                .flatten()
                .any(|guess| guess.len() == length)
        };
        usize::from(bulls.unwrap_or(0)) + usize::from(cows.unwrap_or(0)) <= parsed.guess.len()
            && self.length.is_none_or(has_length)
    }

    /// `123402`, which only a known length can split, or `1234+1-2`, `1234-0-2`.
    fn run_together(&self, text: &str) -> Result<Parsed> {
        let splits = text.char_indices().skip(1).filter_map(|(start, c)| {
            let guess = self.alphabet.read(&text[..start]).ok()?;
            (self.length.map_or(c == '+', |length| length == guess.len())).then_some(())?;
            let rest = &text[start..];
            let reply = reply::parse(rest).or_else(|| reply::parse(rest.strip_prefix('-')?))?;
            Some(Parsed { guess, other_guess: None, reply, number: None, is_worded: false })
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
        let after =
            |part: &'t str| &text[part.as_ptr().addr() - text.as_ptr().addr() + part.len()..];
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

    /// The clues of a line that holds several, with `/`, `;`, `|` or `,` between them.
    pub fn joined(&self, text: &str) -> Option<Vec<Parsed>> {
        ['/', ';', '|', ','].into_iter().filter(|&joint| text.contains(joint)).find_map(|joint| {
            let clue = |part| self.parse(part).ok().filter(|parsed| parsed.reply.is_clear());
            let parts = text.split(joint).filter(|part| !part.trim().is_empty());
            let clues: Vec<Parsed> = parts.map(clue).collect::<Option<_>>()?;
            (clues.len() > 1 && clues[0].guess.len() == clues[1].guess.len()).then_some(clues)
        })
    }

    /// Whether a line that is no clue is plainly prose. It must have a word of its own, and neither
    /// a reply nor a guess at its start: a mistyped clue is never passed over.
    pub fn is_prose(&self, text: &str) -> bool {
        if text.len() > MAX_CLUE_BYTES || is_lost_value(text) {
            return false;
        }
        let may_be_marked =
            || fields(text).count() <= 2 || pattern::marks(pattern::split(text).1).is_some();
        if self.is_wordle && may_be_marked() {
            return false;
        }
        let has_counts = |start: usize| {
            text[start..].contains(char::is_alphanumeric)
                && reply::parse(&text[start..]).is_some_and(Written::is_clear)
        };
        let has_reply = reply_starts(text)
            .chain([0])
            .any(|start| has_counts(start) || Sentence::parse(&text[start..]).is_some());
        let parts: Vec<&str> = fields(text)
            .map(|part| part.trim_matches(['*', '_']))
            .filter(|part| !part.is_empty() && *part != "-")
            .collect();
        let has_digit = |part: &str| part.contains(|c: char| c.is_ascii_digit());
        let is_word = |part: &str| {
            !has_digit(part) && part.chars().filter(|c| c.is_alphabetic()).count() >= 2
        };
        let is_code = |part: &str| self.alphabet.read(part).is_ok_and(|code| code.wildcards() == 0);
        let is_count = |part: &str| part.len() == 1 || reply::word(&fold(part)).is_some();
        let first = parts.iter().find(|part| !is_among(LABELS, part)).copied().unwrap_or_default();
        let is_judged = has_digit(text) || sentence::has_verdict(text) || parts.len() == 1;
        let starts_with_guess = has_digit(first)
            && first.len() > 2
            && !first.contains(char::is_alphabetic)
            || is_code(first)
                && (self.alphabet.is_spaced() || is_judged && first.len() > 2 && parts.len() > 1);
        let holds_guess = parts.windows(2).any(|pair| {
            has_digit(pair[0]) && pair[0].len() > 2 && is_code(pair[0]) && is_count(pair[1])
        });
        parts.iter().any(|part| is_word(part)) && !has_reply && !starts_with_guess && !holds_guess
    }

    /// Whether prose holds the figures of a guess of `length`, which are not a year, a riddle's
    /// number or its answer.
    pub fn holds_guess(&self, text: &str, length: usize) -> bool {
        const NAMING: &str =
            "riddle puzzle game lock no answer solution acertijo partida respuesta solucion";
        let text = fold(text);
        let words: Vec<&str> = text
            .split(|c: char| !c.is_alphanumeric() && c != '#')
            .filter(|word| !word.is_empty())
            .collect();
        let is_figures = |word: &str| {
            word.bytes().all(|byte| byte.is_ascii_digit()) && self.alphabet.read(word).is_ok()
        };
        let is_year =
            |word: &str| word.len() == 4 && (word.starts_with("19") || word.starts_with("20"));
        let is_whole =
            words.iter().any(|word| word.len() == length && is_figures(word) && !is_year(word));
        let is_apart = words
            .windows(length)
            .any(|run| run.iter().all(|word| word.len() == 1 && is_figures(word)));
        let is_named = words.iter().any(|word| is_among(NAMING, word) && *word != "no")
            && !sentence::has_verdict(&text);
        length > 2 && (is_whole || is_apart) && !is_named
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
