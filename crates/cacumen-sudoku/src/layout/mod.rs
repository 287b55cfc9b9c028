//! A position as numbers, for an app to draw.

mod figure;
mod outline;
mod sketch;
mod task;
#[cfg(test)]
mod tests;

pub use figure::Figure;
pub use outline::Corner;
pub use sketch::{SketchOptions, sketch};

use crate::model::breach::breaches;
use crate::model::digits::Digits;
use crate::model::geometry::Geometry;
use crate::model::index::{CellId, Digit};
use crate::model::position::Position;
use crate::model::rule;
use crate::model::rules::Rules;
use crate::{Cell, Grid, Puzzle, Size, UnitKind, Variant};
use outline::outline;

/// The answer of [`layout`]. Its lists have an entry for each cell, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Layout {
    /// The cells in a row.
    pub size: Size,
    /// The rows in a box.
    pub box_height: usize,
    /// The columns in a box.
    pub box_width: usize,
    /// The clues, with 0 for a blank.
    pub clues: Vec<u8>,
    /// The clues and the digits placed, with 0 for a blank.
    pub position: Vec<u8>,
    /// An empty cell's marks, or every digit, less those that it sees.
    pub candidates: Vec<Vec<u8>>,
    /// The cells whose digit is also in a cell that they see, and those that break a cage or another rule.
    pub conflicts: Vec<Cell>,
    /// The pencil marks as they were given, if any were.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub marks: Option<Vec<Vec<u8>>>,
    /// The rules that the puzzle has beyond rows, columns and boxes.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub variant: Vec<Variant>,
    /// What follows the cells in the puzzle's line, such as `+diagonal`.
    pub rules: String,
    /// Every unit that is no row or column: the boxes or regions, then any diagonals, windows and groups.
    pub areas: Vec<Area>,
    /// The cages of a killer.
    pub cages: Vec<Cage>,
    /// Each item of the rules but for cages and regions, with its drawing.
    pub figures: Vec<Figure>,
    /// How far that goes above the grid, to its right, below it and to its left, in hundredths of a cell.
    pub margins: Vec<i16>,
    /// How far pencil marks should keep from a cell's sides, if figures stand on the grid's lines.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub clearance: Option<i16>,
    #[cfg_attr(feature = "serde", serde(skip))]
    items: Rules,
}

/// A unit, with its cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Area {
    /// Which kind it is.
    pub kind: UnitKind,
    /// Its number among those of its kind, from 1.
    pub number: u8,
    /// Its cells, row by row.
    pub cells: Vec<Cell>,
    /// The closed loops of its edge. The first starts at the top left of its first cell.
    pub outline: Vec<Vec<Corner>>,
}

impl Area {
    fn new(kind: UnitKind, number: u8, cells: Vec<Cell>) -> Self {
        Self { kind, number, outline: outline(&cells), cells }
    }
}

/// A cage, whose digits differ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Cage {
    /// What they add up to, if that is given.
    pub sum: Option<u32>,
    /// Its cells, row by row. The sum is written in the first.
    pub cells: Vec<Cell>,
    /// The sets of digits that make the sum, and fit its digits and candidates.
    pub combinations: Vec<Vec<u8>>,
    /// The closed loops of its edge. The first starts at the top left of its first cell.
    pub outline: Vec<Vec<Corner>>,
}

impl Cage {
    fn new(sum: Option<u32>, cells: Vec<Cell>, combinations: Vec<Vec<u8>>) -> Self {
        Self { sum, outline: outline(&cells), cells, combinations }
    }
}

/// Gives what an app needs to draw a position: its shape, its digits and its candidates.
pub fn layout(puzzle: &Puzzle) -> Layout {
    let digits = |set: Digits| set.iter().map(Digit::value).collect();
    let size = puzzle.size();
    let position = Position::new(puzzle);
    let geometry = position.geometry;
    let area = |unit| {
        let name = geometry.names.of(unit);
        Area::new(name.kind, name.number, Cell::all(geometry.unit_cells[unit], size.side()))
    };
    let cage = |cage: &rule::Cage| {
        let sum = geometry.cage_sums().iter().find(|sum| sum.added == cage.cells);
        let fitting = sum
            .into_iter()
            .flat_map(|sum| sum.fitting(&sum.options(|cell| position.options(cell))));
        Cage::new(cage.sum, Cell::all(cage.cells, size.side()), fitting.map(digits).collect())
    };
    let items = geometry.rules.items().iter().filter(|item| !is_outlined(item));
    let figures = Vec::from_iter(items.map(|item| Figure::of(item, size)));
    Layout {
        margins: figure::margins(&figures, size),
        clearance: figure::clearance(&figures),
        figures,
        items: geometry.rules.clone(),
        size,
        box_height: size.box_height(),
        box_width: size.box_width(),
        clues: puzzle.clues().digits().to_vec(),
        position: puzzle.position().digits().to_vec(),
        candidates: geometry.cells().map(|cell| digits(position.candidates(cell))).collect(),
        variant: puzzle.clues().variant(),
        rules: geometry.rules.text(size.side()),
        areas: geometry.blocks().map(area).collect(),
        cages: geometry.cages.iter().map(cage).collect(),
        conflicts: conflicts(puzzle.position()),
        marks: puzzle
            .marks()
            .map(|sets| sets.iter().copied().map(Digits::from_bits).map(digits).collect()),
    }
}

/// Whether a layout has the item among its areas or its cages, and not as a figure.
fn is_outlined(item: &rule::Item) -> bool {
    [Variant::Jigsaw, Variant::Killer].contains(&Variant::of(item.rule))
}

impl Layout {
    /// The other cells to which the further rules tie a cell, row by row.
    pub fn tied_to(&self, cell: Cell) -> Vec<Cell> {
        let side = self.size.side();
        let geometry = Geometry::new(self.size, self.items.clone());
        let own = geometry.cells().find(|&id| Cell::of(id, side) == cell);
        let Some(own) = own else { return Vec::new() };
        let sights = geometry.sights.iter().map(|sight| sight.cells).filter(|it| it.has(own));
        // The constraints of a rule that holds everywhere are each about their first cell.
        let constraints = geometry.constraints.iter().filter(|it| it.cells()[0] == own);
        let tied = sights.chain(constraints.map(|it| it.all)).flat_map(|cells| cells.iter());
        Cell::all(tied.filter(|&other| other != own).collect(), side)
    }
}

fn conflicts(grid: &Grid) -> Vec<Cell> {
    let geometry = grid.geometry();
    let digits = grid.digits();
    let is_repeated = |&cell: &CellId| {
        digits[cell] != 0 && geometry.peers[cell].iter().any(|peer| digits[peer] == digits[cell])
    };
    let is_wrong = |cage: &&rule::Cage| {
        let total = cage
            .cells
            .iter()
            .map(|cell| (digits[cell] != 0).then_some(u32::from(digits[cell])))
            .sum::<Option<u32>>();
        total.zip(cage.sum).is_some_and(|(total, sum)| total != sum)
    };
    let in_cages = geometry.cages.iter().filter(is_wrong).flat_map(|cage| cage.cells.iter());
    let in_breaches = breaches(geometry, digits).into_iter().flat_map(|breach| breach.cells.iter());
    let cells = geometry.cells().filter(is_repeated).chain(in_cages).chain(in_breaches);
    Cell::all(cells.collect(), geometry.side)
}
