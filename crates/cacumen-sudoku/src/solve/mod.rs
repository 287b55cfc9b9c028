//! Finding and counting solutions, by search.

mod across;
mod bands;
mod choice;
mod clues;
mod constraints;
mod dlx;
mod lanes;
mod options;
mod probe;
mod sweep;
#[cfg(test)]
mod tests;

use crate::model::geometry::Geometry;
use crate::model::position::Position;
use crate::{Grid, Puzzle, Size, Variant};

use bands::Bands;
use cacumen_core::{Control, Result, bad_input, named_enum};
use std::borrow::Borrow;

pub(crate) use clues::Clues;
pub(crate) use constraints::Constraints;
pub use options::{CountOptions, Engine, SolveOptions};
pub(crate) use probe::Probe;

named_enum! {
    /// How many solutions a puzzle has.
    pub enum Status: "status" {
        /// Exactly one: the puzzle is a proper Sudoku.
        Unique = "unique",
        /// More than one.
        Multiple = "multiple",
        /// None.
        None = "none",
    }
}

/// The answer of [`solve`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Solution {
    /// The digits that were given.
    pub puzzle: Grid,
    /// How many solutions there are.
    pub status: Status,
    /// The solution, if there is exactly one.
    pub solution: Option<Grid>,
    /// The character of each digit, in order, if the grid came in `0`–`F` or in letters.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub symbols: Option<String>,
    /// The rules that the puzzle has beyond rows, columns and boxes.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub variant: Vec<Variant>,
}

/// The answer of [`count`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Count {
    /// How many solutions were found.
    pub count: u64,
    /// False if the limit stopped the count, so that there are more.
    pub exact: bool,
}

/// What a search found: how many solutions, up to its limit, and perhaps one of them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Outcome {
    pub count: u64,
    pub solution: Option<Grid>,
}

/// Solves a puzzle and proves whether its solution is unique. It fails only if cancelled.
///
/// ```
/// use cacumen_sudoku::{Control, SolveOptions, Status, solve};
///
/// let puzzle = "
///     1 . | . .
///     . . | 2 .
///     ----+----
///     . 3 | . .
///     . . | . 4
/// ".parse()?;
/// let answer = solve(&puzzle, &SolveOptions::new(), &Control::new())?;
/// assert_eq!(answer.status, Status::Unique);
/// assert_eq!(answer.solution.unwrap().to_string(), "1243342143122134");
/// # Ok::<(), cacumen_sudoku::Error>(())
/// ```
pub fn solve(puzzle: &Puzzle, options: &SolveOptions, control: &Control) -> Result<Solution> {
    Ok(Solution::of(puzzle, search_one(puzzle, options.engine, 2, control)?))
}

impl Solution {
    fn of(puzzle: &Puzzle, outcome: Outcome) -> Self {
        let symbols = puzzle.clues().symbols();
        let mut solution = outcome.solution.filter(|_| outcome.count == 1);
        solution.iter_mut().for_each(|solution| solution.set_symbols(symbols));
        Self {
            puzzle: puzzle.position().clone(),
            status: [Status::None, Status::Unique, Status::Multiple][outcome.count.min(2) as usize],
            solution,
            symbols: symbols.map(str::to_owned),
            variant: puzzle.clues().variant(),
        }
    }
}

/// Solves several puzzles, in order, on the calling thread.
///
/// From a few dozen 9×9 puzzles up this is faster than calling [`solve`] on each,
/// because each puzzle takes one lane of the processor's vectors.
pub fn solve_many(
    puzzles: &[impl Borrow<Puzzle>],
    options: &SolveOptions,
    control: &Control,
) -> Result<Vec<Solution>> {
    let puzzles: Vec<&Puzzle> = puzzles.iter().map(Borrow::borrow).collect();
    let outcomes = search(&puzzles, options.engine, 2, control)?;
    Ok(puzzles.into_iter().zip(outcomes).map(|(puzzle, it)| Solution::of(puzzle, it)).collect())
}

