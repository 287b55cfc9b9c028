//! A line that holds a whole puzzle, with anything before or after it.

use super::cells::{EMPTY, Entry, assemble, is_blank};
use super::detect::Kind;
use super::row::{Cells, Style, refuse_holes};
use super::{Format, links, not_a_sudoku, not_in_format, notations, solo, variant};
use crate::model::grid::wrong_count;
use crate::{Grid, Puzzle, Size};
use cacumen_core::read::margins::{self, beside, is_padding};
use cacumen_core::read::{InputLine, table};
use cacumen_core::{Error, Result, bad_input, id};

/// A puzzle, and the rest of its line.
type Whole = Result<(Puzzle, String)>;

/// No longer line is split into cells, and no longer word is a puzzle.
const LONGEST: usize = 8192;
/// The words of a line that are weighed against each other.
const MOST_CANDIDATES: usize = 16;

/// 81 digits and dots at the start of a line, and what follows them. Under a header, only its
/// `delimiter` may part the two.
#[inline]
pub(super) fn plain(text: &str, delimiter: Option<u8>) -> Option<(Puzzle, &str)> {
    let (bytes, rest): (&[u8; 81], _) = text.as_bytes().split_first_chunk()?;
    let mut grid = Grid::blank(Size::CLASSIC);
    let mut largest = 0;
    for (digit, &byte) in grid.digits_mut().iter_mut().zip(bytes) {
        *digit = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
        largest = largest.max(*digit);
    }
    if largest > 9 {
        return None;
    }
    let Some(&next) = rest.first() else { return Some((grid.into(), "")) };
    let is_apart = match delimiter {
        Some(delimiter) => next == delimiter && !rest.contains(&b'"'),
        // What follows may be another puzzle, or a variant's rules.
        None => {
            b" \t,;".contains(&next)
                && !rest.contains(&b'+')
                && (rest.len() < 82 || !rest[1..82].iter().any(|byte| b".0".contains(byte)))
        }
    };
    (is_apart && grid.digits().contains(&0))
        .then(|| (grid.into(), text[81..].trim_matches(is_padding)))
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_link = text.contains("://") || text.contains("www.");
    let parts =
        move |c: char| !(c.is_alphanumeric() || is_blank(c) || c == '…') || (is_link && c == '?');
    text.split(parts).filter(|word| !word.is_empty())
}

