//! Splits a line into cells, whatever rules and separators stand between them.

use crate::grid::{too_large, wrong_count};
use crate::{Grid, Puzzle, Size};
use cacumen_core::text::excerpt;
use cacumen_core::{Result, bad_input};

/// What one cell of the text says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    /// A blank, with the character that stands for it, or a space for an empty field.
    Blank(char),
    Clue(u8),
    /// A digit that an .sdx file marks as the player's.
    Placed(u8),
    Marks(u16),
    Unknown(String),
}

const BLANKS: &str = ".0_-*?xX·•□";

fn digit(c: char) -> Option<u8> {
    c.to_digit(17).map(|digit| digit as u8)
}

pub(super) fn is_cell(c: char) -> bool {
    digit(c).is_some() || BLANKS.contains(c)
}

impl Entry {
    pub fn of_char(c: char) -> Self {
        match digit(c) {
            Some(digit @ 1..) => Self::Clue(digit),
            _ if BLANKS.contains(c) => Self::Blank(c),
            _ => Self::Unknown(c.to_string()),
        }
    }

    /// A field that holds one cell, in a row of `width` fields.
    pub fn of_field(field: &str, width: usize) -> Self {
        let field = field.trim().trim_matches(['"', '\'']).trim();
        // Spreadsheets and data frames write whole numbers as 5.0.
        let field = field.strip_suffix(".0").filter(|rest| !rest.is_empty()).unwrap_or(field);
        let mut chars = field.chars();
        match (chars.next(), chars.as_str(), field.parse::<u8>()) {
            (None, ..) => Self::Blank(' '),
            (Some(c), "", _) => Self::of_char(c),
            (Some(c @ ('.' | '-' | '_' | '0')), rest, _)
                if rest.len() == 1 && rest.starts_with(c) =>
            {
                Self::Blank(c)
            }
            (_, _, Ok(number @ 1..=16)) if field.len() == 2 && (width >= 12 || number < 10) => {
                Self::Clue(number)
            }
            (Some('u'), rest, _) if matches!(rest.as_bytes(), [b'1'..=b'9']) => {
                Self::Placed(rest.as_bytes()[0] - b'0')
            }
            _ => Self::marks(field).unwrap_or_else(|| Self::Unknown(excerpt(field))),
        }
    }

    fn marks(field: &str) -> Option<Self> {
        let add = |set: u16, c| {
            Some(1u16 << digit(c)?.checked_sub(1)?)
                .filter(|bit| set & bit == 0)
                .map(|bit| set | bit)
        };
        field.chars().try_fold(0, add).map(Self::Marks)
    }

    fn is_unknown(&self) -> bool {
        matches!(self, Self::Unknown(_))
    }
}

/// The puzzle that these cells make.
pub(super) fn assemble(entries: &[Entry]) -> Result<Puzzle> {
    let size = Size::with_cells(entries.len()).ok_or_else(|| wrong_count(entries.len()))?;
    let (mut clues, mut position) = (Grid::blank(size), Grid::blank(size));
    let mut marks = vec![size.all(); size.cells()];
    for (cell, entry) in entries.iter().enumerate() {
        let (largest, set) = match *entry {
            Entry::Blank(_) => continue,
            Entry::Clue(digit) | Entry::Placed(digit) => (digit, 1 << (digit - 1).min(15)),
            Entry::Marks(set) => (16 - set.leading_zeros() as u8, set),
            Entry::Unknown(ref text) => {
                let (row, col) = (cell / size.side() + 1, cell % size.side() + 1);
                return Err(bad_input!(
                    UnknownSymbol,
                    "r{row}c{col} holds \"{text}\", which is neither a digit nor a blank",
                    "f{row}c{col} contiene \"{text}\", que no es una cifra ni un hueco"
                ));
            }
        };
        if usize::from(largest) > size.side() {
            return Err(too_large(size, cell, largest));
        }
        marks[cell] = set;
        clues.digits_mut()[cell] = if matches!(entry, Entry::Clue(_)) { largest } else { 0 };
        position.digits_mut()[cell] = if matches!(entry, Entry::Marks(_)) { 0 } else { largest };
    }
    let has = |wanted: fn(&Entry) -> bool| entries.iter().any(wanted);
    if size.side() > 9
        && entries.contains(&Entry::Blank('0'))
        && has(|entry| matches!(entry, Entry::Blank(c) if *c != '0'))
    {
        return Err(bad_input!(
            UnknownSymbol,
            "0 seems to be a digit here, but the digits of a {size} are 1 to 9 and then letters from A",
            "aquí 0 parece una cifra, pero las de un {size} son de 1 a 9 y luego letras desde la A"
        ));
    }
    let has_marks = has(|entry| matches!(entry, Entry::Marks(_)));
    // Where every cell shows marks, a lone digit may be a mark too.
    if has_marks && !has(|entry| matches!(entry, Entry::Placed(_) | Entry::Blank(_))) {
        return Ok(Puzzle::from_marks(size, marks));
    }
    Ok(Puzzle::in_progress(clues, position, has_marks.then_some(marks)))
}

