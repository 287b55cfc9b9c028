//! A unit as results name it.

use super::index::{Numbered, UnitId};
use cacumen_core::named_enum;
use std::iter::repeat_n;

/// Cells that hold each digit once, such as a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Unit {
    /// Which kind it is.
    pub kind: UnitKind,
    /// Its number, from 1. Boxes are numbered row by row.
    pub number: u8,
}

named_enum! {
    /// The kinds of unit.
    pub enum UnitKind: "unit" {
        /// A row.
        Row = "row",
        /// A column.
        Column = "column",
        /// A box.
        Box = "box",
        /// A region of a jigsaw. They are numbered as they first appear, row by row.
        Region = "region",
        /// A long diagonal: 1 falls from the top left, and 2 from the top right.
        Diagonal = "diagonal",
        /// A window of a windoku.
        Window = "window",
        /// The cells at one place in each box, where those are a unit. Places count row by row.
        Group = "group",
    }
}

/// A 16×16 with its diagonals has so many.
pub(crate) const MAX_UNITS: usize = 50;

/// The kind of each unit of a grid, which is what it takes to name one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct UnitNames([UnitKind; MAX_UNITS]);

impl UnitNames {
    /// Rows, columns, boxes or regions, and then any others.
    pub fn new(side: usize, block: UnitKind, extras: impl IntoIterator<Item = UnitKind>) -> Self {
        let main = [UnitKind::Row, UnitKind::Column, block];
        let main = main.into_iter().flat_map(|kind| repeat_n(kind, side));
        let mut kinds = [block; MAX_UNITS];
        kinds.iter_mut().zip(main.chain(extras)).for_each(|(slot, kind)| *slot = kind);
        Self(kinds)
    }

    pub fn of(&self, unit: UnitId) -> Unit {
        let kind = self.0[unit];
        let before = self.0[..unit.index()].iter().filter(|&&other| other == kind).count();
        Unit { kind, number: before as u8 + 1 }
    }
}
