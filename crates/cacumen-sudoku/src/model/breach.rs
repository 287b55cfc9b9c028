//! The digits of a grid that break a constraint.

use crate::model::digits::Digits;
use crate::model::geometry::Geometry;
use crate::model::index::Digit;
use crate::model::rule::Constraint;
use crate::model::sets::Cells;

/// Filled cells with which a constraint cannot be met, though it could with any one of them empty.
pub(crate) struct Breach<'g> {
    pub constraint: &'g Constraint,
    pub cells: Cells,
}

/// Every breach that a player can see at once. `values` has 0 for a blank.
pub(crate) fn breaches<'g>(geometry: &'g Geometry, values: &[u8]) -> Vec<Breach<'g>> {
    let mut found = Vec::new();
    for constraint in &geometry.constraints {
        let is_broken_by = |filled: Cells| {
            let digit = |cell| Digit::of_value(values[cell]).filter(|_| filled.has(cell));
            let options =
                constraint.options(|cell| digit(cell).map_or(geometry.all_digits(), Digits::only));
            constraint.is_unmet(&constraint.limited(options))
        };
        let mut filled: Cells = constraint.all.iter().filter(|&cell| values[cell] != 0).collect();
        while is_broken_by(filled) {
            let mut cells = filled;
            for cell in filled.iter() {
                if is_broken_by(cells - Cells::only(cell)) {
                    cells.remove(cell);
                }
            }
            // With no cell to blame, no digits at all can meet it.
            let Some(&last) = constraint.cells().iter().rfind(|&&cell| cells.has(cell)) else {
                break;
            };
            found.push(Breach { constraint, cells });
            filled.remove(last);
        }
    }
    found
}
