//! Frozen: generator 1. Draw an answer, then clues until only it fits, and keep the riddle if
//! it has the level asked for.
//!
//! Every draw and every branch here decides which riddle a seed gives. It may get faster, but any
//! other change is a new version.

use cacumen_core::{Control, Date, Lang, Result, Seed, Stream, no_answer};

use super::generator::{Batch, Generator};
use super::options::GenerateOptions;
use crate::clue::Clue;
use crate::code::Code;
use crate::deduce::{Deducer, Set};
use crate::level::Level;
use crate::puzzle::Puzzle;
use crate::riddle::Riddle;
use crate::rules::Rules;

/// The attempts for one riddle, times the codes of the game.
const MAX_WORK: u64 = 1 << 30;
const MAX_ATTEMPTS: u64 = 20_000;
/// The guesses drawn in one attempt.
const MAX_DRAWS: usize = 400;
/// The most clues drawn in one attempt.
const MAX_CLUES: usize = 64;
const LABEL: &str = "bulls riddle";

/// Takes the request, or says why generator 1 cannot serve it.
pub(super) fn accept(options: &GenerateOptions) -> Result<Box<dyn Generator>> {
    Ok(Box::new(Request::new(options)?))
}

impl Generator for Request {
    fn batch(self: Box<Self>, seed: &str, n: u64, control: &Control) -> Result<Batch> {
        let seed = Seed::from_text(seed);
        Ok(Box::new(Riddles { request: *self, seed, left: 0..n, control: control.clone() }))
    }

    fn daily(self: Box<Self>, series: &str, date: Date, control: &Control) -> Result<Riddle> {
        self.make(Seed::from_day(series, date).derive(LABEL, 0), control)
    }
}

/// The riddles of one seed that are still to come.
struct Riddles {
    request: Request,
    seed: Seed,
    left: std::ops::Range<u64>,
    control: Control,
}

impl Iterator for Riddles {
    type Item = Result<Riddle>;

    fn next(&mut self) -> Option<Self::Item> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        let seed = self.seed.derive(LABEL, self.left.nth(skipped)?);
        Some(self.request.make(seed, &self.control).inspect_err(|_| self.left = 0..0))
    }
}

/// Checked options.
struct Request {
    deducer: Deducer,
    level: Level,
    lang: Lang,
}

impl Request {
    fn new(options: &GenerateOptions) -> Result<Self> {
        // Every option is named, so that a new one does not compile until it is refused here.
        let GenerateOptions { level, generator: _, lang, ref rules } = *options;
        let rules = Rules::new(rules)?;
        let codes = rules.codes()?;
        Ok(Self { deducer: Deducer::new(rules, codes), level, lang })
    }

    fn make(&self, seed: Seed, control: &Control) -> Result<Riddle> {
        let rules = &self.deducer.rules;
        let level = self.level;
        // Each level has its own stream, so that one day's levels do not share an answer.
        let mut stream = seed.derive(level.name(), 0).stream();
        let attempts = (MAX_WORK / rules.size()).min(MAX_ATTEMPTS);
        for _ in 0..attempts {
            control.check()?;
            let answer = rules.draw(&mut stream);
            if let Some(clues) = self.attempt(&answer, &mut stream) {
                let riddle =
                    Riddle::new(Puzzle { rules: rules.clone(), clues }, &answer, level, self.lang);
                return Ok(Riddle { generator: Some(1), ..riddle });
            }
        }
        Err(no_answer!(
            TooRare,
            lang => "found no {} riddle for these rules in {attempts} attempts; try another level or another size of game",
            "no salió ningún acertijo de nivel {} con estas reglas en {attempts} intentos; prueba otro nivel u otro tamaño de juego",
            level.title(lang).to_lowercase()
        ))
    }

    /// Draws clues until one code is left, drops the spare ones, and grades the rest.
    fn attempt(&self, answer: &Code, stream: &mut Stream) -> Option<Vec<Clue>> {
        let deducer = &self.deducer;
        let rules = &self.deducer.rules;
        let mut guesses = Vec::new();
        let mut sets = Vec::<Set>::new();
        let mut left = deducer.everything.clone();
        let mut open = deducer.everything.clone();
        for _ in 0..MAX_DRAWS {
            if left.len() == 1 || sets.len() == MAX_CLUES {
                break;
            }
            let guess = rules.draw(stream);
            if guess == *answer {
                continue;
            }
            let fitting = deducer.fitting(&guess, rules.reply(answer, &guess));
            let narrowed = left.and(&fitting);
            // Few random riddles are easy, so each clue of an easy one must tell something alone.
            if narrowed == left || self.level == Level::Easy && !deducer.step(&mut open, &fitting) {
                continue;
            }
            left = narrowed;
            guesses.push(guess);
            sets.push(fitting);
            if self.level == Level::Easy {
                deducer.singly(&mut open, &sets);
            }
        }
        if left.len() != 1 {
            return None;
        }
        for index in (0..sets.len()).rev() {
            if deducer.solutions(sets[..index].iter().chain(&sets[index + 1..])).len() == 1 {
                sets.remove(index);
                guesses.remove(index);
            }
        }
        if sets.is_empty() || deducer.level(&sets) != self.level {
            return None;
        }
        stream.shuffle(&mut guesses);
        Some(
            guesses
                .iter()
                .zip(1..)
                .map(|(guess, line)| Clue::new(line, *guess, rules.reply(answer, guess)))
                .collect(),
        )
    }
}
