//! Where the JSON of an f-puzzles link keeps a rule. `format/strict/fpuzzles/` reads and writes it.

/// Each holds the key, and its example shows one item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    /// It has no key of its own, so the reader and the writer must know it.
    None,
    /// `true`.
    Flag(&'static str),
    /// A word in the list `negative`.
    Negative(&'static str),
    /// `{"cell": "R1C1"}`, for each of its cells.
    EachCell(&'static str),
    /// `{"cells": […], "value": "9"}`, with its number.
    Cells(&'static str),
    /// `{"cells": […], "value": "X"}`, with this value. A dot may leave its own out.
    Pair(&'static str, &'static str),
    /// `{"cells": […], "values": [1, 2]}`, with its digits.
    Digits(&'static str),
    /// `{"lines": [[…]]}`, and any number as `value`. Where f-puzzles itself lacks the key, the
    /// line is also drawn as a `line`, in this colour.
    Lines(&'static str, Option<&'static str>),
    /// `{"cells": ["R1C1"], "lines": [[…]]}`: a circle, and the lines that leave it.
    Circled(&'static str),
    /// `{"cell": "R0C1", "value": "9"}`: a number above a column or before a row.
    Outside(&'static str),
    /// The same with `cells` and a `direction`, such as `DL`.
    Diagonal(&'static str),
}