fn is_bar(c: char) -> bool {
    matches!(c, '|' | '!' | '¦' | '│' | '┃' | '║' | '┆' | '┊' | '╎')
}

/// Whether a line is only ruling, such as `---+---+---`.
pub(super) fn is_rule(text: &str) -> bool {
    let is_stroke =
        |c: char| "-=~".contains(c) || (('\u{2500}'..='\u{257f}').contains(&c) && !is_bar(c));
    text.contains(is_stroke)
        && text.chars().all(|c| is_stroke(c) || is_bar(c) || "+*:.'`,;\"#/\\ \t".contains(c))
}

/// The separator of a line of fields, if it has one.
pub(super) fn delimiter(text: &str) -> Option<char> {
    let uses = |c: char| text.matches(c).count();
    ['\t', ',', ';'].into_iter().filter(|&c| uses(c) > 0).max_by_key(|&c| uses(c))
}

fn of_fields<'a>(fields: impl Iterator<Item = &'a str>) -> Vec<Entry> {
    let fields: Vec<&str> = fields.collect();
    fields.iter().map(|field| Entry::of_field(field, fields.len())).collect()
}

/// Cells between bars, where a blank may be just spaces: `| 5 |   | 3 |` or `| 5   3 |       |`.
fn between_bars(text: &str) -> Option<Vec<Entry>> {
    let parts: Vec<&str> = text.trim().split(is_bar).filter(|part| !part.is_empty()).collect();
    if Size::with_side(parts.len()).is_some()
        && parts.iter().all(|part| part.trim().chars().count() <= 2)
    {
        return Some(of_fields(parts.into_iter()));
    }
    let is_spaced =
        |part: &&str| part.len() == 7 && part.bytes().step_by(2).all(|byte| byte == b' ');
    (parts.len() == 3 && parts.iter().all(is_spaced))
        .then(|| of_fields(parts.iter().flat_map(|part| [1, 3, 5].map(|at| &part[at..=at]))))
}

/// The cells of a line that has no field separator.
fn spaced(text: &str) -> Vec<Entry> {
    let text = text.replace('…', "...");
    let is_gap = |c: char| c.is_whitespace() || is_bar(c) || "+:/[](){}\"',;".contains(c);
    let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    let is_run_of_cells =
        |word: &&str| word.len() > 2 && word.contains(['.', '0']) && !word.ends_with(".0");
    if (Size::with_side(words.len()).is_some() || words.len() > 16)
        && !words.iter().any(is_run_of_cells)
    {
        let width = if words.len() > 17 { words.len().isqrt() } else { words.len() };
        // In a row of pencil marks, "12" is two marks and not a number.
        let width = if words.iter().any(|word| word.len() > 2) { 9 } else { width };
        let entries: Vec<Entry> = words.iter().map(|word| Entry::of_field(word, width)).collect();
        let is_grouped =
            words[0].len() == words.len() && words.iter().all(|word| word.len() == words.len());
        let is_ascending = words.iter().all(|word| word.as_bytes().is_sorted());
        if !entries.iter().any(Entry::is_unknown) && (!is_grouped || is_ascending) {
            return entries;
        }
    }
    words.concat().chars().map(Entry::of_char).collect()
}

