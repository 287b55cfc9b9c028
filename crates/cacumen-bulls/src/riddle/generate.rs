//! Makes riddles. Every draw and every branch here is part of what a seed promises.

use cacumen_core::{Control, Date, Lang, Result, Seed, Stream, bad_input, no_answer};

use super::deduce::{Deducer, Set};
use super::id::MAX_CLUES;
use super::{Level, Riddle};
use crate::clue::Clue;
use crate::code::Code;
use crate::options::{RulesOptions, setters};
use crate::parallel;
use crate::puzzle::Puzzle;
use crate::rules::Rules;
use crate::secret::required_seed;

/// The attempts for one riddle, times the codes of the game.
const MAX_WORK: u64 = 1 << 30;
const MAX_ATTEMPTS: u64 = 20_000;
/// The guesses drawn in one attempt.
const MAX_DRAWS: usize = 400;
/// The most riddles returned at once.
const MAX_BATCH: u32 = 1_000_000;

/// The options of [`generate`].
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default, deny_unknown_fields))]
pub struct GenerateOptions {
    #[cfg_attr(feature = "serde", serde(flatten))]
    rules: RulesOptions,
    level: Level,
    generator: Option<u32>,
    lang: Lang,
    seed: Option<String>,
    n: Option<u32>,
}

impl GenerateOptions {
    setters! {
        /// The game.
        rules: RulesOptions => rules;
        /// How many clues must be combined at once (default: medium).
        level: Level => level;
        /// The version of the generator (default: 1).
        generator: u32 => Some(generator);
        /// The language of the sentences.
        lang: Lang => lang;
        /// Any text. It must be given: the engine has no randomness of its own.
        seed: &str => Some(seed.to_owned());
        /// How many riddles (default: 1).
        n: u32 => Some(n);
    }
}

/// The options of [`daily`].
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default, deny_unknown_fields))]
pub struct DailyOptions {
    #[cfg_attr(feature = "serde", serde(flatten))]
    rules: RulesOptions,
    level: Level,
    generator: Option<u32>,
    lang: Lang,
    date: Option<Date>,
    series: String,
    days: Option<u32>,
}

impl DailyOptions {
    setters! {
        /// The game.
        rules: RulesOptions => rules;
        /// How many clues must be combined at once (default: medium).
        level: Level => level;
        /// The version of the generator (default: 1).
        generator: u32 => Some(generator);
        /// The language of the sentences.
        lang: Lang => lang;
        /// The first day. It must be given: the engine has no clock.
        date: Date => Some(date);
        /// A name that gives an app its own riddles.
        series: &str => series.to_owned();
        /// How many days (default: 1).
        days: u32 => Some(days);
    }
}

/// Makes riddles from a seed. The first k of a batch are the batch of k.
///
/// ```
/// use cacumen_bulls::{Control, GenerateOptions, Level, generate};
///
/// let options = GenerateOptions::default().seed("party").level(Level::Easy);
/// let riddle = &generate(&options, &Control::new())?[0];
/// assert_eq!((riddle.answer.len(), riddle.level), (4, Level::Easy));
/// # Ok::<(), cacumen_bulls::Error>(())
/// ```
pub fn generate(options: &GenerateOptions, control: &Control) -> Result<Vec<Riddle>> {
    let generator = Generator::new(options)?;
    batch(options.n, |index| generator.riddle(index.into(), control))
}

/// Makes the riddles of consecutive days.
pub fn daily(options: &DailyOptions, control: &Control) -> Result<Vec<Riddle>> {
    let DailyOptions { rules, level, generator, lang, date, series, days } = options.clone();
    let first = date.ok_or_else(|| bad_input!("a date is needed", "hace falta una fecha"))?;
    let generator =
        Generator::new(&GenerateOptions { rules, level, generator, lang, seed: None, n: None })?;
    batch(days, |day| generator.daily(&series, first.plus_days(day)?, control))
}

fn batch(
    count: Option<u32>,
    make: impl Fn(u32) -> Result<Riddle> + Send + Sync,
) -> Result<Vec<Riddle>> {
    let count = count.unwrap_or(1);
    if count > MAX_BATCH {
        return Err(bad_input!(
            "ask for at most {MAX_BATCH} riddles at once",
            "pide como mucho {MAX_BATCH} acertijos a la vez"
        ));
    }
    // In rounds, so that a request with no answer fails after a few riddles, not after all.
    let mut riddles = Vec::new();
    while let done = riddles.len() as u32
        && done < count
    {
        let round = parallel::map((done..count.min(2 * done + 1)).collect(), &make);
        riddles.extend(round.into_iter().collect::<Result<Vec<_>>>()?);
    }
    Ok(riddles)
}

/// Makes the riddles of one set of options one at a time, in any order.
pub struct Generator {
    deducer: Deducer,
    level: Level,
    version: u32,
    lang: Lang,
    seed: Option<String>,
}

impl Generator {
    /// Checks the options and prepares the game. `n` plays no part.
    pub fn new(options: &GenerateOptions) -> Result<Self> {
        let version = options.generator.unwrap_or(1);
        Seed::check_generator(version)?;
        let rules = Rules::new(&options.rules)?;
        let codes = rules.codes()?;
        let (level, lang, seed) = (options.level, options.lang, options.seed.clone());
        Ok(Self { deducer: Deducer::new(rules, codes), level, version, lang, seed })
    }

    /// The riddle at `index` of the seed's batch, counted from 0.
    pub fn riddle(&self, index: u64, control: &Control) -> Result<Riddle> {
        let seed = required_seed(self.seed.as_deref())?.derive("bulls riddle", index);
        Ok(Riddle { seed: self.seed.clone(), ..self.make(seed, control)? })
    }

    /// The riddle of one day of a series. The seed of the options plays no part.
    pub fn daily(&self, series: &str, date: Date, control: &Control) -> Result<Riddle> {
        let seed = Seed::from_day(series, date).derive("bulls riddle", 0);
        Ok(Riddle { date: Some(date), ..self.make(seed, control)? })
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
            "found no {level} riddle for these rules in {attempts} attempts; try another level or another size of game",
            "no salió ningún acertijo {level} con estas reglas en {attempts} intentos; prueba otro nivel u otro tamaño de juego"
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
