//! One line of text as a guess and a reply.

mod advice;
mod guess;
mod prose;

pub(super) use guess::LABELS;

use crate::alphabet::Alphabet;
use crate::code::{Code, Scoring};
use crate::format::strict::pattern;
use crate::format::strict::reply::{self, Written};
use crate::format::strict::sentence::Sentence;
use crate::rules::Draft;
use crate::text::{fields, is_separator};
use cacumen_core::read::{is_among, offset_in};
use cacumen_core::text::excerpt;
use cacumen_core::{Error, ErrorCode, Result, bad_input};

/// The longest line that is tried as a clue.
pub(super) const MAX_CLUE_BYTES: usize = 2000;

/// Words that may stand before a reply, or above a column of them.
pub(super) const REPLY_LABELS: &str = "reply result score feedback response answer output hint clue pattern respuesta resultado pista patron";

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

/// What stands before and after a label such as `Result:` or `Reply 2:`, if `text` has one.
pub(super) fn around_reply_label(text: &str) -> Option<(&str, &str)> {
    let around = |label: &str| {
        let (before, rest) = text.split_at(offset_in(text, label));
        let rest = rest[label.len()..].trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit());
        let reply = rest.strip_prefix([':', '='])?.trim_start_matches(is_separator);
        Some((before.trim_end_matches(['-', '.', ' ']), reply))
    };
    let fields = fields(text).take(MAX_CLUE_BYTES);
    fields.filter(|field| is_among(REPLY_LABELS, field)).filter_map(around).last()
}

/// The reply on a line that holds nothing else but its label.
pub(super) fn labelled_reply(text: &str) -> Option<&str> {
    let (before, reply) = around_reply_label(text)?;
    fields(before).next().is_none().then_some(reply)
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
        let is_whole = |error: &Error| error.code() != ErrorCode::Malformed && !has_counts;
        let parsed = self.guess(guess, true);
        let parsed = parsed
            .map_err(|error| if is_whole(&error) { error } else { pattern::unmarked(text) })?;
        let reply = pattern::reply(parsed.guess.len(), marked)?;
        Ok(Parsed { reply, other_guess: None, is_worded: false, ..parsed })
    }

    pub fn parse(&self, text: &str) -> Result<Parsed> {
        // A label is dropped only where the line is no clue with it, since `score` is also a guess.
        self.as_written(text).or_else(|error| {
            let parts = around_reply_label(text).filter(|_| labelled_reply(text).is_none());
            let bare = parts.map(|(guess, reply)| format!("{guess} {reply}"));
            let parsed = bare.and_then(|bare| self.as_written(&bare).ok());
            let is_clue = |parsed: &Parsed| parsed.reply.is_clear() && parsed.guess.len() > 1;
            parsed.filter(is_clue).ok_or(error)
        })
    }

    fn as_written(&self, text: &str) -> Result<Parsed> {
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
                    "`{text}` is not a guess followed by its bulls and cows, as `1234 1 2` is‖; if they are run together, give ‹length›",
                    "`{text}` no es un intento seguido de sus toros y vacas, como `1234 1 2`‖; si van pegados, indica ‹length›"
                )
            }
        })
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
}

pub(super) fn no_reply(text: &str) -> Error {
    let text = excerpt(text.trim());
    bad_input!(
        Malformed,
        "`{text}` does not end in bulls and cows; write a clue as `1234 1 2`, with ? for a count that is not known",
        "`{text}` no termina en toros y vacas; escribe cada pista como `1234 1 2`, con ? si no sabes un recuento"
    )
}
