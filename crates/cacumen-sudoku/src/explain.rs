//! The whole solution, step by step.

use crate::position::Position;
use crate::solve::prove;
use crate::technique::Deduction;
use crate::words::Words;
use crate::{Grid, Puzzle, Reveal, Status, Step, Technique};
use cacumen_core::{Control, Error, Lang, Result, options};

options! {
    /// The options of [`steps`].
    pub struct StepsOptions {
        /// The language of the sentences.
        lang: Lang = Lang::En,
    }
}

/// The answer of [`steps`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Steps {
    /// The digits that were given.
    pub puzzle: Grid,
    /// How many solutions there are. There are steps only if there is exactly one.
    pub status: Status,
    /// The deductions that fill the grid, in order.
    pub steps: Vec<Step>,
}

/// Solves a puzzle by logic alone, always with the lowest technique that makes progress.
pub fn steps(puzzle: &Puzzle, options: &StepsOptions, control: &Control) -> Result<Steps> {
    let status = prove(puzzle, control)?.status;
    let mut steps = Vec::new();
    if status == Status::Unique {
        let mut position = starting_position(puzzle, control)?;
        let total = position.empty().len() as u64;
        while !position.is_solved() {
            let deduction = next_deduction(&position, control)?;
            steps.push(describe(&deduction, &position, options.lang, Reveal::Move));
            deduction.apply(&mut position);
            control.report(total - position.empty().len() as u64, total)?;
        }
    }
    Ok(Steps { puzzle: puzzle.position().clone(), status, steps })
}

/// The position of a puzzle that is known to have one solution.
pub(crate) fn starting_position(puzzle: &Puzzle, control: &Control) -> Result<Position> {
    let mut position = Position::new(puzzle);
    if !position.unique_by_digits {
        let digits = puzzle.position().clone().into();
        position.unique_by_digits = prove(&digits, control)?.status == Status::Unique;
    }
    Ok(position)
}

/// The shortest instance of the lowest technique that applies to an unfinished position.
pub(crate) fn next_deduction(position: &Position, control: &Control) -> Result<Deduction> {
    // Forcing chains come back empty-handed only if they were stopped.
    Technique::ALL
        .iter()
        .find_map(|rung| rung.shortest(position, control))
        .ok_or_else(Error::cancelled)
}

pub(crate) fn describe(
    deduction: &Deduction,
    position: &Position,
    lang: Lang,
    reveal: Reveal,
) -> Step {
    let geometry = position.geometry;
    let first_box = || geometry.units_of(deduction.pattern[0].cell)[2];
    let region = deduction.units.first().copied().unwrap_or_else(first_box);
    Step::new(deduction, Words { lang, side: geometry.side }, reveal, region)
}
