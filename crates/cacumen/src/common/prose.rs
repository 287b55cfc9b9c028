//! Sentences on the terminal, wrapped at words.

use super::style::{DIM, paint};
use cacumen_core::Line;
use textwrap::core::display_width;

/// Longer lines than this are hard to read, however wide the window.
const WIDEST: usize = 100;

/// `text` after `lead`, with its further lines indented by `indent` columns.
fn hanging(lead: &str, indent: usize, text: &str) -> String {
    let hang = " ".repeat(indent);
    let options = textwrap::Options::new(textwrap::termwidth().min(WIDEST))
        .initial_indent(lead)
        .subsequent_indent(&hang)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options)
}

pub fn paragraph(text: &str) -> String {
    hanging("", 0, text)
}

/// Short entries, as many on a line as fit whole.
pub fn list(entries: &[String]) -> String {
    const GAP: &str = "   ";
    let width = textwrap::termwidth().min(WIDEST);
    let mut lines: Vec<String> = Vec::new();
    for entry in entries {
        let fits =
            |line: &&mut String| display_width(line) + GAP.len() + display_width(entry) <= width;
        match lines.last_mut().filter(fits) {
            Some(line) => line.extend([GAP, entry]),
            None => lines.push(entry.clone()),
        }
    }
    Vec::from_iter(lines.iter().map(|line| hanging("", 2, line))).join("\n")
}

/// A step's lines, after its number if it has one. Each supposition is indented under its summary.
pub fn reasoning<'a>(number: Option<usize>, lines: impl IntoIterator<Item = &'a Line>) -> String {
    let label = number.map(|number| format!("{number:3}. ")).unwrap_or_default();
    let write = |(index, line): (usize, &Line)| {
        let margin = if index == 0 { paint(DIM, &label) } else { " ".repeat(label.len()) };
        let lead = margin + &"  ".repeat(line.depth);
        hanging(&lead, label.len() + 2 * line.depth + 1, &line.text)
    };
    lines.into_iter().enumerate().map(write).collect::<Vec<_>>().join("\n")
}

/// A numbered step: one paragraph if it is short, and otherwise a line for each inference.
pub fn step(number: usize, text: &str, lines: &[Line]) -> String {
    if lines.len() > 3 || lines.iter().any(|line| line.depth > 0) {
        return reasoning(Some(number), lines);
    }
    let label = format!("{number:3}. ");
    hanging(&paint(DIM, &label), label.len(), text)
}
