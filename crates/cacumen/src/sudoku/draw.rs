//! A Sudoku on the terminal.

use crate::common::style::{ACCENT, BOLD, DIM, paint};
use cacumen_sudoku::{Grid, Size};
use textwrap::core::display_width;

/// The lines of a ruled grid, with the row that each shows, if any. `widths` are the columns'.
fn ruled(size: Size, cells: &[String], widths: &[usize]) -> Vec<(Option<usize>, String)> {
    let rule = |left: &str, joint: &str, right: &str| {
        let boxes = widths.chunks(size.box_width()).map(|widths| "─".repeat(widths.iter().sum()));
        (None, paint(DIM, format!("{left}{}{right}", boxes.collect::<Vec<_>>().join(joint))))
    };
    let bar = paint(DIM, "│");
    let mut lines = vec![rule("┌", "┬", "┐")];
    for (row, cells) in cells.chunks(size.side()).enumerate() {
        if row > 0 && row % size.box_height() == 0 {
            lines.push(rule("├", "┼", "┤"));
        }
        let pad = |(cell, width): (&String, &usize)| {
            cell.clone() + &" ".repeat(width - display_width(cell))
        };
        let cells: Vec<String> = cells.iter().zip(widths).map(pad).collect();
        let boxes: Vec<String> = cells.chunks(size.box_width()).map(<[String]>::concat).collect();
        lines.push((Some(row), format!("{bar}{}{bar}", boxes.join(&bar))));
    }
    lines.push(rule("└", "┴", "┘"));
    lines
}

/// A grid with the numbers of its rows and columns. Each cell brings its own margins.
pub fn numbered(size: Size, cells: &[String]) -> String {
    let widest =
        |col| cells.iter().skip(col).step_by(size.side()).map(|cell| display_width(cell)).max();
    let widths: Vec<usize> = (0..size.side()).filter_map(widest).collect();
    let mut heading = "   ".to_owned();
    for (col, width) in widths.iter().enumerate() {
        let gap = if col % size.box_width() == 0 { "  " } else { " " };
        heading += &format!("{gap}{:<1$}", col + 1, width - 1);
    }
    let label = |row: Option<usize>| {
        row.map_or("   ".to_owned(), |row| paint(DIM, format!("{:2} ", row + 1)))
    };
    let lines = ruled(size, cells, &widths).into_iter().map(|(row, line)| label(row) + &line);
    [paint(DIM, heading.trim_end())].into_iter().chain(lines).collect::<Vec<_>>().join("\n")
}

/// Each cell's character: bold for a clue, coloured for another digit.
pub fn characters(clues: &Grid, digits: &Grid) -> Vec<String> {
    let styled = |(c, &clue): (char, &u8)| match (c, clue) {
        ('.', _) => paint(DIM, '·'),
        (_, 0) => paint(ACCENT, c),
        _ => paint(BOLD, c),
    };
    digits.to_string().chars().zip(clues.digits()).map(styled).collect()
}

/// The cells of a grid with nothing marked.
pub fn plain_cells(clues: &Grid, digits: &Grid) -> Vec<String> {
    characters(clues, digits).iter().map(|character| format!(" {character} ")).collect()
}

pub fn grid(clues: &Grid, digits: &Grid) -> String {
    let lines = ruled(clues.size(), &plain_cells(clues, digits), &vec![3; clues.size().side()]);
    lines.into_iter().map(|(_, line)| line).collect::<Vec<_>>().join("\n")
}
