//! Maps, as data sets write them: a label for each cell, which its region or its cage shares.
//!
//! ```text
//! a jigsaw's clues   its map      a killer's sums   its map
//! . . 4 3            1 1 1 2      7 3 - 6           1 2 2 3
//! . . . 1            1 2 2 2      - 4 7 -           1 4 5 3
//! ```

use super::cells::{Entry, assemble};
use crate::model::cell::cell_name;
use crate::model::grid::wrong_count;
use crate::model::index::CellId;
use crate::model::rule::{Cage, groups};
use crate::model::rules::Rules;
use crate::model::sets::Cells;
use crate::{Grid, Puzzle, Size};
use cacumen_core::read::table;
use cacumen_core::text::excerpt;
use cacumen_core::{Result, bad_input};

/// The labels or the cells in some text: its fields, its words, or else its characters.
pub(crate) fn labels(text: &str) -> Vec<String> {
    let is_gap = |c: char| c.is_whitespace() || "|[](){}\"'/".contains(c);
    if text.contains([',', ';', '\t']) && !text.contains('[') {
        let fields = table::delimiter(text).map(|delimiter| table::fields(text, delimiter));
        if let Some(fields) = fields.filter(|fields| fields.len() >= 4) {
            return fields;
        }
    }
    let words = text.split(|c| is_gap(c) || c == ',').filter(|word| !word.is_empty());
    let words: Vec<String> = words.map(str::to_owned).collect();
    if words.len() >= 4 && words.iter().all(|word| word.len() <= 3) {
        return words;
    }
    words.concat().chars().map(String::from).collect()
}

/// How many cells have the same label as the next one across, and as the next one down.
pub(crate) fn joins<T: PartialEq>(
    labels: &[T],
    side: usize,
    counts: impl Fn(&T) -> bool,
) -> [usize; 2] {
    [1, side].map(|step| {
        let pairs = labels.iter().zip(labels.iter().skip(step));
        pairs.filter(|(a, b)| a == b && counts(a)).count()
    })
}

/// Whether labels lie in patches, as the digits of a Sudoku never do.
pub(crate) fn is_map(labels: &[String], side: usize) -> bool {
    let is_label = |label: &String| !matches!(Entry::of_field(label, true), Entry::Blank(_));
    let [across, down] = joins(labels, side, is_label);
    labels.iter().all(|label| label.len() <= 3) && (across + down) * 3 >= side * side
}

/// The puzzle with the regions of a map in the place of its boxes.
pub(crate) fn with_regions(puzzle: Puzzle, map: &[String]) -> Result<Puzzle> {
    if map.is_empty() {
        return Err(wrong_count(0));
    }
    let first_use = |label: &String| map.iter().position(|other| other == label).unwrap_or(0) as u8;
    let regions = Vec::from_iter(map.iter().take(2 * puzzle.size().cells()).map(first_use));
    let rules = puzzle.clues().rules().with_regions(&regions);
    puzzle.with_rules(rules)
}

/// The jigsaw of some clues and a map of regions, or the killer of some sums and a map of cages.
pub(crate) fn puzzle(cells: &[String], map: &[String], size: Size) -> Result<Puzzle> {
    let entries: Vec<Entry> = cells.iter().map(|cell| Entry::of_field(cell, true)).collect();
    let is_sum = |cell: &String| cell.parse().is_ok_and(|number: usize| number > size.side());
    // A mistyped label adds one region.
    if groups(map).len() <= size.side() + 1 && cells.iter().filter(|cell| is_sum(cell)).count() < 2
    {
        return with_regions(assemble(&entries)?, map);
    }
    let sum = |(cell, entry): (&String, &Entry)| match entry {
        Entry::Blank(_) => Ok(0),
        _ => cell.parse().map_err(|_| {
            let cell = excerpt(cell);
            bad_input!(
                UnknownSymbol,
                "\"{cell}\" stands among the sums of a killer, but is neither a number nor a blank",
                "\"{cell}\" está entre las sumas de un killer, pero no es un número ni un hueco"
            )
        }),
    };
    let sums: Vec<u32> = cells.iter().zip(&entries).map(sum).collect::<Result<_>>()?;
    let rules = Rules::default().with_cages(cages(map, &sums, size)?);
    Ok(Grid::blank(size).with_rules(rules)?.into())
}

/// The cages of a map, given for each cell a sum or 0. A label may serve several that do not touch.
pub(super) fn cages<T: PartialEq>(map: &[T], sums: &[u32], size: Size) -> Result<Vec<Cage>> {
    let side = size.side();
    let shown = |cells: Cells| -> Vec<u32> {
        cells.iter().map(|cell| sums[cell]).filter(|&sum| sum != 0).collect()
    };
    let cage = |cells: Cells| {
        let mut shown = shown(cells);
        shown.dedup();
        let count = shown.len();
        if count != 1 {
            return Err(bad_input!(
                InvalidPuzzle,
                lang => "the cage at {} has {count} sums, but needs one",
                "la jaula de {} tiene {count} sumas, pero necesita una",
                cell_name(cells.first().unwrap_or_default(), side, lang)
            ));
        }
        Ok(Cage { cells, sum: Some(shown[0]) })
    };
    let parted = |cells| if shown(cells).len() == 1 { vec![cells] } else { pieces(cells, side) };
    groups(map).into_iter().flat_map(parted).map(cage).collect()
}

/// The parts of some cells that hang together by their sides.
fn pieces(mut cells: Cells, side: usize) -> Vec<Cells> {
    let touch = |a: CellId, b: CellId| {
        let (a_row, a_col) = a.row_and_col(side);
        let (b_row, b_col) = b.row_and_col(side);
        a_row.abs_diff(b_row) + a_col.abs_diff(b_col) == 1
    };
    let mut pieces = Vec::new();
    while let Some(first) = cells.first() {
        let mut piece = Cells::only(first);
        while let Some(next) = (cells - piece).iter().find(|&a| piece.iter().any(|b| touch(a, b))) {
            piece.insert(next);
        }
        cells = cells - piece;
        pieces.push(piece);
    }
    pieces
}
