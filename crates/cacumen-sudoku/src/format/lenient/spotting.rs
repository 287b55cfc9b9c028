//! Spots the cells of a whole puzzle on a line, with anything before or after them.

use super::split::{Split, Style, refuse_holes};
use crate::format::strict::cells::{EMPTY, Entry, is_blank};
use crate::format::strict::{line, sukaku};
use crate::model::grid::wrong_count;
use crate::{Puzzle, Size};
use cacumen_core::read::lenient::bodies;
use cacumen_core::{Error, Result, bad_input};

/// No longer line is split into cells, and no longer word is a puzzle.
const LONGEST: usize = 8192;

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_link = text.contains("://") || text.contains("www.");
    let parts =
        move |c: char| !(c.is_alphanumeric() || is_blank(c) || c == '…') || (is_link && c == '?');
    text.split(parts).filter(|word| !word.is_empty())
}

/// Whether a word is meant as a puzzle, though it may be a damaged one.
pub(super) fn is_spelt(word: &str) -> bool {
    if word.len() < 16 {
        return false;
    }
    let count = |test: fn(char) -> bool| word.chars().filter(|&c| test(c)).count();
    let length = word.chars().count() + 2 * count(|c| c == '…');
    let blanks = count(is_blank) + 3 * count(|c| c == '…');
    let plain = blanks + count(|c| ('1'..='9').contains(&c));
    let is_hash = matches!(length, 32 | 40 | 64)
        && word.bytes().all(|byte| byte.is_ascii_hexdigit())
        && length - plain > 3;
    let is_uuid = length == 36 && word.split('-').map(str::len).eq([8, 4, 4, 4, 12]);
    let is_stroke = word.chars().all(|c| "-_*".contains(c));
    let is_one_case =
        count(|c| c.is_lowercase() && c != 'x') == 0 || count(char::is_uppercase) == 0;
    // A grid in letters shows by its length, or by its many dots.
    let is_lettered = is_one_case
        && (count(|c| c == '.') * 4 >= length
            || length >= 60
                && (Size::with_cells(length).is_some() || length > 100 && blanks * 8 > length))
        || Size::with_cells(length).is_some()
            && is_one_case
            && word.chars().all(|c| {
                c.is_ascii_alphabetic()
                    && c.to_digit(36).is_some_and(|value| (value as usize) < 10 + length.isqrt())
            });
    (plain * 10 >= length * 8 || is_lettered) && !is_hash && !is_uuid && !is_stroke
}

/// The puzzle that a word spells.
pub(super) fn spell(word: &str) -> Result<Puzzle> {
    let word = word.replace('…', "...");
    let length = word.chars().count();
    if let Some(size) = sukaku::size_of(&word, false) {
        return sukaku::read(size, &word);
    }
    if let Some(puzzle) = line::of_word(&word) {
        return puzzle;
    }
    // A word may be stuck to the puzzle, as in `puzzle0030…` or `…9-hard`.
    let core = word.trim_matches(|c: char| c.is_alphabetic() || c == '-' || c == '_');
    if let Some((puzzle, "")) = line::plain(core, None).filter(|_| length > 83) {
        return Ok(puzzle);
    }
    let is_number = word.bytes().all(|byte| byte.is_ascii_digit()) && !word.starts_with('0');
    if is_number && (60..81).contains(&length) {
        return Err(bad_input!(
            WrongSize,
            "found {length} cells, but a 9×9 Sudoku has 81: did a spreadsheet drop its leading zeros?",
            "hay {length} casillas, pero un sudoku de 9×9 tiene 81: ¿quitó una hoja de cálculo los ceros iniciales?"
        ));
    }
    Err(wrong_count(length))
}

/// The error for a number such as `3.02E+78`, which is what a spreadsheet makes of 81 digits.
pub(super) fn rounded_by_a_spreadsheet(text: &str) -> Option<Error> {
    let (at, _) = text.match_indices(['E', 'e']).find(|&(at, _)| {
        let exponent =
            text[at + 1..].strip_prefix('+').and_then(|rest| rest.get(..2)?.parse::<u8>().ok());
        exponent.is_some_and(|exponent| exponent >= 30)
            && text[..at].ends_with(|c: char| c.is_ascii_digit())
    })?;
    let exponent = &text[at..at + 4];
    Some(bad_input!(
        Malformed,
        "a spreadsheet has rounded this puzzle to a number (…{exponent}), and its digits are lost: \
         import the original again with the column as text",
        "una hoja de cálculo ha redondeado este sudoku a un número (…{exponent}) y sus cifras se han perdido: \
         vuelve a importar el original con la columna como texto"
    ))
}

