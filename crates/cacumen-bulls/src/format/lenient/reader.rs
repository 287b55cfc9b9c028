//! Gathers the clue lines of a text into one puzzle, or reads a batch of whole ones.

use super::clue::{Grammar, Parsed};
use super::detect::{self, Kind};
use super::header::Header;
use super::wrapped::with_next_line;
use super::{settle, shared};
use crate::code::Scoring;
use crate::format::Format;
use crate::format::strict::{pattern, sentence};
use crate::id;
use crate::options::RulesOptions;
use crate::puzzle::{MAX_CLUES, Puzzle, check_room};
use crate::rules::Draft;
use crate::text::fields;
use cacumen_core::read::lenient::beside;
use cacumen_core::read::table::Table;
use cacumen_core::read::{InputLine, Passing, Scanner};
use cacumen_core::text::{excerpt, is_damaged, not_utf8};
use cacumen_core::{Error, Record, Result, bad_input};
use std::io::Read;
use std::sync::Arc;

/// The longest line that is searched for an ID or for several clues.
const MAX_PUZZLE_BYTES: usize = 1 << 16;

/// The puzzles of a stream, as [`read`](crate::read) describes them.
pub(crate) fn puzzles<'a, R: Read + Send + 'a>(
    source: R,
    rules: &RulesOptions,
    format: Format,
    passing: Passing,
) -> impl Iterator<Item = Result<Record<Puzzle>>> + Send + use<'a, R> {
    let reader = Draft::new(rules).map(|draft| Reader {
        scanner: Scanner::new(source, Passing { strict: false, ..passing }),
        is_strict: passing.strict,
        draft,
        format,
        header: None,
        clues: Vec::new(),
        prose: Vec::new(),
        state: State::Clues,
    });
    let failure = reader.as_ref().err().cloned();
    failure.map(Err).into_iter().chain(reader.into_iter().flatten())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// The lines so far are clues of one puzzle, which any bad line spoils.
    Clues,
    /// Each line is a whole puzzle, and a bad one spoils only itself.
    Batch,
    Ended,
}

struct Reader<'a> {
    scanner: Scanner<'a, Puzzle>,
    is_strict: bool,
    draft: Draft,
    format: Format,
    header: Option<Header>,
    clues: Vec<(u64, Parsed)>,
    /// What was passed over as prose, to be looked at again once the guesses' length is known.
    prose: Vec<Arc<InputLine>>,
    state: State,
}

impl Iterator for Reader<'_> {
    type Item = Result<Record<Puzzle>>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(item) = self.scanner.ready() {
                return Some(item);
            }
            let outcome = match (
                self.state,
                (self.state != State::Ended).then(|| self.scanner.front()).flatten(),
            ) {
                (State::Clues, None) => self.finish(),
                (_, None) => return None,
                (_, Some(Err(error))) => Err(error),
                (_, Some(Ok(line))) => self.group(&line).map_err(|error| {
                    self.scanner.take(1);
                    error.at_line(line.number)
                }),
            };
            if let Err(error) = outcome {
                self.scanner.fail(error);
                if self.state == State::Clues {
                    self.state = if self.is_above_batch() { State::Batch } else { State::Ended };
                }
            }
        }
    }
}

