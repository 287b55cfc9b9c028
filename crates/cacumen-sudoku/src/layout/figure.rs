//! The items of a puzzle's rules, each with its drawing.

use crate::model::rule::{CELL, Item, Shape};
use crate::{Cell, Size, Variant};

/// One use of a rule, such as one thermometer or one dot.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Figure {
    /// The variant that it belongs to.
    pub variant: Variant,
    /// The rule's word in the line form, such as `white`.
    pub rule: String,
    /// Its sum, its least difference or its digits, if it has any.
    pub numbers: Vec<u32>,
    /// Its cells, in order. A rule that holds everywhere has none.
    pub cells: Vec<Cell>,
    /// How to draw it, in order.
    pub shapes: Vec<Shape>,
}

impl Figure {
    pub(super) fn of(item: &Item, size: Size) -> Self {
        Self {
            variant: Variant::of(item.rule),
            rule: item.rule.name.to_owned(),
            numbers: item.numbers.clone(),
            cells: item.cells.iter().map(|&cell| Cell::of(cell, size.side())).collect(),
            shapes: (item.rule.draw)(item, size),
        }
    }
}

/// The room that shapes outside the grid need: above it, to its right, below it and to its left.
pub(super) fn margins(figures: &[Figure], size: Size) -> Vec<i16> {
    let far = size.side() as i16 * CELL;
    let mut margins = vec![0; 4];
    for shape in figures.iter().flat_map(|figure| &figure.shapes) {
        for &[x, y] in &shape.points {
            for (margin, beyond) in margins.iter_mut().zip([-y, x - far, y - far, -x]) {
                if beyond > 0 {
                    *margin = (beyond + shape.size * 2 / 3).max(*margin);
                }
            }
        }
    }
    margins
}
