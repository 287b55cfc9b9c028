//! What the cells of a text say, and the puzzle that they make.

use crate::model::grid::{too_large, wrong_count};
use crate::{Grid, Puzzle, Size};
use cacumen_core::text::excerpt;
use cacumen_core::{Error, Result, bad_input};

/// What one cell of the text says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    /// A blank, with the character that stands for it. `0` and `x` may yet prove to be symbols.
    Blank(char),
    /// A clue of one character.
    Symbol(char),
    /// A clue above 9.
    Number(u8),
    /// A digit that is marked as the player's.
    Placed(u8),
    Marks(u16),
    Unknown(String),
}

/// A field with nothing in it.
pub(crate) const EMPTY: Entry = Entry::Blank(' ');

pub(crate) fn is_blank(c: char) -> bool {
    ".0_-*?xX·•□".contains(c)
}

impl Entry {
    pub fn of_char(c: char) -> Self {
        match c {
            _ if is_blank(c) => Self::Blank(c),
            _ if c.is_ascii_alphanumeric() => Self::Symbol(c),
            _ => Self::Unknown(c.to_string()),
        }
    }

    /// A field that holds one cell. Where it `has_numbers`, `12` is twelve and not two marks.
    pub fn of_field(field: &str, has_numbers: bool) -> Self {
        let field = field.trim().trim_matches(['"', '\'']).trim();
        // Data frames write whole numbers as `5.0`, and NumPy as `5.`.
        let whole = field.strip_suffix(".0").or(field.strip_suffix('.'));
        let field = whole.filter(|whole| whole.parse::<i8>().is_ok()).unwrap_or(field);
        match (field.as_bytes(), field.parse::<char>(), field.parse::<u8>()) {
            ([], ..) => EMPTY,
            (_, Ok(c), _) => Self::of_char(c),
            (b"-1" | b"None" | b"null" | b"nil" | b"nan" | b"NaN" | b"NA", ..) => Self::Blank('.'),
            (b".." | b"--" | b"__" | b"00", ..) => Self::Blank(field.as_bytes()[0].into()),
            (&[b'0', digit @ b'1'..=b'9'], ..) => Self::Symbol(digit.into()),
            ([b'1'..=b'9', _], _, Ok(number)) if has_numbers => Self::Number(number),
            (&[b'u', digit @ b'1'..=b'9'], ..) => Self::Placed(digit - b'0'),
            _ => Self::marks(field).unwrap_or_else(|| Self::Unknown(excerpt(field))),
        }
    }

    /// Pencil marks. Forums flag the cells of a step with signs such as `*`.
    fn marks(field: &str) -> Option<Self> {
        let digits = field.trim_matches(['*', '#', '@', '^']);
        let digits = if digits.len() > 2 { digits.replacen('-', "", 1) } else { digits.to_owned() };
        let add = |set: u16, c: char| {
            let bit = 1 << c.to_digit(17)?.checked_sub(1)?;
            (set & bit == 0).then_some(set | bit)
        };
        match digits.parse::<char>() {
            Ok(digit @ '1'..='9') => Some(Self::Symbol(digit)),
            _ => digits.chars().try_fold(0, add).filter(|&set| set != 0).map(Self::Marks),
        }
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self, Self::Unknown(_))
    }

    pub fn letter(&self) -> Option<char> {
        match *self {
            Self::Symbol(c) if c.is_alphabetic() => Some(c),
            _ => None,
        }
    }

    /// Whether it is a clue, or marks, written in figures.
    pub fn is_numeral(&self) -> bool {
        !matches!(self, Self::Blank(_) | Self::Unknown(_)) && self.letter().is_none()
    }
}

/// `0123456789ABCDEF`, for a grid in which 0 is a digit: it lacks the usual last symbol, no row
/// has 0 twice, and its blanks, if it has any, are something else.
fn zero_based(side: usize, entries: &[Entry]) -> Option<String> {
    let zero = Entry::Blank('0');
    let is_last = |entry: &Entry| match *entry {
        Entry::Symbol(c) => c.to_digit(36) == Some(side as u32),
        _ => *entry == Entry::Number(side as u8),
    };
    let zeros = |cells: &[Entry]| cells.iter().filter(|&entry| *entry == zero).count();
    let has_blanks = entries.iter().any(|entry| matches!(entry, Entry::Blank(c) if *c != '0'));
    let is_digit = entries.contains(&zero)
        && !entries.iter().any(is_last)
        && entries.chunks(side).all(|row| zeros(row) <= 1)
        && (has_blanks || zeros(entries) == side);
    (side > 9 && is_digit).then(|| "0123456789ABCDEF"[..side].to_owned())
}

