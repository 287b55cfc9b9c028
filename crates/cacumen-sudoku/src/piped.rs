//! Results as the command prints them to a pipe.

use crate::{Generated, Rating, Solution};
use std::fmt::{Display, Formatter, Result};

/// The solution, or else the status.
impl Display for Solution {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match &self.solution {
            Some(solution) => solution.fmt(f),
            None => self.status.fmt(f),
        }
    }
}

/// The puzzle with its level, its hardest technique and any SE rating, or else the status.
impl Display for Rating {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let Some(hardest) = self.hardest else { return self.status.fmt(f) };
        write!(f, "{} {} {hardest}", self.puzzle, hardest.level())?;
        self.se.map_or(Ok(()), |se| write!(f, " {se:.1}"))
    }
}

/// The clues.
impl Display for Generated {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        self.puzzle().clues().fmt(f)
    }
}
