//! What `play` and `assist` share: reading commands, and the events of a game.

use super::{draw, solve};
use crate::common::style::{DIM, GOOD, paint};
use crate::common::{Answer, Context, Source, Status, prose};
use cacumen_bulls::{Puzzle, Score, Solution, SolveOptions, Turn};
use cacumen_core::{Error, Lang, Result, say};
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;
use serde::Serialize;
use std::io::{self, BufRead, IsTerminal, Read};

/// Anything longer is cut, and then refused as too long for a clue.
const MAX_LINE: u64 = 4096;
/// The candidates that a hint lists on a terminal.
const LISTED: usize = 24;

pub enum Command {
    Undo,
    /// Replace the clue with this number.
    Fix(u64, String),
    Hint,
    Help,
    Quit,
    /// A guess or a reply.
    Text(String),
}

/// Reads commands: with line editing on a terminal, else line by line.
pub struct Console {
    editor: Option<DefaultEditor>,
    lang: Lang,
}

impl Console {
    pub fn new(context: &Context) -> Self {
        let editable = context.terminal && io::stdin().is_terminal();
        Self { editor: editable.then(|| DefaultEditor::new().ok()).flatten(), lang: context.lang }
    }

    fn line(&mut self, prompt: &str) -> Result<Option<String>> {
        let name = Source::Stdin.name(self.lang);
        let failed = |cause: io::Error| Error::io(&cause).about(&name);
        let editor_failed = |cause| match cause {
            ReadlineError::Io(cause) => failed(cause),
            other => failed(io::Error::other(other)),
        };
        let Some(editor) = &mut self.editor else {
            let mut stdin = io::stdin().lock();
            let mut bytes = Vec::new();
            stdin.by_ref().take(MAX_LINE).read_until(b'\n', &mut bytes).map_err(failed)?;
            if bytes.len() as u64 == MAX_LINE && !bytes.ends_with(b"\n") {
                stdin.skip_until(b'\n').map_err(failed)?;
            }
            return Ok((!bytes.is_empty()).then(|| String::from_utf8_lossy(&bytes).into_owned()));
        };
        match editor.readline(prompt) {
            Ok(line) => editor.add_history_entry(&line).map(|_| Some(line)).map_err(editor_failed),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(cause) => Err(editor_failed(cause)),
        }
    }

    /// The next command. A word that is also a code of the game is a command only after `:`.
    pub fn read(&mut self, prompt: &str, game: &Puzzle) -> Result<Command> {
        let line = loop {
            let Some(line) = self.line(prompt)? else { return Ok(Command::Quit) };
            let line = line.trim_start_matches('\u{feff}').trim();
            if !line.is_empty() {
                break line.to_owned();
            }
        };
        let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
        if !word.starts_with(':') && game.check_guess(word, false).is_ok() {
            return Ok(Command::Text(line));
        }
        let fix = rest
            .trim()
            .split_once(' ')
            .and_then(|(number, text)| Some((number.parse().ok()?, text)));
        Ok(match (word.trim_start_matches(':').to_lowercase().as_str(), rest, fix) {
            ("undo" | "deshacer", "", _) => Command::Undo,
            ("fix" | "corregir", _, Some((number, text))) => Command::Fix(number, text.to_owned()),
            ("hint" | "pista" | "?", "", _) => Command::Hint,
            ("help" | "ayuda", "", _) | ("fix" | "corregir", ..) => Command::Help,
            ("quit" | "exit" | "salir", "", _) => Command::Quit,
            _ => Command::Text(line),
        })
    }
}

/// Says something that only a person at a terminal needs.
pub fn tell(context: &Context, text: &str) -> Result<()> {
    if context.terminal && !context.json { context.write(format!("{text}\n")) } else { Ok(()) }
}

/// Solves a game in progress, with a progress bar if that takes a while.
pub fn think(game: &Puzzle, options: &SolveOptions, context: &Context) -> Result<Solution> {
    game.solve(options, &context.control(&context.progress(0)))
        .map(|found| solve::with_flags(found, context.lang))
}

/// Prints what the clues leave, the next guess, and why that is a good one.
pub fn hint(game: &Puzzle, solution: &Solution, context: &Context) -> Result<()> {
    let mut solution = solution.clone();
    if let Some(guess) = &solution.next {
        let merit = game.merit(guess, context.lang, &context.control(&context.progress(0)))?;
        if !context.json && !context.terminal {
            merit.iter().for_each(|merit| context.note(merit));
        }
        solution.notes.extend(merit);
    }
    context.print(&Event::Hint(&solution)).map(drop)
}

