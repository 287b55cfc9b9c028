//! Splits text into cells, whatever rules and separators stand between them.

use crate::Size;
use crate::format::strict::cells::{EMPTY, Entry};
use cacumen_core::read::{is_number, table};
use std::ops::RangeInclusive;

/// The cells in a row with its margins. Those of a 25×25 are read so as to be refused by name.
const WIDTHS: [RangeInclusive<usize>; 2] = [4..=20, 25..=26];

/// How the cells of a line are kept apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// By commas, semicolons or tabs.
    Fields,
    /// By spaces, or each by its own bar.
    Words,
    /// Not at all: a character is a cell.
    Packed,
}

/// The cells of some text.
#[derive(Clone, Debug)]
pub(super) struct Split {
    pub entries: Vec<Entry>,
    pub style: Style,
    /// How many cells stand before each bar inside the row.
    pub bars: Vec<usize>,
}

fn is_bar(c: char) -> bool {
    cacumen_core::read::lenient::is_bar(c) || c == '!'
}

fn is_bracket(c: char) -> bool {
    "[](){}".contains(c)
}

impl Split {
    fn of_fields<S: AsRef<str>>(fields: &[S], style: Style) -> Self {
        // A row of 12 cells or more has numbers above 9, and so has a whole puzzle of 144.
        let has_numbers = matches!(fields.len(), 12..=30 | 144..)
            && !fields.iter().any(|field| field.as_ref().len() > 2 && is_number(field.as_ref()));
        let entry =
            |field: &S| Entry::of_field(field.as_ref().trim_matches(is_bracket), has_numbers);
        Self { entries: fields.iter().map(entry).collect(), style, bars: Vec::new() }
    }

    /// Splits text that is nothing but cells.
    pub fn of(text: &str) -> Self {
        let mut cells = Self::unwrapped(without_wrapping(text));
        if text.contains([']', '}']) {
            refuse_holes(&mut cells.entries, text);
        }
        cells
    }

    fn unwrapped(text: &str) -> Self {
        let delimiter = table::delimiter(text).or(text.contains('&').then_some('&'));
        let fields = delimiter.map(|delimiter| table::fields(text, delimiter)).unwrap_or_default();
        let mut filled = fields.iter().filter(|field| !field.is_empty());
        match (filled.next(), filled.next()) {
            // A line of text that a spreadsheet has padded with separators is still that line.
            (Some(only), None) if only.chars().count() > 3 => Self::spaced(only),
            _ if fields.len() > 3 => Self::of_fields(&fields, Style::Fields),
            _ => Self::between_bars(text).unwrap_or_else(|| Self::spaced(text)),
        }
    }

    /// Cells between bars, where a blank may be just spaces: `| 5 |   | 3 |` or `| 5   3 |     |`.
    fn between_bars(text: &str) -> Option<Self> {
        let text = text.trim();
        let text = text.strip_prefix(is_bar).unwrap_or(text);
        let mut parts: Vec<&str> =
            text.strip_suffix(is_bar).unwrap_or(text).split(is_bar).collect();
        // A double bar parts two boxes, unless it takes empty cells to fill the row.
        if Size::with_side(parts.len()).is_none() {
            parts.retain(|part| !part.is_empty());
        }
        let cells: Vec<&str> = parts.iter().map(|part| unbold(part.trim())).collect();
        let is_long = |cell: &&&str| cell.chars().count() > if cells.len() > 6 { 2 } else { 1 };
        if cells.len() >= 4 && cells.iter().filter(is_long).count() <= cells.len() / 8 {
            return Some(Self::of_fields(&cells, Style::Words));
        }
        Self::at_even_steps(&parts)
    }

    /// Boxes of equal width, in which each cell has its own column of the text.
    fn at_even_steps(boxes: &[&str]) -> Option<Self> {
        let width = boxes.first()?.len();
        if boxes.len() < 2 || boxes.iter().any(|part| part.len() != width || !part.is_ascii()) {
            return None;
        }
        // A space stands at each end of a box, and the step is from one cell to the next.
        let fits = |&step: &usize| {
            let is_clear = |part: &&str| {
                part.bytes().enumerate().all(|(at, byte)| byte == b' ' || at % step == 1)
            };
            [step + 3, 2 * step + 3, 3 * step + 3].contains(&width) && boxes.iter().all(is_clear)
        };
        let per_box = |step: usize| (width - 3) / step + 1;
        let oddness = |&step: &usize| {
            let side = boxes.len() * per_box(step);
            (side != 9, Size::with_side(side).is_none())
        };
        let step = (2..=4).filter(fits).min_by_key(oddness)?;
        let cells =
            boxes.iter().flat_map(|part| (1..width - 1).step_by(step).map(|at| &part[at..=at]));
        let bars = (1..boxes.len()).map(|part| part * per_box(step)).collect();
        Some(Self { bars, ..Self::of_fields(&cells.collect::<Vec<_>>(), Style::Words) })
    }

