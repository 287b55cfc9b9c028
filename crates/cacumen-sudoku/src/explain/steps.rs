//! The whole solution, step by step.

use super::StepsOptions;
use crate::solve::prove;
use crate::solve::starting_position;
use crate::technique::ladder::next_deduction;
use crate::{Grid, Puzzle, Reveal, Status, Step, Variant};
use cacumen_core::{Control, Result};

/// The most lines of a proof that are told in full. Those of the hardest killers known have fewer.
const LONGEST: usize = 300_000;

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
    /// The rules that the puzzle has beyond rows, columns and boxes.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub variant: Vec<Variant>,
}

/// Solves a puzzle by logic alone, always with the lowest technique that makes progress.
pub fn steps(puzzle: &Puzzle, options: &StepsOptions, control: &Control) -> Result<Steps> {
    let status = prove(puzzle, control)?.status;
    let mut steps = Vec::new();
    if status == Status::Unique {
        let mut position = starting_position(puzzle, control)?;
        let total = position.empty().len() as u64;
        let mut digits = puzzle.position().clone();
        while !position.is_solved() {
            let deduction = next_deduction(&position, control)?;
            let mut step = Step::within(LONGEST, &deduction, &position, options.lang, Reveal::Move);
            if options.positions {
                step = step.placed_in(puzzle.clues(), &digits, &position)?;
            }
            steps.push(step);
            deduction.apply(&mut position);
            for mark in &deduction.placements {
                digits.digits_mut()[mark.cell] = mark.digit.value();
            }
            control.report(total - position.empty().len() as u64, total)?;
        }
    }
    Ok(Steps {
        puzzle: puzzle.position().clone(),
        status,
        steps,
        variant: puzzle.clues().variant(),
    })
}
