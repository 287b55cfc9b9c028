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
use crate::{Puzzle, Size};
use cacumen_core::versions::{Version, choose};
use cacumen_core::{BatchOptions, Control, Date, Result};
use generator::{Batch, Generator};
use std::fmt;

/// The versions of the generator, from 1. A new one is a module beside `v1`, and an entry here.
const VERSIONS: &[Version<GenerateOptions, Box<dyn Generator>>] = &[v1::accept, v2::accept];

/// The first `n` puzzles of a seed, made as they are asked for. They are the first `n` of any
/// longer batch, and skipping some costs nothing, so a batch can be shared out among threads.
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
    let generator = choose(VERSIONS, options.generator, options)?;
    reach::check(options)?;
    generator.batch(seed, n, control).map(Puzzles)
}

/// Like [`generate`], leaving some puzzles out or putting them in order, by level and then effort.
/// With a 9×9, its disguises are left out too.
pub fn generate_batch(
    options: &GenerateOptions,
    batch: &BatchOptions,
    seed: &str,
    n: u64,
    control: &Control,
) -> Result<Puzzles> {
    if batch.is_plain() {
        return generate(options, seed, n, control);
    }
    let draw = |count| Ok(generate(options, seed, count, control)?.0);
    let read = |text: &str| Ok(identity(&text.parse()?));
    let puzzles = batch.first_new(n, draw, read, |made| identity(made.puzzle()))?;
    batch.ordered(puzzles, |made| Ok((made.level() as u8, made.effort()))).map(Puzzles)
}

/// The same for puzzles that count as one. Smaller grids have too few forms to spare disguises.
fn identity(puzzle: &Puzzle) -> String {
    let clues = puzzle.clues();
    let has_disguises = clues.size() == Size::CLASSIC && clues.is_plain();
    if has_disguises { plain_form(clues).to_string() } else { clues.to_string() }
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
