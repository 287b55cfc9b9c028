//! Adds and corrects the clues of a game in progress, as a player types them.

use cacumen_core::{Result, bad_input};

use crate::format;
use crate::puzzle::{Puzzle, check_room};

impl Puzzle {
    /// Adds a clue, in any notation that [`read`](crate::read) takes. Where `guess` is given,
    /// `text` may also be just the reply to it.
    pub fn push(&mut self, text: &str, guess: Option<&str>) -> Result<()> {
        check_room(self.clues.len())?;
        let line = self.clues.last().map_or(1, |last| last.line + 1);
        self.clues.push(format::clue(&self.rules, line, text, guess)?);
        Ok(())
    }

    /// Replaces the clue on `line` with a whole clue, or with another reply to the same guess.
    pub fn correct(&mut self, line: u64, text: &str) -> Result<()> {
        let Some(clue) = self.clues.iter_mut().find(|clue| clue.line == line) else {
            return Err(bad_input!(IllegalMove, "there is no clue {line}", "no hay pista {line}"));
        };
        *clue = format::clue(&self.rules, line, text, Some(&self.rules.write(&clue.guess)))?;
        Ok(())
    }
}
