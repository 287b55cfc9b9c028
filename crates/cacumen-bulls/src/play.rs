//! Adds and corrects the clues of a game in progress, as a player types them.

use cacumen_core::{Result, bad_input};

use crate::format;
use crate::pattern::Demands;
use crate::puzzle::{Puzzle, check_room};

impl Puzzle {
    /// Checks that `guess` may be played next, and gives it in its standard spelling.
    pub fn check_guess(&self, guess: &str, hard_mode: bool) -> Result<String> {
        let rules = &self.rules;
        let code = self.rules.read_guess(guess)?;
        let Some(demands) = self.demands(hard_mode) else { return Ok(rules.write(&code)) };
        if demands.only_candidates {
            rules.read_legal(guess)?;
            if let Some(clue) = self.clues.iter().find(|clue| !clue.holds(rules, &code)) {
                let clue = clue.write(rules);
                return Err(bad_input!(
                    IllegalMove,
                    "in hard mode a guess must be one that could be the secret, and this does not fit {clue}",
                    "en el modo difícil, el intento tiene que poder ser el secreto, y este no encaja en {clue}"
                ));
            }
        }
        if let Some(position) = demands.moved(&code) {
            let name = rules.alphabet.name(demands.placed[position]);
            let number = position + 1;
            return Err(bad_input!(
                IllegalMove,
                "in hard mode, {name} must stay in position {number}",
                "en el modo difícil, {name} debe seguir en la posición {number}"
            ));
        }
        if let Some(symbol) = demands.lacking(&code) {
            let name = rules.alphabet.name(symbol);
            let copies = demands.held.count(symbol);
            let times = if copies > 1 { format!(" ×{copies}") } else { String::new() };
            return Err(bad_input!(
                IllegalMove,
                "in hard mode, the guess must hold {name}{times}",
                "en el modo difícil, el intento debe llevar {name}{times}"
            ));
        }
        Ok(rules.write(&code))
    }

    /// What the replies so far ask of the next guess, if the game is in hard mode.
    pub(crate) fn demands(&self, hard_mode: bool) -> Option<Demands> {
        let replies = self.clues.iter().filter_map(|clue| Some((&clue.guess, clue.pattern?)));
        let add = |demands: Demands, (guess, pattern)| demands.after(guess, pattern);
        self.rules.demands(hard_mode).map(|none| replies.fold(none, add))
    }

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
