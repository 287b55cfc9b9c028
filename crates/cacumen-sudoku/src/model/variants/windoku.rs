//! Four 3×3 windows are units.

use crate::model::index::CellId;
use crate::model::rule::{CELL, Family, Place, Rule, Shape, ShapeKind, Tone, centre};
use crate::model::sets::Cells;
use crate::{Size, UnitKind};
use cacumen_core::{bad_input, say};

const SIDE: usize = 9;
/// The row and column of each window's first cell.
const CORNERS: [[usize; 2]; 4] = [[1, 1], [1, 5], [5, 1], [5, 5]];

pub(super) static FAMILY: Family =
    Family { fits: |size| size.side() == SIDE, ..Family::titled(["Windoku", "Windoku"]) };

pub(crate) static WINDOKU: Rule = Rule {
    name: "windoku",
    place: Place::Everywhere,
    task: |_, words| {
        say!(words.lang, "So does each shaded window.", "Cada ventana sombreada, también.")
    },
    check: |_, size| {
        if size.side() == SIDE {
            return Ok(());
        }
        Err(bad_input!(
            InvalidPuzzle,
            "a windoku is 9×9, and this grid is {size}",
            "un windoku es de 9×9, y esta cuadrícula es de {size}"
        ))
    },
    arrange: |item, plan| {
        windows().into_iter().for_each(|cells| plan.unit(item, UnitKind::Window, cells));
    },
    draw: |_, size: Size| {
        let middles = CORNERS.map(|[top, left]| centre(CellId::at(top + 1, left + 1, SIDE), size));
        middles.map(|middle| Shape::at(ShapeKind::Shade, middle, 3 * CELL, Tone::Pale)).into()
    },
    ..Rule::USUAL
};

pub(crate) fn windows() -> [Cells; 4] {
    let cell = |[top, left]: [usize; 2], place| CellId::at(top + place / 3, left + place % 3, SIDE);
    CORNERS.map(|corner| (0..SIDE).map(|place| cell(corner, place)).collect())
}