    /// Cells that spaces part, singly or in groups, or that run together.
    fn spaced(text: &str) -> Self {
        let text = text.replace('…', "...");
        let is_gap = |c: char| c.is_whitespace() || is_bracket(c) || "+:/\"',;".contains(c);
        let boxes = text
            .split(is_bar)
            .map(|part| part.split(is_gap).filter(|word| !word.is_empty()).collect());
        let boxes: Vec<Vec<&str>> = boxes.filter(|words: &Vec<&str>| !words.is_empty()).collect();
        let words = boxes.concat();
        let as_words = Self::of_fields(&words, Style::Words);
        let length = |word: &&str| word.chars().count();
        let is_even = words.iter().all(|word| length(word) == length(&words[0]));
        // Four groups of four may be a row of a 16×16, and three-character cells may be marks.
        let may_be_groups =
            is_even && words.len() <= 6 && words.iter().any(|word| !word.as_bytes().is_sorted());
        let is_run =
            |word: &&str| length(word) > 2 && word.contains(['.', '0']) && !is_decimal(word);
        let unknown = as_words.entries.iter().filter(|entry| entry.is_unknown()).count();
        let is_single = words.iter().all(|word| length(word) == 1);
        let is_words = is_single
            || words.len() >= 4
                && !may_be_groups
                && !words.iter().any(is_run)
                && unknown * 6 <= words.len()
                && !(is_even
                    && length(&words[0]) > 2
                    && words.iter().any(|word| word.contains('0') && !word.ends_with(".0")));
        let ends =
            |counts: Vec<usize>| (1..counts.len()).map(|end| counts[..end].iter().sum()).collect();
        if is_words {
            return Self { bars: ends(boxes.iter().map(Vec::len).collect()), ..as_words };
        }
        let groups = if boxes.len() == 1 && is_even {
            words.iter().map(length).collect()
        } else {
            boxes.iter().map(|words| words.iter().map(length).sum()).collect()
        };
        let entries = words.concat().chars().map(Entry::of_char).collect();
        Self { entries, style: Style::Packed, bars: ends(groups) }
    }

    pub fn is_sixteen(&self) -> bool {
        self.entries.len() == 16
            && self.is_row()
            && self
                .entries
                .iter()
                .any(|entry| !matches!(entry, Entry::Blank(' ' | '-' | '_' | '*')))
    }

    /// Whether these may be a row, with one slip at most, and not words.
    pub fn is_row(&self) -> bool {
        let count =
            |test: fn(&Entry) -> bool| self.entries.iter().filter(|entry| test(entry)).count();
        // Only a large grid has letters among its marks: elsewhere `C1` is a label.
        let labels = if self.entries.len() < 12 {
            count(|entry| matches!(entry, Entry::Marks(0x200..)))
        } else {
            0
        };
        let unknown = count(Entry::is_unknown) + labels;
        let numerals = count(Entry::is_numeral);
        let blanks = count(|entry| matches!(entry, Entry::Blank(c) if *c != ' '));
        let letters: Vec<char> = self.entries.iter().filter_map(Entry::letter).collect();
        let is_one_case = letters.iter().all(|c| c.is_lowercase() == letters[0].is_lowercase());
        let are_distinct = (0..letters.len()).all(|at| !letters[..at].contains(&letters[at]));
        let may_mix = self.entries.len() >= 12
            && (self.entries.len() >= 25 || letters.iter().all(|c| c.is_digit(17)));
        let is_sound = match letters.len() + unknown {
            0 => true,
            // A title in a spreadsheet is one field of text among empty ones.
            1 => unknown == 0 || numerals + blanks >= 2,
            _ if unknown > 1 || !is_one_case => false,
            _ if numerals > 0 => may_mix,
            _ => unknown == 0 && (are_distinct || blanks > 2),
        };
        is_sound && WIDTHS.iter().any(|widths| widths.contains(&self.entries.len()))
    }
}

/// In the `text` of an array, a field with nothing in it, not even quotes, has lost its cell.
pub(super) fn refuse_holes(entries: &mut [Entry], text: &str) {
    if !text.contains(['"', '\'', '|']) {
        entries
            .iter_mut()
            .filter(|entry| **entry == EMPTY)
            .for_each(|entry| *entry = Entry::Unknown(String::new()));
    }
}

/// A cell of Markdown without the stars that make it bold.
fn unbold(cell: &str) -> &str {
    cell.strip_prefix("**").and_then(|rest| rest.strip_suffix("**")).unwrap_or(cell)
}

/// A row without what an array or LaTeX puts round it.
fn without_wrapping(text: &str) -> &str {
    let row = text.split_once("\\\\").map_or(text, |(row, _)| row);
    let row = row
        .trim_end_matches(' ')
        .strip_suffix("|.")
        .filter(|row| row.matches('|').count() > 3 && row.trim_start().starts_with('|'))
        .map_or(row, |cells| &text[..=cells.len()]);
    let start =
        row.len() - row.trim_start_matches(|c| c == ' ' || c == '\t' || is_bracket(c)).len();
    let row = if row[..start].contains(is_bracket) { &row[start..] } else { row };
    let closed = row.find([']', '}', ')']).map(|end| row.split_at(end));
    // NumPy ends with `]], dtype=int8)`.
    let is_close = |rest: &str| {
        rest.split("dtype")
            .next()
            .is_some_and(|rest| rest.chars().all(|c| is_bracket(c) || ",; \t".contains(c)))
    };
    match closed {
        Some((cells, rest)) if is_close(rest) => cells,
        _ if row.contains(',') && row.trim_end().ends_with(';') => {
            row.trim_end().trim_end_matches(';')
        }
        _ => row,
    }
}

/// Whether a word is a number such as `100`, `-1` or `3.0`.
fn is_decimal(word: &str) -> bool {
    let unsigned = word.strip_prefix(['-', '+']).unwrap_or(word);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    whole.bytes().chain(fraction.bytes()).all(|sign| sign.is_ascii_digit())
}
