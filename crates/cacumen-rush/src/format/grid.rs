//! A board with one row a line.

use cacumen_core::{Error, Result, bad_input};

use super::marks::{self, characters};
use super::options::ReadOptions;
use crate::car::{MAX_LABEL, is_label_char};
use crate::{Board, Side};

/// The most cells in a row, a frame of walls included.
pub(super) const MAX_ROW: usize = 14;

pub(super) struct Row {
    pub line: u64,
    pub cells: Vec<String>,
    /// The side that an arrow in the margin points to.
    pub exit: Option<Side>,
    pub after_blank: bool,
}

fn is_bar(c: char) -> bool {
    "|│┃║".contains(c)
}

/// Whether a line is part of a frame, like `+--+--+`.
pub(super) fn is_rule(text: &str) -> bool {
    let is_drawing = |c: char| ('\u{2500}'..='\u{257f}').contains(&c) && !is_bar(c);
    text.chars().all(|c| "+-=|: ".contains(c) || is_bar(c) || is_drawing(c))
        && (text.contains(|c| c == '+' || c == '=' || is_drawing(c)) || text.contains("|--"))
}

/// The side named by a line that holds only an arrow.
pub(super) fn arrow(text: &str) -> Option<Side> {
    match text.trim_matches(|c| is_rule(&format!("+{c}"))) {
        "^" | "↑" | "▲" => Some(Side::Top),
        "v" | "↓" | "▼" => Some(Side::Bottom),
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

impl Row {
    /// The row on this line, if the line could be one.
    pub fn parse(line: u64, text: &str) -> Option<Self> {
        (text.len() < 400).then_some(())?;
        let (text, exit) = strip_arrow(text);
        let wrapping = |c: char| c == ' ' || "[]\"'".contains(c);
        let bare = text.trim_matches(wrapping);
        let bare = bare.strip_suffix("],").or(bare.strip_suffix("\",")).unwrap_or(bare);
        let bare = bare.trim_matches(' ').trim_matches(is_bar);
        let words: Vec<&str> = bare.split_whitespace().collect();
        let field = |c| ",;\t".contains(c) || is_bar(c);
        let cells: Vec<&str> = match words[..] {
            _ if bare.matches(field).count() >= 2 && !is_padded(bare) => {
                bare.split(field).map(|cell| cell.trim_matches(wrapping)).collect()
            }
            [word] => characters(word.trim_end_matches([',', ';'])).collect(),
            _ => words,
        };
        let is_cell = |cell: &&str| {
            cell.chars().count() == 1
                || marks::is_gap_or_wall(cell)
                || (cell.chars().count() <= MAX_LABEL && cell.chars().all(is_label_char))
        };
        ((3..=MAX_ROW).contains(&cells.len()) && cells.iter().all(is_cell)).then(|| {
            let cells = cells.into_iter().map(str::to_owned).collect();
            Self { line, cells, exit, after_blank: false }
        })
    }

    /// Whether this may be a title or a number, and no row at all.
    pub fn may_be_prose(&self) -> bool {
        let lone = |cell: &&String| self.cells.iter().filter(|other| other == cell).count() == 1;
        let inner = &self.cells[1..self.cells.len() - 1];
        let numbered = self.cells.iter().any(|cell| cell.contains(|c: char| c.is_ascii_digit()));
        let blank = |cell: &String| marks::is_gap_or_wall(cell) && !(numbered && cell == "-");
        numbered && self.cells.len() < 5
            || (!inner.iter().any(blank)
                && 2 * self.cells.iter().filter(lone).count() >= self.cells.len())
    }

    /// Whether this begins with `#` as a comment does, and not as a wall.
    pub fn is_remark(&self) -> bool {
        let is_word = |cell: &String| cell.chars().skip(1).any(char::is_lowercase);
        self.cells.iter().any(is_word)
            || self.cells[1..].iter().all(|c| c.parse::<u8>().is_ok_and(|n| n > 0))
                && self.cells.len() < 5
    }

    /// Whether this is only dashes or only separators: a row of gaps, or else decoration.
    pub fn filler(&self) -> Option<&str> {
        let first = &self.cells[0];
        (["", "-", "_"].contains(&&**first) && self.cells.iter().all(|cell| cell == first))
            .then_some(first)
    }
}

/// Whether a line is one long field and the empty ones that a spreadsheet adds.
fn is_padded(text: &str) -> bool {
    let field = text.trim_end_matches([',', ';', '\t']);
    field.chars().count() > MAX_LABEL && !field.contains(|c| ",;\t".contains(c) || is_bar(c))
}

pub(super) fn ragged(row: usize, cells: usize, width: usize) -> Error {
    bad_input!(
        WrongSize,
        "row {row} has {cells} cells, but the board is {width} wide",
        "la fila {row} tiene {cells} casillas, pero el tablero mide {width} de ancho"
    )
}

fn board(rows: &[Row], options: &ReadOptions) -> Result<Board> {
    let same =
        |row: &&Row| rows.iter().filter(|other| other.cells.len() == row.cells.len()).count();
    let width = rows.iter().rev().max_by_key(same).map_or(1, |row| row.cells.len());
    if let Some(at) = rows.iter().position(|row| row.cells.len() != width) {
        return Err(ragged(at + 1, rows[at].cells.len(), width).at_line(rows[at].line));
    }
    let cells: Vec<&str> = rows.iter().flat_map(|row| &row.cells).map(String::as_str).collect();
    let exit = options.exit.or(rows.iter().find_map(|row| row.exit));
    marks::board(&cells, width, &ReadOptions { exit, ..options.clone() })
}

/// Whether `row` is a rule of dashes or separators, in a grid that does not write gaps so.
fn is_decoration(row: &Row, rows: &[Row]) -> bool {
    let cells = || rows.iter().filter(|row| row.filler().is_none()).flat_map(|row| &row.cells);
    row.filler().is_some_and(|mark| cells().all(|cell| cell != mark))
}

/// Reads the first board of `rows`, and returns the rows that it took with the result.
/// `None` in place of a result means that those rows were titles or decoration.
pub(super) fn take(rows: &[Row], options: &ReadOptions) -> (usize, Option<Result<Board>>) {
    let width = rows[0].cells.len();
    let square_at =
        |start: usize| board(rows.get(start..start + rows.get(start)?.cells.len())?, options).ok();
    let mut paragraph = 1 + rows[1..].iter().take_while(|row| !row.after_blank).count();
    while paragraph > 0 && is_decoration(&rows[paragraph - 1], rows) {
        paragraph -= 1;
    }
    // Spreadsheets leave spare rows of bare separators below a grid.
    let overflows =
        paragraph > width && rows[width..paragraph].iter().any(|row| row.filler() != Some(""));
    let is_rule_above = overflows
        && rows[0].filler().is_some()
        && paragraph < 2 * width
        && square_at(paragraph - width).is_some();
    if is_decoration(&rows[0], rows) || is_rule_above {
        return (1, None);
    }
    if overflows && let Ok(tall) = board(&rows[..paragraph], options) {
        return (paragraph, Some(Ok(tall)));
    }
    // A square may be broken by empty lines, or run straight into a title or the next board.
    let ends_square = !overflows || rows[width].may_be_prose() || paragraph >= 2 * width;
    if ends_square && let Some(square) = square_at(0) {
        return (width, Some(Ok(square)));
    }
    let is_heading =
        |rows: &[Row]| rows.iter().all(|row| row.may_be_prose() || row.filler().is_some());
    if paragraph < 3 && is_heading(&rows[..paragraph]) {
        return (1, None);
    }
    let heads_grid = |start: usize| {
        start < rows.len() && is_heading(&rows[..start]) && square_at(start).is_some()
    };
    let stands_out =
        rows.get(1).is_some_and(|next| next.cells.len() != width && paragraph > next.cells.len());
    if rows[0].may_be_prose() && (stands_out || (1..=3).any(heads_grid)) {
        return (1, None);
    }
    let is_square = rows.len() >= width && (paragraph < 3 || paragraph >= 2 * width);
    let height = if is_square { width } else { paragraph };
    (height, Some(board(&rows[..height], options)))
}
