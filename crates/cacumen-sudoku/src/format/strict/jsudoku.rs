//! The code of a killer that JSudoku and SumoCue write.

use super::rules::unsupported;
use crate::model::rule::{Cage, groups};
use crate::model::rules::Rules;
use crate::model::sets::Cells;
use crate::model::variants::diagonal::DIAGONAL;
use crate::{Grid, Puzzle, Size};
use cacumen_core::{Result, bad_input};

/// The puzzle that a word holds, if it is such a code: `3x3::k:`, or `3x3:d:k:` with diagonals,
/// and then for each cell 256 times its cage's sum plus the cage's number. 0 is no cage.
pub(crate) fn read(word: &str) -> Option<Result<Puzzle>> {
    let (head, cells) = word.split_once(":k:")?;
    let (shape, flags) = head.split_once(':')?;
    let puzzle = || {
        let numbers: Vec<u32> = cells
            .trim_end_matches(':')
            .split(':')
            .map(|field| field.parse().ok())
            .collect::<Option<_>>()?;
        let size = Size::with_cells(numbers.len())
            .filter(|size| shape == format!("{}x{}", size.box_height(), size.box_width()))?;
        let cage = |cells: Cells| {
            let number = cells.first().map(|first| numbers[first]).filter(|&number| number != 0)?;
            Some(Cage { cells, sum: Some(number >> 8).filter(|&sum| sum != 0) })
        };
        let cages = groups(&numbers).into_iter().filter_map(cage);
        let rules = Rules::default().with_flag(&DIAGONAL, flags == "d").with_cages(cages);
        Some(Grid::blank(size).with_rules(rules))
    };
    if !["", "d"].contains(&flags) {
        return Some(Err(unsupported(head)));
    }
    let damaged = bad_input!(
        Malformed,
        "this code of JSudoku does not have one number for each cell: copy all of it again",
        "este código de JSudoku no tiene un número por casilla: cópialo entero de nuevo"
    );
    Some(puzzle().unwrap_or(Err(damaged)).map(Puzzle::from))
}
