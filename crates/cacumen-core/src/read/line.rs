//! A line as it is matched, and as it was written.

use super::offset_in;
use crate::text::{plain, plain_char};

#[derive(Debug)]
pub struct InputLine {
    /// Counted from 1.
    pub number: u64,
    /// With look-alike characters folded, for finding cells.
    pub text: String,
    /// Only where it differs from `text`.
    unfolded: Option<String>,
}

impl InputLine {
    pub fn new(number: u64, written: &str) -> Self {
        let written = written.trim_start_matches('\u{feff}');
        let text = plain(written).into_owned();
        Self { number, unfolded: (text != written).then(|| written.to_owned()), text }
    }

    pub fn written(&self) -> &str {
        self.unfolded.as_deref().unwrap_or(&self.text)
    }

    /// The line for a parser of CSV, JSON or XML: as it was written, unless its very punctuation
    /// was typed in look-alikes.
    pub fn for_parser(&self) -> &str {
        let has_punctuation = self.written().contains([',', ';', '\t', '"', '<', '|']);
        if has_punctuation { self.written() } else { &self.text }
    }

    /// What was written before and after `part`, which is a slice of `text`.
    pub fn around(&self, part: &str) -> [&str; 2] {
        let start = offset_in(&self.text, part);
        let written = self.written();
        let unfold = |offset: usize| {
            if self.unfolded.is_none() {
                return offset;
            }
            let mut kept = written.char_indices().filter(|&(_, c)| plain_char(c).is_some());
            kept.nth(self.text[..offset].chars().count()).map_or(written.len(), |(at, _)| at)
        };
        [&written[..unfold(start)], &written[unfold(start + part.len())..]]
    }
}
