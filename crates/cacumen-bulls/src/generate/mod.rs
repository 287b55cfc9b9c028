//! Makes riddles. Every draw and every branch here is part of what a seed promises.

use cacumen_core::{Control, Date, Lang, Result, Seed, Stream, no_answer, options};

use crate::clue::Clue;
use crate::code::Code;
use crate::deduce::{Deducer, Set};
use crate::id::MAX_CLUES;
use crate::level::Level;
use crate::options::RulesOptions;
use crate::puzzle::Puzzle;
use crate::riddle::Riddle;
use crate::rules::Rules;

/// The attempts for one riddle, times the codes of the game.
const MAX_WORK: u64 = 1 << 30;
const MAX_ATTEMPTS: u64 = 20_000;
/// The guesses drawn in one attempt.
const MAX_DRAWS: usize = 400;
const LABEL: &str = "bulls riddle";

options! {
    /// What kind of riddle [`generate`] and [`daily`] make.
    pub struct GenerateOptions {
        /// How many clues must be combined at once.
        level: Level = Level::Medium,
        /// The version of the generator: the lowest that accepts the request, unless set.
        generator: Option<u32> = None => some(u32),
        /// The language of the sentences.
        lang: Lang = Lang::En,
    } with {
        /// The game.
        rules: RulesOptions,
    }
}

/// The first `n` riddles of a seed, made as they are asked for. They are the first `n` of any
/// longer batch, and skipping some costs nothing, so a batch can be shared out among threads.
///
/// ```
/// use cacumen_bulls::{Control, GenerateOptions, Level, generate};
///
/// let options = GenerateOptions::new().level(Level::Easy);
/// for riddle in generate(&options, "party", 3, &Control::new())? {
///     assert_eq!(riddle?.answer.len(), 4);
/// }
/// # Ok::<(), cacumen_bulls::Error>(())
/// ```
pub fn generate(
    options: &GenerateOptions,
    seed: &str,
    n: u64,
    control: &Control,
) -> Result<Puzzles> {
    let generator = Generator::new(options)?;
    Ok(Puzzles { generator, seed: Seed::from_text(seed), left: 0..n, control: control.clone() })
}

/// The riddle of one day. Each series, which may be any text, has its own riddles.
pub fn daily(
    options: &GenerateOptions,
    series: &str,
    date: Date,
    control: &Control,
) -> Result<Riddle> {
    let riddle =
        Generator::new(options)?.make(Seed::from_day(series, date).derive(LABEL, 0), control)?;
    Ok(Riddle { date: Some(date), ..riddle })
}

/// The riddles of [`generate`], in order. It ends after an error.
pub struct Puzzles {
    generator: Generator,
    seed: Seed,
    left: std::ops::Range<u64>,
    control: Control,
}

impl Iterator for Puzzles {
    type Item = Result<Riddle>;

    fn next(&mut self) -> Option<Self::Item> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        let seed = self.seed.derive(LABEL, self.left.nth(skipped)?);
        Some(self.generator.make(seed, &self.control).inspect_err(|_| self.left = 0..0))
    }
}

struct Generator {
    deducer: Deducer,
    level: Level,
    version: u32,
    lang: Lang,
}

impl Generator {
    fn new(options: &GenerateOptions) -> Result<Self> {
        let version = options.generator.unwrap_or(1);
        Seed::check_generator(version)?;
        let rules = Rules::new(&options.rules)?;
        let codes = rules.codes()?;
        let (level, lang) = (options.level, options.lang);
        Ok(Self { deducer: Deducer::new(rules, codes), level, version, lang })
    }

    fn make(&self, seed: Seed, control: &Control) -> Result<Riddle> {
        let (rules, level) = (&self.deducer.rules, self.level);
        // Each level has its own stream, so that one day's levels do not share an answer.
        let mut stream = seed.derive(level.name(), 0).stream();
        let attempts = (MAX_WORK / rules.size()).min(MAX_ATTEMPTS);
        for _ in 0..attempts {
            control.check()?;
            let answer = rules.draw(&mut stream);
            if let Some(clues) = self.attempt(&answer, &mut stream) {
                let riddle =
                    Riddle::new(Puzzle { rules: rules.clone(), clues }, &answer, level, self.lang);
                return Ok(Riddle { generator: Some(self.version), ..riddle });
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
        let (deducer, rules) = (&self.deducer, &self.deducer.rules);
        let (mut guesses, mut sets) = (Vec::new(), Vec::<Set>::new());
        let (mut left, mut open) = (deducer.everything.clone(), deducer.everything.clone());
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
        (left.len() == 1).then_some(())?;
        for index in (0..sets.len()).rev() {
            if deducer.solutions(sets[..index].iter().chain(&sets[index + 1..])).len() == 1 {
                sets.remove(index);
                guesses.remove(index);
            }
        }
        (!sets.is_empty() && deducer.level(&sets) == self.level).then_some(())?;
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