/// Whether a word is meant as a puzzle, though it may be a damaged one.
fn is_spelt(word: &str) -> bool {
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

/// The size of which a word lists every candidate. 64 characters are an 8×8, unless `told`.
fn sukaku_size(word: &str, told: bool) -> Option<Size> {
    let length = word.chars().count();
    Size::ALL
        .iter()
        .copied()
        .find(|size| size.cells() * size.side() == length && (told || length != 64))
}

/// The puzzle that a word spells.
pub(super) fn spell(word: &str) -> Result<Puzzle> {
    let word = word.replace('…', "...");
    let length = word.chars().count();
    if let Some(size) = sukaku_size(&word, false) {
        return notations::sukaku(size, &word);
    }
    if Size::with_cells(length).is_some() {
        return assemble(&word.chars().map(Entry::of_char).collect::<Vec<_>>());
    }
    // A word may be stuck to the puzzle, as in `puzzle0030…` or `…9-hard`.
    let core = word.trim_matches(|c: char| c.is_alphabetic() || c == '-' || c == '_');
    if let Some((puzzle, "")) = plain(core, None).filter(|_| length > 83) {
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
fn spread(text: &str) -> Option<(Vec<Entry>, &str)> {
    if has_spaces_for_blanks(text) {
        return Some((
            text.chars().map(|c| if c == ' ' { EMPTY } else { Entry::of_char(c) }).collect(),
            text,
        ));
    }
    if text.len() > LONGEST {
        return None;
    }
    let readings = margins::bodies(text).into_iter().filter_map(|body| {
        let (entries, body) = match rows_of_array(body) {
            Some(entries) => (entries, body),
            None => without_margin(Cells::of(body), body),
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
        rows.map(|row| Cells::of(row).entries).collect()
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
fn without_margin(cells: Cells, text: &str) -> (Vec<Entry>, &str) {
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
            || margins::bodies(text).into_iter().map(Cells::of).any(|cells| cells.is_sixteen()))
}

/// What a line of this `kind` holds: one record, unless it is a list of puzzles in brackets. A
/// note may follow.
pub(super) fn parse(line: &InputLine, kind: Kind, format: Option<Format>) -> Vec<Whole> {
    let text = &*line.text;
    let with_rest = |puzzle: Result<Puzzle>, part: &str| Ok((puzzle?, beside(line, part)));
    let sukaku = || words(text).find_map(|word| Some((sukaku_size(word, true)?, word)));
    let is_fields = format != Some(Format::Csv) || table::delimiter(text).is_some();
    let read = match (format, kind) {
        (Some(Format::Sukaku), _) => {
            sukaku().map(|(size, word)| with_rest(notations::sukaku(size, word), word))
        }
        _ if !kind.is_in(format) || !is_fields => None,
        (_, Kind::Variant) => Some(variant::parse(line)),
        (_, Kind::Link) => links::find(text)
            .filter(|link| link.is_in(format))
            .map(|link| with_rest(link.puzzle(), link.word)),
        (_, Kind::Hodoku) => Some(notations::hodoku(line)),
        (_, Kind::Tatham) => solo::find(text).map(|word| with_rest(solo::read(word), word)),
        (_, Kind::Id) => words(text)
            .find(|word| id::kind_of(word).is_some())
            .map(|word| with_rest(Puzzle::from_id(word), word)),
        (_, Kind::Line) => return cells(line),
        _ => None,
    };
    let refusal =
        || format.map_or_else(|| not_a_sudoku(text.trim()), |format| not_in_format(text, format));
    vec![read.unwrap_or_else(|| Err(refusal()))]
}

/// The puzzle whose cells are on a line.
fn cells(line: &InputLine) -> Vec<Whole> {
    let text = &*line.text;
    let apart = spread(text).map(|(entries, body)| Ok((assemble(&entries)?, beside(line, body))));
    let spelt = || words(text).filter(|word| is_spelt(word));
    let is_list = text.contains('[')
        && text.split('[').nth(1).is_some_and(|rest| rest.trim_start().starts_with(['"', '\'']));
    // Sixteen words of sixteen cells are the rows of one grid.
    let is_rows = spelt().take(17).count() == 16 && spelt().all(|word| word.len() == 16);
    if is_list && spelt().nth(1).is_some() && !is_rows {
        return spelt().map(|word| Ok((spell(word)?, String::new()))).collect();
    }
    let candidates: Vec<_> =
        spelt().take(MOST_CANDIDATES).map(|word| (word, spell(word))).collect();
    let is_open = |puzzle: &Puzzle| puzzle.position().digits().contains(&0);
    // A solution beside a damaged puzzle, or a long number beside either, is never taken for it.
    let doubt = |(word, read): &&(&str, Result<Puzzle>)| match (word.len() > 20, read) {
        (true, Ok(puzzle)) if is_open(puzzle) => 0,
        (true, Err(_)) => 1,
        (false, Ok(puzzle)) if is_open(puzzle) => 2,
        (true, Ok(_)) => 3,
        (false, Err(_)) => 4,
        (false, Ok(_)) => 5,
    };
    let best = candidates.iter().min_by_key(doubt);
    let rounded =
        rounded_by_a_spreadsheet(text).filter(|_| best.is_none_or(|best| doubt(&best) > 2));
    let (word, puzzle) = match (rounded, best, apart) {
        (Some(error), ..) => return vec![Err(error)],
        (_, Some((word, Ok(puzzle))), _) if !is_rows => (*word, puzzle),
        (_, _, Some(Ok(whole))) => return vec![Ok(whole)],
        (_, Some((_, Err(error))), _) => return vec![Err(error.clone())],
        (_, _, apart) => return vec![apart.unwrap_or_else(|| Err(not_a_sudoku(text.trim())))],
    };
    if is_cut(line, word) {
        return vec![Err(bad_input!(
            Malformed,
            "a stray character cuts this puzzle in two",
            "un carácter de más parte este sudoku en dos"
        ))];
    }
    let mut found = vec![Ok((puzzle.clone(), beside(line, word)))];
    let is_another = |(other, read): &(&str, Result<Puzzle>)| {
        !std::ptr::eq(*other, word) && other.len() == word.len() && read.as_ref().is_ok_and(is_open)
    };
    if candidates.iter().any(is_another) {
        let note = bad_input!(
            PassedOver,
            "only the first puzzle of this line is answered",
            "solo se responde al primer sudoku de esta línea"
        );
        found.push(Err(note.into_note()));
    }
    found
}

/// Whether `word`, though it has the length of a puzzle, is with the word beside it a larger one.
fn is_cut(line: &InputLine, word: &str) -> bool {
    let [before, after] = line.around(word);
    let is_whole = |length: usize| {
        Size::ALL.iter().any(|size| [size.cells(), size.cells() * size.side()].contains(&length))
    };
    [words(before).last(), words(after).next()].into_iter().flatten().any(|other| {
        let is_cells = other.len() > 16 && other.chars().all(|c| c.is_ascii_digit() || c == '.');
        is_cells && (is_whole(word.len() + other.len()) || is_whole(word.len() + other.len() + 1))
    })
}
