//! Fills a book with new puzzles.

use super::{Book, Entry};
use cacumen_core::{Control, Result, no_answer};
use std::ops::Range;

/// The puzzles of a book that does not say how many.
const USUAL_COUNT: u32 = 24;

/// One kind of puzzle to fill a book with. It is made from any engine's `GenerateOptions`.
#[derive(Clone, Debug)]
pub struct Recipe(Kind);

#[derive(Clone, Debug)]
enum Kind {
    Sudoku(cacumen_sudoku::GenerateOptions),
    Rush(cacumen_rush::GenerateOptions),
    Riddle(cacumen_bulls::GenerateOptions),
}

impl From<cacumen_sudoku::GenerateOptions> for Recipe {
    fn from(options: cacumen_sudoku::GenerateOptions) -> Self {
        Self(Kind::Sudoku(options))
    }
}

impl From<cacumen_rush::GenerateOptions> for Recipe {
    fn from(options: cacumen_rush::GenerateOptions) -> Self {
        Self(Kind::Rush(options))
    }
}

impl From<cacumen_bulls::GenerateOptions> for Recipe {
    fn from(options: cacumen_bulls::GenerateOptions) -> Self {
        Self(Kind::Riddle(options))
    }
}

/// Prepares the puzzles, on all threads if there are any. The error is that of the first to fail.
fn prepare<T: Sync>(
    puzzles: impl Iterator<Item = Result<T>>,
    entry: impl Fn(&T) -> Result<Entry> + Send + Sync,
) -> Result<Vec<Entry>> {
    let puzzles = puzzles.collect::<Result<Vec<T>>>()?;
    #[cfg(feature = "threads")]
    let entries: Vec<_> = {
        use rayon::prelude::*;
        puzzles.par_iter().map(entry).collect()
    };
    #[cfg(not(feature = "threads"))]
    let entries = puzzles.iter().map(entry);
    entries.into_iter().collect()
}

impl Recipe {
    /// Some of the puzzles that `seed` gives.
    fn make(&self, seed: &str, indices: Range<u64>, control: &Control) -> Result<Vec<Entry>> {
        let (skipped, count) = (indices.start as usize, indices.end);
        match &self.0 {
            Kind::Sudoku(options) => prepare(
                cacumen_sudoku::generate(options, seed, count, control)?.skip(skipped),
                |made| Entry::sudoku(made.puzzle(), control),
            ),
            Kind::Rush(options) => prepare(
                cacumen_rush::generate(options, seed, count, control)?.skip(skipped),
                |made| Entry::rush(&made.board, control),
            ),
            Kind::Riddle(options) => prepare(
                cacumen_bulls::generate(options, seed, count, control)?.skip(skipped),
                Entry::riddle,
            ),
        }
    }
}

impl Book {
    /// Adds `count` puzzles of `seed`, shared evenly among the recipes, and draws more in the place
    /// of any that are repeated or excluded. Without a count it adds 24, or one page of a worksheet.
    ///
    /// Progress is counted in puzzles.
    pub fn fill(
        &mut self,
        recipes: &[Recipe],
        count: Option<u32>,
        seed: &str,
        control: &Control,
    ) -> Result<()> {
        let quiet = control.without_progress();
        let total = u64::from(match (count, recipes.first()) {
            (Some(count), _) => count,
            (None, Some(first)) if self.options.worksheet => {
                let entries = first.make(seed, 0..1, &quiet)?;
                Self { entries, ..self.clone() }.per_page()
            }
            (None, _) => USUAL_COUNT,
        });
        let excluded = self.taken.len() as u64;
        let mut added = 0;
        for (index, recipe) in recipes.iter().enumerate() {
            let share = total.saturating_sub(index as u64).div_ceil(recipes.len() as u64);
            let mut found = 0;
            let mut drawn = 0;
            while found < share {
                if drawn > 4 * (share + excluded) + 100 {
                    return Err(no_answer!(
                        TooRare,
                        "only {found} different puzzles came of these options, and {share} are needed",
                        "con estas opciones solo salen {found} puzles distintos, y hacen falta {share}"
                    ));
                }
                let indices = drawn..drawn + share - found;
                drawn = indices.end;
                for entry in recipe.make(seed, indices, &quiet)? {
                    found += u64::from(self.add(entry));
                }
                control.report(added + found, total)?;
            }
            added += share;
        }
        Ok(())
    }
}
