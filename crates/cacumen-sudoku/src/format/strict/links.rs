//! The links that SudokuExchange and SudokuWiki hand out.

use super::cells::{Entry, assemble};
use super::query::{parameter, unescaped};
use super::rules::unsupported;
use super::wiki_rules;
use crate::format::Format;
use crate::model::grid::wrong_count;
use crate::model::variants::diagonal::DIAGONAL;
use crate::{Grid, Puzzle, Size};
use cacumen_core::{Error, Result, bad_input};

const BASE_62: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// The header of SudokuWiki's packed form for a plain 9×9.
const PACKED: &str = "S9B";
/// The same with diagonals.
const PACKED_X: &str = "X9B";
/// In the packed form, 1 to 9 are clues, the next nine placed digits, and the rest candidates.
const LAST_PLACED: u32 = 18;

/// A link to one of the two sites.
pub(crate) struct Link<'a> {
    pub word: &'a str,
    site: Format,
    /// The value of the parameter that holds the puzzle.
    code: &'a str,
}

pub(crate) fn find(text: &str) -> Option<Link<'_>> {
    // A killer's link has a comma of its own.
    let is_killer = text.contains("iller") && text.contains("bd=");
    let is_gap = |c: char| c.is_whitespace() || ";\"'()<>".contains(c) || c == ',' && !is_killer;
    text.split(is_gap).find_map(|word| {
        if word.len() == PACKED.len() + 162
            && (word.starts_with(PACKED) || word.starts_with(PACKED_X))
        {
            return Some(Link { word, site: Format::SudokuWiki, code: word });
        }
        let (address, _) = word.split_once('?')?;
        let (site, key) = match address.to_ascii_lowercase() {
            address if address.contains("sudokuexchange.") => (Format::SudokuExchange, "s="),
            address if address.contains("sudokuwiki.") => (Format::SudokuWiki, "bd="),
            _ => return None,
        };
        Some(Link { word, site, code: parameter(word, key)? })
    })
}

/// Whether a line is a link and nothing else.
pub(crate) fn is_alone(text: &str) -> bool {
    let is_link = ["http://", "https://", "www."].iter().any(|start| text.starts_with(start));
    (is_link || is_short(text)) && !text.contains(char::is_whitespace)
}

/// Whether a link only names a puzzle that its site keeps.
pub(crate) fn is_short(link: &str) -> bool {
    const SITES: [&str; 5] = [
        "f-puzzles.com/?id=",
        "sudokupad.app/",
        "crackingthecryptic.com/",
        "tinyurl.com/",
        "bit.ly/",
    ];
    SITES.iter().any(|site| link.contains(site))
}

/// Why a link gives no puzzle.
pub(crate) fn without_grid(link: &str) -> Error {
    if is_short(link) {
        bad_input!(
            Unsupported,
            "a short link holds no grid: open it, and copy the long link or the digits",
            "un enlace corto no contiene la cuadrícula: ábrelo y copia el enlace largo o las cifras"
        )
    } else {
        bad_input!(
            Unsupported,
            "no grid is found in this link: open it and copy the digits, or put # before it if it is a remark",
            "no se encuentra ninguna cuadrícula en este enlace: ábrelo y copia las cifras, o pon # delante si es un comentario"
        )
    }
}

impl Link<'_> {
    pub fn is_in(&self, format: Option<Format>) -> bool {
        format.is_none_or(|format| format == self.site || format == Format::Line)
    }

    pub fn puzzle(&self) -> Result<Puzzle> {
        if self.site == Format::SudokuExchange {
            return self.cells(self.code);
        }
        let code = unescaped(self.code);
        let rules =
            wiki_rules::of_page(self.word)?.with_flag(&DIAGONAL, code.starts_with(PACKED_X));
        if let Some((colours, sums)) = code.split_once(',') {
            let rules = rules.with_cages(wiki_rules::cages(colours, sums).ok_or_else(damaged)??);
            return Ok(Grid::blank(Size::CLASSIC).with_rules(rules)?.into());
        }
        let puzzle = self.cells(&code)?;
        if self.word.to_ascii_lowercase().contains("killer") {
            return Err(damaged());
        }
        puzzle.with_rules(rules)
    }

    fn cells(&self, code: &str) -> Result<Puzzle> {
        if code.len() == 81 && code.chars().all(|c| c.is_ascii_digit() || "._-*".contains(c)) {
            return assemble(&code.chars().map(Entry::of_char).collect::<Vec<_>>());
        }
        if self.site == Format::SudokuExchange {
            return from_runs(code);
        }
        match (code.split_at_checked(PACKED.len()), code.len()) {
            (Some((PACKED | PACKED_X, cells)), _) => from_pairs(cells, 36, |value| match value {
                0 => Entry::Blank('.'),
                1..=9 => Entry::Number(value as u8),
                10..=LAST_PLACED => Entry::Placed(value as u8 - 9),
                _ => Entry::Marks((value - LAST_PLACED) as u16),
            }),
            (Some((header, _)), 165..) if header.starts_with(char::is_uppercase) => {
                Err(unsupported(header))
            }
            _ => from_pairs(code, 32, |value| match ((value >> 1) as u16, value & 1) {
                (0, _) => Entry::Blank('.'),
                (set, 1) if set.is_power_of_two() => Entry::Number(set.ilog2() as u8 + 1),
                (set, _) => Entry::Marks(set),
            }),
        }
    }
}

