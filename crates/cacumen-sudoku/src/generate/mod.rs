//! The verbs `generate` and `daily`, which hand a request to one version of the generator.

mod generated;
mod generator;
mod options;
mod reach;
mod symmetry;
mod v1;
mod v2;

pub use generated::Generated;
pub use options::{GenerateOptions, LevelChoice};
pub use symmetry::Symmetry;

use crate::canon::plain_form;
use crate::{Grid, Puzzle};
use cacumen_core::sieve::{Drawn, Key, Sieve};
use cacumen_core::versions::{Version, choose};
use cacumen_core::{BatchOptions, Control, Date, Result};
use generator::{Batch, Generator};
use std::fmt;
use std::ops::Range;

/// The versions of the generator, from 1. A new one is a module beside `v1`, and an entry here.
const VERSIONS: &[Version<GenerateOptions, Box<dyn Generator>>] = &[v1::accept, v2::accept];

/// The first `n` puzzles of a seed, made as they are asked for. They are the first `n` of any
/// longer batch, and all different. Above 6×6, skipping some costs nothing, so a batch can be shared
/// out among threads.
///
/// It fails at once if the options contradict each other or no such puzzle can exist.
///
/// ```
/// use cacumen_sudoku::{Control, GenerateOptions, Technique, generate};
///
/// let options = GenerateOptions::new().requires(Technique::NakedPair);
/// for made in generate(&options, "lesson 4", 3, &Control::new())? {
///     assert_eq!(made?.hardest(), Technique::NakedPair);
/// }
/// # Ok::<(), cacumen_sudoku::Error>(())
/// ```
pub fn generate(
    options: &GenerateOptions,
    seed: &str,
    n: u64,
    control: &Control,
) -> Result<Puzzles> {
    generate_batch(options, &BatchOptions::new(), seed, n, control)
}

/// The puzzles at some places of a seed's stream, in which small ones may come twice.
#[doc(hidden)]
pub fn draw(
    options: &GenerateOptions,
    seed: &str,
    places: Range<u64>,
    control: &Control,
) -> Result<Batch> {
    let generator = choose(VERSIONS, options.generator, options)?;
    reach::check(options)?;
    let mut puzzles = generator.batch(seed, places.end, control)?;
    if places.start > 0 {
        puzzles = Box::new(puzzles.skip(places.start as usize));
    }
    Ok(puzzles)
}

#[doc(hidden)]
impl GenerateOptions {
    /// Whether a batch passes over the repeats of its stream. Larger grids are too many to meet one
    /// twice, and a generator that is named gives its stream as it is.
    pub fn drops_repeats(&self) -> bool {
        let side = self.pattern.as_deref().map_or(Ok(self.size), v2::size_of_pattern);
        self.generator.is_none() && side.is_ok_and(|size| size.side() <= 6)
    }
}

/// Like [`generate`], leaving some puzzles out or putting them in order, by level and then effort.
/// From 6×6 up, their disguises are left out too.
pub fn generate_batch(
    options: &GenerateOptions,
    batch: &BatchOptions,
    seed: &str,
    n: u64,
    control: &Control,
) -> Result<Puzzles> {
    let stream = draw(options, seed, 0..n, control)?;
    let drops_repeats = options.drops_repeats();
    if batch.is_plain() && !drops_repeats {
        return Ok(Puzzles(stream));
    }
    let excluded = batch.excluded(|text| Ok(kin(text.parse::<Puzzle>()?.clues())))?;
    let request = (options.clone(), seed.to_owned(), control.clone());
    let more = move |places| draw(&request.0, &request.1, places, &request.2);
    let sieve = Sieve::new(more, n, excluded.into_iter().collect(), drops_repeats);
    batch.ordered(Box::new(sieve), control).map(Puzzles)
}

/// The same for a grid and its disguises. A 4×4 has too few forms to spare them.
#[doc(hidden)]
pub fn kin(clues: &Grid) -> Key {
    if clues.size().side() > 4 && clues.is_plain() {
        return Key::of(plain_form(clues).digits());
    }
    Key::of(clues.to_string())
}

impl Drawn for Generated {
    fn key(&self) -> Key {
        Key::of(self.puzzle().clues().to_string())
    }

    fn kin(&self) -> Key {
        kin(self.puzzle().clues())
    }

    fn weight(&self, control: &Control) -> Result<(u8, u32)> {
        control.check()?;
        Ok((self.level() as u8, self.effort()))
    }
}

/// The puzzle of one day. Each series, which may be any text, has its own puzzles.
pub fn daily(
    options: &GenerateOptions,
    series: &str,
    date: Date,
    control: &Control,
) -> Result<Generated> {
    let generator = choose(VERSIONS, options.generator, options)?;
    reach::check(options)?;
    Ok(Generated { date: Some(date), ..generator.daily(series, date, control)? })
}

/// The puzzles of [`generate`], in order. It ends after an error, such as a puzzle too rare to find.
pub struct Puzzles(Batch);

impl Iterator for Puzzles {
    type Item = Result<Generated>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }

    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        self.0.nth(skipped)
    }
}

impl fmt::Debug for Puzzles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzles").finish_non_exhaustive()
    }
}
