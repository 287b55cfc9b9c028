//! Reasoning as lines, which the steps of all three puzzles share.

/// One inference of an explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Line {
    /// 0, and one more inside each supposition or case. The line before a deeper one sums up
    /// those that follow it, so they can be folded under it.
    pub depth: usize,
    /// The inference, in words.
    pub text: String,
}

/// Lines as they are being written.
#[derive(Debug, Default)]
pub struct Reasoning {
    lines: Vec<Line>,
    depth: usize,
}

impl Reasoning {
    /// Adds a line.
    pub fn say(&mut self, text: impl Into<String>) {
        self.lines.push(Line { depth: self.depth, text: text.into() });
    }

    /// Starts the supposition or case that the last line sums up.
    pub fn open(&mut self) {
        self.depth += 1;
    }

    /// Ends the innermost supposition or case.
    pub fn close(&mut self) {
        self.depth -= 1;
    }

    /// The lines, and the same as one text: a paragraph, unless some must be indented.
    pub fn finish(self) -> (Vec<Line>, String) {
        let is_flat = self.lines.iter().all(|line| line.depth == 0);
        let indented = self.lines.iter().map(|line| "  ".repeat(line.depth) + &line.text);
        let text = indented.collect::<Vec<_>>().join(if is_flat { " " } else { "\n" });
        (self.lines, text)
    }
}
