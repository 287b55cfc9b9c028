//! The likeliest cause of a line that is no clue.

use super::{Grammar, reply_starts};
use crate::format::strict::sentence;
use crate::text::fields;
use cacumen_core::read::lenient::is_lost_value;
use cacumen_core::text::excerpt;
use cacumen_core::{Error, ErrorCode, bad_input};

impl Grammar<'_> {
    /// The error for a guess that is followed by words, one of which is not known.
    pub(super) fn misunderstood(&self, text: &str) -> Option<Error> {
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
    pub(super) fn unadvised(&self, text: &str, error: Error) -> Error {
        let is_guess = |field: &str| {
            field.len() > 2 && field.contains(char::is_numeric) && self.alphabet.read(field).is_ok()
        };
        let words = fields(text).filter(|field| field.chars().all(char::is_alphabetic)).count();
        if error.code() != ErrorCode::UnknownSymbol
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
}
