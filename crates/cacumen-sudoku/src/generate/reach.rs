//! Requests that no search will meet, and that are therefore refused before it starts.

use super::{GenerateOptions, Symmetry};
use crate::Size;
use cacumen_core::{Result, no_answer};

/// The fewest clues of any 9×9. Only searches of years have found such puzzles.
const FEWEST: u32 = 17;

/// The most clues that a minimal 9×9 is asked to have. With no symmetry it is the most that is
/// known. A symmetry removes clues in groups and so keeps more, but its mean is still under 35.
fn most_when_minimal(symmetry: Symmetry) -> u32 {
    if symmetry == Symmetry::None { 40 } else { 50 }
}

pub(super) fn check(options: &GenerateOptions) -> Result<()> {
    let Some(clues) =
        options.clues.filter(|_| options.size == Size::CLASSIC && options.variant.is_empty())
    else {
        return Ok(());
    };
    if clues.max() <= FEWEST {
        return Err(no_answer!(
            TooRare,
            "puzzles of {FEWEST} clues are far too rare to be generated‖: ask ‹clues› for 21 or more",
            "los sudokus de {FEWEST} pistas son demasiado raros para generarlos‖: pide a ‹clues› 21 o más"
        ));
    }
    if options.minimal && clues.min() > most_when_minimal(options.symmetry) {
        let asked = clues.min();
        return Err(no_answer!(
            TooRare,
            "a puzzle of {asked} clues has some to spare‖: ask for about 30 or fewer with ‹clues›, or leave out ‹minimal›",
            "a un sudoku de {asked} pistas le sobran algunas‖: pide unas 30 o menos con ‹clues›, o quita ‹minimal›"
        ));
    }
    Ok(())
}
