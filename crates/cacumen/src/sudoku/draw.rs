//! A Sudoku on the terminal.

use crate::common::style::{ACCENT, BOLD, DIM, paint};
use cacumen_sudoku::{Cell, Grid, Layout, UnitKind, layout};
use textwrap::core::display_width;

/// The character where walls meet, by which of up, right, down and left have one, as bits.
const JOINTS: &str = " ╵╶└╷│┌├╴┘─┴┐┤┬┼";

/// A grid as text. Walls part its boxes or regions, and a line of notes above each row says which
/// cage, diagonal or window each cell is in.
struct Sheet<'a> {
    layout: Layout,
    cells: &'a [String],
    notes: Vec<String>,
    /// Each cell's box or region.
    blocks: Vec<u8>,
    widths: Vec<usize>,
}

impl<'a> Sheet<'a> {
    fn new(clues: &Grid, cells: &'a [String]) -> Self {
        let layout = layout(&clues.clone().into());
        let side = clues.size().side();
        let index = |cell: &Cell| usize::from(cell.row - 1) * side + usize::from(cell.col - 1);
        let mut notes = vec![String::new(); cells.len()];
        let mut blocks = vec![0; cells.len()];
        // Letters come round again in a grid of many cages, but far apart.
        for (cage, letter) in layout.cages.iter().zip(('a'..='z').chain('A'..='Z').cycle()) {
            cage.cells.iter().for_each(|cell| notes[index(cell)].push(letter));
            notes[index(&cage.cells[0])].extend(cage.sum.map(|sum| sum.to_string()));
        }
        for (area, cell) in layout
            .areas
            .iter()
            .flat_map(|area| area.cells.iter().map(move |cell| (area, index(cell))))
        {
            match (area.kind, area.number) {
                (UnitKind::Diagonal, 1) => notes[cell].push('╲'),
                (UnitKind::Diagonal, _) => notes[cell].push('╱'),
                (UnitKind::Window, _) => notes[cell].push('░'),
                (_, number) => blocks[cell] = number,
            }
        }
        let width = |cell: usize| display_width(&cells[cell]).max(display_width(&notes[cell]) + 1);
        let widths =
            (0..side).filter_map(|col| (col..cells.len()).step_by(side).map(width).max()).collect();
        Self { layout, cells, notes, blocks, widths }
    }

    fn side(&self) -> usize {
        self.layout.size.side()
    }

    /// The box of the cell in a row and a column that count from 1, so that 0 lies outside.
    fn block(&self, row: usize, col: usize) -> Option<u8> {
        let is_inside = [row, col].iter().all(|line| (1..=self.side()).contains(line));
        is_inside.then(|| self.blocks[(row - 1) * self.side() + col - 1])
    }

    /// Whether any wall runs to the right of a column.
    fn has_gap_after(&self, col: usize) -> bool {
        (1..=self.side()).any(|row| self.block(row, col) != self.block(row, col + 1))
    }

    /// A line of the drawing, from what stands in each column and after it.
    fn line(&self, cell: impl Fn(usize) -> String, gap: impl Fn(usize) -> char) -> String {
        let part = |col: usize| {
            let own = if col == 0 { String::new() } else { cell(col) };
            if self.has_gap_after(col) { own + &paint(DIM, gap(col)) } else { own }
        };
        (0..=self.side()).map(part).collect()
    }

    fn row(&self, row: usize, texts: &[String]) -> String {
        let cell = |col: usize| {
            let text = &texts[(row - 1) * self.side() + col - 1];
            text.clone() + &" ".repeat(self.widths[col - 1] - display_width(text))
        };
        self.line(
            cell,
            |col| if self.block(row, col) == self.block(row, col + 1) { ' ' } else { '│' },
        )
    }

    /// The walls below a row, if there are any.
    fn walls_below(&self, row: usize) -> Option<String> {
        let is_under = |col: usize| self.block(row, col) != self.block(row + 1, col);
        let is_beside = |row: usize, col: usize| self.block(row, col) != self.block(row, col + 1);
        let joint = |col: usize| {
            let walls =
                [is_beside(row, col), is_under(col + 1), is_beside(row + 1, col), is_under(col)];
            JOINTS
                .chars()
                .nth(walls.iter().rev().fold(0, |bits, &wall| bits * 2 + usize::from(wall)))
                .unwrap_or(' ')
        };
        let wall = |col: usize| {
            paint(DIM, if is_under(col) { "─" } else { " " }.repeat(self.widths[col - 1]))
        };
        (1..=self.side()).any(is_under).then(|| self.line(wall, joint))
    }

    /// Every line, with the row whose digits it shows, if any.
    fn lines(&self) -> Vec<(Option<usize>, String)> {
        let has_notes = self.notes.iter().any(|note| !note.is_empty());
        let notes: Vec<String> = self.notes.iter().map(|note| paint(DIM, note)).collect();
        let mut lines = Vec::from_iter(self.walls_below(0).map(|walls| (None, walls)));
        for row in 1..=self.side() {
            lines.extend(has_notes.then(|| (None, self.row(row, &notes))));
            lines.push((Some(row), self.row(row, self.cells)));
            lines.extend(self.walls_below(row).map(|walls| (None, walls)));
        }
        lines
    }
}

/// A grid with the numbers of its rows and columns. Each cell brings its own margins.
pub fn numbered(clues: &Grid, cells: &[String]) -> String {
    let sheet = Sheet::new(clues, cells);
    let heading = sheet.line(|col| format!(" {col:<0$}", sheet.widths[col - 1] - 1), |_| ' ');
    let label =
        |row: Option<usize>| row.map_or("   ".to_owned(), |row| paint(DIM, format!("{row:2} ")));
    let lines = sheet.lines().into_iter().map(|(row, line)| label(row) + &line);
    [format!("   {}", heading.trim_end())].into_iter().chain(lines).collect::<Vec<_>>().join("\n")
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
    let lines = Sheet::new(clues, &plain_cells(clues, digits)).lines();
    lines.into_iter().map(|(_, line)| line).collect::<Vec<_>>().join("\n")
}
