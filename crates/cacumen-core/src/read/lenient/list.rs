//! A list with a puzzle on each line, amid which stray text is more likely a bad puzzle than a title.

use super::shapes::is_lost_value;
use crate::read::InputLine;

#[derive(Default)]
pub struct List {
    /// The number of its last line.
    last: Option<u64>,
}

impl List {
    /// Counts the line with this number as the list's last.
    #[inline]
    pub fn extend_to(&mut self, number: u64) {
        self.last = Some(number);
    }

    /// Whether it has any line yet.
    pub fn has_begun(&self) -> bool {
        self.last.is_some()
    }

    /// Whether `line` comes straight after the list's last.
    pub fn is_just_above(&self, line: &InputLine) -> bool {
        self.last == Some(line.number - 1)
    }

    /// Whether a line whose `text` is no puzzle stands in the place of one. If so, it joins the list.
    pub fn claims(&mut self, line: &InputLine, text: &str, is_heading: bool) -> bool {
        let is_record = self.is_just_above(line) && !is_heading || is_lost_value(text);
        if is_record {
            self.extend_to(line.number);
        }
        is_record
    }
}
