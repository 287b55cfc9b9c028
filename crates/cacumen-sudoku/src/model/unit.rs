//! A unit as results name it.

use cacumen_core::named_enum;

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
    }
}
