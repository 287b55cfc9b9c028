//! Reads clues as people write them.

mod header;
mod line;
mod reply;

use std::io::Read;

use cacumen_core::id::{Kind, kind_of};
use cacumen_core::text::Lines;
use cacumen_core::{Record, Result, bad_input};

use self::header::Header;
use self::line::{Grammar, MAX_CLUE_BYTES, Parsed};
pub(crate) use self::reply::{ENGLISH_NUMBERS, SPANISH_NUMBERS};
use self::reply::{Side, Written};
use crate::alphabet::{fields, is_separator};
use crate::clue::Clue;
use crate::code::Code;
use crate::id;
use crate::options::RulesOptions;
use crate::puzzle::{Puzzle, check_room};
use crate::rules::{Draft, Rules};

/// The longest line that is searched for an ID or for several clues.
const MAX_PUZZLE_BYTES: usize = 1 << 16;

cacumen_core::named_enum! {
    /// A notation to assume where the clues do not show it.
    #[derive(Default)]
    pub enum Format: "format" {
        /// Tell from the clues, and refuse them if that is not possible.
        #[default]
        Auto = "auto",
        /// `1A2B`: a lone `B` counts cows.
        Ab = "ab",
        /// `1B2C`, or black and white pegs: a lone `B` counts bulls.
        Bc = "bc",
    }
}

/// The puzzles of a stream, as [`read`](crate::read) describes them.
pub(crate) fn puzzles<'a, R: Read + Send + 'a>(
    source: R,
    rules: &RulesOptions,
    format: Format,
) -> impl Iterator<Item = Result<Record<Puzzle>>> + Send + use<'a, R> {
    let (mut reader, mut failure) = match Draft::new(rules) {
        Ok(draft) => (Some(Reader::new(draft, format)), None),
        Err(error) => (None, Some(error)),
    };
    let mut lines = Lines::new(source);
    std::iter::from_fn(move || {
        while let Some(line) = reader.as_ref().and_then(|_| lines.next_line()) {
            let reader = reader.as_mut()?;
            match line.and_then(|line| {
                reader.take(line.number, line.text).map_err(|error| error.at_line(line.number))
            }) {
                Ok(None) => {}
                Ok(Some(record)) => return Some(Ok(record)),
                // A bad clue spoils its puzzle, but a bad line of a batch spoils only itself.
                Err(error) if reader.is_batch => return Some(Err(error)),
                Err(error) => {
                    reader.failure.get_or_insert(error);
                }
            }
            if reader.failure.is_some() {
                break;
            }
        }
        failure.take().map(Err).or_else(|| reader.take()?.finish().transpose())
    })
}

/// Reads one clue of a game whose rules are known; or, with `guess`, just a reply.
pub(crate) fn clue(rules: &Rules, line: u64, text: &str, guess: Option<&str>) -> Result<Clue> {
    let mut lines = Lines::new(text.as_bytes());
    let text = lines.next_line().transpose()?.map_or(String::new(), |line| line.text.to_owned());
    if lines.next_line().is_some() {
        return Err(bad_input!(Malformed, "a clue is one line", "una pista es una sola línea"));
    }
    let parsed = match guess.zip(reply::parse(&text)) {
        Some((guess, reply)) => Parsed { guess: rules.read(guess)?, reply, number: None },
        None => Grammar { alphabet: &rules.alphabet, length: Some(rules.length) }.parse(&text)?,
    };
    settle(rules, line, &parsed, None, true)
}