impl Reader<'_> {
    /// Accounts for `line`, and for a reply on the line after it. On an error it takes nothing.
    fn group(&mut self, line: &Arc<InputLine>) -> Result<()> {
        if line.text.len() > MAX_PUZZLE_BYTES {
            return Grammar::of(&self.draft).parse(&line.text).map(drop);
        }
        if self.is_strict && is_damaged(&line.text) {
            return Err(not_utf8());
        }
        if shared::is_heading(&line.text, self.draft.scoring() == Scoring::Wordle) {
            self.check_passing(line)?;
            self.scanner.pass_comment(false);
            return Ok(());
        }
        let written = detect::uncommented(&line.text, &Grammar::of(&self.draft));
        let rewritten = self.as_shared(written);
        let (text, taken) = rewritten.as_ref().map_or((written, 1), |(text, lines)| (text, *lines));
        self.notice_pattern(text)?;
        let grammar = Grammar::of(&self.draft);
        let (parsed, lines) = match (detect::kind(text, &grammar), &self.header) {
            _ if taken > 1 => (grammar.parse(text)?, taken),
            (Kind::Empty, _) if written.len() < line.text.len() => {
                let comment = line.text.trim_start_matches(['#', '/', ' ']);
                // NumPy writes a header as a comment.
                if let Some(header) = Header::parse(comment).filter(|_| {
                    self.clues.is_empty()
                        && comment.contains([',', ';', '\t'])
                        && !comment.contains(", ")
                }) {
                    self.header = Some(header);
                    self.scanner.take(1);
                    return Ok(());
                }
                let is_clue =
                    matches!(detect::kind(comment, &grammar), Kind::Id | Kind::Joined | Kind::Clue)
                        || self
                            .header
                            .as_ref()
                            .is_some_and(|header| header.clue(comment, &grammar).is_ok());
                self.check_passing(line)?;
                self.scanner.pass_comment(is_clue);
                return Ok(());
            }
            (Kind::Empty, _) => {
                self.scanner.skip(1);
                return Ok(());
            }
            (kind @ Kind::Id, _) | (kind @ Kind::Joined, None) => {
                return self.whole(line, text, kind);
            }
            (Kind::Header, _) => {
                self.header = Header::parse(text);
                self.scanner.take(1);
                return Ok(());
            }
            (_, Some(header)) => (header.clue(text, &grammar)?, 1),
            (Kind::Pattern, _) => return Err(scored_otherwise(text)),
            (kind, None) => match (with_next_line(&mut self.scanner, text, &grammar), kind) {
                (Some((parsed, lines)), _) => (parsed?, lines),
                (None, Kind::Clue) => (grammar.parse(text)?, 1),
                (None, _) => return self.prose(line, text),
            },
        };
        if self.state == State::Batch {
            return Err(mixed());
        }
        if let Some(between) = self
            .prose
            .last()
            .filter(|prose| self.clues.last().is_some_and(|last| last.0 < prose.number))
        {
            return Err(stray(between));
        }
        check_room(self.clues.len())?;
        self.clues.push((line.number, parsed));
        self.scanner.take(lines);
        Ok(())
    }

    /// Whether the bad line just taken was the first of a batch, as whole puzzles soon after it show.
    fn is_above_batch(&mut self) -> bool {
        const NEAR: usize = 8;
        let grammar = Grammar::of(&self.draft);
        let is_whole = |line: Arc<InputLine>| {
            line.text.len() <= MAX_PUZZLE_BYTES
                && matches!(detect::kind(&line.text, &grammar), Kind::Id | Kind::Joined)
        };
        self.clues.is_empty() && (0..NEAR).map_while(|at| self.scanner.peek(at)).any(is_whole)
    }

    /// A clue of Wordle in its usual order, and how many lines it takes, if it was shared otherwise.
    fn as_shared(&mut self, text: &str) -> Option<(String, usize)> {
        let is_wordle = self.draft.scoring() == Scoring::Wordle;
        let has_square_symbols = self.draft.alphabet.names().concat().contains(pattern::is_square);
        if self.header.is_some() || has_square_symbols {
            return None;
        }
        if let Some(clue) = shared::in_order(text, is_wordle) {
            return Some((clue, 1));
        }
        // A batch may come down a pipe a line at a time, so it is not read ahead.
        let may_wrap =
            matches!(detect::kind(text, &Grammar::of(&self.draft)), Kind::Prose | Kind::Header);
        let below = may_wrap.then(|| self.scanner.peek(1))??;
        shared::with_marks_below(text, &below.text, is_wordle).map(|clue| (clue, 2))
    }

    /// Lets the first clue settle what the options leave open: squares imply Wordle's scoring,
    /// and a word its letters.
    fn notice_pattern(&mut self, text: &str) -> Result<()> {
        let (guess, reply) = pattern::split(text);
        let is_first = self.state == State::Clues && self.clues.is_empty();
        if !is_first {
            return Ok(());
        }
        let is_symbols = || self.draft.alphabet.read(reply).is_ok();
        if self.draft.scoring() == Scoring::Standard && pattern::has_squares(text) && !is_symbols()
        {
            self.draft.score_by_position();
        }
        let marked = fields(guess).last().filter(|_| pattern::marks(reply).is_some());
        marked.map_or(Ok(()), |guess| self.draft.meet(guess))
    }

    fn check_passing(&self, line: &InputLine) -> Result<()> {
        if self.is_strict { Err(cacumen_core::read::passed_over(line)) } else { Ok(()) }
    }

    /// A title or a closing question. Anything that may be a damaged clue is an error.
    fn prose(&mut self, line: &Arc<InputLine>, text: &str) -> Result<()> {
        let below = Table::first_row(&mut self.scanner).filter(|_| self.clues.is_empty());
        if let Some(error) = below.and_then(|below| Header::misunderstood(text, &below)) {
            return Err(error);
        }
        let grammar = Grammar::of(&self.draft);
        if self.state == State::Batch || !grammar.is_prose(text) {
            return grammar.parse(text).map(drop);
        }
        self.check_passing(line)?;
        if self.prose.len() == MAX_CLUES {
            return Err(stray(&self.prose[0]));
        }
        self.prose.push(Arc::clone(line));
        self.scanner.pass(sentence::has_verdict(text));
        Ok(())
    }

    /// A line that holds an ID or several clues.
    fn whole(&mut self, line: &InputLine, text: &str, kind: Kind) -> Result<()> {
        if !self.clues.is_empty() {
            return Err(mixed());
        }
        self.state = State::Batch;
        let (extra, puzzle) = match detect::id_in(text).filter(|_| kind == Kind::Id) {
            Some(id) if text.starts_with('{') => (String::new(), id::puzzle(id, &self.draft)?),
            Some(id) => (beside(line, id), id::puzzle(id, &self.draft)?),
            None => {
                let clues = Grammar::of(&self.draft).joined(text).unwrap_or_default();
                check_room(clues.len().saturating_sub(1))?;
                (
                    String::new(),
                    settle::puzzle(&self.draft, self.format, (1..).zip(clues).collect(), false)?,
                )
            }
        };
        self.scanner.take(1);
        self.scanner.emit(line.number, extra, Ok(puzzle));
        Ok(())
    }

    /// Adds the one puzzle of all the clue lines.
    fn finish(&mut self) -> Result<()> {
        let clues = std::mem::take(&mut self.clues);
        let first = clues.first().map(|clue| clue.0);
        let is_worded = clues.iter().any(|(_, parsed)| parsed.is_worded);
        let puzzle = settle::puzzle(&self.draft, self.format, clues, true)?;
        let grammar = Grammar::of(&self.draft);
        let is_clue = |line: &&Arc<InputLine>| {
            first.is_none() || grammar.holds_guess(&line.text, puzzle.rules.length)
        };
        if let Some(line) = self.prose.iter().find(is_clue) {
            return Err(grammar
                .parse(&line.text)
                .map_or_else(|error| error, |_| stray(line))
                .at_line(line.number));
        }
        if is_worded {
            let clues = puzzle.clues().join(" / ");
            self.scanner.note(bad_input!(
                PassedOver,
                "the clues were read as guess, bulls and cows: {clues}",
                "las pistas se han leído como intento, toros y vacas: {clues}"
            ));
        }
        self.scanner.emit(first.unwrap_or(1), "", Ok(puzzle));
        self.state = State::Ended;
        Ok(())
    }
}

fn stray(line: &InputLine) -> Error {
    let text = excerpt(line.text.trim());
    let error = bad_input!(
        Malformed,
        "`{text}` is not a guess with its bulls and cows; if it is a remark, put # before it",
        "`{text}` no es un intento con sus toros y vacas; si es un comentario, pon # delante"
    );
    error.at_line(line.number)
}

fn scored_otherwise(text: &str) -> Error {
    let text = excerpt(text.trim());
    bad_input!(
        Unsupported,
        "`{text}` has a reply for each position, as Wordle gives‖; add ‹scoring› wordle, or write its bulls and cows",
        "`{text}` trae una respuesta por posición, como en Wordle‖; añade ‹scoring› wordle, o escribe sus toros y vacas"
    )
}

fn mixed() -> Error {
    bad_input!(
        Malformed,
        "write either one clue on each line, or one whole puzzle on each line",
        "escribe una pista en cada línea, o un problema entero en cada línea"
    )
}
