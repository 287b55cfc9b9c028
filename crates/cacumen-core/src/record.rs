//! One puzzle of a batch.

/// A puzzle read from text, with the place where it stood.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record<T> {
    /// The line on which the puzzle starts, counted from 1.
    pub line: u64,
    /// The other columns or text of that line, or what stands beside a grid's rows, as it was
    /// written; empty if there was none.
    pub extra: String,
    /// The puzzle.
    pub value: T,
}

impl<T> Record<T> {
    #[doc(hidden)]
    pub fn new(line: u64, extra: impl Into<String>, value: T) -> Self {
        Self { line, extra: extra.into(), value }
    }
}
