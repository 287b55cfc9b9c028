//! The rules in a link to one of SudokuWiki's solvers of variants.

use super::maps;
use super::query::parameter;
use super::rules::unsupported;
use crate::Size;
use crate::model::rule::Cage;
use crate::model::rules::Rules;
use crate::model::variants::{diagonal::DIAGONAL, windoku::WINDOKU};
use cacumen_core::{Result, bad_input};

/// The solvers of other puzzles, whose links look alike.
const OTHERS: [&str; 6] = ["colour", "color", "kenken", "kendoku", "kakuro", "str8ts"];

/// What the page's name and its `jigmap` say.
pub(super) fn of_page(link: &str) -> Result<Rules> {
    let page = link.split_once('?').unwrap_or_default().0.to_ascii_lowercase().replace('_', "");
    if let Some(other) = OTHERS.into_iter().find(|other| page.contains(other)) {
        return Err(unsupported(other));
    }
    let regions = parameter(link, "jigmap=").unwrap_or_default();
    if regions.is_empty() && page.contains("jigsaw") {
        return Err(bad_input!(
            Unsupported,
            "this link names its regions by a number, or packs them: give its digits and then +regions=1122…",
            "este enlace nombra sus regiones con un número, o las comprime: da sus cifras y luego +regions=1122…"
        ));
    }
    Ok(Rules::default()
        .with_flag(&DIAGONAL, page.contains("sudokux"))
        .with_flag(&WINDOKU, page.contains("windoku"))
        .with_regions(regions.as_bytes()))
}

/// A colour for each cell, which a cage's cells share, and two digits for each, which in one cell of
/// a cage are its sum. `None` if they are not that.
pub(super) fn cages(colours: &str, sums: &str) -> Option<Result<Vec<Cage>>> {
    let size = Size::CLASSIC;
    if colours.len() != size.cells() || sums.len() != 2 * size.cells() {
        return None;
    }
    let sum = |cell: usize| sums.get(2 * cell..2 * cell + 2)?.parse().ok();
    let sums: Vec<u32> = (0..size.cells()).map(sum).collect::<Option<_>>()?;
    Some(maps::cages(colours.as_bytes(), &sums, size))
}