fn damaged() -> Error {
    bad_input!(
        Malformed,
        "the puzzle in this link is cut short or mistyped: copy the whole link again",
        "el sudoku de este enlace está cortado o mal copiado: copia de nuevo el enlace entero"
    )
}

/// A character n is the digit n mod 10, and then n div 10 blanks.
fn from_runs(code: &str) -> Result<Puzzle> {
    let mut digits = Vec::new();
    for byte in code.bytes().take(100) {
        let value = BASE_62.iter().position(|&known| known == byte).ok_or_else(damaged)?;
        digits.push((value % 10) as u8);
        digits.resize(digits.len() + value / 10, 0);
    }
    if digits.len() != 81 {
        return Err(damaged());
    }
    Ok(Grid::from_digits(&digits)?.into())
}

/// Two characters for each cell.
fn from_pairs(code: &str, base: u32, entry: fn(u32) -> Entry) -> Result<Puzzle> {
    let values: Vec<u32> =
        code.chars().map(|c| c.to_digit(base)).collect::<Option<_>>().ok_or_else(damaged)?;
    if values.len() != 162 {
        return Err(if base == 32 && values.len() < 100 && values.len() > 64 {
            wrong_count(values.len())
        } else {
            damaged()
        });
    }
    let entries: Vec<Entry> =
        values.chunks(2).map(|pair| entry(pair[0] * base + pair[1])).collect();
    let read = assemble(&entries)?;
    // The link says which digits are clues, so a lone candidate is never taken for one.
    let digit = |entry: &Entry| if let Entry::Number(digit) = *entry { digit } else { 0 };
    let clues = Grid::from_digits(&entries.iter().map(digit).collect::<Vec<_>>())?;
    let mut position = clues.clone();
    for (cell, entry) in position.digits_mut().iter_mut().zip(&entries) {
        if let Entry::Placed(digit) = *entry {
            *cell = digit;
        }
    }
    Ok(Puzzle::in_progress(clues, position, read.marks().map(<[u16]>::to_vec)))
}

pub(crate) fn sudoku_exchange(puzzle: &Puzzle) -> String {
    const MOST_BLANKS: usize = 5;
    let mut link = "https://sudokuexchange.com/play/?s=".to_owned();
    let mut digits = puzzle.position().digits();
    while let Some((&digit, rest)) = digits.split_first() {
        let blanks = rest.iter().take(MOST_BLANKS).take_while(|&&digit| digit == 0).count();
        link.push(BASE_62[usize::from(digit) + 10 * blanks].into());
        digits = &rest[blanks..];
    }
    link
}

pub(crate) fn sudoku_wiki(puzzle: &Puzzle) -> String {
    let mut link = "https://www.sudokuwiki.org/sudoku.htm?bd=".to_owned();
    let clues = puzzle.clues().digits();
    let position = puzzle.position().digits();
    if puzzle.marks().is_none() && clues == position {
        link.extend(clues.iter().map(|&digit| char::from(b'0' + digit)));
        return link;
    }
    link.push_str(PACKED);
    let candidates = puzzle.candidates();
    for cell in 0..Size::CLASSIC.cells() {
        let value = match (clues[cell], position[cell], candidates[cell]) {
            (0, 0, 0) => 0,
            (0, 0, set) => LAST_PLACED + u32::from(set),
            (0, placed, _) => u32::from(placed) + 9,
            (clue, ..) => clue.into(),
        };
        link.extend(
            [value / 36, value % 36].into_iter().filter_map(|digit| char::from_digit(digit, 36)),
        );
    }
    link
}
