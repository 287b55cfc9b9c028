//! The few shapes with which every rule is drawn.

use crate::Size;
use crate::model::index::CellId;
use cacumen_core::named_enum;

/// The side of a cell, in the units of a shape.
pub(crate) const CELL: i16 = 100;

/// How far across and how far down.
pub(crate) type Point = [i16; 2];

named_enum! {
    /// The kinds of shape.
    pub enum ShapeKind: "shape" {
        /// A line through its points, `size` wide, with round ends and joins.
        Line = "line",
        /// A filled disc round its point, `size` across.
        Dot = "dot",
        /// A thin circle round its point, `size` across.
        Ring = "ring",
        /// A filled square round its point, `size` wide.
        Shade = "shade",
        /// Its `text`, `size` high and centred on its point.
        Label = "label",
    }
}

named_enum! {
    /// The colours of shapes. The rules can be told apart without them, so any may print as a grey.
    pub enum Tone: "tone" {
        /// That of the grid's lines.
        Ink = "ink",
        /// A middle grey, for thin lines.
        Grey = "grey",
        /// A light grey, on which a digit can be read.
        Pale = "pale",
        /// That of the background.
        Paper = "paper",
        /// A light green.
        Green = "green",
        /// A light purple.
        Purple = "purple",
        /// A light blue.
        Blue = "blue",
        /// Black, on a dark background too.
        Black = "black",
        /// White, on a dark background too.
        White = "white",
    }
}

/// Part of a rule's drawing. Lengths are in hundredths of a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Shape {
    /// Which kind it is.
    pub kind: ShapeKind,
    /// Each as its distance across and down from the top left of the grid. It may lie outside.
    pub points: Vec<[i16; 2]>,
    /// Its width.
    pub size: i16,
    /// Its colour.
    pub tone: Tone,
    /// What a label says.
    pub text: String,
    /// Whether it goes over the grid's lines. Otherwise it goes under them, and under the digits.
    pub over: bool,
}

pub(crate) fn centre(cell: CellId, size: Size) -> Point {
    let (row, col) = cell.row_and_col(size.side());
    [col, row].map(|line| line as i16 * CELL + CELL / 2)
}

/// Midway between the first and the last of some cells: the side of a pair, or the middle of a square.
pub(crate) fn edge(cells: &[CellId], size: Size) -> Point {
    let [first, last] = [cells[0], cells[cells.len() - 1]].map(|cell| centre(cell, size));
    [0, 1].map(|axis| (first[axis] + last[axis]) / 2)
}

impl Shape {
    pub(crate) fn at(kind: ShapeKind, point: Point, size: i16, tone: Tone) -> Self {
        Self { kind, points: vec![point], size, tone, text: String::new(), over: false }
    }

    pub(crate) fn line(points: impl IntoIterator<Item = Point>, width: i16, tone: Tone) -> Self {
        Self {
            points: points.into_iter().collect(),
            ..Self::at(ShapeKind::Line, [0; 2], width, tone)
        }
    }

    /// A line through the middle of each cell.
    pub(crate) fn along(cells: &[CellId], size: Size, width: i16, tone: Tone) -> Self {
        Self::line(cells.iter().map(|&cell| centre(cell, size)), width, tone)
    }

    /// The two barbs of an arrow that points along `heading`, in which each part is -1, 0 or 1.
    pub(crate) fn barbs(tip: Point, [x, y]: Point, length: i16, width: i16, tone: Tone) -> Self {
        // A slanting heading is longer by about √2.
        let length = if x != 0 && y != 0 { length * 7 / 10 } else { length };
        let barb = |turn: i16| [tip[0] - (x - turn * y) * length, tip[1] - (y + turn * x) * length];
        Self::line([barb(1), tip, barb(-1)], width, tone)
    }

    pub(crate) fn label(point: Point, height: i16, text: impl ToString) -> Self {
        Self { text: text.to_string(), ..Self::at(ShapeKind::Label, point, height, Tone::Ink) }
            .over()
    }

    /// A disc that hides the grid's lines, to write on.
    pub(crate) fn blank(point: Point, size: i16) -> Self {
        Self::at(ShapeKind::Dot, point, size, Tone::Paper).over()
    }

    pub(crate) fn over(self) -> Self {
        Self { over: true, ..self }
    }
}
