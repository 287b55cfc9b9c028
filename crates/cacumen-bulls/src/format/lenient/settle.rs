//! Settles the rules and the notation from all the clues of a puzzle together.

use super::clue::{Parsed, no_reply};
use crate::clue::Clue;
use crate::code::Code;
use crate::format::Format;
use crate::format::strict::pattern;
use crate::format::strict::reply::{Side, Written};
use crate::puzzle::Puzzle;
use crate::rules::{Draft, Rules};
use cacumen_core::read::lenient::commonest;
use cacumen_core::{Error, Result, bad_input};

/// The length of most games.
const USUAL_LENGTH: usize = 4;

pub(super) fn clue(
    rules: &Rules,
    line: u64,
    parsed: &Parsed,
    b: Option<Side>,
    omits_zeros: bool,
) -> Result<Clue> {
    let guess = || rules.write(&parsed.guess);
    let (bulls, cows) = parsed.reply.counts(b, omits_zeros).ok_or_else(|| match parsed.reply {
        Written::Zero => no_reply(&format!("{} 0", guess())),
        _ => bad_input!(
            Ambiguous,
            "B counts cows in 1A2B but bulls in 1B2C‖; write both counts, or give ‹from_format› ab or bc",
            "B cuenta vacas en 1A2B pero toros en 1B2C‖; escribe los dos recuentos, o indica ‹from_format› ab o bc"
        ),
    })?;
    if matches!(parsed.reply, Written::Digits(1, _)) && rules.length >= 10 {
        let guess = guess();
        return Err(bad_input!(
            Ambiguous,
            "the number after `{guess}` could be one count or two; write two, with a space",
            "el número tras `{guess}` puede ser un recuento o dos; escribe dos, con un espacio"
        ));
    }
    let pattern = if let Written::Pattern(pattern) = parsed.reply { Some(pattern) } else { None };
    let matches = if let Written::Total(total) = parsed.reply { Some(total) } else { None };
    let clue = Clue { line, guess: parsed.guess, bulls, cows, matches, pattern };
    if rules.is_wordle() && pattern.is_none() {
        return Err(pattern::unmarked(&clue.write(rules)));
    }
    if rules.is_wordle() && clue.guess.wildcards() > 0 {
        return Err(bad_input!(
            Unsupported,
            "under Wordle's scoring a guess cannot have a forgotten symbol",
            "con la puntuación de Wordle un intento no puede tener símbolos olvidados"
        ));
    }
    clue.validate(rules).map(|()| clue)
}

/// Takes dashes and stars for wildcards or for punctuation, as the length of the game shows.
pub(super) fn choose_guesses(draft: &Draft, clues: &mut [(u64, Parsed)]) {
    let plain = clues.iter().filter(|(_, parsed)| parsed.other_guess.is_none());
    let lengths: Vec<usize> = plain.map(|(_, parsed)| parsed.guess.len()).collect();
    // No one forgets the same end of every guess. A lone guess is left as it is if that is as usual.
    let is_punctuated = |(_, parsed): &(u64, Parsed)| {
        let is_shorter = |other: Code| other.wildcards() == 0 && other.len() < parsed.guess.len();
        parsed.guess.wildcards() > 0 && parsed.other_guess.is_some_and(is_shorter)
    };
    let is_evident =
        |(_, first): &&(u64, Parsed)| clues.len() > 1 || first.guess.len() != USUAL_LENGTH;
    let all_punctuated =
        clues.first().filter(is_evident).filter(|_| clues.iter().all(is_punctuated));
    let length = draft
        .stated_length()
        .or(usual_length(&lengths))
        .or(all_punctuated.and_then(|(_, parsed)| Some(parsed.other_guess?.len())));
    for (_, parsed) in clues {
        let fitting = parsed
            .other_guess
            .filter(|other| Some(other.len()) == length && other.len() != parsed.guess.len());
        parsed.guess = fitting.unwrap_or(parsed.guess);
    }
}

/// The puzzle of these clues. An error names the clue's line if it is `placed` on one of its own.
pub(super) fn puzzle(
    draft: &Draft,
    format: Format,
    mut clues: Vec<(u64, Parsed)>,
    placed: bool,
) -> Result<Puzzle> {
    let at = |line: u64| move |error: Error| if placed { error.at_line(line) } else { error };
    choose_guesses(draft, &mut clues);
    drop_row_numbers(draft, &mut clues).map_err(at(clues.first().map_or(1, |clue| clue.0)))?;
    let mut guesses: Vec<Code> = clues.iter().map(|(_, parsed)| parsed.guess).collect();
    // The commonest length is the game's, so that an error names the odd clue.
    let length = usual_length(&guesses.iter().map(|guess| guess.len()).collect::<Vec<_>>());
    guesses.sort_by_key(|guess| Some(guess.len()) != length);
    let mut rules = draft.settle(&guesses)?;
    rules.may_have_repeats = !rules.repeats && draft.leaves_repeats_open() && !clues.is_empty();

    let named = clues.iter().filter_map(|(_, parsed)| match parsed.reply {
        Written::Named { b, .. } => Some(b),
        _ => None,
    });
    let omits_zeros = named.clone().next().is_some() || format != Format::Auto;
    let mut shown = named.flatten();
    let b = match format {
        Format::Ab => Some(Side::Cows),
        Format::Bc => Some(Side::Bulls),
        Format::Auto => shown.next().filter(|&first| shown.all(|other| other == first)),
    };
    let clues = clues
        .iter()
        .map(|(line, parsed)| clue(&rules, *line, parsed, b, omits_zeros).map_err(at(*line)));
    Ok(Puzzle { clues: clues.collect::<Result<_>>()?, rules })
}

/// Deals with rows such as `1,5,6,7,8,0,2` whose first fields count 1, 2, 3, …
fn drop_row_numbers(draft: &Draft, clues: &mut [(u64, Parsed)]) -> Result<()> {
    let counted = clues.iter().zip(1..).all(|((_, parsed), row)| parsed.number == Some(row));
    let Some(found) = clues.first().map(|(_, parsed)| parsed.guess.len()).filter(|_| counted)
    else {
        return Ok(());
    };
    match draft.stated_length() {
        Some(length) if length + 1 == found => {
            clues.iter_mut().for_each(|(_, parsed)| parsed.guess = Code::new(&parsed.guess[1..]));
            Ok(())
        }
        None if clues.len() >= 3 => Err(bad_input!(
            Ambiguous,
            "the first column could number the rows or belong to the guesses‖; give ‹length›",
            "la primera columna puede numerar las filas o ser parte de los intentos‖; indica ‹length›"
        )),
        _ => Ok(()),
    }
}

/// The commonest length of these guesses, and of equals the greatest.
fn usual_length(lengths: &[usize]) -> Option<usize> {
    let mut lengths = lengths.to_vec();
    lengths.sort_unstable();
    commonest(lengths.into_iter())
}
