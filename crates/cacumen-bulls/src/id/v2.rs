//! Frozen: the payload of a `b2-` ID, a riddle under Wordle's scoring.
//!
//! ```text
//! byte 0    the number of clues
//! then      two bytes for each clue (low first): its marks in base 3, the first position lowest
//! then      the payload of version 1 for the same riddle under standard scoring
//! ```

use super::v1::{self, Contents};
use crate::code::{Code, Scoring};
use crate::level::Level;
use crate::pattern::Pattern;
use crate::puzzle::Puzzle;

pub(super) fn write(puzzle: &Puzzle, answer: &Code, level: Level) -> Vec<u8> {
    let mut payload = vec![puzzle.clues.len() as u8];
    for clue in &puzzle.clues {
        payload.extend(Pattern::of(answer, &clue.guess).class.to_le_bytes());
    }
    payload.extend(v1::write(puzzle, answer, level));
    payload
}

pub(super) fn read(payload: &[u8]) -> Option<Contents> {
    let (&count, rest) = payload.split_first()?;
    let (classes, rest) = rest.split_at_checked(2 * usize::from(count))?;
    let (mut puzzle, stored) = v1::read(rest)?;
    let scoring = std::mem::replace(&mut puzzle.rules.scoring, Scoring::Wordle);
    let is_whole = scoring == Scoring::Standard && puzzle.clues.len() == usize::from(count);
    puzzle.rules.validate().ok().filter(|()| is_whole)?;
    for (clue, class) in puzzle.clues.iter_mut().zip(classes.chunks_exact(2)) {
        let class = u16::from_le_bytes([class[0], class[1]]);
        let pattern = Pattern::of_class(class, puzzle.rules.length)?;
        (clue.feedback()?.counts == pattern.counts()).then_some(())?;
        clue.pattern = Some(pattern);
    }
    Some((puzzle, stored))
}
