//! A Sudoku on the terminal.

use crate::common::style::{ACCENT, BAD, BOLD, DIM, GOOD, paint};
use cacumen_sudoku::{Cell, Grid, Hint, Puzzle, Size};

/// Rules a grid whose cells are already three columns wide.
fn frame(size: Size, cell: impl Fn(usize) -> String) -> String {
    let (side, width) = (size.side(), size.box_width());
    let rule = |left: &str, joint: &str, right: &str| {
        paint(DIM, format!("{left}{}{right}", vec!["───".repeat(width); side / width].join(joint)))
    };
    let bar = paint(DIM, "│");
    let mut lines = vec![rule("┌", "┬", "┐")];
    for row in 0..side {
        if row > 0 && row % size.box_height() == 0 {
            lines.push(rule("├", "┼", "┤"));
        }
        let cells: Vec<String> = (row * side..(row + 1) * side).map(&cell).collect();
        let boxes: Vec<String> = cells.chunks(width).map(<[String]>::concat).collect();
        lines.push(format!("{bar}{}{bar}", boxes.join(&bar)));
    }
    lines.push(rule("└", "┴", "┘"));
    lines.join("\n")
}

/// Each cell's character: bold for a clue, coloured for another digit.
fn characters(clues: &Grid, digits: &Grid) -> Vec<String> {
    let styled = |(c, &clue): (char, &u8)| match (c, clue) {
        ('.', _) => paint(DIM, '·'),
        (_, 0) => paint(ACCENT, c),
        _ => paint(BOLD, c),
    };
    digits.to_string().chars().zip(clues.digits()).map(styled).collect()
}

pub fn grid(clues: &Grid, digits: &Grid) -> String {
    let cells = characters(clues, digits);
    frame(clues.size(), |cell| format!(" {} ", cells[cell]))
}

/// The player's grid, with `!x!` round faults, `[x]` round the move and `(x)` round its pattern.
pub fn hinted(played: &Puzzle, hint: &Hint) -> String {
    let (cells, side) = (characters(played.clues(), played.position()), played.size().side());
    frame(played.size(), |index| {
        let here = |row: u8, col: u8| usize::from(row - 1) * side + usize::from(col - 1) == index;
        let among = |cells: &[Cell]| cells.iter().any(|cell| here(cell.row, cell.col));
        let step = hint.steps.first();
        let changes =
            step.into_iter().flat_map(|step| step.placements.iter().chain(&step.eliminations));
        let (style, open, close) =
            if among(&hint.mistakes) || among(&hint.clashes) || among(&hint.differences) {
                (BAD, '!', '!')
            } else if changes.into_iter().any(|change| here(change.row, change.col)) {
                (GOOD, '[', ']')
            } else if step.is_some_and(|step| among(&step.cells)) {
                (ACCENT, '(', ')')
            } else {
                return format!(" {} ", cells[index]);
            };
        format!("{}{}{}", paint(style, open), cells[index], paint(style, close))
    })
}