/// The cells of a line, and whether they were fields of a table.
pub(super) fn split(raw: &str) -> (Vec<Entry>, bool) {
    let fields = delimiter(raw).map(|delimiter| raw.split(delimiter));
    if let Some(fields) = fields.filter(|fields| fields.clone().count() > 3) {
        let filled: Vec<&str> = fields.clone().filter(|field| !field.trim().is_empty()).collect();
        let count = fields.clone().count();
        let width = if count > 20 { count.isqrt() } else { count };
        let bare = fields.map(|field| field.trim_matches(|c: char| "[](){} ".contains(c)));
        let entries: Vec<Entry> = bare.map(|field| Entry::of_field(field, width)).collect();
        // A line of text that a spreadsheet has padded with separators is still that line.
        if !matches!(filled[..], [only] if only.trim().len() > 3) {
            return (entries, true);
        }
    }
    (between_bars(raw).unwrap_or_else(|| spaced(raw)), false)
}

/// A line that may be a row of a grid.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub line: u64,
    pub entries: Vec<Entry>,
    pub is_table: bool,
    /// An empty line stood before it.
    pub after_gap: bool,
    /// On its own it would be a number, a date or a rule.
    pub could_be_title: bool,
}

impl Row {
    pub fn parse(line: u64, raw: &str) -> Option<Self> {
        if raw.len() > 400
            || (is_rule(raw) && raw.contains(|c| !"- ,;\t".contains(c) && !is_bar(c)))
        {
            return None;
        }
        let (mut entries, is_table) = split(raw);
        let fits = |entries: &[Entry]| Size::with_side(entries.len()).is_some();
        // A label such as `3.`, `A |` or `r3:` may stand before the cells.
        if !is_table
            && !fits(&entries)
            && let Some((label, rest)) =
                raw.trim().split_once(|c: char| c == ' ' || c == ':' || is_bar(c))
            && (label.ends_with(['.', ')'])
                || label.starts_with(char::is_alphabetic)
                || rest.trim().starts_with(is_bar))
            && matches!(
                label.trim_start_matches(['r', 'R']).trim_end_matches(['.', ')']).len(),
                1 | 2
            )
            && fits(&split(rest).0)
        {
            entries = split(rest).0;
        }
        let unknown = entries.iter().filter(|entry| entry.is_unknown()).count();
        let letters = entries
            .iter()
            .filter(|entry| matches!(entry, Entry::Clue(10..) | Entry::Marks(0x200..)))
            .count();
        let is_plain =
            |entry: &Entry| matches!(entry, Entry::Blank('.' | '0' | '_') | Entry::Clue(..10));
        let is_prose = match entries.len() {
            _ if is_table && unknown > 0 => {
                let opens_with_text = entries
                    .iter()
                    .find(|entry| **entry != Entry::Blank(' '))
                    .is_some_and(Entry::is_unknown);
                unknown > 1
                    || (opens_with_text
                        && entries.iter().filter(|entry| is_plain(entry)).count() < 2)
            }
            12 | 16 => unknown > 1,
            _ => unknown + letters > 1,
        };
        if is_prose || !(4..=20).contains(&entries.len()) || (is_rule(raw) && !fits(&entries)) {
            return None;
        }
        let text = raw.trim().trim_end_matches([',', ';']);
        let text = text.strip_suffix(['.', ')', ':']).unwrap_or(text);
        let parts: Vec<&str> = text.split(['-', '/', '.']).collect();
        let is_number = |part: &&str| {
            (1..=6).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit())
        };
        let is_date_or_number = matches!(parts.len(), 1 | 3) && parts.iter().all(is_number);
        let is_word =
            entries.len() < 16 && !text.is_empty() && text.chars().all(char::is_alphabetic);
        Some(Self {
            line,
            entries,
            is_table,
            after_gap: false,
            could_be_title: is_date_or_number || is_word || is_rule(raw),
        })
    }

    /// Whether it is nothing but separators.
    pub fn is_bare(&self) -> bool {
        self.is_table && self.entries.iter().all(|entry| *entry == Entry::Blank(' '))
    }

    /// Whether it is all dashes, and so may be a rule.
    pub fn is_dashes(&self) -> bool {
        self.entries.iter().all(|entry| *entry == Entry::Blank('-'))
    }
}
