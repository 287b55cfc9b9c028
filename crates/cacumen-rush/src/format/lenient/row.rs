//! A line as one row of a board, perhaps with a label or a comment; or as a title that looks like one.

use super::split::{MAX_ROW, Split};
use crate::format::strict::marks::is_gap_or_wall;
use cacumen_core::read::lenient::{Readings, bodies, is_word};
use cacumen_core::read::{InputLine, is_number, offset_in};
use std::sync::Arc;

/// No row is longer than this, even with a comment.
const LONGEST: usize = 400;

fn readings(text: &str) -> impl Iterator<Item = (Split, &str)> {
    let bodies = if text.len() > LONGEST { Vec::new() } else { bodies(text) };
    // A `#` that no word follows is a wall.
    let ends_well = move |body: &&str| {
        let rest = &text[offset_in(text, body) + body.len()..];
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
    bodies.filter_map(|body| Some((Split::of(body)?, body))).flat_map(|(cells, body)| {
        let marked = cells.without_exit_mark();
        [cells].into_iter().chain(marked).map(move |cells| (cells, body))
    })
}

/// Whether all of a line may be a row.
pub(super) fn is_plain_row(text: &str) -> bool {
    text.len() <= LONGEST && !text.contains('/') && Split::of(text).is_some()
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
    pub readings: Readings<Split>,
}

impl Row {
    pub fn parse(line: Arc<InputLine>) -> Option<Self> {
        Some(Self { readings: Readings::new(line, |text| readings(text).collect())? })
    }

    pub fn line(&self) -> &InputLine {
        &self.readings.line
    }

    pub fn widths(&self) -> impl Iterator<Item = usize> {
        self.readings.ways().map(|(cells, _)| cells.marks.len())
    }

    /// Whether it has so many cells without taking a `K` for the exit.
    pub fn has_unmarked(&self, width: usize) -> bool {
        self.readings.ways().any(|(cells, _)| cells.marks.len() == width && !cells.has_exit_mark)
    }

    /// Keeps only the first reading with so many cells, or else the most literal one.
    pub fn settle(&mut self, width: usize) {
        self.readings.settle(|cells| cells.marks.len() != width);
    }

    pub fn cells(&self) -> &Split {
        self.readings.cells()
    }

    pub fn marks(&self) -> &[String] {
        &self.cells().marks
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
        let text = self.line().text.trim().trim_end_matches([',', ';']);
        let is_prose = !self.readings.beside().is_empty()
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