pub(crate) fn check_limit(limit: u64) -> Result<()> {
    if limit > 0 {
        return Ok(());
    }
    Err(bad_input!(BadOption, "the limit must be at least 1", "el límite debe ser al menos 1"))
}

/// Counts the solutions of a puzzle, up to a limit.
pub fn count(puzzle: &Puzzle, options: &CountOptions, control: &Control) -> Result<Count> {
    let limit = options.limit;
    check_limit(limit)?;
    let found = search_one(puzzle, options.engine, limit.saturating_add(1), control)?.count;
    Ok(Count { count: found.min(limit), exact: found <= limit })
}

/// The puzzle as the vector solver takes it, if it does.
fn bands_of(puzzle: &Puzzle, engine: Engine) -> Option<Bands> {
    if !in_lanes(puzzle, engine) {
        return None;
    }
    let mut bands = Bands::new(puzzle.position());
    if puzzle.marks().is_some() {
        puzzle.allowed().into_iter().enumerate().for_each(|(cell, set)| bands.set(cell, set));
    }
    Some(bands)
}

fn in_lanes(puzzle: &Puzzle, engine: Engine) -> bool {
    engine == Engine::Auto && puzzle.size() == Size::CLASSIC && puzzle.clues().is_plain()
}

fn search_one(puzzle: &Puzzle, engine: Engine, limit: u64, control: &Control) -> Result<Outcome> {
    match bands_of(puzzle, engine) {
        Some(bands) => lanes::search_one(fearless_simd::Level::new(), &bands, limit, control),
        None => search_alone(puzzle.clues().geometry(), &puzzle.allowed(), limit, control),
    }
}

fn search(
    puzzles: &[&Puzzle],
    engine: Engine,
    limit: u64,
    control: &Control,
) -> Result<Vec<Outcome>> {
    let grids: Vec<Bands> = puzzles.iter().filter_map(|puzzle| bands_of(puzzle, engine)).collect();
    let found = lanes::search(fearless_simd::Level::new(), &grids, limit, true, control)?;
    if found.len() == puzzles.len() {
        return Ok(found);
    }
    let mut found = found.into_iter();
    let outcome = |puzzle: &&Puzzle| match in_lanes(puzzle, engine).then(|| found.next()).flatten()
    {
        Some(outcome) => Ok(outcome),
        None => search_alone(puzzle.clues().geometry(), &puzzle.allowed(), limit, control),
    };
    puzzles.iter().map(outcome).collect()
}

fn search_alone(
    geometry: &Geometry,
    cells: &[u16],
    limit: u64,
    control: &Control,
) -> Result<Outcome> {
    if geometry.has_only_boxes() && !geometry.size.is_upright() {
        return dlx::search(geometry.size, cells, limit, control);
    }
    Constraints::count(geometry, cells, limit, control)
}

/// The status of a puzzle, and its solution if that is unique.
pub(crate) fn prove(puzzle: &Puzzle, control: &Control) -> Result<Solution> {
    solve(puzzle, &SolveOptions::new(), control)
}

/// Whether each of these 9×9 grids has a solution.
pub(crate) fn solvable_in_lanes(grids: &[Bands], control: &Control) -> Result<Vec<bool>> {
    let outcomes = lanes::search(fearless_simd::Level::new(), grids, 1, false, control)?;
    Ok(outcomes.iter().map(|outcome| outcome.count > 0).collect())
}

/// A solution with these candidates in the cells: the same one on every machine.
pub(crate) fn any_solution(
    geometry: &Geometry,
    cells: &[u16],
    control: &Control,
) -> Result<Option<Grid>> {
    Ok(search_alone(geometry, cells, 1, control)?.solution)
}

/// The position of a puzzle that is known to have one solution.
pub(crate) fn starting_position<'g>(puzzle: &'g Puzzle, control: &Control) -> Result<Position<'g>> {
    let mut position = Position::new(puzzle);
    if !position.unique_by_digits {
        let digits = puzzle.position().clone().into();
        position.unique_by_digits = prove(&digits, control)?.status == Status::Unique;
    }
    Ok(position)
}
