//! The part of a book that says how its lock riddles are cracked.

use super::entry::{Content, Entry};
use super::pages::Pages;
use crate::canvas::{Area, LEADING, Style};
use cacumen_bulls::{Step, StepsOptions};
use cacumen_core::{Control, Lang, Result, bad_input};

/// A riddle's number in the book, and its steps.
pub(super) type Explanation = (usize, Vec<Step>);

pub(super) fn explain(entries: &[Entry], lang: Lang) -> Result<Vec<Explanation>> {
    let mut explanations = Vec::new();
    for (entry, number) in entries.iter().zip(1..) {
        if let Content::Riddle(riddle) = &entry.content {
            explanations.push((
                number,
                riddle.steps(&StepsOptions::new().lang(lang), &Control::new())?.steps,
            ));
        }
    }
    if explanations.is_empty() {
        return Err(bad_input!(
            Unsupported,
            "‹explain› is for lock riddles, and this book has none",
            "‹explain› es para acertijos de candado, y este libro no tiene ninguno"
        ));
    }
    Ok(explanations)
}

impl Pages<'_> {
    /// Sets each explanation under its riddle's number, flowing from page to page.
    pub fn explanations(&mut self, explanations: &[Explanation]) {
        if explanations.is_empty() {
            return;
        }
        let heading = self.options.lang.pick("Explanations", "Explicaciones");
        let style = Style::new(self.small().size + 1.5);
        let pitch = style.size * LEADING;
        self.bookmark(heading);
        let mut area = self.start(heading);
        for (number, steps) in explanations {
            // A number is never left alone at the foot of a page.
            if area.height < 5.0 * pitch {
                area = self.start(heading);
            }
            area = area.below(self.canvas().paragraph(&number.to_string(), area, style.bold()));
            for step in steps {
                for line in &step.lines {
                    let indent = line.depth as f32 * style.size * 1.4;
                    let rows = self.canvas().wrap(&line.text, area.width - indent, style).len();
                    if rows as f32 * pitch > area.height {
                        area = self.start(heading);
                    }
                    let indented = Area { x: area.x + indent, width: area.width - indent, ..area };
                    area = area.below(self.canvas().paragraph(&line.text, indented, style));
                }
                area = area.below(pitch * 0.3);
            }
            area = area.below(pitch);
        }
    }
}
