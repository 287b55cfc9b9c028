//! Reads a line that holds a whole puzzle: which of its words is meant, and in which format.

use super::detect::Kind;
use super::spotting::{is_open, is_spelt, rounded_by_a_spreadsheet, spell, spread, words};
use super::variant;
use crate::format::strict::cells::assemble;
use crate::format::strict::{hodoku, links, solo, sukaku};
use crate::format::{Format, not_a_sudoku, not_in_format};
use crate::{Puzzle, Size};
use cacumen_core::read::lenient::beside;
use cacumen_core::read::{InputLine, table};
use cacumen_core::{Result, bad_input, id};

/// A puzzle, and the rest of its line.
type Whole = Result<(Puzzle, String)>;

/// The words of a line that are weighed against each other.
const MOST_CANDIDATES: usize = 16;

/// What a line of this `kind` holds: one record, unless it is a list of puzzles in brackets. A
/// note may follow.
pub(super) fn parse(line: &InputLine, kind: Kind, format: Option<Format>) -> Vec<Whole> {
    let text = &*line.text;
    let with_rest = |puzzle: Result<Puzzle>, part: &str| Ok((puzzle?, beside(line, part)));
    let candidates = || words(text).find_map(|word| Some((sukaku::size_of(word, true)?, word)));
    let is_fields = format != Some(Format::Csv) || table::delimiter(text).is_some();
    let read = match (format, kind) {
        (Some(Format::Sukaku), _) => {
            candidates().map(|(size, word)| with_rest(sukaku::read(size, word), word))
        }
        _ if !kind.is_in(format) || !is_fields => None,
        (_, Kind::Variant) => Some(variant::parse(line)),
        (_, Kind::Link) => links::find(text)
            .filter(|link| link.is_in(format))
            .map(|link| with_rest(link.puzzle(), link.word)),
        (_, Kind::Hodoku) => Some(hodoku::read(line)),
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
