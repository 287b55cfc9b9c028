//! The first page of a chapter that has a title, and the publisher's own text.

use super::Listed;
use super::pages::{Flow, Pages};
use crate::canvas::{BLACK, Style, pen};
use cacumen_core::Result;

/// The least share of its first page on which a chapter starts its puzzles.
const LEAST_SHARE: f32 = 0.62;

/// The mark of an item of a list, such as `-` or `2.`, and the item.
fn item(line: &str) -> Option<(&str, &str)> {
    let (mark, rest) = line.split_once(' ')?;
    let is_number = mark.strip_suffix('.').is_some_and(|number| number.parse::<u8>().is_ok());
    let is_bullet = ["-", "*", "•"].contains(&mark);
    (is_number || is_bullet).then_some((if is_bullet { "•" } else { mark }, rest))
}

/// The paragraphs of a text, each with its mark if it is an item. A blank line ends one.
fn paragraphs(text: &str) -> Vec<(&str, String)> {
    let mut all: Vec<(&str, String)> = Vec::new();
    let mut is_open = false;
    for line in text.lines().map(str::trim) {
        match (item(line), all.last_mut()) {
            _ if line.is_empty() => {}
            (Some((mark, rest)), _) => all.push((mark, rest.to_owned())),
            (None, Some((_, last))) if is_open => last.extend([" ", line]),
            (None, _) => all.push(("", line.to_owned())),
        }
        is_open = !line.is_empty();
    }
    all
}

impl Pages<'_> {
    /// Starts a page with a large title.
    pub fn open<'h>(&mut self, title: &'h str) -> Flow<'h> {
        let mut flow = Flow { heading: title, area: self.numbered().0 };
        let style = Style::new(self.body().size.max(12.0) * 1.8).bold();
        self.write(&mut flow, title, 0.0, style);
        let rule = flow.area.below(3.0);
        self.canvas().lines([(rule.at(0.0, 0.0), rule.at(1.0, 0.0))], pen(BLACK, 1.5));
        Flow { area: rule.below(self.body().size), ..flow }
    }

    pub fn own_text(&mut self, flow: &mut Flow<'_>, text: &str) {
        let body = self.body();
        for (mark, paragraph) in paragraphs(text) {
            let mut indent = 0.0;
            if !mark.is_empty() {
                self.need(flow, 5.0 * body.size);
                self.canvas().paragraph(mark, flow.area, body);
                indent = body.size * 1.7;
            }
            self.write(flow, &paragraph, indent, body);
            flow.area = flow.area.below(body.size * 0.6);
        }
    }

    /// Sets a chapter's puzzles. They start below its text if they have room there.
    pub fn after_opening(
        &mut self,
        flow: &Flow<'_>,
        puzzles: &[Listed<'_>],
        per_page: usize,
    ) -> Result<()> {
        let (first, rest) = puzzles.split_at(per_page.min(puzzles.len()));
        let drawn = self.canvas().items.len();
        let legend = self.tasks(first).symbols;
        let area = flow.area.below(self.legend(flow.area, legend));
        let has_room = flow.area.height > LEAST_SHARE * self.options.paper.height;
        if has_room && self.puzzles(area, first, per_page).is_ok() {
            return self.section(flow.heading, rest, per_page);
        }
        self.canvas().items.truncate(drawn);
        self.section(flow.heading, puzzles, per_page)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_blank_line_or_a_mark_starts_a_paragraph() {
        let found = super::paragraphs("One\r\n  two.\n\n- Three\nfour\n2. Five\n\n1984. Six");
        let found: Vec<_> = found.iter().map(|(mark, text)| format!("{mark}|{text}")).collect();
        assert_eq!(found, ["|One two.", "•|Three four", "2.|Five", "|1984. Six"]);
    }
}