/// Ends a game with its review. Without a secret that fits, it is not won.
pub fn finish(
    game: &Puzzle,
    secret: Option<String>,
    options: &SolveOptions,
    context: &Context,
) -> Result<Status> {
    let review = game.review(options, &context.control(&context.progress(0)))?;
    context.print(&Event::End {
        won: game.is_won() && secret.is_some(),
        secret,
        guesses: review.len(),
        review,
    })
}

/// One line of a game's output.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event<'a> {
    /// `assist` proposes a guess.
    Guess {
        guess: &'a str,
        count: u64,
        #[serde(skip)]
        solution: &'a Solution,
    },
    /// `play` scores a guess.
    Reply {
        guess: &'a str,
        bulls: u8,
        cows: u8,
        #[serde(skip_serializing_if = "Option::is_none")]
        pattern: Option<&'a str>,
        #[serde(skip)]
        score: &'a Score,
    },
    Hint(&'a Solution),
    /// No code fits the replies given to `assist`.
    Contradiction(&'a Solution),
    End {
        won: bool,
        secret: Option<String>,
        guesses: usize,
        review: Vec<Turn>,
    },
}

impl Answer for Event<'_> {
    fn plain(&self, out: &mut String) {
        match self {
            Self::Guess { guess, .. } => *out += guess,
            Self::Reply { score, .. } => *out += &draw::plain_reply(score),
            Self::Hint(solution) | Self::Contradiction(solution) => solution.plain(out),
            Self::End { won, secret, guesses, review } => {
                *out += &format!("{}; guesses {guesses}", if *won { "won" } else { "unfinished" });
                out.extend(secret.iter().map(|secret| format!("; secret {secret}")));
                let left: Vec<String> = review.iter().map(|turn| turn.after.to_string()).collect();
                out.extend((!left.is_empty()).then(|| format!("; left {}", left.join(", "))));
            }
        }
    }

    fn drawn(&self, out: &mut String, lang: Lang) {
        match self {
            Self::Guess { guess, solution, .. } => {
                let guess = draw::code(guess);
                let count = paint(DIM, format_args!("({})", solve::count(solution, lang)));
                *out += &say!(lang, "Try {guess}  {count}", "Prueba {guess}  {count}");
            }
            Self::Reply { score, .. } => *out += &format!("   {}", draw::reply(score, lang)),
            Self::Hint(solution) if solution.count > LISTED as u64 => {
                let count = solve::count(solution, lang);
                let positions = solve::positions(solution, lang);
                let next = draw::code(solution.next.as_deref().unwrap_or_default());
                *out += &say!(
                    lang,
                    "{count}:\n{positions}\nNext guess: {next}",
                    "{count}:\n{positions}\nSiguiente intento: {next}"
                );
                out.extend(
                    solution.notes.iter().map(|note| format!("\n{}", prose::paragraph(note))),
                );
            }
            Self::Hint(solution) | Self::Contradiction(solution) => solution.drawn(out, lang),
            Self::End { won, secret, guesses, review } => {
                let guesses = draw::counted(*guesses as u64, lang.pick("guess", "intento"));
                let mut lines = Vec::new();
                if *won {
                    lines.push(paint(
                        GOOD,
                        say!(lang, "Cracked in {guesses}.", "Descifrado en {guesses}."),
                    ));
                } else if let Some(secret) = secret.as_deref().map(draw::code) {
                    lines.push(say!(lang, "The secret was {secret}.", "El secreto era {secret}."));
                }
                let width = review.iter().map(|turn| turn.clue.chars().count()).max().unwrap_or(0);
                lines.extend(review.iter().zip(1..).map(|(turn, number)| {
                    format!("  {number:>2}. {:width$}  {}", turn.clue, remark(turn, lang))
                }));
                *out += &lines.join("\n");
            }
        }
    }

    fn status(&self) -> Status {
        Status::answered_if(!matches!(self, Self::End { won: false, .. }))
    }
}

/// How much one guess told.
fn remark(turn: &Turn, lang: Lang) -> String {
    let bound = if turn.exact { "" } else { "≥" };
    let mut text = format!("{:>8} → {:<6}", format!("{bound}{}", turn.before), turn.after);
    text.extend(turn.bits.map(|bits| format!("{bits:>5.2} bits")));
    let mut notes = Vec::new();
    if !turn.possible {
        notes.push(lang.pick("could not win", "no podía ganar").to_owned());
    }
    if let Some(guess) = turn.suggested.as_ref().filter(|guess| !turn.clue.starts_with(*guess)) {
        notes.push(say!(lang, "the method's choice: {guess}", "el método elegía {guess}"));
    }
    text.extend((!notes.is_empty()).then(|| format!("  {}", paint(DIM, notes.join("; ")))));
    text
}
