//! One form for all the disguises of a puzzle.

mod every;
mod rows;

use crate::Grid;
use cacumen_core::{Result, bad_input};
use fearless_simd::Level;

/// The answer of [`canon`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Canonical {
    /// The digits that were given.
    pub puzzle: Grid,
    /// Up to 9×9, the same for all isomorphic puzzles, and only for them.
    pub canonical: Grid,
}

/// The form that a grid shares with all its disguises, and with no other grid.
///
/// A disguise renames the digits, reorders bands, stacks or the lines within them, or, where
/// boxes are square, swaps rows with columns. The canonical form is the first of them in
/// dictionary order, with a blank before any digit. Grids larger than 9×9 have too many
/// disguises to search, so for those only the digits are renamed. A variant is refused.
pub fn canon(grid: &Grid) -> Result<Canonical> {
    if !grid.is_plain() {
        return Err(bad_input!(
            Unsupported,
            "only a plain Sudoku has a canonical form, and this is a variant",
            "solo un sudoku normal tiene forma canónica, y este es una variante"
        ));
    }
    Ok(Canonical { puzzle: grid.clone(), canonical: plain_form(grid) })
}

/// The canonical form of a grid that is known to be plain.
pub(crate) fn plain_form(grid: &Grid) -> Grid {
    let mut grid = grid.bare();
    if let Ok(digits) = grid.digits_mut().try_into()
        && rows::canonicalise(Level::new(), digits)
    {
        return grid;
    }
    every::canonical(&grid)
}

#[cfg(test)]
mod tests {
    use super::*;
    use cacumen_core::Seed;

    /// The first has many symmetries, so many of its disguises tie to the end.
    const SOLVED: [&str; 2] = [
        "123456789456789123789123456234567891567891234891234567345678912678912345912345678",
        "534678912672195348198342567859761423426853791713924856961537284287419635345286179",
    ];

    #[test]
    fn a_row_at_a_time_gives_what_every_order_gives() {
        let mut stream = Seed::from_text("canon").stream();
        for clues in (0..=40).chain([60, 80, 81]) {
            for text in SOLVED {
                let mut grid = text.parse::<crate::Puzzle>().unwrap().clues().clone();
                let mut cells: Vec<usize> = (0..81).collect();
                stream.shuffle(&mut cells);
                cells[clues..].iter().for_each(|&cell| grid.digits_mut()[cell] = 0);
                let expected = every::canonical(&grid);
                for level in [Level::fallback(), Level::new()] {
                    let mut digits = grid.digits().try_into().unwrap();
                    assert!(rows::canonicalise(level, &mut digits));
                    assert_eq!(digits, expected.digits(), "{grid}");
                }
                // A digit in the wrong place often clashes.
                grid.digits_mut()[cells[0]] = 1;
                assert_eq!(plain_form(&grid), every::canonical(&grid), "{grid}");
            }
        }
    }
}
