//! Frozen: generator 2, for Wordle's scoring. Draw an answer, then clues until only it fits, and
//! keep the riddle if it has the level asked for.
//!
//! Every draw and every branch here decides which riddle a seed gives. It may get faster, but any
//! other change is a new version.

use cacumen_core::{Control, Date, Lang, Result, Seed, Stream, bad_input, no_answer};

use super::generator::{Batch, Generator};
use super::options::GenerateOptions;
use crate::clue::Clue;
use crate::code::Code;
use crate::level::Level;
use crate::puzzle::Puzzle;
use crate::riddle::Riddle;
use crate::rules::Rules;

/// The attempts for one riddle, times the codes of the game.
const MAX_WORK: u64 = 1 << 28;
const MAX_ATTEMPTS: u64 = 2000;
/// The guesses drawn in one attempt.
const MAX_DRAWS: usize = 400;
/// The most clues drawn in one attempt.
const MAX_CLUES: usize = 64;
const LABEL: &str = "bulls marked riddle";

/// Takes the request, or says why generator 2 cannot serve it.
pub(super) fn accept(options: &GenerateOptions) -> Result<Box<dyn Generator>> {
    // Every option is named, so that a new one does not compile until it is refused here.
    let GenerateOptions { level, generator: _, lang, ref rules } = *options;
    let rules = Rules::new(rules)?;
    let codes = rules.codes()?;
    if !rules.is_wordle() {
        return Err(bad_input!(
            UnknownVersion,
            "there is no generator 2 for this scoring‖: it makes riddles only for ‹scoring› wordle",
            "no existe el generador 2 para esta puntuación‖: solo hace acertijos con ‹scoring› wordle"
        ));
    }
    Ok(Box::new(Request { rules, codes, level, lang }))
}

/// Checked options.
struct Request {
    rules: Rules,
    codes: Vec<Code>,
    level: Level,
    lang: Lang,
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

impl Request {
    fn make(&self, seed: Seed, control: &Control) -> Result<Riddle> {
        let rules = &self.rules;
        let level = self.level;
        let mut stream = seed.derive(level.name(), 0).stream();
        let attempts = (MAX_WORK / rules.size()).min(MAX_ATTEMPTS);
        for _ in 0..attempts {
            control.check()?;
            let answer = rules.draw(&mut stream);
            if let Some(clues) = self.attempt(&answer, &mut stream) {
                let puzzle = Puzzle { rules: rules.clone(), clues };
                let riddle = Riddle::new(puzzle, &answer, level, self.lang);
                return Ok(Riddle { generator: Some(2), ..riddle });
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
        let rules = &self.rules;
        let mut clues = Vec::new();
        let mut left = self.codes.clone();
        for _ in 0..MAX_DRAWS {
            if left.len() == 1 || clues.len() == MAX_CLUES {
                break;
            }
            let guess = rules.draw(stream);
            let before = left.len();
            let clue = Clue::answered(0, guess, rules.feedback(answer, &guess));
            // Few random clues show many positions, so each clue of an easy riddle shows one.
            let is_too_shy = self.level == Level::Easy && clue.bulls == Some(0);
            clues.push(clue);
            if guess != *answer && !is_too_shy && Level::of_marks(rules, &clues) >= self.level {
                left.retain(|code| clue.holds(rules, code));
            }
            if left.len() == before {
                clues.pop();
            }
        }
        if left.len() != 1 {
            return None;
        }
        for index in (0..clues.len()).rev() {
            let spared = clues.remove(index);
            let fits = |code: &Code| clues.iter().all(|clue| clue.holds(rules, code));
            if self.codes.iter().any(|code| code != answer && fits(code)) {
                clues.insert(index, spared);
            }
        }
        if clues.is_empty() || Level::of_marks(rules, &clues) != self.level {
            return None;
        }
        stream.shuffle(&mut clues);
        Some(clues.into_iter().zip(1..).map(|(clue, line)| Clue { line, ..clue }).collect())
    }
}
