//! The verbs `generate` and `daily`, which hand a request to one version of the generator.

mod generator;
mod options;
mod v1;
mod v2;

use std::ops::Range;

use cacumen_core::sieve::{Drawn, Key, Sieve};
use cacumen_core::versions::{Version, choose};
use cacumen_core::{BatchOptions, Control, Date, Result, bad_input};

use self::generator::{Batch, Generator};
pub use self::options::GenerateOptions;
use crate::code::Scoring;
use crate::riddle::Riddle;
use crate::{Puzzle, SolveOptions};

/// The versions of the generator, from 1. A new one is a module beside `v1`, and an entry here.
const VERSIONS: &[Version<GenerateOptions, Box<dyn Generator>>] = &[counted, v2::accept];

/// Generator 1, whose clues are counts.
fn counted(options: &GenerateOptions) -> Result<Box<dyn Generator>> {
    if options.rules.scoring == Scoring::Wordle {
        return Err(bad_input!(
            Conflict,
            "‹scoring› wordle needs generator 2",
            "‹scoring› wordle necesita el generador 2"
        ));
    }
    v1::accept(options)
}

/// The first `n` riddles of a seed, made as they are asked for. They are the first `n` of any
/// longer batch, and all different unless a generator is named.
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
    generate_batch(options, &BatchOptions::new(), seed, n, control)
}

/// The riddles at some places of a seed's stream, in which one may come twice.
#[doc(hidden)]
pub fn draw(
    options: &GenerateOptions,
    seed: &str,
    places: Range<u64>,
    control: &Control,
) -> Result<Batch> {
    let generator = choose(VERSIONS, options.generator, options)?;
    Ok(Box::new(generator.batch(seed, places.end, control)?.skip(places.start as usize)))
}

/// Like [`generate`], leaving some riddles out or putting them in order, by the length of their
/// explanations.
pub fn generate_batch(
    options: &GenerateOptions,
    batch: &BatchOptions,
    seed: &str,
    n: u64,
    control: &Control,
) -> Result<Puzzles> {
    // A request that cannot be met is refused now, and not at its first riddle.
    drop(draw(options, seed, 0..0, control)?);
    let reading = SolveOptions::new().rules(options.rules.clone());
    let excluded = batch.excluded(|text| {
        Ok(key(match cacumen_core::id::kind_of(text) {
            Some(_) => Riddle::from_id(text, options.lang)?.clues,
            None => Puzzle::parse(text, &reading)?.clues(),
        }))
    })?;
    let request = (options.clone(), seed.to_owned(), control.clone());
    let more = move |places| draw(&request.0, &request.1, places, &request.2);
    let sieve = Sieve::new(more, n, excluded.into_iter().collect(), options.generator.is_none());
    batch.ordered(Box::new(sieve), control).map(Puzzles)
}

/// The same for the same clues in any order.
fn key(mut clues: Vec<String>) -> Key {
    clues.sort_unstable();
    Key::of(clues.join("/"))
}

impl Drawn for Riddle {
    fn key(&self) -> Key {
        key(self.clues.clone())
    }

    fn weight(&self, control: &Control) -> Result<(u8, u32)> {
        Ok((self.level as u8, self.effort(control)?))
    }
}

/// The riddle of one day. Each series, which may be any text, has its own riddles.
pub fn daily(
    options: &GenerateOptions,
    series: &str,
    date: Date,
    control: &Control,
) -> Result<Riddle> {
    let generator = choose(VERSIONS, options.generator, options)?;
    Ok(Riddle { date: Some(date), ..generator.daily(series, date, control)? })
}

/// The riddles of [`generate`], in order. It ends after an error.
pub struct Puzzles(Batch);

impl Iterator for Puzzles {
    type Item = Result<Riddle>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }

    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        self.0.nth(skipped)
    }
}
