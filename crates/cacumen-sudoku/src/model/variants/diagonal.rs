//! Both long diagonals are units.

use crate::UnitKind;
use crate::model::index::CellId;
use crate::model::rule::{CELL, Family, Place, Rule, Shape, Tone};
use cacumen_core::say;

pub(super) static FAMILY: Family = Family::titled(["Diagonal", "Diagonal"]);

pub(crate) static DIAGONAL: Rule = Rule {
    name: "diagonal",
    place: Place::Everywhere,
    task: |_, words| {
        say!(words.lang, "So does each long diagonal.", "Cada diagonal larga, también.")
    },
    arrange: |item, plan| {
        let side = plan.size.side();
        let falling = (0..side).map(|row| CellId::at(row, row, side));
        let rising = (0..side).map(|row| CellId::at(row, side - 1 - row, side));
        plan.unit(item, UnitKind::Diagonal, falling.collect());
        plan.unit(item, UnitKind::Diagonal, rising.collect());
    },
    draw: |_, size| {
        let far = size.side() as i16 * CELL;
        let ends = [[[0, 0], [far, far]], [[far, 0], [0, far]]];
        ends.map(|ends| Shape::line(ends, 3, Tone::Grey)).into()
    },
    ..Rule::USUAL
};