pub(super) fn has_spaces_for_blanks(text: &str) -> bool {
    text.len() == 81
        && text.contains("  ")
        && text.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit())
}

/// The cells of a whole puzzle that stand apart, singly or in rows, and the text that they take.
pub(super) fn spread(text: &str) -> Option<(Vec<Entry>, &str)> {
    if has_spaces_for_blanks(text) {
        return Some((
            text.chars().map(|c| if c == ' ' { EMPTY } else { Entry::of_char(c) }).collect(),
            text,
        ));
    }
    if text.len() > LONGEST {
        return None;
    }
    let readings = bodies(text).into_iter().filter_map(|body| {
        let (entries, body) = match rows_of_array(body) {
            Some(entries) => (entries, body),
            None => without_margin(Split::of(body), body),
        };
        let unknown = entries.iter().filter(|entry| entry.is_unknown()).count();
        let letters = entries.iter().filter_map(Entry::letter).count();
        let blanks = entries.iter().filter(|entry| matches!(entry, Entry::Blank(_))).count();
        let is_cells = unknown * 10 <= entries.len()
            && (letters * 10 <= entries.len() || blanks * 4 >= entries.len());
        let is_filled =
            entries.iter().any(|entry| !matches!(entry, Entry::Blank(' ' | '-' | '_' | '*')));
        (is_cells && is_filled && (entries.len() > 20 || entries.len() == 16))
            .then_some((entries, body))
    });
    let is_sound = |entries: &[Entry]| {
        Size::with_cells(entries.len()).is_some() && !entries.iter().any(Entry::is_unknown)
    };
    readings.min_by_key(|(entries, _)| !is_sound(entries))
}

/// The cells of rows in brackets, as Python or C write them. A row of the wrong length spoils the
/// count, even if another makes up for it.
fn rows_of_array(text: &str) -> Option<Vec<Entry>> {
    let split = |ends: &[char]| -> Vec<Vec<Entry>> {
        let rows = text.split(ends).map(|row| row.trim_start_matches(|c| ",; \t[{(".contains(c)));
        let rows = rows.filter(|row| !row.is_empty() && !row.starts_with("dtype"));
        rows.map(|row| Split::of(row).entries).collect()
    };
    // Where only the whole has brackets, each row is a string, or ends in a semicolon.
    let is_grid = |rows: &Vec<Vec<Entry>>| rows.len() > 3 && rows.iter().all(|row| row.len() > 2);
    let rows =
        [&[']', '}', ')'][..], &[']', ';'], &[']', ',']].into_iter().map(split).find(is_grid)?;
    let mut entries = rows.concat();
    if text.contains(['[', '{']) {
        refuse_holes(&mut entries, text);
    }
    if Size::with_cells(entries.len()).is_some()
        && rows.iter().any(|row| row.len() != rows[0].len())
    {
        entries.push(EMPTY);
    }
    Some(entries)
}

/// Fields without a name before them, or a separator at their end.
fn without_margin(cells: Split, text: &str) -> (Vec<Entry>, &str) {
    let mut entries = cells.entries;
    if cells.style != Style::Fields || Size::with_cells(entries.len() - 1).is_none() {
        return (entries, text);
    }
    if let (Entry::Unknown(_), Some((_, rest))) = (&entries[0], text.split_once([',', ';', '\t'])) {
        entries.remove(0);
        return (entries, rest);
    }
    // A separator at the end and a number at the start look alike, unless blanks are written out.
    if entries.iter().position(|entry| *entry == EMPTY) == Some(entries.len() - 1) {
        entries.pop();
    }
    (entries, text)
}

pub(super) fn is_whole(text: &str) -> bool {
    words(text).any(is_spelt) || spread(text).is_some()
}

/// Whether a line may be a whole 4×4 as well as a row of a 16×16.
pub(super) fn has_sixteen_cells(text: &str) -> bool {
    const LONGEST_ROW: usize = 500;
    text.len() <= LONGEST_ROW
        && !words(text).any(|word| word.chars().count() > 20 && is_spelt(word))
        && (words(text).any(|word| word.chars().count() == 16 && is_spelt(word))
            || bodies(text).into_iter().map(Split::of).any(|cells| cells.is_sixteen()))
}

/// Whether a puzzle has blanks, as its solution has not.
pub(super) fn is_open(puzzle: &Puzzle) -> bool {
    puzzle.position().digits().contains(&0)
}
