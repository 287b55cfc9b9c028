//! A line that holds a whole puzzle, with anything before or after it.

use super::notations;
use super::row::{Entry, assemble, delimiter, is_cell, is_rule, split};
use crate::grid::wrong_count;
use crate::{Puzzle, Size};
use cacumen_core::{Error, Result, bad_input, id};

/// A puzzle, and the rest of its line.
type Whole = Result<(Puzzle, String)>;

/// No line this long is split into cells: it can only hold a puzzle as one of its words.
const LONGEST_SPLIT: usize = 8192;

pub(super) fn is_comment(text: &str) -> bool {
    let numbered =
        text.strip_prefix('#').map(|rest| rest.trim_start_matches(|c: char| c.is_ascii_digit()));
    // "#12 PUZZLE" is a numbered puzzle, while "#PUZZLE" and "# PUZZLE" are commented out.
    let is_numbering = numbered.is_some_and(|rest| {
        (2..8).contains(&(text.len() - rest.len()))
            && rest.starts_with([' ', '\t', ':', ','])
            && words(rest).any(|word| word.len() == 81)
    });
    let text = text.trim_start_matches('"');
    (text.starts_with(['#', '%']) || text.starts_with("//") || text.starts_with("```"))
        && !is_numbering
}

/// Whether text amid a list of puzzles reads as a heading or a remark, and not as a bad puzzle.
pub(super) fn is_heading(text: &str) -> bool {
    let opening = text.trim_start_matches(|c: char| !c.is_alphabetic());
    let known =
        ["puzzle", "grid", "sudoku", "level", "easy", "medium", "hard", "total", "end", "nivel"];
    opening.starts_with(char::is_uppercase)
        || known.iter().any(|word| opening.starts_with(word))
        || text.contains(':')
        || (text.ends_with(['.', ')']) && text.len() < 7)
        || text.chars().all(|c| ",;\t \"".contains(c))
}

/// Which column of a table holds the puzzles.
pub(super) struct Columns {
    delimiter: char,
    puzzle: usize,
}

impl Columns {
    pub fn of_header(raw: &str) -> Option<Self> {
        let delimiter = delimiter(raw)?;
        let names: Vec<String> = raw
            .split(delimiter)
            .map(|name| name.trim().trim_matches('"').to_ascii_lowercase())
            .collect();
        let known =
            ["puzzle", "puzzles", "quizzes", "quiz", "question", "problem", "sudoku", "grid"];
        let puzzle = known.iter().find_map(|known| names.iter().position(|name| name == known))?;
        (names.iter().filter(|name| !name.is_empty()).count() > 1)
            .then_some(Self { delimiter, puzzle })
    }

    pub fn puzzle_is_first(&self) -> bool {
        self.puzzle == 0
    }

    fn field<'a>(&self, raw: &'a str) -> Option<&'a str> {
        let mut is_quoted = false;
        let mut fields = raw.split(|c| {
            is_quoted ^= c == '"';
            c == self.delimiter && !is_quoted
        });
        fields.nth(self.puzzle).filter(|_| raw.contains(self.delimiter))
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_link = text.contains("://") || text.contains("www.");
    let parts =
        move |c: char| !(c.is_alphanumeric() || is_cell(c) || c == '…') || (is_link && c == '?');
    text.split(parts).filter(|word| !word.is_empty())
}

pub(super) fn is_padding(c: char) -> bool {
    c.is_whitespace() || ",;:|\"'".contains(c)
}

/// The line without `word`, which is a slice of it.
fn rest_of(text: &str, word: &str) -> String {
    let start = word.as_ptr() as usize - text.as_ptr() as usize;
    let (before, after) = (&text[..start], &text[start + word.len()..]);

    let joint = before.chars().rev().find(|&c| ",;\t".contains(c)).unwrap_or(' ');
    let parts = [before, after].map(|part| part.trim_matches(is_padding));
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(&joint.to_string())
}

/// The puzzle that a word spells, or why it spells none. `None` if it does not look like one.
fn spell(word: &str) -> Option<Result<Puzzle>> {
    if id::kind_of(word).is_some() {
        return Some(Puzzle::from_id(word));
    }
    if word.len() < 16 {
        return None;
    }
    let word = word.replace('…', "...");
    let (length, plain) = (
        word.chars().count(),
        word.chars().filter(|&c| is_cell(c) && !c.is_alphabetic() || c == 'x' || c == 'X').count(),
    );
    if let Some(size) =
        Size::ALL.iter().find(|size| size.cells() * size.side() == length && length != 64)
    {
        return notations::sukaku(*size, &word);
    }
    let is_hash = matches!(length, 32 | 40 | 64)
        && word.bytes().all(|byte| byte.is_ascii_hexdigit())
        && length - plain > 3;
    let is_uuid = length == 36 && word.split('-').map(str::len).eq([8, 4, 4, 4, 12]);
    let cells = if length > 100 { word.chars().filter(|&c| is_cell(c)).count() } else { plain };
    if cells * 10 < length * 8 || is_hash || is_uuid || is_rule(&word) {
        return None;
    }
    if Size::with_cells(length).is_some() {
        return Some(assemble(&word.chars().map(Entry::of_char).collect::<Vec<_>>()));
    }
    // A word may be stuck to the puzzle, as in `puzzle0030…` or `…9-hard`.
    let is_text = |c: char| c.is_alphabetic() || c == '-' || c == '_';
    let core = word.trim_matches(is_text);
    if core.len() == 81
        && length > 83
        && core.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit())
    {
        return spell(core);
    }
    let lost_zeros = (60..81).contains(&length)
        && word.bytes().all(|byte| byte.is_ascii_digit())
        && !word.starts_with('0');
    Some(Err(if lost_zeros { lost_leading_zeros(length) } else { wrong_count(length) }))
}

