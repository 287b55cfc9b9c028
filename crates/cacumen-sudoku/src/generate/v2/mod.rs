//! Frozen: generator 2, for variants and for clues in a pattern.
//!
//! An attempt draws any regions, fills the grid, and then draws cages over it, or carves its clues,
//! or searches a pattern's, or marks it with further rules. A puzzle is its first attempt that is as asked. Everything in this
//! folder decides which puzzle a seed gives. It may get faster, but any other change is a new version.

mod cages;
mod clues;
mod fill;
mod further;
mod pattern;
mod regions;
mod request;

use super::generated::Generated;
use super::generator::{Batch, Generator};
use super::options::GenerateOptions;
use crate::model::position::Position;
use crate::model::rules::Rules;
use crate::rate::effort;
use crate::{Grid, Size, Variant};
use cacumen_core::{Control, Date, Result, Seed, Stream};
use request::Request;

/// The size of the grid that a pattern describes.
pub(super) fn size_of_pattern(text: &str) -> Result<Size> {
    request::read_pattern(text).map(|(size, _)| size)
}

/// Takes the request, or says why generator 2 cannot serve it.
pub(super) fn accept(options: &GenerateOptions) -> Result<Box<dyn Generator>> {
    Ok(Box::new(Request::new(options)?))
}

impl Generator for Request {
    fn batch(self: Box<Self>, seed: &str, n: u64, control: &Control) -> Result<Batch> {
        Ok(Box::new(Puzzles {
            request: *self,
            seed: Seed::from_text(seed),
            indices: 0..n,
            control: control.clone(),
        }))
    }

    fn daily(self: Box<Self>, series: &str, date: Date, control: &Control) -> Result<Generated> {
        self.make(Seed::from_day(series, date), 0, control)
    }
}

struct Puzzles {
    request: Request,
    seed: Seed,
    indices: std::ops::Range<u64>,
    control: Control,
}

impl Iterator for Puzzles {
    type Item = Result<Generated>;

    fn next(&mut self) -> Option<Self::Item> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        let made = self.request.make(self.seed, self.indices.nth(skipped)?, &self.control);
        Some(made.inspect_err(|_| self.indices = 0..0))
    }
}

impl Request {
    fn make(&self, seed: Seed, index: u64, control: &Control) -> Result<Generated> {
        let seed = seed.derive(&self.label, index);
        let mut misses = 0;
        for attempt in 0..self.attempts() {
            control.check()?;
            let stream = &mut seed.derive("attempt", attempt).stream();
            let full = self.full_grid(misses, stream)?;
            misses += u64::from(full.is_none());
            let Some(full) = full else { continue };
            let Some((puzzle, solution)) = self.puzzle_from(full, stream, control)? else {
                continue;
            };
            let has_effort = |range: cacumen_core::Range| {
                range.contains(effort::estimate(&Position::of(&puzzle, None), &solution))
            };
            if self.effort.is_none_or(has_effort) {
                return Ok(Generated { puzzle: puzzle.into(), solution, generator: 2, date: None });
            }
        }
        Err(self.too_rare())
    }

    /// A filled grid with every rule that has no marks. `misses` says how often none was found.
    fn full_grid(&self, misses: u64, stream: &mut Stream) -> Result<Option<Grid>> {
        let has = |variant| self.variant.contains(&variant);
        let regions = if has(Variant::Jigsaw) {
            regions::draw(self.size, self.symmetry, misses, stream)
        } else {
            Vec::new()
        };
        let rules = Rules::default().with_flags(&self.variant).with_regions(&regions);
        let blank = Grid::blank(self.size).with_rules(rules)?;
        let is_jigsaw = blank.geometry().has_regions();
        // Some mixes of the further rules have few solutions, which only a long search finds.
        let tries = if self.is_further() { 1 + misses as u32 } else { 1 };
        Ok((is_jigsaw == has(Variant::Jigsaw)).then(|| fill::draw(&blank, tries, stream)).flatten())
    }

    /// A puzzle and its solution, if this attempt gives one as asked.
    fn puzzle_from(
        &self,
        full: Grid,
        stream: &mut Stream,
        control: &Control,
    ) -> Result<Option<(Grid, Grid)>> {
        if self.is_further() {
            return further::puzzle(self, &full, stream, control);
        }
        if let Some(mask) = self.pattern {
            return pattern::search(self, &full, mask, stream, control);
        }
        let puzzle = if self.variant.contains(&Variant::Killer) {
            cages::puzzle(self, &full, stream, control)?
        } else {
            clues::carve(self, &full, stream, control)?
        };
        Ok(puzzle.map(|puzzle| (puzzle, full.bare())))
    }
}
