//! The pages of answers.

use super::Listed;
use super::pages::{Flow, Pages};
use crate::canvas::{Area, Style, texts};
use cacumen_core::Result;

/// More columns than this are hard to search.
const MOST_COLUMNS: usize = 6;

impl Pages<'_> {
    /// Sets groups of answers, each under its heading if there are several.
    pub fn answers(&mut self, groups: &[(String, &[Listed<'_>])]) -> Result<()> {
        if groups.is_empty() {
            return Ok(());
        }
        let mut flow = self.flow(self.options.lang.pick("Answers", "Soluciones"));
        let full = flow.area.height;
        for (heading, answers) in groups {
            self.answer_rows(
                &mut flow,
                answers,
                full,
                Some(&**heading).filter(|it| groups.len() > 1 && !it.is_empty()),
            )?;
        }
        Ok(())
    }

    /// Sets answers in as many columns as fit, on pages whose height is `full`.
    fn answer_rows(
        &mut self,
        flow: &mut Flow<'_>,
        answers: &[Listed<'_>],
        full: f32,
        mut heading: Option<&str>,
    ) -> Result<()> {
        let size = self.small().size;
        let options = self.options;
        let mut scratch = self.scratch();
        let label = Style::new(size + 1.0).bold();
        let gap = size * 1.4;
        let head = label.size * 1.45;
        let widths = answers.iter().map(|it| it.entry.answer_width(&scratch, options));
        let narrowest = widths.fold(0.0, f32::max) + 0.01;
        let mut cols =
            (((flow.area.width + gap) / (narrowest + gap)) as usize).clamp(1, MOST_COLUMNS);
        // The key of a class set has a row or more for each sheet.
        let per_sheet = answers.iter().filter(|it| it.sheet == Some(1)).count();
        if per_sheet > 2 {
            cols = per_sheet.div_ceil(per_sheet.div_ceil(cols));
        }
        let column = (flow.area.width + gap) / cols as f32 - gap;
        // A grid gives up some width if one more row then fits the page.
        let rows = ((full + gap) / (narrowest + head + gap)).floor().max(1.0);
        let is_square = answers.iter().all(|it| it.entry.clues().is_some());
        let width = match is_square {
            true if cols < 3 => column.min((full + gap) / rows - head - gap - 0.01),
            _ => column,
        };
        let groups = answers.chunk_by(|a, b| per_sheet <= 2 || a.sheet == b.sheet);
        for row in groups.flat_map(|group| group.chunks(cols)) {
            scratch.items.clear();
            let trial = Area { width, ..flow.area };
            let heights = row.iter().map(|it| it.entry.draw_answer(&mut scratch, trial, options));
            let height = head + heights.fold(0.0, f32::max);
            if height > full || texts(&scratch.items).any(|(_, size)| size < self.smallest()) {
                return Err(self.too_small(1));
            }
            if let Some(heading) = heading.take() {
                self.subheading(flow, heading, height.min(full - 4.0 * label.size));
            }
            self.need(flow, height);
            for (col, answer) in row.iter().enumerate() {
                let x = flow.area.x + col as f32 * (column + gap) + (column - width) / 2.0;
                let slot = Area { x, width, ..flow.area };
                self.canvas().text(&answer.label(), (x, slot.y + label.size * 0.55), label);
                answer.entry.draw_answer(self.canvas(), slot.below(head), options);
            }
            flow.area = flow.area.below(height + gap);
        }
        Ok(())
    }
}