fn lost_leading_zeros(cells: usize) -> Error {
    bad_input!(
        WrongSize,
        "found {cells} cells, but a 9×9 Sudoku has 81: did a spreadsheet drop its leading zeros?",
        "hay {cells} casillas, pero un sudoku de 9×9 tiene 81: ¿quitó una hoja de cálculo los ceros iniciales?"
    )
}

/// The error for a number such as `3.02E+78`, which is what a spreadsheet makes of 81 digits.
fn rounded_by_a_spreadsheet(text: &str) -> Option<Error> {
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

/// The first word that is a puzzle with blanks; failing that, a damaged one; failing that, a
/// full grid. A solution beside a damaged puzzle is thus never taken for the puzzle.
fn best_word(text: &str) -> Option<(Result<Puzzle>, &str)> {
    let mut best: Option<(u8, Result<Puzzle>, &str)> = None;
    for (word, read) in words(text).filter_map(|word| Some((word, spell(word)?))) {
        let is_long = word.len() >= 50 || id::kind_of(word).is_some();
        let is_full = |puzzle: &Puzzle| puzzle.position().filled() == puzzle.size().cells();
        let rank = match &read {
            Ok(puzzle) if !is_full(puzzle) && is_long => return Some((read, word)),
            Err(_) if is_long => 1,
            Ok(puzzle) if !is_full(puzzle) => 2,
            Ok(_) if is_long => 3,
            Err(_) => 4,
            Ok(_) => 5,
        };
        if best.as_ref().is_none_or(|best| rank < best.0) {
            best = Some((rank, read, word));
        }
    }
    let damage = || rounded_by_a_spreadsheet(text).map(|error| (Err(error), text));
    match best {
        Some((..=2, read, word)) => Some((read, word)),
        other => damage().or(other.map(|(_, read, word)| (read, word))),
    }
}

/// Cells with separators between them, perhaps after a column for a name or number.
fn separated(raw: &str) -> Option<Whole> {
    if raw.len() == 81
        && raw.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit())
        && raw.contains("  ")
    {
        return Some(
            assemble(&raw.replace(' ', ".").chars().map(Entry::of_char).collect::<Vec<_>>())
                .map(|p| (p, String::new())),
        );
    }
    let (mut entries, is_table) =
        split(Some(raw).filter(|raw| raw.len() <= LONGEST_SPLIT && !is_rule(raw))?);
    let unknown = entries
        .iter()
        .filter(|entry| matches!(entry, Entry::Unknown(_) | Entry::Blank(' ')))
        .count();
    let is_header = is_table
        && entries.iter().filter(|entry| matches!(entry, Entry::Unknown(_))).count() * 4
            > entries.len();
    if entries.len() <= 20
        || is_header
        || unknown == entries.len()
        || (!is_table && unknown * 10 > entries.len())
    {
        return None;
    }
    let mut extra = String::new();
    if is_table && entries.len() == 82 {
        if raw.trim_end_matches(' ').ends_with([',', ';', '\t'])
            && !matches!(entries[0], Entry::Unknown(_) | Entry::Marks(_))
        {
            // A separator at the end and a number at the start look alike, unless blanks are written out.
            if !entries[..81].contains(&Entry::Blank(' ')) {
                entries.pop();
            }
        } else if matches!(entries[0], Entry::Unknown(_)) {
            entries.remove(0);
            extra = raw.split([',', ';', '\t']).next().unwrap_or_default().to_owned();
        }
    }
    Some(assemble(&entries).map(|puzzle| (puzzle, extra)))
}

/// The puzzle on a line, or why it is damaged. `None` if the line does not try to hold one.
pub(super) fn parse(raw: &str, columns: Option<&Columns>, may_be_row: bool) -> Option<Whole> {
    let text = raw.trim();
    if let Some(read) = notations::hodoku(text).or_else(|| notations::tatham(text)) {
        return Some(read);
    }
    if may_be_row && let Some(error) = rounded_by_a_spreadsheet(text) {
        return Some(Err(error));
    }
    let field = columns.and_then(|columns| columns.field(raw));
    let word = field.and_then(best_word).or_else(|| best_word(text));
    let is_bare =
        word.as_ref().is_none_or(|(_, word)| *word == text.trim_matches([',', ';', '"', '|', ' ']));
    match word {
        _ if may_be_row && is_bare && id::kind_of(text).is_none() => None,
        Some((Ok(_), _))
            if field.is_some_and(|field| field.trim_matches([' ', '"']).is_empty()) =>
        {
            Some(Err(bad_input!(
                NoPuzzle,
                "the puzzle's column is empty",
                "la columna del sudoku está vacía"
            )))
        }
        Some((Ok(puzzle), word)) if word.len() > 16 || is_bare => {
            Some(Ok((puzzle, rest_of(raw, word))))
        }
        _ if may_be_row && word.as_ref().is_none_or(|(read, _)| read.is_err()) => None,
        other => match (separated(raw), other) {
            (Some(Ok(whole)), _) => Some(Ok(whole)),
            (_, Some((read, word))) => Some(read.map(|puzzle| (puzzle, rest_of(raw, word)))),
            (failure, None) => failure,
        },
    }
}
