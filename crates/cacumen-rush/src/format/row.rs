//! Splits a line into the cells of one row.

use std::sync::Arc;

use cacumen_core::read::margins::{self, is_bar, is_stroke, is_word};
use cacumen_core::read::{InputLine, is_number, table};

use super::marks::{characters, is_gap_or_wall};
use crate::Side;
use crate::car::{MAX_LABEL, is_label_char};

/// The most cells in a row, a frame of walls included.
const MAX_ROW: usize = 14;
/// No row is longer than this, even with a comment.
const LONGEST: usize = 400;
/// What coursework puts outside the grid to mark the exit.
pub(super) const EXIT_MARK: &str = "K";

/// One way to read a line as a row.
#[derive(Clone)]
pub(super) struct Cells {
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

impl Cells {
    /// Splits text that is nothing but cells, with what an array or a frame puts round them.
    fn of(text: &str) -> Option<Self> {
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
    fn without_exit_mark(&self) -> Option<Self> {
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

fn readings(text: &str) -> impl Iterator<Item = (Cells, &str)> {
    let bodies = if text.len() > LONGEST { Vec::new() } else { margins::bodies(text) };
    // A `#` that no word follows is a wall.
    let ends_well = move |body: &&str| {
        let rest = &text[body.as_ptr().addr() - text.as_ptr().addr() + body.len()..];
        let is_telling =
            |word: &str| word.len() > 1 && word.contains(char::is_lowercase) || is_number(word);
        !rest.starts_with('#') || rest.split_whitespace().any(is_telling)
    };
    let numbered = text.trim_start().split_once(' ').filter(|(number, cells)| {
        is_number(number) && !cells.contains(|c: char| c.is_ascii_digit())
    });
    let bodies = bodies
        .into_iter()
        .filter(ends_well)
        .chain(numbered.map(|(_, cells)| cells).filter(|cells| cells.len() <= LONGEST));
    bodies.filter_map(|body| Some((Cells::of(body)?, body))).flat_map(|(cells, body)| {
        let marked = cells.without_exit_mark();
        [cells].into_iter().chain(marked).map(move |cells| (cells, body))
    })
}

/// Whether all of a line may be a row.
pub(super) fn is_plain_row(text: &str) -> bool {
    text.len() <= LONGEST && !text.contains('/') && Cells::of(text).is_some()
}

/// Whether some of it may be.
pub(super) fn is_row(text: &str) -> bool {
    readings(text).next().is_some()
}

/// Whether short words or a number, and no gap, make a line a remark: `# the end`, `# 1 2`.
pub(super) fn has_words(text: &str) -> bool {
    let words: Vec<&str> = text.split_whitespace().skip(1).collect();
    let are_numbers = words.len() < 4
        && words.iter().all(|word| word.parse::<u8>().is_ok_and(|number| number > 0));
    let has_gaps = words.iter().filter(|word| word.len() == 1).count() >= 3;
    are_numbers
        || !has_gaps && words.iter().any(|word| word.chars().skip(1).any(char::is_lowercase))
}

/// Whether text that is not a row holds something shaped like one: a word, or a run of single
/// characters, with two gaps or a car in it.
pub(super) fn is_row_shaped(text: &str) -> bool {
    let is_shaped = |word: &str| {
        let has_car = word
            .as_bytes()
            .windows(2)
            .any(|pair| pair[0] == pair[1] && pair[0].is_ascii_uppercase());
        let gaps = word.matches(['.', 'o', '_']).count();
        let is_plain_word =
            word.chars().all(char::is_alphabetic) && !word.contains('o') && !has_car;
        (4..=MAX_ROW + 2).contains(&word.chars().count())
            && !is_word(word)
            && !is_plain_word
            && (gaps >= 2 || has_car && gaps + word.matches(char::is_lowercase).count() == gaps)
            && !word.ends_with("...") | !is_word(word.trim_end_matches('.'))
    };
    let words = || text.split([' ', '\t', ',', ';', '"', '|']).take(LONGEST);
    let singles: String = words().filter(|word| word.chars().count() == 1).collect();
    words().any(is_shaped) || is_shaped(&singles)
}

/// A line that may be a row of a grid.
pub(super) struct Row {
    pub line: Arc<InputLine>,
    /// Each way to read it, the most literal first, with what that leaves beside the cells.
    readings: Vec<(Cells, String)>,
}

impl Row {
    pub fn parse(line: Arc<InputLine>) -> Option<Self> {
        let with_rest = |(cells, body)| (cells, margins::beside(&line, body));
        let readings: Vec<_> = readings(&line.text).map(with_rest).collect();
        (!readings.is_empty()).then_some(Self { line, readings })
    }

    pub fn widths(&self) -> impl Iterator<Item = usize> {
        self.readings.iter().map(|(cells, _)| cells.marks.len())
    }

    /// Whether it has so many cells without taking a `K` for the exit.
    pub fn has_unmarked(&self, width: usize) -> bool {
        self.readings.iter().any(|(cells, _)| cells.marks.len() == width && !cells.has_exit_mark)
    }

    /// Keeps only the first reading with so many cells, or else the most literal one.
    pub fn settle(&mut self, width: usize) {
        let chosen = self.widths().position(|own| own == width).unwrap_or(0);
        self.readings = vec![self.readings.swap_remove(chosen)];
    }

    pub fn cells(&self) -> &Cells {
        &self.readings[0].0
    }

    pub fn marks(&self) -> &[String] {
        &self.cells().marks
    }

    pub fn beside(&self) -> &str {
        &self.readings[0].1
    }

    /// The mark that it repeats, if that could also be a rule or a spreadsheet's spare row.
    pub fn filler(&self) -> Option<&str> {
        let first = &self.marks()[0];
        (["", "-", "_"].contains(&&**first) && self.marks().iter().all(|mark| mark == first))
            .then_some(first)
    }

    /// Whether this is a title. In a true row, a mark is a gap or a wall, or goes on in a cell
    /// beside, above or below it.
    pub fn is_title(&self, neighbours: &[&Self], width: usize) -> bool {
        let marks = self.marks();
        let is_near = |marks: &[String], at: usize, mark: &String| {
            marks
                .iter()
                .take(at + 2)
                .skip(at.saturating_sub(1))
                .filter(|other| *other == mark)
                .count()
        };
        let has_gaps = marks.iter().any(|mark| mark == ".");
        let is_explained = |&(at, mark): &(usize, &String)| {
            is_gap_or_wall(mark)
                && (has_gaps || mark != "-" || !self.cells().is_packed || marks.len() == width)
                || ["o", "O", "0", "x", "X"].contains(&&**mark)
                || is_near(marks, at, mark) > 1
                || neighbours.iter().any(|row| is_near(row.marks(), at, mark) > 0)
        };
        let strays = marks.len() - marks.iter().enumerate().filter(is_explained).count();
        let text = self.line.text.trim().trim_end_matches([',', ';']);
        let is_prose = !self.beside().is_empty()
            || is_word(text) && marks.len().abs_diff(width) > 1
            || text.chars().all(|c| c.is_ascii_digit() || ".-".contains(c))
                && text.contains(|c: char| c.is_ascii_digit())
                && marks.len().abs_diff(width) > 1;
        strays * 2 >= marks.len()
            || marks.len() != width
                && is_prose
                && marks.iter().filter(|mark| *mark == ".").count() < 2
    }
}