/// The letters of a grid that has no figures: those from A on, or else all that it uses.
fn lettered(side: usize, entries: &[Entry]) -> Option<String> {
    let mut letters: Vec<char> = entries.iter().filter_map(Entry::letter).collect();
    let is_usual = side > 9 && letters.iter().all(|c| c.is_digit(side as u32 + 1));
    if letters.is_empty()
        || is_usual
        || entries.iter().filter(|entry| entry.is_numeral()).count() > 1
    {
        return None;
    }
    let is_lower = letters.iter().all(char::is_ascii_lowercase);
    // X is a letter where something else is the blank.
    if entries.iter().any(|entry| matches!(entry, Entry::Blank(c) if !c.is_alphabetic())) {
        letters.extend(['x', 'X'].into_iter().filter(|&x| entries.contains(&Entry::Blank(x))));
    }
    let mut letters: Vec<char> = letters.iter().map(char::to_ascii_uppercase).collect();
    letters.sort_unstable();
    letters.dedup();
    let letters: String = if letters.len() == side {
        letters.into_iter().collect()
    } else {
        ('A'..).take(side).collect()
    };
    Some(if is_lower { letters.to_ascii_lowercase() } else { letters })
}

/// The puzzle that these cells make, with the usual boxes.
pub(crate) fn assemble(entries: &[Entry]) -> Result<Puzzle> {
    let size = Size::with_cells(entries.len()).ok_or_else(|| wrong_count(entries.len()))?;
    assemble_as(size, entries).map_err(|(_, error)| error)
}

/// The puzzle that the cells of a grid of `size` make, or the cell at fault.
pub(crate) fn assemble_as(size: Size, entries: &[Entry]) -> Result<Puzzle, (usize, Error)> {
    let symbols = lettered(size.side(), entries).or_else(|| zero_based(size.side(), entries));
    let mut clues = Grid::blank(size);
    clues.set_symbols(symbols.as_deref());
    let mut position = clues.clone();
    let mut marks = vec![size.all(); size.cells()];
    for (cell, entry) in entries.iter().enumerate() {
        let unknown = |text: &str| (cell, unknown_symbol(size, cell, text));
        let digit = match (entry, &symbols) {
            (&Entry::Symbol(c) | &Entry::Blank(c), Some(symbols)) => {
                match symbols.find(|own: char| own.eq_ignore_ascii_case(&c)) {
                    Some(index) => index as u8 + 1,
                    None if matches!(entry, Entry::Blank(_)) => continue,
                    None => return Err((cell, foreign_symbol(size, cell, c, symbols))),
                }
            }
            (&Entry::Number(number), Some(symbols)) if symbols.starts_with('0') => number + 1,
            (&Entry::Symbol(c), None) => {
                c.to_digit(17).ok_or_else(|| unknown(&c.to_string()))? as u8
            }
            (Entry::Blank(_), None) => continue,
            (&Entry::Number(digit) | &Entry::Placed(digit), None) => digit,
            (Entry::Marks(set), None) => 16 - set.leading_zeros() as u8,
            (Entry::Unknown(text), _) => return Err(unknown(text)),
            (_, Some(symbols)) => return Err((cell, foreign_symbol(size, cell, '…', symbols))),
        };
        if usize::from(digit) > size.side() {
            return Err((cell, too_large(size, cell, digit)));
        }
        if let Entry::Marks(set) = *entry {
            marks[cell] = set;
            continue;
        }
        marks[cell] = 1 << (digit - 1);
        position.digits_mut()[cell] = digit;
        if !matches!(entry, Entry::Placed(_)) {
            clues.digits_mut()[cell] = digit;
        }
    }
    let has = |wanted: fn(&Entry) -> bool| entries.iter().any(wanted);
    if let Some(cell) = entries.iter().position(|entry| *entry == Entry::Blank('0'))
        && size.side() > 9
        && symbols.is_none()
        && has(|entry| matches!(entry, Entry::Blank(c) if *c != '0'))
    {
        let error = bad_input!(
            Ambiguous,
            "0 may be a digit or a blank here: write the digits from 0 or from 1, and every blank alike",
            "aquí 0 puede ser una cifra o un hueco: escribe las cifras desde 0 o desde 1, y todos los huecos igual"
        );
        return Err((cell, error));
    }
    let has_marks = has(|entry| matches!(entry, Entry::Marks(_)));
    // Where every cell shows marks, a lone digit may be a mark too.
    if has_marks && !has(|entry| matches!(entry, Entry::Placed(_) | Entry::Blank(_))) {
        return Ok(Puzzle::from_marks(&Grid::blank(size), marks));
    }
    Ok(Puzzle::in_progress(clues, position, has_marks.then_some(marks)))
}

fn unknown_symbol(size: Size, cell: usize, text: &str) -> Error {
    let row = cell / size.side() + 1;
    let col = cell % size.side() + 1;
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return bad_input!(
            UnknownSymbol,
            "r{row}c{col} holds a character that is not UTF-8: save the file as UTF-8",
            "f{row}c{col} contiene un carácter que no es UTF-8: guarda el archivo en UTF-8"
        );
    }
    bad_input!(
        UnknownSymbol,
        "r{row}c{col} holds \"{text}\", which is neither a digit nor a blank",
        "f{row}c{col} contiene \"{text}\", que no es una cifra ni un hueco"
    )
}

fn foreign_symbol(size: Size, cell: usize, symbol: char, symbols: &str) -> Error {
    let row = cell / size.side() + 1;
    let col = cell % size.side() + 1;
    bad_input!(
        UnknownSymbol,
        "r{row}c{col} holds {symbol}, but this {size} grid seems to be written in {symbols}",
        "f{row}c{col} contiene {symbol}, pero este sudoku de {size} parece escrito con {symbols}"
    )
}