fn settle(
    rules: &Rules,
    line: u64,
    parsed: &Parsed,
    b: Option<Side>,
    omits_zeros: bool,
) -> Result<Clue> {
    let guess = || rules.write(&parsed.guess);
    let (bulls, cows) = parsed.reply.counts(b, omits_zeros).ok_or_else(|| match parsed.reply {
        Written::Zero => line::no_reply(&format!("{} 0", guess())),
        _ => bad_input!(
            Ambiguous,
            "B counts cows in 1A2B but bulls in 1B2C; write both counts, or give ‹from_format› ab or bc",
            "B cuenta vacas en 1A2B pero toros en 1B2C; escribe los dos recuentos, o indica ‹from_format› ab o bc"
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
    let clue = Clue { line, guess: parsed.guess, bulls, cows };
    clue.validate(rules).map(|()| clue)
}

struct Reader {
    draft: Draft,
    format: Format,
    header: Option<Header>,
    clues: Vec<(u64, Parsed)>,
    /// Why the first line taken for a title is no clue, in case no clue follows.
    title: Option<cacumen_core::Error>,
    failure: Option<cacumen_core::Error>,
    is_batch: bool,
}

impl Reader {
    fn new(draft: Draft, format: Format) -> Self {
        Self {
            draft,
            format,
            header: None,
            clues: Vec::new(),
            title: None,
            failure: None,
            is_batch: false,
        }
    }

    fn grammar(&self) -> Grammar<'_> {
        Grammar { alphabet: &self.draft.alphabet, length: self.draft.stated_length() }
    }

    /// Takes in a line, and gives the puzzle if the line is a whole one.
    fn take(&mut self, number: u64, text: &str) -> Result<Option<Record<Puzzle>>> {
        if text.len() > MAX_PUZZLE_BYTES {
            return self.grammar().parse(text).map(|_| None);
        }
        let is_first = self.clues.is_empty() && !self.is_batch && text.len() <= MAX_CLUE_BYTES;
        if is_first
            && self.grammar().parse(text).is_err()
            && let Some(header) = Header::parse(text).filter(|_| !text.starts_with("# "))
        {
            self.header = Some(header);
            return Ok(None);
        }
        let text = self.uncommented(text);
        if text.chars().all(|c| is_separator(c) || "-+_*`~".contains(c)) {
            return Ok(None);
        }
        if let Some(record) = self.whole(number, text)? {
            return Ok(Some(record));
        }
        let row = self.header.as_ref().map(|header| header.clue(text)).transpose()?.flatten();
        match self.grammar().parse(row.as_deref().unwrap_or(text)) {
            Ok(_) if self.is_batch => Err(mixed()),
            Ok(parsed) => check_room(self.clues.len()).map(|()| {
                self.clues.push((number, parsed));
                None
            }),
            Err(error) if is_first && row.is_none() && self.grammar().is_title(text) => {
                self.title.get_or_insert(error.at_line(number));
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    /// Cuts a comment off, but not the `#1` that numbers a clue.
    fn uncommented<'t>(&self, text: &'t str) -> &'t str {
        let text =
            text.split("//").next().filter(|_| !text.contains("://")).unwrap_or(text).trim_end();
        let numbering = |start: usize| {
            let after = text[start + 1..].trim_start_matches(|c: char| c.is_ascii_digit());
            (1..=2).contains(&(text.len() - start - 1 - after.len()))
                && !text[..start].contains(|c: char| c.is_ascii_digit())
                && self
                    .grammar()
                    .parse(after.split('#').next().unwrap_or(after).trim_start_matches('.'))
                    .is_ok_and(|parsed| parsed.reply.is_clear())
        };
        text.match_indices('#')
            .take(2)
            .find(|(start, _)| !numbering(*start))
            .map_or(text, |(start, _)| &text[..start])
    }

    /// The puzzle on a line that holds an ID or several clues.
    fn whole(&mut self, number: u64, text: &str) -> Result<Option<Record<Puzzle>>> {
        let found =
            fields(text).find(|field| kind_of(field) == Some(Kind::Bulls) && field.len() > 12);
        let joined = || {
            let parts = |joint| text.split(joint).filter(|part| !part.trim().is_empty());
            ['/', ';', '|', ','].into_iter().filter(|&joint| text.contains(joint)).find_map(
                |joint| {
                    let clue = |part| {
                        self.grammar().parse(part).ok().filter(|parsed| parsed.reply.is_clear())
                    };
                    let clues: Vec<(u64, Parsed)> = (1..)
                        .zip(parts(joint))
                        .map(|(line, part)| Some((line, clue(part)?)))
                        .collect::<Option<_>>()?;
                    (clues.len() > 1 && clues[0].1.guess.len() == clues[1].1.guess.len())
                        .then_some(clues)
                },
            )
        };
        let (extra, puzzle) = match (found, self.header.is_none().then(joined).flatten()) {
            (Some(id), _) => {
                let extra =
                    if text.starts_with('{') { String::new() } else { text.replacen(id, "", 1) };
                (extra.trim_matches(is_separator).to_owned(), id::puzzle(id, &self.draft))
            }
            (None, Some(clues)) => (
                String::new(),
                check_room(clues.len() - 1).and_then(|()| self.puzzle(clues, false)),
            ),
            (None, None) => return Ok(None),
        };
        if !self.clues.is_empty() {
            return Err(mixed());
        }
        self.is_batch = true;
        Ok(Some(Record::new(number, extra, puzzle?)))
    }

    fn finish(mut self) -> Result<Option<Record<Puzzle>>> {
        let clues = std::mem::take(&mut self.clues);
        match (self.failure.take(), self.title.take()) {
            (Some(error), _) => Err(error),
            _ if self.is_batch => Ok(None),
            (_, Some(error)) if clues.is_empty() => Err(error),
            _ => {
                let line = clues.first().map_or(1, |clue| clue.0);
                Ok(Some(Record::new(line, "", self.puzzle(clues, true)?)))
            }
        }
    }

    /// Settles the rules and the notation from all clues together. Errors name the clue's line
    /// if it is `placed` on one of its own.
    fn puzzle(&self, mut clues: Vec<(u64, Parsed)>, placed: bool) -> Result<Puzzle> {
        let at = |line: u64| {
            move |error: cacumen_core::Error| if placed { error.at_line(line) } else { error }
        };
        self.drop_row_numbers(&mut clues).map_err(at(clues.first().map_or(1, |clue| clue.0)))?;
        let mut guesses: Vec<Code> = clues.iter().map(|(_, parsed)| parsed.guess).collect();
        // The commonest length is the game's, so that an error names the odd clue.
        let votes =
            |length: usize| clues.iter().filter(|(_, parsed)| parsed.guess.len() == length).count();
        guesses.sort_by_cached_key(|guess| std::cmp::Reverse((votes(guess.len()), guess.len())));
        let rules = self.draft.settle(&guesses)?;

        let named = clues.iter().filter_map(|(_, parsed)| match parsed.reply {
            Written::Named { b, .. } => Some(b),
            _ => None,
        });
        let omits_zeros = named.clone().next().is_some() || self.format != Format::Auto;
        let mut shown = named.flatten();
        let b = match self.format {
            Format::Ab => Some(Side::Cows),
            Format::Bc => Some(Side::Bulls),
            Format::Auto => shown.next().filter(|&first| shown.all(|other| other == first)),
        };
        let clues = clues
            .iter()
            .map(|(line, parsed)| settle(&rules, *line, parsed, b, omits_zeros).map_err(at(*line)));
        Ok(Puzzle { clues: clues.collect::<Result<_>>()?, rules })
    }

    /// Deals with rows such as `1,5,6,7,8,0,2` whose first fields count 1, 2, 3, …
    fn drop_row_numbers(&self, clues: &mut [(u64, Parsed)]) -> Result<()> {
        let counted = self.header.is_none()
            && clues.iter().zip(1..).all(|((_, parsed), row)| parsed.number == Some(row));
        let Some(found) = clues.first().map(|(_, parsed)| parsed.guess.len()).filter(|_| counted)
        else {
            return Ok(());
        };
        match self.draft.stated_length() {
            Some(length) if length + 1 == found => {
                clues
                    .iter_mut()
                    .for_each(|(_, parsed)| parsed.guess = Code::new(&parsed.guess[1..]));
                Ok(())
            }
            None if clues.len() >= 3 => Err(bad_input!(
                Ambiguous,
                "the first column could number the rows or belong to the guesses; give ‹length›",
                "la primera columna puede numerar las filas o ser parte de los intentos; indica ‹length›"
            )),
            _ => Ok(()),
        }
    }
}

fn mixed() -> cacumen_core::Error {
    bad_input!(
        Malformed,
        "write either one clue on each line, or one whole puzzle on each line",
        "escribe una pista en cada línea, o un problema entero en cada línea"
    )
}
