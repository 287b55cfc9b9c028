//! From text to puzzles, under the options of `solve`.

use std::io::Read;

use cacumen_core::read::{Passing, only};
use cacumen_core::{Record, Result, bad_input};

use super::options::SolveOptions;
use crate::format;
use crate::puzzle::Puzzle;
use crate::rules::Rules;

/// Reads the puzzles of a stream, lazily.
///
/// The clue lines of a stream form one puzzle. A line that holds a whole puzzle (a riddle's ID,
/// or several clues joined by `/`) is a puzzle of its own, so a batch has one on each line.
pub fn read<'a, R: Read + Send + 'a>(
    source: R,
    options: &SolveOptions,
) -> impl Iterator<Item = Result<Record<Puzzle>>> + Send + use<'a, R> {
    let passing = Passing { strict: options.strict, notes: options.reader_notes };
    format::puzzles(source, &options.rules, options.from_format, passing)
}

impl Puzzle {
    /// The one game that `text` holds: clues in any notation, a riddle's ID, or nothing yet.
    pub fn parse(text: &str, options: &SolveOptions) -> Result<Self> {
        let several = || {
            bad_input!(
                SeveralPuzzles,
                "a second puzzle starts here",
                "aquí empieza un segundo problema"
            )
        };
        match only(read(text.as_bytes(), options), several)? {
            Some(puzzle) => Ok(puzzle),
            None => Rules::new(&options.rules).map(Self::new),
        }
    }
}
