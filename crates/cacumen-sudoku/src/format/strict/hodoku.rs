//! A line of HoDoKu's library.

use crate::model::grid::wrong_count;
use crate::{Grid, Puzzle, Size};
use cacumen_core::read::InputLine;
use cacumen_core::text::excerpt;
use cacumen_core::{Result, bad_input};

pub(crate) fn is_line(text: &str) -> bool {
    matches!(text.trim().as_bytes(), [b':', b'0'..=b'9', ..]) && text.matches(':').count() >= 3
}

/// `:technique:digits:cells:deleted candidates:…`, where `+` marks a digit as the player's.
pub(crate) fn read(line: &InputLine) -> Result<(Puzzle, String)> {
    let mut fields = line.text.splitn(6, ':').skip(3);
    let cells = fields.next().unwrap_or(&line.text);
    let deleted = fields.next().unwrap_or(&cells[cells.len()..]);
    let [before, _] = line.around(cells);
    let [_, after] = line.around(deleted);
    let extra = [before.trim().trim_matches(':'), after.trim_end()].concat();
    Ok((position(cells, deleted)?, extra))
}

fn position(cells: &str, deleted: &str) -> Result<Puzzle> {
    let unreadable = |text: &str| {
        let text = excerpt(text);
        bad_input!(
            Malformed,
            "\"{text}\" does not belong in a HoDoKu line",
            "\"{text}\" no encaja en una línea de HoDoKu"
        )
    };
    let mut clues = Vec::new();
    let mut position = Vec::new();
    let mut is_placed = false;
    for c in cells.chars() {
        if c != '+' {
            let digit = if c == '.' {
                0
            } else {
                c.to_digit(10).ok_or_else(|| unreadable(&c.to_string()))? as u8
            };
            clues.push(if is_placed { 0 } else { digit });
            position.push(digit);
        }
        is_placed = c == '+';
    }
    if position.len() != 81 {
        return Err(wrong_count(position.len()));
    }
    let mut marks = vec![Size::CLASSIC.all(); 81];
    for entry in deleted.split_whitespace() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', col @ b'1'..=b'9'] = entry.as_bytes() else {
            return Err(unreadable(entry));
        };
        marks[usize::from((row - b'1') * 9 + (col - b'1'))] &= !(1 << (digit - b'1'));
    }
    Ok(Puzzle::in_progress(Grid::from_digits(&clues)?, Grid::from_digits(&position)?, Some(marks)))
}
