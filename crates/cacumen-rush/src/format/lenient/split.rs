//! Splits text into the cells of one row, and any mark of the exit beside them.

use crate::Side;
use crate::car::{MAX_LABEL, is_label_char};
use crate::format::strict::marks::{characters, is_gap_or_wall};
use cacumen_core::read::lenient::{is_bar, is_stroke};
use cacumen_core::read::table;

/// The most cells in a row, a frame of walls included.
pub(super) const MAX_ROW: usize = 14;

/// What coursework puts outside the grid to mark the exit.
pub(super) const EXIT_MARK: &str = "K";

/// One way to read a line as a row.
#[derive(Clone)]
pub(super) struct Split {
    pub marks: Vec<String>,
    /// The side that an arrow or a `K` in the margin stands for.
    pub exit: Option<Side>,
    /// That was a `K`.
    pub has_exit_mark: bool,
    /// A character is a cell.
    pub is_packed: bool,
}

/// Whether a line holds only an arrow or a `K`, and the side if it says which.
pub(super) fn arrow(text: &str) -> Option<Option<Side>> {
    match text.trim_matches(|c: char| {
        c.is_whitespace() || "+:,;".contains(c) || is_bar(c) || is_stroke(c)
    }) {
        "^" | "↑" | "▲" => Some(Some(Side::Top)),
        "v" | "↓" | "▼" => Some(Some(Side::Bottom)),
        EXIT_MARK => Some(None),
        _ => None,
    }
}

/// The row without the arrow in its margin, and the side that the arrow names.
fn strip_arrow(text: &str) -> (&str, Option<Side>) {
    let tail = text.trim_end();
    let word = ["exit", "salida"].into_iter().find_map(|word| {
        let (row, end) = tail.split_at_checked(tail.len().checked_sub(word.len())?)?;
        end.eq_ignore_ascii_case(word).then(|| row.trim_end())
    });
    let row = word.unwrap_or(tail);
    let arrows = [" -->", " ->", "=>", ">", "→", "▶", " <--", " <-", "←"];
    if let Some(row) = arrows.iter().find_map(|arrow| row.strip_suffix(arrow)).or(word) {
        return (row.trim_end(), Some(Side::Right));
    }
    match ["<- ", "<=", "<", "←", "◀"].iter().find_map(|a| text.trim_start().strip_prefix(a)) {
        Some(row) => (row, Some(Side::Left)),
        None => (text, None),
    }
}

impl Split {
    /// Splits text that is nothing but cells, with what an array or a frame puts round them.
    pub fn of(text: &str) -> Option<Self> {
        let (text, exit) = strip_arrow(text);
        let is_bracket = |c: char| " []{}()".contains(c);
        let text = text.trim_end_matches(' ');
        let closed = text.strip_suffix([',', ';']).filter(|row| {
            row.ends_with([']', '}', ')'])
                || row.ends_with(['"', '\'']) && table::delimiter(row).is_none()
        });
        let text = closed.unwrap_or(text).trim_matches(is_bracket);
        let inner = text.strip_prefix(is_bar).unwrap_or(text);
        let inner = inner.strip_suffix(is_bar).unwrap_or(inner);
        let fields = match table::delimiter(inner) {
            Some(delimiter) => table::fields(inner, delimiter),
            None => inner.split(is_bar).map(|field| field.trim().to_owned()).collect(),
        };
        let unquote = |field: &str| field.trim_matches(['"', '\'']).trim().to_owned();
        // A spreadsheet pads one long field with empty ones.
        let is_padded =
            fields[0].chars().count() > MAX_LABEL && fields[1..].iter().all(String::is_empty);
        let only = unquote(&fields[0]);
        let words: Vec<&str> = only.split_whitespace().collect();
        let is_one_field =
            is_padded || fields.len() == 1 || fields.len() == 2 && fields[1].is_empty();
        let is_framed = inner.len() + 2 <= text.len()
            && inner.len() <= 12
            && inner.contains(' ')
            && !inner.contains('.')
            && (inner.contains("  ") || words.iter().any(|word| word.len() > 1));
        let marks: Vec<String> = match words[..] {
            _ if !is_one_field => fields.iter().map(|field| unquote(field)).collect(),
            // Inside a frame, a space may be a gap.
            _ if is_framed => characters(inner).map(|mark| mark.trim().to_owned()).collect(),
            [word] => characters(word).map(str::to_owned).collect(),
            _ => words.iter().map(|word| unquote(word)).collect(),
        };
        let is_cell = |mark: &String| {
            mark.chars().count() == 1
                || is_gap_or_wall(mark)
                || (mark.chars().count() <= MAX_LABEL && mark.chars().all(is_label_char))
        };
        let is_row = (3..=MAX_ROW).contains(&marks.len()) && marks.iter().all(is_cell);
        is_row.then_some(Self {
            marks,
            exit,
            has_exit_mark: false,
            is_packed: is_one_field && words.len() == 1,
        })
    }

    /// The same row with a `K` at one end taken for the exit.
    pub fn without_exit_mark(&self) -> Option<Self> {
        let (side, marks) = match &self.marks[..] {
            [marks @ .., last] if last == EXIT_MARK => (Side::Right, marks),
            [first, marks @ ..] if first == EXIT_MARK => (Side::Left, marks),
            _ => return None,
        };
        let is_mark = !marks.iter().any(|mark| mark == EXIT_MARK) && marks.len() >= 3;
        is_mark.then(|| Self {
            marks: marks.to_vec(),
            exit: Some(side),
            has_exit_mark: true,
            ..*self
        })
    }
}
